"""The answers that make up a game: the mission, the seats, the hands, the tasks and the play."""

from collections.abc import Sequence
from typing import Any

from crew_solver.game.cards import CHALLENGE_DECK, FULL_DECK, Card, in_order
from crew_solver.game.dealing import NAMES
from crew_solver.game.game import JARVIS, Game
from crew_solver.game.tasks import Task
from crew_solver.interview.answers import (
    CardParser,
    bad_answer,
    columns_text,
    game_from,
    seat_named,
    stop_at_faults,
)
from crew_solver.reading import setup
from crew_solver.reading.hands import check_name, names_in
from crew_solver.reading.sheet import Sheet
from crew_solver.reading.vocabulary import normal
from crew_solver.reading.writing import game_data
from crew_solver.wording import say, say_count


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
        self.parser = CardParser()

    def mission(self, text: str) -> None:
        sheet = Sheet()
        number = setup.read_mission(sheet, text) if text else None
        stop_at_faults(sheet)
        self.data |= {"mission": number} if number else {}

    def name_seats(self, text: str) -> None:
        """Names, or just how many people play."""
        names = names_in(text)
        names = [*self._default_names[: int(text)]] if text in ("2", "3", "4", "5") else names
        names = [JARVIS if normal(name) == "jarvis" else name for name in names]
        names += [JARVIS] * (len(names) == 2 and JARVIS not in names)
        if not 3 <= len(names) <= 5:
            raise bad_answer(say("a crew has 2 to 5 players"))
        if JARVIS in names and len(names) != 3:
            raise bad_answer(say("JARVIS plays with exactly two people"))
        sheet = Sheet()
        for name in names:
            check_name(sheet, name, name)
            sheet.seats.append(name)
        stop_at_faults(sheet)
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
        mentions = self.parser.mentions(text)
        cards = [mention.card for mention in mentions]
        others = {s: held for s, held in self._held.items() if s != seat}
        for index, card in enumerate(cards):
            if card not in self.deck:
                raise bad_answer(say("{card:code} is not in the challenge deck", card=card))
            if holder := next(
                (s for s, held in {**others, seat: cards[:index]}.items() if card in held), None
            ):
                raise bad_answer(say("{seat} already has {card:code}", seat=holder, card=card))
        each, spare = divmod(len(self.deck), len(self.seats))
        may_be_long = spare and (
            seat == JARVIS or all(len(held) == each for held in others.values())
        )
        due = each + 1 if may_be_long and (seat == JARVIS or len(cards) > each) else each
        if len(cards) != due:
            raise bad_answer(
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
            raise bad_answer(
                say(
                    "JARVIS needs {count} columns of a face-up and a face-down card, as in B3/P7",
                    count=due // 2,
                )
                if seat == JARVIS
                else say("only JARVIS has face-down cards, and this seat is {seat}", seat=seat)
            )
        if seat == JARVIS and Card.R4 in cards:
            raise bad_answer(say("JARVIS is never dealt R4"))
        self._held[seat] = cards
        self.data["hands"][seat] = columns_text(mentions)

    def last_hand(self) -> tuple[str, tuple[Card, ...]]:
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
        mentions = self.parser.mentions(text, tokens=True)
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
        if cards := self.parser.cards(text):
            self._change(draws=dict(zip(self.seats, cards, strict=False)))

    def played(self, text: str) -> None:
        cards = self.parser.played_cards(text, self.seats)
        named = [{seat: card} if seat else card for card, seat in cards]
        self._change(played=[*self.game().played, *named])

    def game(self) -> Game:
        return game_from(self.data)

    @property
    def deck(self) -> tuple[Card, ...]:
        return CHALLENGE_DECK if "deck" in self.data else FULL_DECK

    def _change(self, **keys: object) -> None:
        self.data = game_data(game_from(self.data | keys))
