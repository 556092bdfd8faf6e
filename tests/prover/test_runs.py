"""The seat that wins the first four tricks has to get its rockets away in them."""

from random import Random

import pytest

from crew_solver import Unwinnable, language, solve
from crew_solver.game.cards import FULL_DECK
from crew_solver.prover import facts
from crew_solver.prover.start import start
from exhaustive import can_be_won
from prover_checks import by_the_rules_alone, check_every_winning_line
from tables import table

MISSION = {"rules": "split-tricks", "roles": {"first_four": "East", "last": "North"}}


@pytest.mark.parametrize(
    ("north", "east", "result"),
    [
        ("P1 P2 P3 P4 P5 R4", "P6 P7 P8 P9 R1 R2", "East can use no rocket in those tricks"),
        ("P1 P2 P3 P4 B4 R4", "P7 P8 P9 R1 R2 R3", "East can use only one rocket in those tricks"),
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


def test_with_three_seats_every_winner_is_known_and_rockets_have_few_chances():
    hands = {
        "North": "P1 B7 G1 G5 R1 R3",
        "East": "P2 P3 B1 B5 B6 R4",
        "South": "P4 P6 B2 B3 G4 R2",
    }
    game = table(**hands, rules="split-tricks", roles={"first_four": "North", "last": "South"})
    assert not can_be_won(game)
    assert by_the_rules_alone(game) == (
        "North has to win tricks 1 to 4, East has to win trick 5 and South has to win trick 6; a "
        "seat that leads and has to win must not be trumped, so a rocket can be played only on a "
        "rocket lead or in trick 1, 5 or 6. But North cannot get rid of rocket 1 and rocket 3: of "
        "those tricks it can use only trick 6, as in any other it leads, has to follow, or would "
        "beat the winner; rockets can be led only once before the last trick (North's would lose "
        "to East's rocket 4); that would leave South no rocket to win the last trick against "
        "another."
    )
    with language("tr"):
        assert "son elden önce roket yalnızca bir kez açılabilir" in by_the_rules_alone(game)


def test_no_random_game_with_stranded_rockets_can_be_won():
    random, seats, stranded = Random(0), ("North", "East", "South"), 0
    for _ in range(300):
        dealt = [*random.sample(FULL_DECK[:27], random.choice((14, 15))), *FULL_DECK[-4:]]
        random.shuffle(dealt)
        hands = {seat: " ".join(map(str, dealt[n::3])) for n, seat in enumerate(seats)}
        roles = dict(zip(("first_four", "last"), random.sample(seats, 2), strict=True))
        game = table(**hands, rules="split-tricks", roles=roles)
        end = start(game).contradiction
        if end and isinstance(end.fact, facts.Stranded):
            stranded += 1
            assert isinstance(solve(game), Unwinnable), (hands, roles)
    assert stranded > 5


def test_a_round_that_jarvis_trumps_clears_the_way_for_its_face_down_cards_of_that_suit():
    game = table(
        East="P4 P9 B3 B4 Y6 Y9",
        JARVIS="R2/P5 B5/P7 Y5/Y2",
        North="P3 P8 B1 B2 Y7 R3",
        rules="split-tricks",
        roles={"first_four": "JARVIS", "last": "North"},
    )
    assert can_be_won(game)
    check_every_winning_line(game)


def test_a_seat_that_may_not_win_with_a_rocket_is_not_allowed_one_such_trick():
    game = table(
        North="P1 P2 P3 R4",
        East="P4 R1 R2 R3",
        South="G1 G2 G3 G4",
        rules="one-trick",
        roles={"chosen": "East"},
    )
    assert (
        "with rocket 2 or rocket 3, which the mission does not allow" in solve(game).reasons[0].text
    )
