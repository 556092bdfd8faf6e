"""What JARVIS's face-down cards add to an argument, and what they must not."""

import pytest

from crew_solver import Card, language, parse_game, solve
from crew_solver.prover.rules.tempo import how_late
from crew_solver.prover.start import start
from exhaustive import can_be_won
from prover_checks import by_the_rules_alone, check_every_winning_line
from tables import table


def green_8_under_green_1(jarvis_loses):
    return table(
        North="G9 B2 B6 P1",
        East="B3 B5 B7 P2",
        JARVIS="G1/G8 B4/P3",
        tasks="G8:North:1 G1:North:2",
        rules="draw",
        draws={"North": "P1", "East": "P2", "JARVIS": jarvis_loses},
    )


SICK = {"rules": "no-tricks", "roles": {"chosen": "JARVIS"}}
TURNS_UP = table(North="P3 B2 B6", East="G1 G2 G3", JARVIS="P8/P2 B4", tasks="P3:North P2:JARVIS")
LOSSES = {
    "Pink 2 turns up when pink 8 is played, so it has to go before pink 3 too.": TURNS_UP,
    "pink 2 would go to the wrong seat (pink 2 counts only once it is face up).": TURNS_UP,
    "JARVIS cannot help winning a trick with rocket 2 or rocket 3": table(
        North="P5 P6 P7 R4", East="P8 P9 B8 B9", JARVIS="P1/R2 B1/R3", **SICK
    ),
    "only rocket 4 can beat one of them, and that only once, and a card that covers another "
    "cannot be left over": table(North="P5 P6 R4", East="P8 B8 B9", JARVIS="R2/P1 R3/B1", **SICK),
    "green 8 lies face down until green 1 has been played": green_8_under_green_1(
        jarvis_loses="B4"
    ),
}
WINS = {
    "a hidden suit gives discards": table(North="P2 B6", JARVIS="P1/B7", East="B3 B4", **SICK),
    "a rocket stays face down": table(
        North="P5 P6 R4", East="P8 P9 B9", JARVIS="R2/P1 P2/R3", **SICK
    ),
    "the cover is drawn away": green_8_under_green_1(jarvis_loses="G1"),
}


def argument(game):
    loss = solve(game)
    assert loss.argument.kind == "direct"
    return " ".join(reason.text for reason in loss.reasons)


@pytest.mark.parametrize("step", LOSSES)
def test_the_argument_looks_under_the_covers(step):
    assert not can_be_won(LOSSES[step])
    assert step in argument(LOSSES[step])


def test_it_does_so_in_turkish_too():
    with language("tr"):
        assert "oynanınca açılır" in argument(TURNS_UP)


@pytest.mark.parametrize("name", WINS)
def test_a_face_down_card_rules_out_no_winning_line(name):
    check_every_winning_line(WINS[name])


def test_a_card_that_turns_up_takes_a_trick_to_shed_like_any_other():
    game = table(
        North="P2 P3 P9 B9 Y9", East="G1 G2 G3 B1 Y1", JARVIS="P5 P7/P6 B7 Y4", tasks="P2:North"
    )
    node = start(game)
    assert not node.plain_contradiction
    late = how_late(node.store, node.store.tricks[Card.P2.number])
    assert late.fact.trick == 4


def test_a_card_that_stays_face_down_adds_no_round_of_its_suit():
    game = table(North="P2 P7 G1 G5", JARVIS="P6/R3 G2", South="P3 P5 G6", tasks="G1:North")
    assert not can_be_won(game)
    assert "Rocket 3 lies face down until pink 6" in by_the_rules_alone(game)


def test_jarvis_keeps_a_card_to_win_with_beside_the_tasks_of_its_suit():
    game = parse_game(
        "mission: 40\n"
        "hands: {North: P23468 B356 G17 Y27 R1, East: P79 B1479 G346 Y18 R24,"
        " JARVIS: Y6/Y9 G5/Y3 G9/Y4 P1/P5 G8/B8 Y5/R3 B2/G2}\n"
        "tasks: {North: Y3(3) Y5, East: P6(1) Y4 P7, JARVIS: B9(2) G7 P4}"
    )
    assert "gets only one yellow trick first (JARVIS has to keep 4 of yellow 3," in argument(game)
