import json

import pytest

from crew_solver import DealOptions, InputError, deal, parse_game, solve
from crew_solver.game.tasks import token_pairs

GAME = deal(DealOptions(tasks=3, owners="blind"), 5)
LEADER = GAME.seats.index(GAME.commander)
TASKS = [[task.card for task in GAME.tasks if task.owner == seat] for seat in GAME.seats]


def assert_is_the_game(read):
    assert read.hands == GAME.hands and set(read.tasks) == set(GAME.tasks) and not read.leader


@pytest.mark.parametrize("first_value", [0, 1])
def test_de_jong(first_value):
    def row(cards):
        return " ".join(f"[{'RYGPB'.index(c.suit)},{c.rank - 1 + first_value}]" for c in cards)

    rows = [*map(row, GAME.hands.values()), "# tasks", *map(row, TASKS)]
    assert_is_the_game(parse_game(f"# a comment\n\n4 {LEADER} 5\n" + "\n".join(rows).rstrip()))


def test_de_jong_in_mid_play():
    game = parse_game("3 1 5\n[3,9][4,1]\n[3,1][4,2]\n[3,2][4,3]\n\n\n[4,1]\n")
    assert (game.leader, game.tasks[0].owner, game.tasks[0].card) == ("East", "South", "B1")
    with pytest.raises(InputError, match="inside a trick"):
        parse_game("3 1 5\n[3,9][4,1]\n[4,2]\n[4,3]\n[4,1]\n# table\n# [[3,1],[3,2]]\n")


def dump(leader, hands, tasks, trick):
    """As the program prints a game, with values from 0."""

    def row(text):
        return "".join(f"[{'RYGPB'.index(card[0])},{int(card[1]) - 1}]" for card in text.split())

    led, _, table = trick.partition(" ")
    lines = ["# ==== START GAME DUMP ====", f"{len(hands)} {leader} 5", *map(row, hands + tasks)]
    comment = f"# [{'RYGPB'.index(led)},{row(table)}]" if trick else "# []"
    return "\n".join([*lines, "# ====- CURRENT TRICK -====", comment, "# END"])


def test_de_jong_inside_a_trick_keeps_the_card_on_the_table():
    game = parse_game(dump(0, ["B9 Y1", "G8 B1", "G2 B2"], ["G8", "", ""], "G G7"))
    assert game.hands["North"] == ("B9", "G7", "Y1") and game.played == ("G7",)
    assert solve(game).verdict == "unwinnable"


def test_de_jong_lists_the_table_by_seat_and_not_in_playing_order():
    game = parse_game(dump(2, ["", "G8", "", ""], ["", "G2", "", ""], "G B1 G2 G3"))
    assert (game.leader, game.played) == ("South", ("G2", "G3", "B1"))
    assert game.hands == {"North": ("B1",), "East": ("G8",), "South": ("G2",), "West": ("G3",)}
    with pytest.raises(InputError, match="suit that it says was led"):
        parse_game(dump(2, ["", "G8", "", ""], ["", "G2", "", ""], "B B1 G2 G3"))


def test_de_jong_inside_the_first_trick_is_a_whole_game():
    lead = GAME.hands[GAME.commander][0]
    hands = [" ".join(card for card in hand if card != lead) for hand in GAME.hands.values()]
    game = parse_game(dump(LEADER, hands, list(map(" ".join, TASKS)), f"{lead.suit} {lead}"))
    assert_is_the_game(game)
    assert game.played == (lead,)


def test_de_jong_between_tricks():
    assert parse_game(dump(0, ["B9", "B1", "B2"], ["B1", "", ""], "")).played == ()


def reed(tasks):
    hands = [[card.replace("P", "M") for card in hand] for hand in GAME.hands.values()]
    keys = "task_type", "order", "card", "player_num"
    return json.dumps(
        {
            "hands": hands,
            "curr_leader": LEADER,
            "tasks": [dict(zip(keys, task, strict=True)) for task in tasks],
        }
    )


def test_reed():
    tasks = [
        ("anytime", 0, t.card.replace("P", "M"), GAME.seats.index(t.owner)) for t in GAME.tasks
    ]
    assert_is_the_game(parse_game(reed(tasks)))


def test_only_the_rank_of_a_reed_order_counts():
    game = parse_game(
        reed([("relative", 7, "M1", 0), ("relative", 0, "B1", 1), ("last", 0, "G1", 2)])
    )
    assert set(token_pairs(game.tasks)) == {("B1", "P1"), ("B1", "G1"), ("P1", "G1")}
    with pytest.raises(InputError, match="sometime"):
        parse_game(reed([("sometime", 0, "M1", 0)]))


def test_tinend():
    def german(cards):
        words = dict(zip("PBGYR", ["rot", "blau", "grün", "gelb", "Rakete"], strict=True))
        return ", ".join(f"{words[card.suit]}\n      {card.rank}" for card in cards) or "''"

    won = solve(GAME)
    lines = ["---", "- karten:", *(f"  - {german(hand)}" for hand in GAME.hands.values())]
    lines += ["  auftraege:", *(f"  - {german(cards)}" for cards in TASKS), "  kommunikationen: []"]
    lines += ["  stiche:", *(f"  - karten: {german(trick.cards)}" for trick in won.tricks)]
    game = parse_game("\n".join(lines))
    assert_is_the_game(game)
    assert game.played == won.cards
