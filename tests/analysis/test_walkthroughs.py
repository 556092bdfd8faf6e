from dataclasses import replace
from math import inf

import pytest

from crew_solver import DealOptions, Winnable, deal, hint, puzzle, solve, walk_through
from crew_solver.engines import deciding
from crew_solver.game.logbook import Rule
from crew_solver.game.position import Position
from crew_solver.game.radio import objection
from crew_solver.game.referee import check_line
from exhaustive import can_be_won, wins
from tables import cards, small_game, table


def line_of(walk):
    return tuple(card for trick in walk.tricks for card in trick.cards)


@pytest.mark.parametrize("mission", range(1, 51))
def test_every_mission_gets_a_noted_line_and_legal_calls(mission):
    for crew in (2, 3, 4, 5):
        game = deal(DealOptions(mission=mission, crew=crew), 1)
        if not isinstance(won := solve(game), Winnable):
            continue
        walk = walk_through(game, won)
        assert walk == walk_through(game, solve(game))
        assert check_line(game, walk.setup, line_of(walk)) == walk.tricks
        assert all(walk.notes) and len(walk.plan) <= 2
        played = replace(game.under(walk.setup), played=line_of(walk))
        assert not any(objection(played, call, walk.radio[:n]) for n, call in enumerate(walk.radio))


@pytest.mark.parametrize("rules", [(), (Rule.ONE_WINS,), (Rule.NO_NINES,), (Rule.ROCKETS_WIN,)])
def test_shortest_and_critical_agree_with_exhaustive_play(rules):
    for game in filter(
        can_be_won, (small_game(seed, rules, under_way=False) for seed in range(30))
    ):
        walk = walk_through(game, solve(game, engine="cpsat"), shortest=True, critical=True)
        assert walk.shortest and len(walk.tricks) == min(len(end.tricks) for end in wins(game))
        set_up, line = game.under(walk.setup), line_of(walk)
        for index, card in enumerate(line):
            legal = Position.after(set_up, line[:index]).legal_cards()
            good = [c for c in legal if can_be_won(replace(set_up, played=(*line[:index], c)))]
            assert (card in walk.critical) == (len(good) == 1 < len(legal))


def test_the_notes_say_why_a_card_is_thrown():
    game = table(North="P1 R4", East="P9 G1", South="P2 G2", tasks="P1:North")
    walk = walk_through(game, solve(game))
    assert line_of(walk) == cards("R4 P9 P2 P1 G1 G2")
    assert [[*map(str, notes)] for notes in walk.notes] == [
        [
            "East gets rid of pink 9, which would beat pink 1 in trick 2.",
            "South gets rid of pink 2, which would beat pink 1 in trick 2.",
        ],
        ["North wins with its own task, pink 1."],
    ]


def test_open_draws_come_with_their_odds():
    game = replace(deal(DealOptions(mission=12, owners="blind"), 1), draws=None)
    walk = walk_through(game, solve(game))
    low, high = walk.luck.interval
    assert 0 < low <= walk.luck.winnable / walk.luck.draws <= high <= 1
    assert "rests on luck" in str(walk.choices[-1])


@pytest.mark.parametrize(("mission", "crew"), [(5, 2), (9, 3), (12, 4), (13, 4), (22, 5), (46, 4)])
def test_at_most_half_of_a_puzzles_leads_win(mission, crew):
    options = DealOptions(mission=mission, crew=crew, owners="blind")
    made = puzzle(options, seed=1)
    leads = hint(made.game)
    assert 0 < len(leads.good) <= len(leads.cards) / 2
    assert leads.good == [*made.winning_leads] and made == puzzle(options, seed=1)


@pytest.mark.parametrize(("mission", "owners"), [(22, "blind"), (41, "blind"), (13, "open")])
def test_a_puzzle_is_the_same_whichever_engine_gives_the_verdicts(mission, owners, monkeypatch):
    options = DealOptions(mission=mission, crew=5, owners=owners)
    made = puzzle(options, seed=1, difficulty=0.3)
    monkeypatch.setattr(deciding, "SEARCH_NODES", 0)
    again = puzzle(options, seed=1, difficulty=0.3, seconds=inf)
    assert (again.game, again.winning_leads) == (made.game, made.winning_leads)
