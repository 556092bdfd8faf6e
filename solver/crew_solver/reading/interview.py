"""A game given one answer at a time. Each is checked at once, and a bad one changes nothing."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from crew_solver.game.cards import CHALLENGE_DECK, FULL_DECK, Card, Suit, in_order
from crew_solver.game.dealing import NAMES
from crew_solver.game.game import JARVIS, Game
from crew_solver.game.tasks import Task
from crew_solver.reading import setup
from crew_solver.reading.card_text import Mention, suit_words
from crew_solver.reading.faults import Fault, InputError
from crew_solver.reading.games import read_tree
from crew_solver.reading.hands import check_name, names_in
from crew_solver.reading.sheet import Sheet
from crew_solver.reading.tree import from_json
from crew_solver.reading.vocabulary import ENGLISH_LETTERS, TURKISH_LETTERS, normal
from crew_solver.reading.writing import game_data
from crew_solver.wording import Phrase, current_language, say, say_count


class Typist:
    """Reads cards typed at a prompt. Y follows the language until another letter has told."""

    def __init__(self) -> None:
        self._letters: Mapping[str, Suit] = (
            TURKISH_LETTERS if current_language() == "tr" else ENGLISH_LETTERS
        )

    def mentions(self, text: str, tokens: bool = False) -> list[Mention]:
        """Raises `InputError`."""
        words, sheet = suit_words(text), Sheet()
        english, turkish = bool(words & {"b", "g"}), bool(words & {"m", "s"})
        sheet.letters = (
            self._letters if english == turkish else ENGLISH_LETTERS if english else TURKISH_LETTERS
        )
        found = [mention for mention, _ in sheet.mentions(text, tokens)]
        _stop_at_faults(sheet)
        self._letters = sheet.letters
        return found

    def cards(self, text: str) -> list[Card]:
        return [mention.card for mention in self.mentions(text)]

    def card(self, text: str) -> Card:
        if len(cards := self.cards(text)) != 1:
            raise _error(say("exactly one card belongs here"))
        return cards[0]


class Interview:
    """Every method that takes a text raises `InputError` if that is no good."""

    def __init__(self) -> None:
        self.data: dict[str, Any] = {}
        """The answers so far, in the JSON form of a game."""
        self.seats: list[str] = []
        self._held: dict[str, list[Card]] = {}
        self._typist = Typist()

    def mission(self, text: str) -> None:
        sheet = Sheet()
        number = setup.read_mission(sheet, text) if text else None
        _stop_at_faults(sheet)
        self.data |= {"mission": number} if number else {}

    def name_seats(self, text: str) -> None:
        """Names, or just how many people play."""
        names = names_in(text)
        names = [*NAMES[: int(text)]] if text in ("2", "3", "4", "5") else names
        names = [JARVIS if normal(name) == "jarvis" else name for name in names]
        names += [JARVIS] * (len(names) == 2 and JARVIS not in names)
        if not 3 <= len(names) <= 5:
            raise _error(say("a crew has 2 to 5 players"))
        if JARVIS in names and len(names) != 3:
            raise _error(say("JARVIS plays with exactly two people"))
        sheet = Sheet()
        for name in names:
            check_name(sheet, name, name)
            sheet.seats.append(name)
        _stop_at_faults(sheet)
        self.seats = names
        self.data["hands"] = dict.fromkeys(names, "")

    def use_challenge_deck(self) -> None:
        self.data["deck"] = "challenge"

    @property
    def seats_to_ask(self) -> list[str]:
        """All but the last person, whose hand is what remains. JARVIS goes first."""
        people = [seat for seat in self.seats if seat != JARVIS]
        return [JARVIS] * (JARVIS in self.seats) + people[:-1]

    def hand(self, seat: str, text: str) -> None:
        mentions = self._typist.mentions(text)
        cards = [mention.card for mention in mentions]
        others = {s: held for s, held in self._held.items() if s != seat}
        for index, card in enumerate(cards):
            if card not in self._deck:
                raise _error(say("{card:code} is not in the challenge deck", card=card))
            if holder := next(
                (s for s, held in {**others, seat: cards[:index]}.items() if card in held), None
            ):
                raise _error(say("{seat} already has {card:code}", seat=holder, card=card))
        each, spare = divmod(len(self._deck), len(self.seats))
        may_be_long = spare and (
            seat == JARVIS or all(len(held) == each for held in others.values())
        )
        due = each + 1 if may_be_long and (seat == JARVIS or len(cards) > each) else each
        if len(cards) != due:
            raise _error(
                say_count(
                    "{seat} has {count} card, and should have {due}",
                    "{seat} has {count} cards, and should have {due}",
                    len(cards),
                    seat=seat,
                    due=due,
                )
            )
        if [m.face_down for m in mentions] != [
            seat == JARVIS and index % 2 == 1 for index in range(due)
        ]:
            raise _error(
                say(
                    "JARVIS needs {count} columns of a face-up and a face-down card, as in B3/P7",
                    count=due // 2,
                )
                if seat == JARVIS
                else say("only JARVIS has face-down cards, and this seat is {seat}", seat=seat)
            )
        if seat == JARVIS and Card.R4 in cards:
            raise _error(say("JARVIS is never dealt R4"))
        self._held[seat] = cards
        self.data["hands"][seat] = "".join(
            ("/" if m.face_down else " ") + m.card for m in mentions
        ).strip()

    def last_hand(self) -> tuple[str, tuple[Card, ...]]:
        seat = next(seat for seat in self.seats if seat not in self._held)
        cards = in_order(set(self._deck).difference(*self._held.values()))
        self.data["hands"][seat] = " ".join(cards)
        return seat, cards

    def tasks(self, text: str) -> None:
        mentions = self._typist.mentions(text, tokens=True)
        self._change(tasks=[{"card": mention.card, "token": mention.token} for mention in mentions])

    def owner(self, task: Task, text: str) -> None:
        if text:
            seat = seat_named(text, self.seats)
            self._change(
                tasks=[
                    t | {"owner": seat} if t["card"] == task.card else t for t in self.data["tasks"]
                ]
            )

    def role(self, role: str, text: str) -> None:
        if text:
            self._change(roles={**self.data.get("roles", {}), role: seat_named(text, self.seats)})

    def draws(self, text: str) -> None:
        """The card that each seat lost, clockwise."""
        if cards := self._typist.cards(text):
            self._change(draws=dict(zip(self.seats, cards, strict=False)))

    def played(self, text: str) -> None:
        self._change(played=" ".join([*self.game().played, *self._typist.cards(text)]))

    def game(self) -> Game:
        return _read(self.data)

    @property
    def _deck(self) -> tuple[Card, ...]:
        return CHALLENGE_DECK if "deck" in self.data else FULL_DECK

    def _change(self, **keys: object) -> None:
        self.data = game_data(_read(self.data | keys))


def seat_named(text: str, seats: Sequence[str]) -> str:
    """By its name, or the start of just one. Raises `InputError`."""
    sheet = Sheet()
    sheet.seats = list(seats)
    begun = [seat for seat in seats if normal(seat).startswith(normal(text))]
    seat = begun[0] if len(begun) == 1 else sheet.seat(text)
    _stop_at_faults(sheet)
    return str(seat)


def _read(data: dict[str, Any]) -> Game:
    sheet = Sheet()
    game = read_tree(sheet, from_json(json.dumps(data)), 1)
    _stop_at_faults(sheet)
    assert game
    return game


def _stop_at_faults(sheet: Sheet) -> None:
    if sheet.faults:
        raise InputError([Fault(kind, message, 1) for kind, message, _ in sheet.faults])


def _error(message: Phrase) -> InputError:
    return InputError([Fault("answer", message, 1)])
