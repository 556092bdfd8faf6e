"""A game as the YAML that a person would type."""

import json
import re
from collections.abc import Iterator, Mapping

from crew_solver.game.cards import SUITS, Card, Suit, column_of, of_suit
from crew_solver.game.game import Game
from crew_solver.game.json_form import game_data, task_data
from crew_solver.game.setup import JARVIS
from crew_solver.knowledge.knowledge import Knowledge
from crew_solver.wording import current_language, language
from crew_solver.wording.spelling import normal


def game_yaml(game: Game | Knowledge) -> str:
    """In the letters of the language in force, so that a player can edit what they are shown.

    Tasks are grouped by owner, which changes their order and nothing else.
    """
    letters_tell = any(card.suit in (Suit.BLUE, Suit.YELLOW) for card in game.cards)
    with language(current_language() if letters_tell and isinstance(game, Game) else "en"):
        return "".join(f"{line}\n" for line in _yaml_lines(game))


def _yaml_lines(game: Game | Knowledge) -> Iterator[str]:
    data = game_data(game) if isinstance(game, Game) else game.to_dict()
    for key, value in data.items():
        if key == "hands" and isinstance(game, Game):
            yield from _block(key, {seat: hand_text(game, seat) for seat in game.hands})
        elif key == "hands":
            yield from _block(key, {seat: f'"{hand}"' for seat, hand in value.items()})
        elif key == "tasks":
            yield from _tasks(game)
        elif key == "radio":
            yield from ["radio:", *(f"  - {yaml_value(call)}" for call in value)]
        elif key == "played":
            size = len(game.hands)
            tricks = [game.played[at : at + size] for at in range(0, len(game.played), size)]
            yield from ["played:", *(f"  - {' '.join(map(yaml_value, trick))}" for trick in tricks)]
        elif (key, value) != ("id", 1):
            yield f"{key}: {yaml_value(value)}"


def hand_text(game: Game, seat: str) -> str:
    """A hand as a person would type it, in the letters of the language in force."""
    hand = game.hands[seat]
    if seat == JARVIS:
        return " ".join("/".join(map(yaml_value, column_of(c, game.face_down))) for c in hand)
    suits = {suit: "".join(str(card.rank) for card in of_suit(hand, suit)) for suit in SUITS}
    return " ".join(suit.worded("code") + ranks for suit, ranks in suits.items() if ranks)


def _tasks(game: Game | Knowledge) -> list[str]:
    def text(owner: str | None) -> str:
        tasks = (task for task in game.tasks if task.owner == owner)
        return " ".join(yaml_value(t.card) + (f"({t.token})" if t.token else "") for t in tasks)

    owned = {seat: text(seat) for seat in game.hands if text(seat)}
    if not owned:
        return [f"tasks: {text(None)}"]
    if text(None) and "open" in map(normal, game.hands):
        return ["tasks:", *(f"  - {yaml_value(task_data(task))}" for task in game.tasks)]
    return _block("tasks", owned | ({"open": text(None)} if text(None) else {}))


def _block(key: str, rows: Mapping[str, str]) -> list[str]:
    names = {yaml_value(seat) + ":": text for seat, text in rows.items()}
    width = max(map(len, names))
    return [f"{key}:", *(f"  {name:<{width}} {text}" for name, text in names.items())]


def yaml_value(value: object) -> str:
    if isinstance(value, dict):
        return (
            "{"
            + ", ".join(f"{yaml_value(key)}: {yaml_value(item)}" for key, item in value.items())
            + "}"
        )
    if isinstance(value, list):
        return "[" + ", ".join(map(yaml_value, value)) + "]"
    if isinstance(value, Card):
        return value.worded("code")
    if isinstance(value, int):
        return str(value)
    text = str(value)
    is_plain = re.fullmatch(r"[^\W\d_][\w-]*", text) and text.lower() not in _NOT_TEXT_IN_YAML
    return text if is_plain else _quoted(text)


def _quoted(text: str) -> str:
    """With escapes for all that the reader's tidying might otherwise touch."""
    quoted = json.dumps(text, ensure_ascii=False)
    return re.sub(
        r"[^\w\x20-\x7e]|[:@]",
        lambda c: c[0] if ord(c[0]) > 0xFFFF else f"\\u{ord(c[0]):04x}",
        quoted,
    )


_NOT_TEXT_IN_YAML = {"null", "true", "false", "yes", "no", "on", "off"}
