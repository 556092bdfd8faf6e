from dataclasses import replace
from math import inf

import pytest

from crew_solver import DealOptions, Winnable, deal, puzzle, solve, walk_through
from crew_solver.engines import deciding
from crew_solver.game.cards import cards_in
from crew_solver.game.logbook import Rule
from crew_solver.game.position import Position
from exhaustive import can_be_won, setups, wins
from tables import cards, small_game, table


def line_of(walkthrough):
    return tuple(card for trick in walkthrough.tricks for card in trick.cards)


@pytest.mark.parametrize("mission", range(1, 51))
def test_every_mission_gets_a_noted_line_and_legal_calls(mission):
    games = [deal(DealOptions(mission=mission, crew=crew), 1) for crew in (2, 3, 4, 5)]
    outcomes = [(game, solve(game)) for game in games]
    won_games = [(game, won) for game, won in outcomes if isinstance(won, Winnable)]
    assert len(won_games) >= 2
    for game, won in won_games:
        walkthrough = walk_through(game, won)
        played = replace(game.under(walkthrough.setup), played=line_of(walkthrough))
        assert can_be_won(played) and played.ending.trick == len(walkthrough.tricks)
        assert_the_notes_fit(played, walkthrough)
        assert_the_calls_are_true(played, walkthrough.radio)


def assert_the_notes_fit(played, walkthrough):
    """A note names every task in the trick that holds it, and names no card played earlier."""
    gone = set()
    for trick, notes in zip(walkthrough.tricks, walkthrough.notes, strict=True):
        named = {card for note in notes for card in cards_in(note)}
        assert named >= {task.card for task in played.tasks if task.card in trick.cards}
        assert named.isdisjoint(gone)
        gone.update(trick.cards)


def assert_the_calls_are_true(played, calls):
    assert len({call.seat for call in calls} - {"JARVIS"}) == len(calls)
    for call in calls:
        before = replace(played, played=played.played[: (call.before - 1) * len(played.seats)])
        ranks = [c.rank for c in before.position.hands[call.seat] if c.suit is call.card.suit]
        fitting = {"lowest": [min(ranks)], "highest": [max(ranks)], "only": ranks}
        if call.claim:
            assert fitting[call.claim] == [call.card.rank]
        else:
            assert call.card.rank in (min(ranks), max(ranks))
        assert (call.claim is None) == (played.mission in (6, 14, 21, 25, 29, 39))
        assert call.before >= {18: 2, 30: 2, 19: 3, 28: 3, 38: 3}.get(played.mission, 1)


@pytest.mark.parametrize("rules", [(), (Rule.ONE_WINS,), (Rule.NO_NINES,), (Rule.ROCKETS_WIN,)])
def test_shortest_and_critical_agree_with_exhaustive_play(rules):
    for game in filter(
        can_be_won, (small_game(seed, rules, under_way=False) for seed in range(30))
    ):
        walkthrough = walk_through(game, solve(game, engine="cpsat"), shortest=True, critical=True)
        assert walkthrough.shortest and len(walkthrough.tricks) == min(
            len(end.tricks) for end in wins(game)
        )
        set_up, line = game.under(walkthrough.setup), line_of(walkthrough)
        for index, card in enumerate(line):
            legal = Position.after(set_up, line[:index]).legal_cards()
            good = [c for c in legal if can_be_won(replace(set_up, played=(*line[:index], c)))]
            assert (card in walkthrough.critical) == (len(good) == 1 < len(legal))


def test_the_notes_say_why_a_card_is_thrown():
    game = table(North="P1 R4", East="P9 G1", South="P2 G2", tasks="P1:North")
    walkthrough = walk_through(game, solve(game))
    assert line_of(walkthrough) == cards("R4 P9 P2 P1 G1 G2")
    assert [list(map(str, notes)) for notes in walkthrough.notes] == [
        [
            "East gets rid of pink 9, which would beat pink 1 in trick 2.",
            "South gets rid of pink 2, which would beat pink 1 in trick 2.",
        ],
        ["North wins with its own task, pink 1."],
    ]


def test_open_draws_come_with_their_odds():
    game = table(North="P9 B9 G1", East="P1 B1 G9", South="P2 B2 G2", tasks="B9:East", rules="draw")
    walkthrough = walk_through(game, solve(game))
    begun = replace(game, played=walkthrough.tricks[0].cards)
    outcomes = [
        can_be_won(begun.under(setup))
        for setup in setups(begun)
        if set(setup.draws.values()).isdisjoint(begun.played)
    ]
    low, high = walkthrough.luck.interval
    assert 0 < low < sum(outcomes) / len(outcomes) < high < 1
    assert "rests on luck" in str(walkthrough.choices[-1])


@pytest.mark.parametrize(("mission", "crew"), [(5, 2), (9, 3), (12, 4), (13, 4), (22, 5), (46, 4)])
def test_at_most_half_of_a_puzzles_leads_win(mission, crew):
    options = DealOptions(mission=mission, crew=crew, owners="blind")
    made = puzzle(options, seed=1)
    leads = made.game.legal_cards
    after = {lead: solve(made.game.play(lead), engine="cpsat").verdict for lead in leads}
    good = [lead for lead in leads if after[lead] == "winnable"]
    assert 0 < len(good) <= len(leads) / 2
    assert good == list(made.winning_leads) and made == puzzle(options, seed=1)


@pytest.mark.parametrize(("mission", "owners"), [(22, "blind"), (41, "blind"), (13, "open")])
def test_a_puzzle_is_the_same_whichever_engine_gives_the_verdicts(mission, owners, monkeypatch):
    options = DealOptions(mission=mission, crew=5, owners=owners)
    made = puzzle(options, seed=1, difficulty=0.3)
    monkeypatch.setattr(deciding, "SEARCH_NODES", 0)
    again = puzzle(options, seed=1, difficulty=0.3, seconds=inf)
    assert (again.game, again.winning_leads) == (made.game, made.winning_leads)
