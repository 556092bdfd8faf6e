"""Among many tasks, a few of which none can be the first."""

from crew_solver.budget import Budget
from crew_solver.prover.deadlock import deadlocks
from crew_solver.prover.start import start
from exhaustive import can_be_won
from tables import cards, crowded_game, table


def firsts_in_each_deadlock(game):
    assert not can_be_won(game)
    proofs = deadlocks(start(game), Budget())
    return [{case.supposition.early for case in proof.cases} for proof in proofs]


def test_two_tasks_that_wait_for_each_other_are_found_and_a_third_is_left_out():
    hands = {"North": "G1 P3 Y2", "East": "G5 G9 Y6", "South": "P1 P4 P7"}
    game = table(**hands, tasks="P3:South G9:East P4:South")
    assert set(cards("P3 G9")) in firsts_in_each_deadlock(game)


def test_three_tasks_are_found_where_no_two_are_enough():
    hands = {"North": "B8 G1 G5 P2", "East": "B2 B3 G6 Y5", "South": "G8 P3 P4 R2"}
    game = table(**hands, tasks="B3:East B2:South G5:South")
    assert firsts_in_each_deadlock(game) == [set(cards("B2 B3 G5"))]
    assert not deadlocks(start(game), Budget(seconds=0))


def test_a_game_that_can_be_won_has_none():
    games = [crowded_game(seed)[0] for seed in range(20)]
    assert not any(deadlocks(start(game), Budget()) for game in games)
