"""The facts of a game, as its file states them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Self

from propcache import cached_property

from crew_solver.game.cards import CHALLENGE_DECK, FULL_DECK, Card
from crew_solver.game.logbook import FREE_PLAY, LOGBOOK, Mission, Rule
from crew_solver.game.setup import JARVIS, Call, Distress, Role, Setup, by_new_name
from crew_solver.game.tasks import OrderPair, Task


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class GameRecord:
    """The fields of a game file. What they state is fixed, and the solver chooses the rest.

    The rules in this package read a record. `Game` builds on them, and adds play.
    """

    hands: Mapping[str, tuple[Card, ...]]
    """Clockwise, as first dealt. For JARVIS, the face-up cards."""
    face_down: Mapping[Card, Card] = field(default_factory=dict)
    """JARVIS's hidden cards, each by the card that covers it."""
    tasks: tuple[Task, ...] = ()
    mission: int | None = None
    order: tuple[OrderPair, ...] = ()
    """Pairs of tasks that are ordered on top of what the tokens ask."""
    rules: tuple[Rule, ...] = ()
    """Special rules beyond those of the mission."""
    roles: Mapping[Role, str] = field(default_factory=dict)
    draws: Mapping[str, Card] | None = None
    distress: Distress | None = None
    distress_allowed: bool = False
    played: tuple[Card, ...] = ()
    leader: str | None = None
    """Only in an endgame, where `hands` are the cards left and this seat leads."""
    radio: tuple[Call, ...] = ()
    challenge_deck: bool = False
    id: str | int = 1

    @cached_property
    def seats(self) -> tuple[str, ...]:
        return tuple(self.hands)

    @cached_property
    def commander(self) -> str:
        """Who leads the first trick: the seat that was dealt R4, or an endgame's leader."""
        return self.leader or self.dealt_to(Card.R4)

    @property
    def deck(self) -> tuple[Card, ...]:
        return CHALLENGE_DECK if self.challenge_deck else FULL_DECK

    @property
    def logbook_entry(self) -> Mission:
        """The mission's row in the logbook."""
        return LOGBOOK[self.mission] if self.mission else FREE_PLAY

    @cached_property
    def all_rules(self) -> tuple[Rule, ...]:
        own = self.logbook_entry.rules
        return tuple(dict.fromkeys(own + self.rules)) if self.rules else own

    @property
    def tricks_begun(self) -> int:
        """How many tricks `played` reaches into, counting an unfinished one."""
        return ceil(len(self.played) / len(self.hands))

    @property
    def may_signal(self) -> bool:
        """A distress signal is allowed, and no radio call or card has made it too late."""
        return self.distress_allowed and not self.played and not self.radio

    @property
    def undrawable(self) -> set[Card]:
        """The cards that cannot be drawn, because they were shown by radio before trick 1."""
        return {call.card for call in self.radio if call.before == 1}

    @property
    def exchanged_cards(self) -> dict[Card, str]:
        """The cards that are passed or drawn, each with the seat that was dealt it."""
        drawn = {card: seat for seat, card in (self.draws or {}).items()}
        passes = self.distress.cards if self.distress else {}
        return drawn | {card: seat for seat, card in passes.items()}

    @property
    def cards(self) -> list[Card]:
        cards: list[Card] = []
        for seat in self.hands:
            cards += self.cards_of(seat)
        return cards

    def cards_of(self, seat: str) -> tuple[Card, ...]:
        """All the cards that were dealt to a seat, including face-down ones."""
        if seat == JARVIS:
            return (*self.hands[seat], *self.face_down.values())
        return self.hands[seat]

    def dealt_to(self, card: Card) -> str:
        for seat, hand in self.hands.items():
            if card in hand:
                return seat
        if card in self.face_down.values():
            return JARVIS
        raise ValueError(f"{card} was not dealt")

    def neighbour(self, seat: str, step: int = 1) -> str:
        """The seat `step` places clockwise: 1 is left, -1 is right."""
        seats = self.seats
        return seats[(seats.index(seat) + step) % len(seats)]

    def decider_for(self, seat: str) -> str:
        """The commander chooses JARVIS's tasks and plays its cards."""
        return self.commander if seat == JARVIS else seat

    def given_and_received(
        self, seat: str, is_draw_past: bool
    ) -> list[tuple[Card | None, Card | None]]:
        """In a distress signal and in the draw. None stands for a card that is not known."""
        exchanges = []
        if signal := self.distress:
            giver = self.neighbour(seat, -signal.direction.step)
            exchanges.append((signal.cards.get(seat), signal.cards.get(giver)))
        if self.draws is not None and is_draw_past:
            exchanges.append((self.draws.get(seat), self.draws.get(self.neighbour(seat, -1))))
        return exchanges

    def up_to(self, cards: int) -> Self:
        """With only so many cards played, and the radio calls that had been made by then."""
        trick = cards // len(self.hands) + 1
        radio = tuple(call for call in self.radio if call.before <= trick)
        return replace(self, played=self.played[:cards], radio=radio)

    def renamed(self, names: Mapping[str, str]) -> Self:
        """This game with other names for some seats."""
        names = {seat: names.get(seat, seat) for seat in self.seats}
        setup = Setup(self.tasks, self.roles, self.distress, self.draws).renamed(names)
        return replace(
            self,
            hands=by_new_name(self.hands, names),
            tasks=setup.tasks,
            roles=setup.roles,
            draws=setup.draws,
            distress=setup.distress,
            leader=self.leader and names[self.leader],
            radio=tuple(replace(call, seat=names[call.seat]) for call in self.radio),
        )

    def under(self, setup: Setup) -> Self:
        """This game with its open choices made."""
        return replace(
            self,
            tasks=setup.tasks,
            roles={**self.roles, **setup.roles},
            distress=setup.distress,
            distress_allowed=False,
            draws=setup.draws or self.draws,
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GameRecord) and self._value() == other._value()

    def __hash__(self) -> int:
        return hash(self._value())

    def _value(self) -> tuple[object, ...]:
        """Every field, in a form that hashes. Of the mappings, only `hands` has an order."""
        passes = self.distress and (self.distress.direction, frozenset(self.distress.cards.items()))
        return (
            tuple(self.hands.items()),
            frozenset(self.face_down.items()),
            self.tasks,
            self.mission,
            self.order,
            self.rules,
            frozenset(self.roles.items()),
            frozenset((self.draws or {}).items()),
            passes,
            self.distress_allowed,
            self.played,
            self.leader,
            self.radio,
            self.challenge_deck,
            self.id,
        )
