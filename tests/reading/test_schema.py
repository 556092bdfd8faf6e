"""The schema takes all that the reader takes, and refuses what is wrong whatever the cards."""

import json
from random import Random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from crew_solver import DealOptions, InputError, deal, parse_game, read_games
from crew_solver.game.json_form import game_data
from crew_solver.reading import schema
from crew_solver.reading.vocabulary import GAME_KEYS
from spelling import typed
from table_forms import FORMS, played_game
from tables import EXAMPLES

SCHEMA = json.loads(schema.PATH.read_text("utf-8"))
VALIDATOR = Draft202012Validator(SCHEMA)
GAME = json.loads((EXAMPLES / "mission-22.json").read_text())


def is_read(data):
    try:
        parse_game(json.dumps(data))
    except InputError:
        return False
    return True


def test_the_file_is_up_to_date_and_knows_every_key():
    Draft202012Validator.check_schema(SCHEMA)
    assert schema.PATH.read_text("utf-8") == schema.schema_text()
    assert set(SCHEMA["properties"]) == set(GAME_KEYS.values())


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.name)
def test_an_example_is_valid_as_typed_and_as_written(path):
    VALIDATOR.validate(yaml.safe_load(path.read_text()))
    for game in read_games(path):
        VALIDATOR.validate(json.loads(json.dumps(game_data(game))))


@settings(max_examples=60)
@given(st.sampled_from([7, 22, 28]), st.integers(2, 5), st.integers(0, 10**6))
def test_any_spelling_is_valid(mission, crew, seed):
    game = deal(DealOptions(mission=mission, crew=crew, owners="blind"), seed)
    data = yaml.safe_load(typed(game, Random(seed)))
    assert VALIDATOR.is_valid(data) == is_read(data)


@pytest.mark.parametrize("form", FORMS)
def test_a_game_as_the_table_has_it_is_valid(form):
    data = FORMS[form](played_game(DealOptions(mission=22, owners="blind"), 1, cards=40))
    assert is_read(data)
    VALIDATOR.validate(json.loads(json.dumps(data)))


@pytest.mark.parametrize(
    "change",
    [
        {"$schema": "game.schema.json"},
        {"X-mine": [1]},
        {"distress": False},
        {"deck": "Standard"},
        {"played": None},
        {"mission": "22"},
        {"rules": "no nines"},
        {"rules": "no-nines, balance"},
    ],
    ids=str,
)
def test_both_accept(change):
    assert is_read(GAME | change) and VALIDATOR.is_valid(GAME | change)


@pytest.mark.parametrize(
    "change",
    [
        {"taks": []},
        {"mission": 51},
        {"mission": "last"},
        {"id": [1]},
        {"deck": "half"},
        {"seats": ["North", "East"]},
        {"commander": ["North"]},
        {"hands": {"A": "P1", "B": "P2"}},
        {"hands": {"A": "P1", "B": "P2", "C": "R5"}},
        {"hands": {"A": "P1", "B": "P2", "C": "P10"}},
        {"hands": {"A": "P1", "B": "P2", "C": "purple 3"}},
        {"tasks": [{"card": "G5", "token": "6"}]},
        {"tasks": [{"owner": "North"}]},
        {"rules": ["no-such-rule"]},
        {"roles": {"boss": "North"}},
        {"distress": {"direction": "up", "cards": {"North": "P5", "East": "P1", "South": "P2"}}},
        {"radio": [{"seat": "North", "card": "P5"}]},
        {"played": 3},
    ],
    ids=str,
)
def test_both_refuse(change):
    assert not is_read(GAME | change) and not VALIDATOR.is_valid(GAME | change)


def test_both_need_hands_or_seats_and_tricks():
    for data in ({"tasks": "P1"}, {"played": "P1"}, {"seats": ["A", "B", "C"]}):
        assert not is_read(data) and not VALIDATOR.is_valid(data)
