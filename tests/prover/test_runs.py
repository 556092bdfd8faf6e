"""The seat that wins the first four tricks has to get its rockets away in them."""

import pytest

from crew_solver import Unwinnable, solve
from crew_solver.prover.start import start
from exhaustive import can_be_won
from tables import table

MISSION = {"rules": "split-tricks", "roles": {"first_four": "East", "last": "North"}}


@pytest.mark.parametrize(
    ("north", "east", "result"),
    [
        ("P1 P2 P3 P4 P5 R4", "P6 P7 P8 P9 R1 R2", "none of its rockets can win"),
        ("P1 P2 P3 P4 B4 R4", "P7 P8 P9 R1 R2 R3", "only one of its rockets can win"),
    ],
)
def test_a_rocket_cannot_be_led_into_a_higher_one(north, east, result):
    game = table(North=north, East=east, South="G1 G2 G3 G4 G5 G6", **MISSION)
    loss = solve(game)
    assert isinstance(loss, Unwinnable)
    first, last = (reason.text for reason in loss.reasons)
    assert f"on a rocket lead North would have to win with rocket 4: so {result}" in first
    assert last.startswith("But East cannot help winning")


def test_one_rocket_may_trump_the_first_trick_and_another_fall_in_the_last():
    game = table(North="P1 P2 P3 B4 R4", East="P7 P8 P9 R1 R2", South="G1 G2 G3 G4 G5", **MISSION)
    assert can_be_won(game)
    assert not start(game).contradiction
