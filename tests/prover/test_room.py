"""Tasks take rounds, tricks and harmless cards from each other."""

import pytest

from crew_solver import language
from exhaustive import can_be_won
from prover_checks import by_the_rules_alone
from tables import table

LOSSES = {
    "need 3 separate tricks, and South has only blue 4 and blue 9 to play to them": table(
        North="P7 B5 B8 G7",
        East="P3 P9 G2 R2",
        South="B4 B9 G5 G9",
        tasks="G9:East P9:South G2:East P3:South",
    ),
    "in that case blue 3 and green 6 need a green trick each": table(
        North="P8 B2 B3", East="P4 B4 G4", South="B5 G6 R1", tasks="B3:East G6:South"
    ),
    "in that case yellow 1 needs a blue trick before blue 4, and no blue trick can come": table(
        North="B5 B8 Y2 Y4", East="B2 Y1 R1 R2", South="B4 B6 Y8 R3", tasks="Y1:North B4:South"
    ),
    "getting rid of pink 6 and pink 9 takes at least 2 tricks, and only 1 can come before blue 6 "
    "(blue 6 and blue 8 need a trick each from then on)": table(
        North="P1 B8 R4", East="P2 B2 Y5", South="P6 P9 B6", tasks="B8:North B6:East"
    ),
    "since blue 4 is needed for the trick of green 3": table(
        North="P5 B6 G3", East="P3 P9 Y4", South="B4 G9 R3", tasks="B6:North G3:North"
    ),
}


@pytest.mark.parametrize("step", LOSSES)
def test_the_argument_counts_what_the_tasks_share(step):
    assert not can_be_won(LOSSES[step])
    assert step in by_the_rules_alone(LOSSES[step])


def test_they_are_counted_in_turkish_too():
    with language("tr"):
        arguments = " ".join(map(by_the_rules_alone, LOSSES.values()))
    assert "3 ayrı el gerekir" in arguments and "o elden itibaren" in arguments


def test_a_stuck_lead_names_the_card_that_another_suit_would_draw():
    hands = {"North": "B2 G8 G9 R4", "East": "B4 P1 P2 P3", "South": "G5 B6 B7 P4"}
    game = table(**hands, tasks="G5:South")
    assert not can_be_won(game)
    assert (
        "North can lead only rockets (a green lead would draw South's green 5)"
        in by_the_rules_alone(game)
    )


def test_a_stuck_lead_names_the_task_that_keeps_it_there_and_no_other():
    hands = {"North": "P8 B8 G1", "East": "P1 G5 Y3", "South": "B5 G3 Y7"}
    game = table(**hands, tasks="B8:East G1:South Y3:South")
    assert not can_be_won(game)
    assert (
        "any of those tricks (bear in mind that green 1 has to go to South, and green 3 cannot "
        "safely win, as East would have to follow with green 5), so" in by_the_rules_alone(game)
    )
