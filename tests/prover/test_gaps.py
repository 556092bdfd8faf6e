"""Where the winner of one task cannot lead to the next, another trick has to come between them."""

import pytest

from crew_solver import language, solve
from crew_solver.prover.rules.gaps import the_lead_takes_tricks_to_pass
from crew_solver.prover.start import start
from exhaustive import can_be_won
from prover_checks import by_the_rules_alone
from tables import crowded_game, table

NO_TRICK_TO_SPARE = table(
    North="P1 B1 R4", East="P8 B9 G4", South="P6 B4 G7", tasks="P1:South G7:East B4:North"
)
ONE_TO_SHED = table(
    North="B2 B3 G6 R4", East="P4 P5 P8 B8", South="P3 P7 B9 G2", tasks="B2:North P5:East B8:East"
)
LOSSES = {
    "South cannot lead blue to the trick of green 7 (South has to play green 7 to that trick). But "
    "pink 1, blue 4 and green 7 need a trick each, with one more between them, and only 3 tricks "
    "are left.": NO_TRICK_TO_SPARE,
    "The tricks of pink 5, blue 2 and blue 8 cannot come in a row, and need one more between them, "
    "as the winner of a trick leads the next: East cannot lead blue for North's own blue 2 (blue 8 "
    "would beat blue 2).": ONE_TO_SHED,
    "with one more between them: that makes 5, and only 4 tricks are left.": ONE_TO_SHED,
}


@pytest.mark.parametrize("words", LOSSES)
def test_the_tricks_between_the_tasks_are_counted(words):
    assert not can_be_won(LOSSES[words])
    assert words in by_the_rules_alone(LOSSES[words])


def test_they_leave_too_few_rounds_for_what_several_seats_have_to_shed():
    game = table(
        North="P1 P2 B2 B3 B4 G3 Y2 Y3 Y4 R3",
        East="P4 P6 P7 P8 B6 B7 G5 Y6 Y8 R2",
        South="P3 B1 B8 G4 G6 G7 Y1 Y5 R1 R4",
        West="P5 P9 B5 B9 G1 G2 G8 G9 Y7 Y9",
        tasks="G2:South:1 P1:North:2 B4:East Y8:West Y5:South",
    )
    assert (
        "only 5 can come before pink 1 (pink 1, blue 4, yellow 5 and yellow 8 need a trick each "
        "from then on, with one more between them)"
    ) in solve(game).reasons[-1].text


def test_it_is_said_in_turkish():
    with language("tr"):
        assert "aralarında bir el daha gerekir" in by_the_rules_alone(ONE_TO_SHED)


def test_no_gap_is_counted_that_a_winning_line_does_without():
    for seed in range(150):
        root = start(crowded_game(seed)[0])
        assert not root.plain_contradiction
        the_lead_takes_tricks_to_pass(root.store)
        assert not root.store.contradictions
