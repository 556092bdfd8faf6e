"""`Game` as a program uses it."""

import copy
import pickle
import runpy
import typing
from dataclasses import fields, replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import crew_solver
from crew_solver import Card, DealOptions, Game, InputError, Task, deal, read_game, solve
from crew_solver.game.goals import Goal, GoalBase
from crew_solver.game.setup import Call, Claim, Direction, Distress
from tables import EXAMPLES, cards, table

GAME = table(North="P9 B1", East="P1 B9", South="P2 G2", tasks="P1:North B1:East")
FULL = read_game(EXAMPLES / "lost-in-order.yaml")


def after(game, line):
    for card in line.split():
        game = game.play(card)
    return game


def test_a_game_from_its_first_card_to_the_win():
    assert (GAME.turn, GAME.legal_cards, GAME.ending) == ("North", ("P9", "B1"), None)
    led = GAME.play("p9")
    assert (led.turn, led.legal_cards, led.table, led.tricks) == ("East", ("P1",), ("P9",), ())
    won = after(led, "P1 P2 B1 B9 G2")
    assert [trick.winner for trick in won.tricks] == ["North", "East"]
    assert (won.turn, won.legal_cards, won.table) == (None, (), ())
    assert (won.ending.won, won.ending.trick) == (True, 2)
    assert GAME.played == () and GAME.legal_cards == ("P9", "B1")


def test_a_loss_has_its_reason():
    lost = after(replace(GAME, tasks=(Task(Card.P1, "South"),)), "P9 P1 P2")
    assert (lost.ending.won, lost.ending.trick) == (False, 1)
    assert "South does not get pink 1" in lost.ending.reason


@pytest.mark.parametrize(
    ("line", "kind", "words"),
    [
        ("P1", "illegal-card", "North's turn"),
        ("P9 B9", "illegal-card", "has to follow pink"),
        ("P9 P1 P2 B1 B9 G2 P9", "illegal-card", "final trick"),
        ("P0", "no-such-card", "P0"),
    ],
)
def test_an_illegal_card_is_an_input_error(line, kind, words):
    with pytest.raises(InputError, match=words) as caught:
        after(GAME, line)
    assert caught.value.faults[0].kind == kind and "line" not in str(caught.value)


def test_play_waits_until_every_task_has_an_owner():
    game = deal(DealOptions(mission=2))
    with pytest.raises(InputError, match="needs an owner"):
        game.play(game.legal_cards[0])
    won = solve(game)
    assert after(game.under(won.setup), " ".join(won.cards)).ending.won


def test_undo_takes_back_a_card_and_the_calls_after_it():
    game = replace(after(GAME, "P9 P1 P2"), radio=(Call("East", Card.B9, Claim.ONLY, 2),))
    assert game.play("B1").undo() == game
    assert game.undo() == after(GAME, "P9 P1")
    with pytest.raises(InputError, match="no card to take back"):
        GAME.undo()


@given(st.integers(1, 50), st.integers(2, 5), st.integers(0, 10**6), st.integers(0, 39))
def test_any_game_survives_its_dict_its_repr_and_a_pickle(mission, crew, seed, count):
    game, random = deal(DealOptions(mission=mission, crew=crew, owners="blind"), seed), Random(seed)
    for _ in range(count):
        before, game = game, game.play(random.choice(game.legal_cards))
        assert game.undo() == before
    copies = [
        Game.from_dict(game.to_dict()),
        eval(repr(game)),
        pickle.loads(pickle.dumps(game)),
        copy.deepcopy(game),
    ]
    assert {game, *copies} == {game}
    assert (copies[0].legal_cards, copies[0].ending) == (game.legal_cards, game.ending)


def test_every_field_and_the_seating_count_in_a_comparison():
    changes = {
        "hands": dict(reversed(GAME.hands.items())),
        "face_down": {Card.P9: Card.G1},
        "tasks": (),
        "mission": 2,
        "order": (cards("P1 B1"),),
        "rules": ("draw",),
        "roles": {"chosen": "East"},
        "draws": {"East": Card.P1},
        "distress": Distress(Direction.LEFT, {}),
        "distress_allowed": True,
        "played": cards("P9"),
        "leader": "East",
        "radio": (Call("East", Card.B9, Claim.ONLY, 1),),
        "challenge_deck": True,
        "id": 2,
    }
    assert all(replace(GAME, **{f.name: changes[f.name]}) != GAME for f in fields(Game))


def test_a_game_prints_as_it_stands():
    assert str(GAME.play("P9")).splitlines() == [
        "North  B1  [P1]",
        "East   P1 B9  [B1]",
        "South  P2 G2",
        "On the table, led by North: P9",
        "East to play.",
    ]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (FULL.to_dict() | {"played": "P2"}, "East's turn"),
        (FULL.to_dict() | {"taks": []}, "did you mean tasks"),
        ({"hands": object()}, "not JSON"),
        ([1], "not a game"),
    ],
)
def test_a_dict_is_checked_as_a_file_is(data, words):
    with pytest.raises(InputError, match=words):
        Game.from_dict(data)


@pytest.mark.parametrize("question", ["solve", "hint", "review", "draft"])
@pytest.mark.parametrize(
    "change",
    [
        {"played": cards("P2")},
        {"played": cards("B9 P1")},
        {"played": ("B9",)},
        {"hands": {**FULL.hands, "North": FULL.hands["East"]}},
        {"hands": {**FULL.hands, "North": FULL.hands["North"][1:]}},
        {"tasks": (Task(Card.G5, "Nobody"),)},
        {"tasks": (Task(Card.R1, "East"),)},
        {"tasks": (Task(Card.G5, "East"), Task(Card.G5, "West"))},
        {"tasks": (Task(Card.G5, "West"), Task(Card.G7))},
        {"order": (cards("G5 P1"),)},
        {"mission": 51},
        {"leader": "Nobody"},
        {"challenge_deck": True},
        {"face_down": {Card.P2: Card.P3}},
        {"rules": ("draw",), "draws": dict.fromkeys(FULL.seats, Card.P2)},
        {"distress": Distress(Direction.LEFT, {"North": Card.P2})},
    ],
    ids=lambda change: "-".join(change),
)
def test_no_faulty_game_gets_a_verdict(question, change):
    with pytest.raises(InputError):
        getattr(crew_solver, question)(replace(FULL, **change))


def test_a_game_with_fewer_tasks_than_its_mission_is_still_judged():
    assert solve(replace(FULL, tasks=FULL.tasks[:1])).verdict == "winnable"


def test_every_goal_is_in_the_union_that_the_engines_are_checked_against():
    assert set(GoalBase.__subclasses__()) == set(typing.get_args(Goal))


def test_every_exported_name_exists():
    assert all(hasattr(crew_solver, name) for name in crew_solver.__all__)


def test_the_bot_of_the_examples_finishes_its_game():
    assert runpy.run_path(str(EXAMPLES / "bot.py"))["game"].ending
