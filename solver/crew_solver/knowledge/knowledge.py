"""What is known of a game: by one seat, or by whoever wrote a file with `?` in it."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from propcache import cached_property

from crew_solver.game.cards import Card, in_order
from crew_solver.game.errors import InputError
from crew_solver.game.game import Game
from crew_solver.game.json_form import Json, game_data, with_plain_strings, without_empty
from crew_solver.game.logbook import Rule
from crew_solver.game.record import GameRecord
from crew_solver.game.setup import JARVIS
from crew_solver.game.tasks import Token
from crew_solver.game.trick import Trick, best_of, may_follow_with, players_of
from crew_solver.wording import say

UNKNOWN = "?"


class Move(NamedTuple):
    """A card that was played."""

    trick: int
    seat: str
    card: Card
    lead: Card


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Knowledge(GameRecord):
    """The fields of a game, with only the cards that are known.

    That goes for `hands`, `face_down`, `tasks`, `draws` and the cards of `distress`.
    """

    seat: str | None = None
    """Whose knowledge it is, if it is one seat's."""
    sizes: Mapping[str, int]
    """How many cards each seat was dealt. It may be left open which of three got the spare one."""
    announced: Mapping[Card, str]
    """Who was dealt R4 and, in mission 46, P9."""
    in_play: tuple[Card, ...]
    """The deck, or the cards of an endgame."""
    unknown_columns: tuple[Card, ...] = ()
    """JARVIS's covers, as dealt, of which the card underneath is not known."""
    hidden_tasks: tuple[Token | None, ...] = ()
    """The tokens of the tasks that the commander has yet to turn up."""

    @staticmethod
    def of(game: "Game | Knowledge", seat: str | None = None) -> "Knowledge":
        """What the seat knows. For JARVIS that is what the commander knows, who plays its cards.

        The seat is by default the only one whose hand is known, or else the one to move. Raises
        `InputError` if the game leaves out something that the seat has to know.
        """
        from crew_solver.knowledge.one_seat import seen_from

        return seen_from(game if isinstance(game, Knowledge) else all_of(game), seat)

    @property
    def cards(self) -> list[Card]:
        return list(self.in_play)

    def dealt_to(self, card: Card) -> str:
        return self.announced.get(card) or super().dealt_to(card)

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        seats, cards, size = self.seats, self.played, len(self.hands)
        players = players_of(cards, seats.index(self.commander), size)
        return tuple(
            Move(index // size + 1, seats[players[index]], card, cards[index - index % size])
            for index, card in enumerate(cards)
        )

    @cached_property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        tricks, size = [], len(self.hands)
        for start in range(0, len(self.played) - size + 1, size):
            cards = self.played[start : start + size]
            winner = self.moves[start + cards.index(best_of(cards))].seat
            tricks.append(Trick(self.moves[start].seat, cards, winner))
        return tuple(tricks)

    @property
    def table(self) -> tuple[Card, ...]:
        """The cards of the trick in progress."""
        return self.played[len(self.tricks) * len(self.hands) :]

    @property
    def turn(self) -> str:
        leader = self.tricks[-1].winner if self.tricks else self.commander
        return self.neighbour(leader, len(self.table))

    @property
    def hand(self) -> tuple[Card, ...]:
        """The cards that `seat` holds now."""
        return self.known_hand(self.seat) if self.seat else ()

    @property
    def legal_cards(self) -> tuple[Card, ...]:
        """What `seat` may play, from its hand or JARVIS's. There are none on another's turn."""
        is_over = len(self.tricks) == len(self.in_play) // len(self.hands)
        if is_over or self.awaits_draws or self.decider_for(self.turn) != self.seat:
            return ()
        hand, table = self.known_hand(self.turn), self.table
        return tuple(c for c in hand if not table or may_follow_with(c, hand, table[0].suit))

    @property
    def awaits_draws(self) -> bool:
        return Rule.DRAW in self.all_rules and bool(self.tricks) and self.draws is None

    def known_hand(self, seat: str) -> tuple[Card, ...]:
        """The cards that the seat is known to have been given and not to have played.

        It is for a seat whose exchanges are known. For JARVIS these are the face-up cards.
        """
        cards = set(self.hands[seat])
        if seat == JARVIS:
            now = len(self.tricks) + 1
            cards |= {c for top, c in self.face_down.items() if self.turned_up_for(top) <= now}
        for given, received in self.exchanges_of(seat):
            cards = cards - {given} | ({received} if received else set())
        return in_order(cards.difference(self.played))

    def exchanges_of(self, seat: str) -> list[tuple[Card | None, Card | None]]:
        """What the seat gave and received, in a distress signal and in a draw that is past."""
        return self.given_and_received(seat, is_draw_past=bool(self.tricks))

    def cover_of(self, top: Card) -> Card:
        """The last card to lie on the column that was dealt with this one on top."""
        cover = top
        for given, received in self.exchanges_of(JARVIS):
            if given is cover and received:
                cover = received
        return cover

    def turned_up_for(self, top: Card) -> float:
        """The first trick in which the card under this one is face up. Infinite if none yet."""
        cover = self.cover_of(top)
        for number, trick in enumerate(self.tricks, 1):
            if cover in trick.cards:
                return number + 1
        return float("inf")

    @property
    def uncovered_columns(self) -> list[Card]:
        """The unknown columns whose card has been turned up."""
        now = len(self.tricks) + 1
        return [top for top in self.unknown_columns if self.turned_up_for(top) <= now]

    def check_that_all_tasks_are_known(self) -> None:
        if self.hidden_tasks:
            message = say("some of the mission's tasks are missing, so only `advise` can answer")
            raise InputError.of("mission", message)

    def to_dict(self) -> Json:
        """The JSON form of a game file. An endgame's does not say which cards are in play."""
        data = game_data(self)
        data["hands"] = {seat: self._written_hand(seat) for seat in self.seats}
        if self.distress:
            data["distress"]["cards"] = self._for_every_seat(self.distress.cards)
        if self.draws is not None:
            data["draws"] = self._for_every_seat(self.draws)
        holders = without_empty(
            commander=self.announced.get(Card.R4), pink_nine=self.announced.get(Card.P9)
        )
        return with_plain_strings(data | holders)

    def _for_every_seat(self, cards: Mapping[str, Card]) -> dict[str, str]:
        return {seat: cards.get(seat, UNKNOWN) for seat in self.seats}

    def _written_hand(self, seat: str) -> str:
        if seat == JARVIS:
            under = dict.fromkeys(self.unknown_columns, UNKNOWN) | dict(self.face_down)
            return " ".join(f"{c}/{under[c]}" if c in under else c for c in self.hands[seat])
        is_plain = len(self.in_play) % len(self.hands) == 0 or JARVIS in self.hands
        if seat not in self.sizes or (is_plain and not self.hands[seat]):
            return UNKNOWN
        return " ".join([*self.hands[seat], *UNKNOWN * (self.sizes[seat] - len(self.hands[seat]))])

    def _value(self) -> tuple[object, ...]:
        return (
            *super()._value(),
            self.seat,
            frozenset(self.sizes.items()),
            frozenset(self.announced.items()),
            self.in_play,
            self.unknown_columns,
            self.hidden_tasks,
        )

    def __repr__(self) -> str:
        return f"<Knowledge of {self.seat}: {self.to_dict()!r}>"


def record_fields(record: GameRecord) -> dict[str, Any]:
    """For making a game out of knowledge, or the other way round."""
    return {each.name: getattr(record, each.name) for each in fields(GameRecord)}


def all_of(game: Game) -> Knowledge:
    """Knowledge of every card."""
    game.check()
    announced = {} if game.leader else {Card.R4: game.commander}
    if Rule.ALL_PINK in game.all_rules:
        announced[Card.P9] = game.dealt_to(Card.P9)
    return Knowledge(
        **record_fields(game),
        sizes={seat: len(game.cards_of(seat)) for seat in game.seats},
        announced=announced,
        in_play=in_order(game.cards),
    )
