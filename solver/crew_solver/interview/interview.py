"""The answers that make up a game: the mission, the seats, the hands, the tasks and the play."""

from collections.abc import Sequence
from typing import Any

from crew_solver.game import objections
from crew_solver.game.cards import CHALLENGE_DECK, FULL_DECK, Card, in_order
from crew_solver.game.deal_rules import column_count, jarvis_fault, objection_to_hands
from crew_solver.game.dealing import NAMES
from crew_solver.game.errors import InputError
from crew_solver.game.game import Game
from crew_solver.game.json_form import game_data
from crew_solver.game.setup import JARVIS
from crew_solver.game.tasks import Task
from crew_solver.interview.answers import (
    CardParser,
    bad_answer,
    columns_text,
    seat_named,
    stop_at_faults,
)
from crew_solver.reading import setup
from crew_solver.reading.hands import check_name, names_in
from crew_solver.reading.parser import Parser
from crew_solver.wording import say
from crew_solver.wording.spelling import normal


class Interview:
    """Every method that takes a text raises `InputError` if that is no good."""

    def __init__(self, default_names: Sequence[str] = NAMES) -> None:
        self.tricks_ahead: tuple[Card, ...] = ()
        """Cards played that were given before the tasks, and wait for their owners."""
        self._default_names = default_names
        self.data: dict[str, Any] = {}
        """The answers so far, in the JSON form of a game."""
        self.seats: list[str] = []
        self._held: dict[str, list[Card]] = {}
        self.card_parser = CardParser()

    def mission(self, text: str) -> None:
        parser = Parser()
        digits = normal(text).removeprefix("mission_").removeprefix("gorev_")
        number = setup.read_mission(parser, digits if digits.isdigit() else text) if text else None
        stop_at_faults(parser)
        if number:
            self.data["mission"] = number

    def name_seats(self, text: str) -> None:
        """Names, or just how many people play."""
        names = names_in(text)
        if text in ("2", "3", "4", "5"):
            names = list(self._default_names[: int(text)])
        names = [JARVIS if normal(name) == "jarvis" else name for name in names]
        if len(names) == 2 and JARVIS not in names:
            names.append(JARVIS)
        if not 3 <= len(names) <= 5:
            raise bad_answer(say("a crew has 2 to 5 players"))
        if JARVIS in names and len(names) != 3:
            raise bad_answer(say("JARVIS plays with exactly two people"))
        parser = Parser()
        for name in names:
            check_name(parser, name, name)
            parser.seats.append(name)
        stop_at_faults(parser)
        self.seats = names
        self.data["hands"] = dict.fromkeys(names, "")

    def use_challenge_deck(self) -> None:
        self.data["deck"] = "challenge"

    @property
    def seats_to_ask(self) -> list[str]:
        """All but the last person, whose hand is what remains. JARVIS goes first."""
        people = [seat for seat in self.seats if seat != JARVIS]
        return [JARVIS, *people[:-1]] if JARVIS in self.seats else people[:-1]

    def hand(self, seat: str, text: str) -> None:
        mentions = self.card_parser.mentions(text)
        cards = [mention.card for mention in mentions]
        columns = sum(mention.face_down for mention in mentions)
        if objection := objection_to_hands(self.deck, self.seats, self._held | {seat: cards}):
            raise bad_answer(objection)
        if seat == JARVIS:
            if fault := jarvis_fault(self.seats, cards, columns, column_count(self.deck)):
                raise InputError([fault])
        elif columns:
            raise bad_answer(objections.only_jarvis_has_columns(seat))
        self._held[seat] = cards
        self.data["hands"][seat] = columns_text(mentions)

    def last_hand(self) -> tuple[str, tuple[Card, ...]]:
        """Gives the cards that remain to the one seat that was not asked, and returns both."""
        seat = next(seat for seat in self.seats if seat not in self._held)
        cards = in_order(set(self.deck).difference(*self._held.values()))
        self.data["hands"][seat] = " ".join(cards)
        return seat, cards

    def take_deal_from(self, game: Game) -> None:
        """For a deal that was worked out from its tricks."""
        data = game_data(game)
        self.data |= {key: data[key] for key in ("hands", "draws") if key in data}
        self.tricks_ahead = game.played

    def add_tricks_ahead(self) -> None:
        self._change(played=" ".join(self.tricks_ahead))

    def tasks(self, text: str) -> None:
        mentions = self.card_parser.mentions(text, tokens=True)
        self._change(tasks=[{"card": mention.card, "token": mention.token} for mention in mentions])

    def owner(self, task: Task, text: str) -> None:
        if text or self.tricks_ahead:
            seat = seat_named(text, self.seats)
            self._change(
                tasks=[
                    t | {"owner": seat} if t["card"] == task.card else t for t in self.data["tasks"]
                ]
            )

    def role(self, role: str, text: str) -> None:
        if text or self.tricks_ahead:
            self._change(roles={**self.data.get("roles", {}), role: seat_named(text, self.seats)})

    def draws(self, text: str) -> None:
        """The card that each seat lost, clockwise."""
        if cards := self.card_parser.cards(text):
            self._change(draws=dict(zip(self.seats, cards, strict=False)))

    def played(self, text: str) -> None:
        cards = self.card_parser.played_cards(text, self.seats)
        named = [{seat: card} if seat else card for card, seat in cards]
        self._change(played=[*self.game().played, *named])

    def game(self) -> Game:
        return Game.from_dict(self.data)

    @property
    def deck(self) -> tuple[Card, ...]:
        return CHALLENGE_DECK if "deck" in self.data else FULL_DECK

    def _change(self, **keys: object) -> None:
        self.data = game_data(Game.from_dict(self.data | keys))
