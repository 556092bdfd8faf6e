"""A game as its file states it, and a setup that settles what it leaves open."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeVar

from crew_solver.game.cards import CHALLENGE_DECK, FULL_DECK, Card
from crew_solver.game.logbook import FREE_PLAY, LOGBOOK, Mission, Rule
from crew_solver.game.tasks import Pair, Task

JARVIS = "JARVIS"

T = TypeVar("T")


class Role(StrEnum):
    CHOSEN = "chosen"
    FIRST_FOUR = "first_four"
    LAST = "last"
    SILENT = "silent"


class Direction(StrEnum):
    LEFT = "left"
    RIGHT = "right"

    @property
    def step(self) -> int:
        """How many seats clockwise a card moves."""
        return 1 if self is Direction.LEFT else -1


class Claim(StrEnum):
    HIGHEST = "highest"
    LOWEST = "lowest"
    ONLY = "only"


@dataclass(frozen=True)
class Distress:
    """A distress signal: the card that each seat passes, and which way."""

    direction: Direction
    cards: Mapping[str, Card]


@dataclass(frozen=True)
class Call:
    """A card shown by radio before a trick. In a dead zone it has no claim."""

    seat: str
    card: Card
    claim: Claim | None
    before: int


@dataclass(frozen=True)
class Setup:
    """Everything that a line assumes besides the deal."""

    tasks: tuple[Task, ...] = ()
    roles: Mapping[Role, str] = field(default_factory=dict)
    distress: Distress | None = None
    draws: Mapping[str, Card] | None = None

    def renamed(self, names: Mapping[str, str]) -> "Setup":
        """This setup with another name for each seat."""
        distress = self.distress
        return Setup(
            tuple(replace(task, owner=task.owner and names[task.owner]) for task in self.tasks),
            {role: names[seat] for role, seat in self.roles.items()},
            distress and replace(distress, cards=_by_new_name(distress.cards, names)),
            self.draws and _by_new_name(self.draws, names),
        )


def _by_new_name(values: Mapping[str, T], names: Mapping[str, str]) -> dict[str, T]:
    return {names[seat]: value for seat, value in values.items()}


@dataclass(frozen=True, kw_only=True)
class Game:
    """What a game states is fixed. What it leaves open, the solver chooses."""

    hands: Mapping[str, tuple[Card, ...]]
    """Clockwise, as first dealt. For JARVIS, the face-up cards."""
    face_down: Mapping[Card, Card] = field(default_factory=dict)
    """JARVIS's hidden cards, each by the card that covers it."""
    tasks: tuple[Task, ...] = ()
    mission: int | None = None
    order: tuple[Pair, ...] = ()
    rules: tuple[Rule, ...] = ()
    """Special rules beyond those of the mission."""
    roles: Mapping[Role, str] = field(default_factory=dict)
    draws: Mapping[str, Card] | None = None
    distress: Distress | None = None
    distress_allowed: bool = False
    played: tuple[Card, ...] = ()
    leader: str | None = None
    radio: tuple[Call, ...] = ()
    challenge_deck: bool = False
    id: str | int = 1

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(self.hands)

    @property
    def commander(self) -> str:
        """Who leads the first trick: the seat that was dealt R4, or an endgame's leader."""
        return self.leader or self.dealt_to(Card.R4)

    @property
    def deck(self) -> tuple[Card, ...]:
        return CHALLENGE_DECK if self.challenge_deck else FULL_DECK

    @property
    def entry(self) -> Mission:
        """The mission's row in the logbook."""
        return LOGBOOK[self.mission] if self.mission else FREE_PLAY

    @property
    def all_rules(self) -> tuple[Rule, ...]:
        own = self.entry.rules
        return tuple(dict.fromkeys(own + self.rules)) if self.rules else own

    @property
    def tricks_begun(self) -> int:
        """How many tricks `played` reaches into, counting an unfinished one."""
        return -(-len(self.played) // len(self.hands))

    @property
    def may_signal(self) -> bool:
        """A distress signal comes before any radio call and any card."""
        return self.distress_allowed and not self.played and not self.radio

    @property
    def undrawable(self) -> set[Card]:
        """A card that was shown by radio cannot be drawn."""
        return {call.card for call in self.radio if call.before == 1}

    @property
    def exchanged_cards(self) -> dict[Card, str]:
        """The cards that are passed or drawn, each with the seat that was dealt it."""
        drawn = {card: seat for seat, card in (self.draws or {}).items()}
        passes = self.distress.cards if self.distress else {}
        return drawn | {card: seat for seat, card in passes.items()}

    @property
    def cards(self) -> list[Card]:
        return [card for seat in self.hands for card in self.cards_of(seat)]

    def cards_of(self, seat: str) -> tuple[Card, ...]:
        """All that was dealt to a seat, face down too."""
        return self.hands[seat] + (tuple(self.face_down.values()) if seat == JARVIS else ())

    def dealt_to(self, card: Card) -> str:
        for seat in self.hands:
            if card in self.cards_of(seat):
                return seat
        raise ValueError(f"{card} was not dealt")

    def neighbour(self, seat: str, step: int = 1) -> str:
        """The seat `step` places clockwise: 1 is left, -1 is right."""
        seats = self.seats
        return seats[(seats.index(seat) + step) % len(seats)]

    def renamed(self, names: Mapping[str, str]) -> "Game":
        """This game with other names for some seats."""
        names = {seat: names.get(seat, seat) for seat in self.seats}
        setup = Setup(self.tasks, self.roles, self.distress, self.draws).renamed(names)
        return replace(
            self,
            hands=_by_new_name(self.hands, names),
            tasks=setup.tasks,
            roles=setup.roles,
            draws=setup.draws,
            distress=setup.distress,
            leader=self.leader and names[self.leader],
            radio=tuple(replace(call, seat=names[call.seat]) for call in self.radio),
        )

    def under(self, setup: Setup) -> "Game":
        """This game with its open choices made."""
        return replace(
            self,
            tasks=setup.tasks,
            roles={**self.roles, **setup.roles},
            distress=setup.distress,
            distress_allowed=False,
            draws=setup.draws or self.draws,
        )
