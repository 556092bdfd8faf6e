"""The JSON Schema of a game, made from the reader's vocabulary so that the two cannot drift apart.

To write `game.schema.json` anew: `python -m crew_solver.reading.schema`.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from crew_solver.game.logbook import LOGBOOK, Rule
from crew_solver.game.setup import Claim, Direction, Role
from crew_solver.game.tasks import Token
from crew_solver.reading import limits, vocabulary

Schema = dict[str, Any]

PATH = Path(__file__).parent.parent / "game.schema.json"

_ACCENTS = {"c": "çÇ", "g": "ğĞ", "i": "ıİ", "o": "öÖ", "s": "şŞ", "u": "üÜ"}
_NULL = {"type": "null"}
_LETTER = f"[A-Za-z{''.join(_ACCENTS.values())}]"
_NO_SUCH_RANK = r"(?:^|[\s,;/])(?:[RrTt][1-4]*[05-9]|[PpBbGgYyMmSs][1-9]*0)"


def game_schema() -> Schema:
    game = _record(vocabulary.GAME_KEYS, _game_fields())
    has = {key: _has_key(vocabulary.GAME_KEYS, key) for key in ("hands", "seats", "played")}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A game of The Crew",
        "description": "The keys, shapes and words that crew reads. "
        "Whether the cards make a deal and a legal play, only crew itself can check.",
        **game,
        "anyOf": [has["hands"], {"allOf": [has["seats"], has["played"]]}],
        "if": has["seats"],
        "else": {"properties": {"hands": {"minProperties": 3}}},
        "$defs": _definitions(),
    }


def _game_fields() -> dict[str, Schema]:
    missions = list(LOGBOOK)
    signal = _record(
        vocabulary.DISTRESS_KEYS,
        {"direction": _word(vocabulary.DIRECTIONS, Direction), "cards": _ref("cardForEachSeat")},
        required=["direction", "cards"],
    )
    fields = {
        "$schema": {},
        "id": {"type": ["string", "number", "boolean"]},
        "mission": _any(
            {"type": "integer", "minimum": missions[0], "maximum": missions[-1]},
            {"type": "string", "pattern": r"^\s*0*(?:[1-9]|[1-4][0-9]|50)(?:\.0)?\s*$"},
        ),
        "deck": _word(vocabulary.IS_CHALLENGE_DECK, ["challenge", "full"]),
        "seats": _any(
            {"type": "array", "items": _ref("seat"), "minItems": 3, "maxItems": 5},
            {"type": "string", "pattern": r"\S[\s,;]+\S"},
        ),
        "commander": _ref("seat"),
        "pink_nine": _ref("seat"),
        "hands": {"type": "object", "maxProperties": 5, "additionalProperties": _ref("hand")},
        "tasks": _ref("tasks"),
        "order": _ref("cards"),
        "rules": _one_or_many(_word(vocabulary.RULES, Rule, several=True)),
        "roles": _record(vocabulary.ROLES, {role: _any(_ref("seat"), _NULL) for role in Role}),
        "draws": _ref("cardForEachSeat"),
        "distress": _any(
            _word(vocabulary.IS_DISTRESS_ALLOWED, ["allowed"]), {"const": False}, signal
        ),
        "played": _ref("played"),
        "leader": _ref("seat"),
        "radio": _one_or_many(_ref("call")),
        "note": {},
        "expected": {},
        "first_loss": {},
    }
    # Any value may be left empty. The schema {} accepts everything already.
    return {key: value if value == {} else _any(value, _NULL) for key, value in fields.items()}


def _definitions() -> dict[str, Schema]:
    seat = {
        "type": ["string", "number", "boolean"],
        "pattern": r"\S",
        "maxLength": limits.NAME_CHARACTERS,
    }
    task = {
        "card": _ref("cards"),
        "owner": _any(_ref("seat"), {"enum": ["", None]}),
        "token": _token(),
    }
    call = {
        "seat": _ref("seat"),
        "card": _ref("cards"),
        "claim": _any(_word(vocabulary.CLAIMS, Claim), _NULL),
        "before": _any({"type": "integer", "minimum": 1}, {"type": "string", "pattern": "[1-9]"}),
    }
    play = {"seat": _ref("seat"), "card": _ref("cards")}
    suit_lines = {
        "type": "object",
        "propertyNames": _ref("cardText"),
        "additionalProperties": _one_or_many({"type": ["string", "integer", "null"]}),
    }
    return {
        "seat": seat,
        "cardText": _card_text(),
        "cards": _any(_ref("cardText"), _list_of(_ref("cards")), _NULL),
        "cardForEachSeat": {**_by_seat(), "minProperties": 3, "maxProperties": 5},
        "hand": _any(_ref("cardText"), suit_lines, _list_of(_ref("hand")), _NULL),
        "tasks": _any(
            _ref("cards"),
            {**_by_seat(), "not": {"required": ["card", "token"]}},
            _record(vocabulary.TASK_KEYS, task, required=["card"]),
            _list_of(_ref("tasks")),
        ),
        "played": _any(
            {"type": "string"},
            _by_seat(),
            _record(vocabulary.PLAY_KEYS, play, required=["seat", "card"]),
            _list_of(_ref("played")),
            _NULL,
        ),
        "call": _record(vocabulary.CALL_KEYS, call, required=["seat", "card", "before"]),
    }


def _card_text() -> Schema:
    """A text of cards. The reader knows each of its words, and it has no card such as R5 or P0."""
    letters = [*vocabulary.ENGLISH_LETTERS, *vocabulary.TURKISH_LETTERS]
    others = [word for word in vocabulary.NOTHING if word.isalpha()]
    words = sorted(
        {*vocabulary.SUIT_WORDS, *vocabulary.REST, *letters, *others, "and", "ve", "omega"}
    )
    return {
        "type": "string",
        "pattern": rf"^(?:(?:{_spellings(words)})(?!{_LETTER})|(?!{_LETTER})[\s\S])*$",
        "not": {"pattern": _NO_SUCH_RANK},
    }


def _token() -> Schema:
    tokens = rf"[1-5](?:\.0)?|>{{1,4}}|<{{1,4}}|[ωΩ]|{_spellings(['omega'])}"
    return _any(
        {"enum": [*Token, 1, 2, 3, 4, 5, None]},
        {"type": "string", "pattern": rf"^\s*(?:{tokens})?\s*$"},
    )


def _record(
    keys: Mapping[str, str], fields: Mapping[str, Schema], required: Sequence[str] = ()
) -> Schema:
    """An editor offers the English keys, and accepts every other spelling."""
    spelled = {_key_pattern(keys, name): value for name, value in fields.items()}
    record: Schema = {
        "type": "object",
        "properties": {name: {} for name in fields},
        "patternProperties": {"^[Xx]-": {}, **spelled},
        "additionalProperties": False,
    }
    if required:
        record["allOf"] = [_has_key(keys, name) for name in required]
    return record


def _has_key(keys: Mapping[str, str], name: str) -> Schema:
    """JSON Schema cannot say "some key matches", so this says "not all keys fail to match"."""
    return {"not": {"propertyNames": {"not": {"pattern": _key_pattern(keys, name)}}}}


def _key_pattern(keys: Mapping[str, str], name: str) -> str:
    return rf"^\s*(?:{_spellings(word for word in keys if keys[word] == name)})\s*$"


def _word(known: Iterable[str], offered: Iterable[str], several: bool = False) -> Schema:
    """Any spelling of the `known` words. An editor offers those in `offered` for completion."""
    one = f"(?:{_spellings(known)})"
    pattern = rf"^(?:[\s,;]*{one})*[\s,;]*$" if several else rf"^\s*{one}\s*$"
    return _any({"enum": list(offered)}, {"type": "string", "pattern": pattern})


def _spellings(words: Iterable[str]) -> str:
    """A pattern for these words in any case, with or without accents."""

    def either(letter: str) -> str:
        if letter == "_":
            return r"[\s_-]+"
        if not letter.isalpha():
            return re.escape(letter)
        return f"[{letter}{letter.upper()}{_ACCENTS.get(letter, '')}]"

    return "|".join("".join(map(either, word)) for word in words)


def _by_seat() -> Schema:
    return {"type": "object", "additionalProperties": _ref("cards")}


def _one_or_many(item: Schema) -> Schema:
    return _any(item, _list_of(item))


def _list_of(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _any(*choices: Schema) -> Schema:
    return {"anyOf": list(choices)}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def schema_text() -> str:
    return json.dumps(game_schema(), indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    PATH.write_text(schema_text(), encoding="utf-8")
