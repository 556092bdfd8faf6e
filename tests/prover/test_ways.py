"""What a way needs the seats to keep counts against the rounds and discards before its trick."""

from crew_solver import solve
from crew_solver.prover import facts
from crew_solver.prover.start import start
from exhaustive import can_be_won
from tables import cards, table


def chances_in_the_proof(game):
    assert not can_be_won(game)
    found = start(game).contradiction.facts
    return [fact.chances for fact in found if isinstance(fact, facts.CannotShed) and fact.chances]


def test_a_seat_that_keeps_its_only_rocket_for_a_ruff_allows_no_discard_on_rockets():
    hands = {"North": "P3 B2 B5 R4", "East": "P9 B4 B7 G1", "South": "P1 B6 B8 R1"}
    chances = chances_in_the_proof(table(**hands, tasks="B8:North:1 G1:South"))
    assert ("North", 0) in [(each.ruffer, each.discards) for each in chances]


def test_a_seat_that_keeps_a_task_for_later_has_to_follow_with_another_card():
    hands = {"North": "P1 P4 B2 G6", "East": "P2 P7 B8 R1", "South": "B4 B9 G5 R4"}
    chances = chances_in_the_proof(table(**hands, tasks="B4:North:1 P4:South"))
    assert (0, cards("P1 P4")) in [(each.rounds, each.kept) for each in chances]


def test_the_kept_card_that_costs_a_discard_is_named():
    game = table(North="G8 Y2 Y5", East="G1 G2 Y7", South="G4 Y8 R2", tasks="Y8:North")
    assert [each.in_the_way for each in chances_in_the_proof(game)] == [(cards("Y8"),)]
    assert ("(yellow cannot be led often enough without drawing yellow 8, which has") in solve(
        game
    ).reasons[-1].text
