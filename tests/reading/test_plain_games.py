"""The short cut for plain JSON agrees with the reader on all that it accepts."""

import json

from hypothesis import given
from hypothesis import strategies as st

from crew_solver import DealOptions, deal
from crew_solver.reading.games import read_tree
from crew_solver.reading.parser import Parser
from crew_solver.reading.plain import plain_game
from crew_solver.reading.tree import from_json

SLIPS = [
    ("North", "West"), ("East", "jarvis"), ("East", "JARVIS"), ("JARVIS", "Ann"), ("South", "a b"),
    ("P1", "P2"), ("P1 ", ""), (" R4", " R4 R4"), ("R4", "R1"), ("/", " "), (" ", "/"),
    ('"card": "P', '"card": "R'), ('"card": "B', '"card": "G'), ('"owner"', '"card"'),
    ('"owner": "North"', '"owner": "East"'), ('"owner": "North"', '"owner": null'),
    ('"token": "1"', '"token": "2"'), ('"token"', '"mark"'), ("}]", ', "token": "3"}]'),
    ('"mission": ', '"mission": 1'), ('"mission": ', '"mission": -'), ('"tasks"', '"expected"'),
    ('"hands"', '"tasks"'), ('"tasks": [', '"tasks": [[], '), ('"last"', '"chosen"'),
    ('"chosen": "North"', '"chosen": "East"'), ('"last": "North"', '"last": "East"'),
]  # fmt: skip


def text_of(mission, crew, seed):
    options = DealOptions(mission=mission, tasks=None if mission else 4, crew=crew, owners="blind")
    return json.dumps(deal(options, seed).to_dict())


@given(
    mission=st.none() | st.integers(1, 50),
    crew=st.integers(2, 5),
    seed=st.integers(0, 999),
    slips=st.lists(st.tuples(st.sampled_from(SLIPS), st.sampled_from([1, -1])), max_size=2),
)
def test_a_game_that_it_accepts_is_the_readers_game_with_no_fault_or_warning(
    mission, crew, seed, slips
):
    text = text_of(mission, crew, seed)
    for (old, new), count in slips:
        text = text.replace(old, new, count)
    tree = from_json(text)
    if game := plain_game(tree, 1):
        parser = Parser()
        assert read_tree(parser, tree, game.id) == game
        assert not parser.faults and not parser.warnings


def test_it_takes_the_deals_that_crew_writes():
    for crew in range(2, 6):
        assert plain_game(from_json(text_of(22, crew, 1)), 1)
        assert plain_game(from_json(text_of(50, crew, 1)), 1)
        assert plain_game(from_json(text_of(None, crew, 1)), 1)
