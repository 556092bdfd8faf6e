import json
from dataclasses import replace
from itertools import combinations

import pytest

from crew_solver import DealOptions, Unwinnable, deal, parse_game, read_game, solve
from crew_solver.analysis.conflict import demands_of, without
from crew_solver.budget import Budget
from crew_solver.engines.outcomes import Proof
from crew_solver.game.errors import InputError
from crew_solver.game.json_form import game_data
from crew_solver.game.logbook import Rule
from crew_solver.game.referee import check_line
from exhaustive import can_be_won
from tables import EXAMPLES, small_game, table


def lost(games):
    outcomes = [(game, solve(game)) for game in games]
    found = [(game, loss) for game, loss in outcomes if isinstance(loss, Unwinnable)]
    assert len(found) >= 3
    return found


@pytest.mark.parametrize("rules", [(), (Rule.NO_NINES,), (Rule.OMEGA_LAST,), (Rule.ONE_TRICK,)])
def test_a_conflict_loses_alone_and_needs_each_of_its_parts(rules):
    for game, loss in lost(small_game(seed, rules) for seed in range(50)):
        demands = loss.conflict.demands
        assert loss.conflict.minimal
        assert not can_be_won(game, demands)
        assert all(can_be_won(game, without(demands, demand)) for demand in demands)


def test_the_draw_is_in_a_conflict_only_if_it_matters():
    hands = {"North": "P9 B1", "East": "P1 B2", "South": "P2 B3"}
    draws = {"North": "B1", "East": "B2", "South": "B3"}
    assert solve(table(**hands, rules="draw", draws=draws, tasks="B3:South")).conflict.rules == (
        "draw",
    )
    assert solve(table(**hands, rules="draw", draws=draws, tasks="P9:East")).conflict.rules == ()


def test_the_fewest_tasks_are_dropped():
    for game, loss in lost(small_game(seed, under_way=False) for seed in range(60)):
        (repair,) = [repair for repair in loss.repairs if repair.kind == "drop"]
        for fewer in combinations(game.tasks, len(game.tasks) - len(repair.game.tasks) - 1):
            assert not can_be_won(game, set(demands_of(game)) - {task.card for task in fewer})


@pytest.mark.parametrize(
    ("mission", "crew"), [(5, 3), (12, 5), (17, 5), (23, 5), (40, 2), (48, 5), (50, 4)]
)
def test_every_repair_is_a_readable_game_that_its_line_wins(mission, crew):
    options = DealOptions(mission=mission, crew=crew, owners="blind")
    games = (deal(options, 0, number) for number in range(150))
    losses = (loss for loss in map(solve, games) if isinstance(loss, Unwinnable))
    for loss in [next(losses), next(losses)]:
        assert loss.repairs or loss.repair_list.no_legal_choice
        for repair in loss.repairs:
            game = parse_game(json.dumps(game_data(repair.game)))
            cards = [card for trick in repair.tricks for card in trick.cards]
            assert check_line(game, repair.setup, cards) == repair.tricks
            assert (game.mission == mission) == repair.within_rules


def test_the_repairs_of_an_example():
    loss = solve(read_game(EXAMPLES / "lost-for-discards.yaml"))
    assert [repair.kind for repair in loss.repairs] == ["owner", "distress", "drop"]
    assert "swap the tasks" in loss.repairs[0].text
    assert "attempt in the logbook" in loss.repairs[1].text
    assert loss.repairs[2].text == "Outside the rules: Drop the task yellow 3."


def test_it_says_so_when_no_legal_choice_wins():
    game = parse_game(
        "mission: 13\nhands: {North: P123456 R1234, East: B123456789 P7, South: G123456789 P8,"
        " West: rest}"
    )
    game = replace(game, rules=(Rule.BALANCE,))
    repair_list = solve(game).repair_list
    assert repair_list.no_legal_choice and not repair_list.repairs


def test_no_time_shortens_the_explanation_and_keeps_the_verdict():
    game = read_game(EXAMPLES / "lost-three-ways.yaml")
    loss = Unwinnable(game, Proof.CP_SAT, Budget(seconds=0))
    assert not loss.conflict.minimal and len(loss.conflict.tasks) == len(game.tasks)
    assert "time ran out" in loss.reasons[-1].text and not loss.repair_list.complete


def test_draws_that_need_the_stated_signal_do_not_break_the_repairs():
    game = deal(DealOptions(mission=12, crew=5, owners="blind"), 0, 1)
    passed = {seat: hand[0] for seat, hand in game.hands.items()}
    draws = {seat: passed[game.neighbour(seat, -1)] for seat in game.seats}
    unsignalled = replace(game, draws=draws)
    with pytest.raises(InputError, match="give up"):
        solve(unsignalled)
    assert solve(replace(unsignalled, distress_allowed=True)).setup.distress.cards == passed


def test_dropping_two_tasks_names_the_other_cause():
    game = table(North="B9 G8 Y5", East="P5 P7 G5", South="B4 B8 G1", tasks="B9:East Y5:East")
    loss = solve(game)
    assert len(loss.conflict.tasks) == 1
    assert loss.repairs[-1].text.endswith("has another cause too: East has no way to win yellow 5.")


def test_a_task_that_loses_its_number_is_not_left_to_wait_for_the_other_numbers():
    hands = {"North": "B5 R1 R4", "East": "Y1 Y3 R2", "South": "B4 Y5 Y8", "West": "B7 B8 R3"}
    repairs = solve(table(**hands, tasks="Y1:North:1 B4:East:2")).repairs
    assert repairs[0].text.endswith("from yellow 1, and let it come before or after blue 4.")


def test_a_task_that_loses_its_number_may_also_come_after_those_that_had_none():
    hands = {"North": "P1 B1 Y1 Y4 R4", "East": "P8 B2 B3 B4 Y3", "South": "P2 B9 G1 G2 Y2"}
    repairs = solve(table(**hands, tasks="Y4:North:1 B9:South:2 Y3:East")).repairs
    assert "from yellow 4, and let it come before or after any other task." in " ".join(
        repair.text for repair in repairs
    )
