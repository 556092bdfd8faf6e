"""The vocabulary of an argument. Each fact holds in every line that meets its step's premises."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from crew_solver.game.cards import Card, Suit
from crew_solver.game.ending import Breach
from crew_solver.game.rules import Demand
from crew_solver.game.statements import Statement
from crew_solver.game.tasks import OrderPair


class Way(Enum):
    """How a seat can come to win a card."""

    ITSELF = auto()
    HIGHER = auto()
    ROCKET = auto()
    DISCARD = auto()


@dataclass(frozen=True)
class Asked:
    """The game asks for `early` no later than `late`."""

    early: Card
    late: Card
    by_tokens: bool


@dataclass(frozen=True)
class KeptToTheEnd:
    card: Card


@dataclass(frozen=True)
class Covered:
    card: Card
    cover: Card


@dataclass(frozen=True)
class Drawn:
    """Each card is played, if at all, by the left neighbour of the seat that loses it."""

    losses: tuple[tuple[str, Card], ...]


@dataclass(frozen=True)
class MayNotWin:
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Lacks:
    """The seat cannot win `card` in these ways, having no card for them that it may use."""

    seat: str
    card: Card
    ways: tuple[Way, ...]
    spoken_for: tuple[Card, ...]


@dataclass(frozen=True)
class OnlyWay:
    seat: str
    card: Card
    way: Way
    winners: tuple[Card, ...]
    holder: str


@dataclass(frozen=True)
class MustShed:
    """If `card` is won in this way, the seat has played all of `cards` in earlier tricks."""

    seat: str
    cards: tuple[Card, ...]
    card: Card
    taker: str
    way: Way
    winners: tuple[Card, ...]
    spoken_for: tuple[Card, ...]
    """Those of the cards that would not beat the winner, but belong in another trick."""
    is_only_way: bool
    more_to_come: bool
    """The seat is yet to get another card of the suit."""


@dataclass(frozen=True)
class MustFollowWith:
    """The seat's one harmless card of the suit falls in the trick that holds `card`."""

    seat: str
    loser: Card
    card: Card


@dataclass(frozen=True)
class NeedsATrick:
    seat: str
    card: Card


@dataclass(frozen=True)
class MustLead:
    """Nobody else has the suit by then, so the seat leads `card`, and wins the trick before."""

    seat: str
    card: Card


@dataclass(frozen=True)
class Rounds:
    """The suit goes round at most so often before `card` is played."""

    suit: Suit
    most: int
    card: Card
    keeper: str | None
    kept: tuple[Card, ...]
    """What the keeper still holds by then. If it is the winning card, any one of these."""
    way: Way | None = None


@dataclass(frozen=True)
class Discards:
    """The seat discards at most so many cards of the suit by the time that `card` is played."""

    seat: str
    suit: Suit
    most: int
    card: Card
    on: tuple[Suit, ...]


@dataclass(frozen=True)
class TooFew:
    """The seat cannot play all these before `card`, so it is not won in this way."""

    seat: str
    cards: tuple[Card, ...]
    most: int
    card: Card
    way: Way


@dataclass(frozen=True)
class Stuck:
    """`stuck` cannot be played before `card`, so that is not won in this way."""

    stuck: Card
    card: Card
    way: Way | None


@dataclass(frozen=True)
class NoDiscard:
    """The holder can follow every other suit in time, so it cannot discard `card`."""

    holder: str
    card: Card


@dataclass(frozen=True)
class NoWay:
    seat: str
    card: Card


@dataclass(frozen=True)
class TooManyRounds:
    """Each of `cards` needs a round of its own before `card`, and there are not that many."""

    cards: tuple[Card, ...]
    card: Card


@dataclass(frozen=True)
class NeededTwice:
    needed: Card
    cards: OrderPair


@dataclass(frozen=True)
class Suppose:
    """The steps that rest on this one assume that `card` comes no later than the `others`."""

    card: Card
    others: tuple[Card, ...]


@dataclass(frozen=True)
class SoEarlier:
    early: Card
    late: Card


@dataclass(frozen=True)
class NoneFirst:
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class RocketsWin:
    """At least `count` of the seat's `rockets` win a trick: there are too few `higher` ones."""

    seat: str
    rockets: tuple[Card, ...]
    count: int
    higher: tuple[Card, ...]
    one_left_over: bool


@dataclass(frozen=True)
class Allows:
    """The rule lets the seat win at most so many tricks, or none with a rocket."""

    seat: str
    most: int
    no_rocket: bool


@dataclass(frozen=True)
class Forced:
    """CP-SAT has proved that in every line that meets `parts`, the statements are all true.

    Or, if not `truth`, that they are not all true.
    """

    demands: tuple[Demand, ...]
    statements: tuple[Statement, ...]
    truth: bool


@dataclass(frozen=True)
class ShortStreak:
    """The seat cannot win all of the first `wanted` tricks, but only `most`."""

    seat: str
    most: int
    wanted: int


@dataclass(frozen=True)
class OnTheTable:
    """The card is in the present trick, which the seat cannot win while `best` lies there."""

    seat: str
    card: Card
    best: Card
    has_played: bool


@dataclass(frozen=True)
class Broken:
    """The cards already played broke a goal in this trick."""

    trick: int
    breach: Breach


@dataclass(frozen=True)
class NoShortArgument:
    """The furthest line found breaks a goal. It is an illustration and proves nothing."""

    broken: Broken | None
    out_of_time: bool = False


Fact = (
    Covered
    | Drawn
    | MayNotWin
    | Asked
    | KeptToTheEnd
    | Lacks
    | OnlyWay
    | MustShed
    | MustFollowWith
    | NeedsATrick
    | MustLead
    | Rounds
    | Discards
    | TooFew
    | Stuck
    | NoDiscard
    | NoWay
    | TooManyRounds
    | NeededTwice
    | Suppose
    | SoEarlier
    | NoneFirst
    | RocketsWin
    | Allows
    | Forced
    | ShortStreak
    | OnTheTable
    | Broken
    | NoShortArgument
)


@dataclass(frozen=True)
class Step:
    """A fact, with the earlier steps and the parts of the game that it rests on."""

    fact: Fact
    needs: tuple["Step", ...] = ()
    uses: tuple[Demand, ...] = ()

    @cached_property
    def argument(self) -> tuple["Step", ...]:
        """Every step on the way here, each after those that it needs."""
        return chained([*(step for need in self.needs for step in need.argument), self])

    @property
    def premises(self) -> set[Demand]:
        return {*self.uses}.union(*(need.premises for need in self.needs))


def chained(steps: Iterable[Step]) -> tuple[Step, ...]:
    """In order, with no fact twice."""
    by_fact: dict[Fact, Step] = {}
    for step in steps:
        by_fact.setdefault(step.fact, step)
    return tuple(by_fact.values())
