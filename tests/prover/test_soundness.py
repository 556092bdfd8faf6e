"""Every rule and every split is held against all the winning lines of small games."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random
from typing import get_args

import pytest

from crew_solver import DealOptions, Winnable, deal, solve
from crew_solver.budget import Budget
from crew_solver.game.logbook import Rule
from crew_solver.game.position import Position
from crew_solver.game.setup import Setup
from crew_solver.prover import facts
from crew_solver.prover.search import Prover
from exhaustive import wins
from prover_checks import Line, check_node, check_with_less, with_all_rules, with_forks
from tables import cards, crowded_game, small_game, table

RULE_SETS = [(), (), (), (), *((rule,) for rule in Rule)]
MOST_LINES = 60


def some_lines(game, random):
    """A sample of all the winning lines, or of the first thousands."""
    found = list(islice(wins(game, to_the_end=True), 2000))
    sample = random.sample(found, min(len(found), MOST_LINES))
    return [Line(game, win.setup, win.cards) for win in sample]


@cache
def kinds_seen_in_small_games(index):
    seen, random = Counter(), Random(index)
    for seed in range(100 * index, 100 * index + 30):
        game = small_game(seed, RULE_SETS[index])
        check_node(
            with_forks(game, with_all_rules), some_lines(game, random), random, depth=2, seen=seen
        )
    return seen


@cache
def kinds_seen_in_a_whole_deal(mission):
    """Too large for exhaustive play, so the prover is held against one line that wins."""
    seen, random = Counter(), Random(mission)
    game = deal(DealOptions(mission=mission, crew=2 + mission % 4, owners="blind"), 3)
    won = solve(game)
    if isinstance(won, Winnable):
        end = Position.after(game.under(won.setup), won.cards)
        end.play_out(random)
        line = Line(game, won.setup, [card for trick in end.tricks for card in trick.cards])
        for count in (0, random.randrange(len(won.cards))):
            begun = replace(line.game, played=won.cards[:count])
            check_node(with_forks(begun, with_all_rules), [line], random, depth=1, seen=seen)
    return seen


@cache
def kinds_seen_in_crowded_games():
    seen = Counter()
    for seed in range(30):
        game, line = crowded_game(seed)
        check_node(
            with_forks(game, with_all_rules),
            [Line(game, Setup(game.tasks), line)],
            Random(seed),
            1,
            seen,
        )
    return seen


def test_no_winning_line_is_ruled_out_where_the_tasks_leave_little_room():
    assert {facts.NoRoom, facts.TooFewHarmless} <= set(kinds_seen_in_crowded_games())


@pytest.mark.parametrize("seed", range(30))
def test_no_winning_line_is_ruled_out_when_facts_are_left_out(seed):
    game, line = crowded_game(seed)
    check_with_less(with_all_rules(game), [Line(game, Setup(game.tasks), line)], Random(seed))


@pytest.mark.parametrize("index", range(len(RULE_SETS)))
def test_no_winning_line_of_a_small_game_is_ever_ruled_out(index):
    assert kinds_seen_in_small_games(index)


def test_no_winning_line_of_a_whole_deal_is_ruled_out_and_every_rule_has_been_tried():
    seen = sum(map(kinds_seen_in_a_whole_deal, range(1, 51)), Counter())
    seen = sum(map(kinds_seen_in_small_games, range(len(RULE_SETS))), seen)
    seen += kinds_seen_in_crowded_games()
    circle = table(North="P5 P7", East="P1 P6", South="P3 P9", tasks="P5:South P3:North")
    circle = replace(circle, order=(cards("P3 P5"), cards("P5 P3")))
    stranded = table(
        North="P1 P2 P3 P4 P5 R4",
        East="P6 P7 P8 P9 R1 R2",
        South="G1 G2 G3 G4 G5 G6",
        rules="split-tricks",
        roles={"first_four": "East", "last": "North"},
        played="P1 P6 G1 P7 G2 P2",
    )
    scheduled = table(
        North="P1 B7 G1 G5 R1 R3",
        East="P2 P3 B1 B5 B6 R4",
        South="P4 P6 B2 B3 G4 R2",
        rules="split-tricks",
        roles={"first_four": "North", "last": "South"},
    )
    nines = table(North="P4 P5 B2 R4", East="P9 B9 R2 R3", South="P6 P7 B1 B4", rules="no-nines")
    for rare in (circle, stranded, scheduled, nines):
        check_node(with_all_rules(rare), some_lines(rare, Random(0)), Random(0), depth=0, seen=seen)
    untried = {*get_args(facts.Fact), *get_args(facts.Supposition)} - set(seen)
    assert not untried


def test_a_task_that_is_discarded_makes_room_for_another_discard():
    game = table(
        West="G3 G9 Y1 Y2",
        North="B8 G7 Y7 Y9",
        East="B3 B4 Y5 Y6",
        South="P8 B2 G8 Y8",
        tasks="Y5:East B4:East Y8:South B8:South B3:South",
    )
    check_node(
        with_all_rules(game), some_lines(game, Random(0)), Random(0), depth=1, seen=Counter()
    )
    assert Prover(with_all_rules(game), longest=100).run(100, Budget()) is None


def test_the_search_proves_most_small_losses_and_no_win():
    proved = Counter()
    for seed in range(120):
        game = small_game(seed, RULE_SETS[seed % len(RULE_SETS)])
        proof = Prover(with_all_rules(game), longest=40).run(200, Budget())
        proved[isinstance(solve(game), Winnable), proof is not None] += 1
    assert proved[True, True] == 0 < proved[True, False]
    assert proved[False, True] > 2 * proved[False, False]
