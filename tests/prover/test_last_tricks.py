"""If the tasks take the last tricks, a card that fits none of them has to go earlier."""

import pytest

from crew_solver import language
from exhaustive import can_be_won
from prover_checks import by_the_rules_alone, check_every_winning_line
from tables import table

TWO_BLUES = "B5:East:> B6:East:>>"
LOSSES = {
    "South has to get rid of rocket 2 before those last tricks too, since rocket 2 would beat "
    "blue 5 and blue 6.": table(
        North="B2 G3 G5 R1", East="B5 B6 P4 P9", South="B8 G4 P5 R2", tasks=TWO_BLUES
    ),
    "since rocket 1 would beat blue 6 (nor can it win green 4 or green 7 with rocket 1).": table(
        North="B4 G9 P3 P6",
        East="G4 G7 P2 R1",
        South="B2 B3 B6 R2",
        tasks="G7:East:> G4:East:>> B6:South:>>>",
    ),
}
WINS = {
    "the rockets go first": table(
        North="G1 G6 R1", East="P1 P3 R2", South="B9 G7 P7", tasks="P3:East:> P1:East:>>"
    ),
    "a rocket may be left over": table(
        North="B2 G3 R2", East="B7 G2 G4", South="B3 G1 P6 R1", tasks="B3:South:> G3:North:>>"
    ),
    "a rocket may win one of the last tricks": table(
        North="B4 G2 R1", East="B3 G6 P7", South="G3 P4 R2", tasks="G3:South:> P7:East:>>"
    ),
}


@pytest.mark.parametrize("step", LOSSES)
def test_the_argument_names_the_card_that_fits_none(step):
    assert not can_be_won(LOSSES[step])
    assert step in by_the_rules_alone(LOSSES[step])


def test_it_does_so_in_turkish_too():
    with language("tr"):
        arguments = " ".join(map(by_the_rules_alone, LOSSES.values()))
    assert "o son ellerden önce" in arguments and "ile de alamaz" in arguments


@pytest.mark.parametrize("name", WINS)
def test_a_game_that_only_just_fits_keeps_all_its_lines(name):
    check_every_winning_line(WINS[name])
