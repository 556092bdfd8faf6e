from dataclasses import replace

import pytest

from crew_solver import DealOptions, deal
from crew_solver.game.choices import legal_shares, token_layouts
from crew_solver.game.errors import IllegalPlay
from crew_solver.game.position import Position
from crew_solver.game.referee import check_line
from crew_solver.game.setup import Direction, Distress, Setup
from crew_solver.game.tasks import token_pairs
from crew_solver.game.trick import best_of
from tables import cards, table

GAME = table(North="P9 B1 R1", East="P1 B9 G1", South="P2 G2 G3", tasks="P1:North:1 B1:East:2")


def refereed(line, game=GAME, **setup):
    return check_line(game, Setup(**{"tasks": game.tasks, **setup}), cards(line))


@pytest.mark.parametrize(
    ("trick", "best"),
    [
        ("P2 P9 P1", "P9"),
        ("P2 B9 P1", "P2"),
        ("P9 R1 G1", "R1"),
        ("P9 R3 R2", "R3"),
        ("R1 P9 G9", "R1"),
    ],
)
def test_who_wins_a_trick(trick, best):
    assert best_of(cards(trick)) == best


def test_a_winning_line_is_accepted_up_to_the_win():
    tricks = refereed("P9 P1 P2 B1 B9 G2 G1 G3 R1")
    assert [trick.winner for trick in tricks] == ["North", "East"]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("P9 B9 P2", "East plays B9, but has to follow pink with P1"),
        ("P1 P2 P9", "it is North's turn, but P1 is in East's hand"),
        ("P9 P1 P2 P9", "no longer in play"),
        ("P9 P1 P2", "does not win"),
        ("P9 P1 P2 B1 B9", "does not win"),
        ("B1 B9 G2 P1 P2 P9", "does not win"),
        ("P9 P1 P2 R1 B9 G2 B1 G1 G3", "does not win"),
    ],
)
def test_a_broken_line_is_refused(line, why):
    with pytest.raises(IllegalPlay, match=why):
        refereed(line)


def test_a_line_must_go_through_the_cards_played():
    with pytest.raises(IllegalPlay, match="already played"):
        refereed("P9 P1 P2 B1 B9 G2", replace(GAME, played=cards("R1")))


@pytest.mark.parametrize(
    "setup",
    [
        {"tasks": tuple(replace(task, owner="North") for task in GAME.tasks)},
        {"tasks": tuple(replace(task, token=None) for task in GAME.tasks)},
        {"tasks": GAME.tasks[:1]},
        {
            "distress": Distress(
                Direction.LEFT, dict(zip(GAME.seats, cards("B1 G1 G3"), strict=True))
            )
        },
    ],
)
def test_a_setup_that_changes_the_game_is_refused(setup):
    with pytest.raises(IllegalPlay, match="setup"):
        refereed("P9 P1 P2 B1 B9 G2", **setup)


def test_a_rocket_lead_must_be_followed():
    position = Position.after(table(North="R4 P1", East="R1 P2", South="P3 P4"), cards("R4"))
    assert position.legal_cards() == ("R1",)


def test_jarvis_follows_by_face_up_cards_and_turns_up_after_the_trick():
    game = table(North="P1 P2", JARVIS="B1/P9", East="P3 P4")
    assert Position.after(game, cards("P1")).legal_cards() == ("B1",)
    assert Position.after(game, cards("P1 B1")).hands["JARVIS"] == []
    assert Position.after(game, cards("P1 B1 P3")).hands["JARVIS"] == ["P9"]


def test_the_card_that_jarvis_receives_takes_the_place_of_the_one_it_passes():
    signal = Distress(
        Direction.LEFT, {"North": cards("P1")[0], "JARVIS": cards("B1")[0], "East": cards("P3")[0]}
    )
    position = Position(
        table(North="P1 P2", JARVIS="B1/P9", East="P3 P4", extra={"distress": signal})
    )
    assert position.face_down == {"P1": "P9"} and "B1" in position.hands["East"]


@pytest.mark.parametrize(
    ("tasks", "pairs"),
    [
        ("P1::1 P2::2 P3", "P1-P2 P1-P3 P2-P3"),
        ("P1::>> P2::> P3", "P2-P1"),
        ("P1::omega P2::> P3", "P2-P1 P3-P1"),
        ("P1::> P2::1", "P2-P1"),
    ],
)
def test_what_the_tokens_ask_for(tasks, pairs):
    assert {"-".join(pair) for pair in token_pairs(table(North="P1", tasks=tasks).tasks)} == set(
        pairs.split()
    )


def test_tasks_of_one_trick_count_in_whichever_order_suits():
    game = table(
        North="P9", East="P1", South="P2", tasks="P1:North:2 P2:North:1", played="P9 P1 P2"
    )
    assert game.ending.won


@pytest.mark.parametrize(
    ("mission", "crew", "count"),
    [(22, 4, 1), (20, 4, 3), (24, 4, 6), (24, 5, 5), (25, 5, 21), (27, 5, 20)],
)
def test_how_many_ways_the_tasks_can_be_counted_out(mission, crew, count):
    assert len(legal_shares(deal(DealOptions(mission=mission, crew=crew)))) == count


def test_a_draft_starts_with_the_commander():
    game = deal(DealOptions(mission=2), 1)
    assert {s for s, n in zip(game.seats, legal_shares(game)[0], strict=True) if n} == {
        game.commander,
        game.neighbour(game.commander),
    }


@pytest.mark.parametrize(
    ("mission", "owners", "layouts"),
    [(23, "open", 11), (40, "open", 16), (23, "blind", 1), (31, "open", 1)],
)
def test_token_changes(mission, owners, layouts):
    assert len(token_layouts(deal(DealOptions(mission=mission, owners=owners)))) == layouts
