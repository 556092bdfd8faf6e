"""A won and a lost game for each special rule, on both engines. North leads."""

import json
from dataclasses import replace

import pytest

from builds import ROOT
from crew_solver import Unknown, Winnable, parse_game
from crew_solver import solve as solve_game
from crew_solver.engines.deciding import refereed
from crew_solver.engines.search.restarts import Search
from crew_solver.game.logbook import Rule
from crew_solver.game.problem import Solution, lower
from crew_solver.game.setup import Call, Claim
from exhaustive import can_be_won
from tables import cards, table

EAST = {"roles": {"chosen": "East"}}
DRAWS = {"draws": {"North": "B9", "East": "B1", "South": "B2"}}
SPLIT = {"roles": {"first_four": "North", "last": "East"}}

# rule: (won, lost, what else the game states). Hands are North | East | South.
CASES = {
    "no-tricks": ("P9 B9 | P8 B1 | P1 B2", "P9 B1 | P8 B9 | P1 B2", EAST),
    "one-wins": ("P1 B9 | G2 B2 | G3 B3", "P1 B9 | P2 B2 | R1 B3", {}),
    "draw": ("P9 B9 | P1 B1 | P2 B2", "P9 B9 | P1 B1 | P2 B2", DRAWS),
    "rockets-win": ("P9 R4 | R1 B1 | P1 B2", "P9 R4 | R1 P2 | P1 B2", {}),
    "no-nines": ("B5 P1 | P9 G1 | B1 P2", "B5 P1 | P9 B2 | B1 P2", {}),
    "two-ones-win": ("P1 B1 | G2 G3 | G4 G5", "P1 B1 | B2 B3 | G4 B5", {}),
    "balance": ("P9 B1 G1 | P1 B9 G2 | P2 B2 G9", "P9 B9 G1 | P1 B1 G2 | P2 B2 G9", {}),
    "one-trick": ("P9 B1 | P1 B9 | P2 B2", "P9 B1 | P1 R1 | P2 B2", EAST),
    "commander-first-and-last": (
        "P9 B9 G1 | P1 B1 G9 | P2 B2 G2",
        "P9 B1 G1 | P1 B9 G9 | P2 B2 G2",
        {},
    ),
    "first-and-last": ("P1 B1 G9 | P9 B9 G1 | P2 B2 G2", "P1 B1 G1 | P9 B9 G9 | P2 B2 G2", EAST),
    "rockets-in-order": ("P9 B1 R4 | R1 B2 B3 | P1 B9 P2", "R1 P1 | R4 B1 | P2 B2", {}),
    "all-pink": ("P9 B1 | R1 B2 | P1 B3", "P9 B1 | P2 B2 | P1 B3", {}),
    "omega-last": ("P9 B9 | P1 B1 | P2 B2", "P9 B1 | P1 B2 | R1 B9", {"tasks": "P1:North:omega"}),
    "split-tricks": (
        "P6 P7 P8 P9 B1 | P1 G1 G2 G3 B9 | P2 G4 G5 G6 B2",
        "P6 P7 P8 P9 B9 | P1 G1 G2 G3 B1 | P2 G4 G5 G6 B2",
        SPLIT,
    ),
}


def game_of(rule, won):
    *deals, stated = CASES[rule]
    if rule == "draw":
        stated = stated | {"tasks": "B1:East" if won else "B9:North"}
    hands = dict(zip(("North", "East", "South"), deals[not won].split("|"), strict=True))
    return table(**hands, rules=rule, **stated)


@pytest.mark.parametrize("won", [True, False], ids=["won", "lost"])
@pytest.mark.parametrize("rule", Rule)
def test_each_special_rule(solve, rule, won):
    game = game_of(rule, won)
    assert can_be_won(game) == won
    assert isinstance(solve(game), Winnable) == won


@pytest.mark.parametrize("rule", Rule)
def test_it_is_the_rule_that_loses_the_lost_game(rule):
    assert can_be_won(replace(game_of(rule, won=False), rules=(), draws=None))


def test_a_rocket_lead_lets_the_crew_discard_higher_pinks(solve):
    game = table(North="P1 R4", East="P9 G1", South="P2 G2", tasks="P1:North")
    assert solve(game).cards == cards("R4 P9 P2 P1 G1 G2")


def test_a_task_card_may_not_be_left_over_but_a_nine_may(solve):
    assert (
        solve(table(North="P9", East="P1 B5", South="P2", tasks="B5:North")).verdict == "unwinnable"
    )
    assert (
        solve(table(North="P8", East="P1 P9", South="P2", rules="no-nines")).verdict == "winnable"
    )


def test_a_distress_signal_is_sent_only_when_it_is_needed(solve):
    game = table(
        North="P9 B1",
        East="P1 B9",
        South="P2 B2",
        tasks="P1:North",
        extra={"distress_allowed": True},
    )
    assert solve(game).setup.distress is None
    lost = replace(game, tasks=table(North="P9", tasks="P9:East").tasks)
    assert solve(lost).setup.distress
    assert solve(replace(lost, distress_allowed=False)).verdict == "unwinnable"


def test_a_card_shown_by_radio_is_not_drawn(solve):
    game = table(North="P9 B9", East="P1 B1", South="P2 B2", tasks="B9:East", rules="draw")
    assert solve(game).lucky and solve(game).setup.draws["North"] == "B9"
    shown = replace(game, radio=(Call("North", cards("B9")[0], Claim.ONLY, 1),))
    assert solve(shown).verdict == "unwinnable"


def test_the_commander_is_not_the_chosen_seat(solve):
    game = table(
        North="P1 B1", East="P9 B2", South="P2 B9", rules="no-tricks", tasks="P9:East B9:South"
    )
    assert solve(game).verdict == "unwinnable"
    assert solve(replace(game, roles={"chosen": "North"})).verdict == "winnable"


@pytest.mark.parametrize("engine", ["auto", "cpsat"])
def test_out_of_time_is_unknown(engine):
    assert isinstance(solve_game(game_of("balance", won=False), seconds=0, engine=engine), Unknown)


def test_a_bad_line_from_an_engine_is_a_crash_and_no_verdict():
    problem = lower(table(North="P9", East="P1", South="P2", tasks="P1:East"))
    with pytest.raises(RuntimeError, match="referee"):
        refereed(problem, Solution(problem.variants[0], cards("P9 P1 P2"), {}))


@pytest.mark.parametrize(("name", "step"), [("hard", 1), ("tasks", 7), ("logbook", 9)])
def test_full_games_with_known_verdicts(solve, name, step):
    for line in (ROOT / "benchmarks" / "games" / f"{name}.jsonl").read_text().splitlines()[::step]:
        assert solve(parse_game(line)).verdict == json.loads(line)["expected"], line


@pytest.mark.parametrize("name", ["tasks", "logbook"])
def test_the_search_refutes_no_full_game_that_can_be_won(name):
    for line in (ROOT / "benchmarks" / "games" / f"{name}.jsonl").read_text().splitlines():
        search = Search(lower(parse_game(line)))
        search.run(300)
        assert not search.exhausted or json.loads(line)["expected"] == "unwinnable", line


@pytest.mark.parametrize(
    ("leader", "verdict"), [("East", "winnable"), ("North", "unwinnable"), ("South", "unwinnable")]
)
def test_an_open_pink_task_has_to_go_to_the_seat_that_wins_every_pink_card(solve, leader, verdict):
    game = table(
        North="P9 B2 G5 R1", East="G8 Y9 R3 R4", South="B3 B4 G1 Y6", tasks="P9", rules="all-pink"
    )
    game = replace(game, leader=leader)  # The commander gets the only task.
    assert can_be_won(game) == (verdict == "winnable")
    assert solve(game).verdict == verdict
