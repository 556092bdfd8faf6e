"""Draft, hint and review, each beside exhaustive play."""

from dataclasses import replace
from random import Random

import pytest

from crew_solver import DealOptions, deal, draft, hint, review, solve
from crew_solver.game.logbook import Rule
from crew_solver.game.position import Position
from exhaustive import can_be_won, setups
from tables import small_game, table

RULES = [(), (Rule.DRAW,), (Rule.ONE_WINS,), (Rule.NO_TRICKS,), (Rule.ROCKETS_IN_ORDER,)]


@pytest.mark.parametrize("rules", RULES)
def test_a_hint_is_the_verdict_after_each_legal_card(rules):
    for game in (small_game(seed, rules, under_way=True) for seed in range(40)):
        legal = Position.after(game, game.played).legal_cards()
        expected = {c: can_be_won(replace(game, played=(*game.played, c))) for c in legal}
        assert {c: verdict == "winnable" for c, verdict in hint(game).cards.items()} == expected


def test_there_is_no_hint_after_the_final_trick():
    found = hint(table(North="P1", East="P2", South="P3", tasks="P1:South", played="P1 P2 P3"))
    assert (found.seat, found.cards) == (None, {})


def test_a_review_finds_the_first_card_that_loses():
    kinds = set()
    for seed in range(80):
        game = small_game(seed, under_way=True)
        position = Position(game)
        position.play_out(Random(seed))
        game = replace(game, played=tuple(c for trick in position.tricks for c in trick.cards))
        alive = [
            can_be_won(replace(game, played=game.played[:n])) for n in range(len(game.played) + 1)
        ]
        found = review(game)
        kinds.add((alive[0], alive[-1]))
        assert (found.loss is None) == alive[-1]
        assert (found.mistake is not None) == (alive[0] and not alive[-1])
        if found.mistake:
            before = game.played[: alive.index(False) - 1]
            legal = Position.after(game, before).legal_cards()
            assert found.mistake.card is game.played[len(before)]
            assert list(found.mistake.better) == [
                c for c in legal if can_be_won(replace(game, played=(*before, c)))
            ]
            assert found.ended >= found.mistake.trick
    assert len(kinds) == 3


@pytest.mark.parametrize("mission", [None, 20, 23, 24, 40])
def test_a_draft_lists_the_owners_of_all_winnable_share_outs(mission):
    for seed in range(25):
        game = small_game(seed, under_way=False)
        game = replace(
            game, mission=mission, tasks=tuple(replace(t, owner=None) for t in game.tasks)
        )
        good = [setup for setup in setups(game) if can_be_won(game.under(setup))]
        expected = {(task.card, task.owner) for setup in good for task in setup.tasks}
        assert {(c, seat) for c, seats in draft(game).owners.items() for seat in seats} == expected


def test_whose_pick_it_is_and_which_are_safe():
    found = draft(
        table(North="P9 B1 G1", East="P1 B9 G2", South="P2 B2 G9", tasks="P9:North B9 G9")
    )
    assert (found.next_pick, found.safe_picks) == ("East", ("B9",))


def test_who_can_fill_a_role():
    found = draft(table(North="P9 B1", East="P1 B9", South="P2 B2", rules="one-trick"))
    assert found.roles == {
        "chosen": {"North": "unwinnable", "East": "winnable", "South": "unwinnable"}
    }


def test_a_game_that_needs_its_distress_signal_is_not_called_lost():
    game = table(
        North="P9 B1",
        East="P1 B9",
        South="P2 B2",
        tasks="P9:East",
        extra={"distress_allowed": True},
    )
    found = hint(game)
    assert (found.verdict, found.needs_signal, found.good) == ("winnable", True, [])
    assert review(game).verdict == "winnable"


def test_a_hint_says_when_it_rests_on_luck():
    assert hint(
        table(North="P9 B9", East="P1 B1", South="P2 B2", tasks="B9:East", rules="draw")
    ).lucky


def test_safe_picks_never_lead_a_crew_of_five_into_a_dead_end():
    game = deal(DealOptions(mission=40, crew=5), 7)
    for _ in game.tasks:
        found = draft(game)
        pick = {found.safe_picks[0]: found.next_pick}
        game = replace(
            game, tasks=tuple(replace(t, owner=pick.get(t.card, t.owner)) for t in game.tasks)
        )
    assert solve(game).verdict == "winnable"
