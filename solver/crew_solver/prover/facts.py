"""All that an argument can say, as data. Each fact holds in every winning line of its case."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from crew_solver.game.cards import ROCKET, Card, Suit
from crew_solver.game.setup import Role
from crew_solver.game.tasks import Task

Cards = tuple[Card, ...]
Seats = tuple[str, ...]


class Way(NamedTuple):
    """How a trick is won: the suit that is led, and whether a rocket takes it from another suit."""

    led: Suit
    by_rocket: bool


class Aim(NamedTuple):
    """A card in the hand of `holder`, whose trick `taker` has to win."""

    card: Card
    holder: str
    taker: str

    @property
    def is_own_colour_card(self) -> bool:
        """Then there is just one way: the card itself wins a trick of its suit."""
        return self.holder == self.taker and self.card.suit is not ROCKET


class Trouble(Enum):
    """Why a card cannot be in a trick."""

    BEATS = auto()
    TASK_OF_ANOTHER = auto()
    GOES_ASTRAY = auto()
    """It would lose the trick, and the seat that wins may not take it."""
    HAS_TO_WIN = auto()
    MAY_NOT_WIN = auto()
    WAITS = auto()
    COMES_LATER = auto()
    FOR_THE_LAST_TRICK = auto()
    GONE_BY_THEN = auto()
    NEEDED_LATER = auto()
    KEPT_BY = auto()
    """The same, of a seat that the sentence is not about."""
    NEEDED_ELSEWHERE = auto()
    CANNOT_DUCK = auto()
    """Another seat has to follow, and has nothing harmless under it."""
    CANNOT_TRUMP = auto()
    ANOTHER_IS_DUE = auto()


class Flaw(NamedTuple):
    trouble: Trouble
    cards: Cards
    other: Card | Cards | str | None = None
    """The card, the tasks or the seat that the trouble is about."""
    spoilers: Cards = ()
    """For a seat that cannot duck: it has to follow with one of these."""


class Outlet(NamedTuple):
    """A suit that can be led more often than a seat has to follow, so that it can discard."""

    suit: Suit
    rounds: int
    held: int
    kept: Cards = ()
    """What one more round would draw, if that is the limit."""


def discards_from(outlets: Iterable[Outlet]) -> int:
    return sum(outlet.rounds - outlet.held for outlet in outlets)


class BarrenSuits(NamedTuple):
    """They give a seat no discard, though no kept card is in the way."""

    long: tuple[Suit, ...] = ()
    """No other seat has more cards of them."""
    limited: tuple[Suit, ...] = ()
    """An earlier step has left them too few rounds."""


class Chances(NamedTuple):
    """How often a seat can get rid of a card of one suit before some trick."""

    rounds: int
    keeper: str | None
    """The seat that limits the rounds, because it has to follow and yet keep `kept`."""
    kept: Cards
    outlets: tuple[Outlet, ...] = ()
    spent: int = 0
    """How many of the discards it needs for other suits."""
    spent_on: tuple[Suit, ...] = ()
    ruffer: str | None = None
    """The seat that keeps a rocket to win the trick, if that costs a discard."""
    in_the_way: tuple[Cards, ...] = ()
    """One card of each has to be kept, or else its suit would give discards."""
    keeps: int = 1
    """How many of `kept` the keeper needs."""
    is_one_fewer: bool = False
    """Than the suit can have in all, since the trick itself is a round too."""
    one_is_to_follow: bool = False
    """Of several cards that it keeps. It needs that one only if the trick is of this suit."""
    keeper_discards: bool = False
    """It has more cards of the suit than it keeps or follows with."""
    barren: BarrenSuits = BarrenSuits()

    @property
    def discards(self) -> int:
        return discards_from(self.outlets)


class Stuck(NamedTuple):
    """A seat stays in a suit: it has to keep one of `kept`, or can shed only so many cards."""

    suit: Suit
    kept: Cards
    length: int
    can_shed: int
    chances: Chances | None
    """None if it is the tricks left that are too few."""


class Stopper(NamedTuple):
    """The card with which a seat wins a round, and the best that is left to play against it."""

    seat: str
    card: Card
    beaten: Card


class Stint(NamedTuple):
    """So many rounds of a suit, and how many discards they give each seat that gets any."""

    suit: Suit
    rounds: int
    discards: tuple[tuple[str, int], ...]


class Shedding(NamedTuple):
    """What has to happen before some trick, and how many rounds that takes."""

    cards: Cards
    tasks: Cards
    """Earlier tasks, whose own rounds are counted too."""
    cheapest: tuple[Stint, ...]
    """The fewest rounds in all that would do, by suit."""
    most_in_one_hand: int
    """So many of `cards` does one seat have to play."""
    in_the_way: tuple[Cards, ...]
    """One card of each has to be kept, or else more rounds of its suit would make it quicker."""
    is_of_one_seat: bool


class Playable(NamedTuple):
    """Of the cards of a seat, only `harmless` can be played to the tricks of some tasks."""

    seat: str
    tasks: Cards
    harmless: Cards
    gone: Cards
    """These have been played by then."""
    spoilers: Cards
    others: Cards
    """Earlier steps put these in other tricks."""


# The order of cards.


@dataclass(frozen=True)
class Ordered:
    """The game asks for `early` no later than `late`."""

    early: Card
    late: Card


@dataclass(frozen=True)
class KeptForTheEnd:
    card: Card


@dataclass(frozen=True)
class Covered:
    card: Card
    cover: Card


@dataclass(frozen=True)
class Drawn:
    """Each card counts in the hand of the seat that draws it."""

    gains: tuple[tuple[str, Card], ...]


@dataclass(frozen=True)
class Circle:
    """`early` has to be played before `late`, and also no earlier than it."""

    early: Card
    late: Card
    is_mutual: bool
    """Both have tricks of their own, and `late` even has to be played before `early`."""


@dataclass(frozen=True)
class NothingBetween:
    """`card` would have to come after `entry`, which wins the trick just before that of `later`."""

    card: Card
    entry: Card
    later: Card


@dataclass(frozen=True)
class CannotShare:
    """Two cards have to be in one trick, but are in one hand or have to go to different seats."""

    cards: Cards
    are_in_one_hand: bool


@dataclass(frozen=True)
class NeededTwice:
    """`needed` has to be in the trick of each of `cards`, and those are different tricks."""

    needed: Card
    cards: Cards


# The ways to win a card.


@dataclass(frozen=True)
class Ways:
    """These are the only ways left. With none, the aim cannot be met."""

    aim: Aim
    ways: tuple[Way, ...]
    winners: Cards
    lacks_higher: bool
    lacks_rocket: bool
    barred: tuple[Flaw, ...]
    """Why the taker cannot use cards that would otherwise do."""


@dataclass(frozen=True)
class MustShed:
    """The seat has to be out of the suit before the aim's trick."""

    aim: Aim
    seat: str
    suit: Suit
    flaws: tuple[Flaw, ...]
    """What is wrong with each of its cards of the suit. Empty for the aim's holder and taker."""
    face_down: Cards = ()
    """Those of them that it need not get rid of, unless they turn up."""


@dataclass(frozen=True)
class TurnsUp:
    """Its seat has to be out of its suit before `later`, and it is face up by then."""

    card: Card
    cover: Card
    later: Card


@dataclass(frozen=True)
class CannotShed:
    """The way needs a seat to be out of the led suit, and it cannot be in time."""

    aim: Aim
    way: Way
    winners: Cards
    seat: str
    flaws: tuple[Flaw, ...]
    length: int
    kept: Cards = ()
    """Its cards of the suit, one of which cannot go first, if that is the cause."""
    chances: Chances | None = None
    tricks: int | None = None
    """How many tricks there are before, if those are too few."""
    is_only_way: bool = False
    """Then `MustShed` has already said what the way needs."""
    may_have_more: bool = False
    """`length` allows for a card that it may have discarded on a trick that a case describes."""


@dataclass(frozen=True)
class CannotPlay:
    """In these ways, every card that the seat could still hold would spoil the trick."""

    aim: Aim
    ways: tuple[Way, ...]
    winners: Cards
    seat: str
    flaws: tuple[Flaw, ...]
    has_to_follow: bool = False
    """Then the flaws are those of its cards of the led suit."""


@dataclass(frozen=True)
class TooEarly:
    """The winners of a way go before `later`. In a trick that early, the way has an obstacle."""

    obstacle: CannotShed | CannotPlay
    later: Card

    @property
    def way(self) -> Way:
        obstacle = self.obstacle
        return obstacle.way if isinstance(obstacle, CannotShed) else obstacle.ways[0]


@dataclass(frozen=True)
class NobodyLeads:
    """A rocket cannot take the trick, since no other seat could lead the suit to it."""

    aim: Aim
    way: Way
    flaws: tuple[Flaw, ...]


@dataclass(frozen=True)
class NoDiscard:
    """In each of these ways the holder cannot run out of the led suit, to discard the card."""

    aim: Aim
    ways: tuple[Way, ...]
    stuck: tuple[Stuck, ...]


@dataclass(frozen=True)
class NoRuff:
    """In each of these ways the taker cannot run out of the led suit, to play a rocket."""

    aim: Aim
    ways: tuple[Way, ...]
    stuck: tuple[Stuck, ...]


@dataclass(frozen=True)
class StillFollows:
    """The seat cannot be out of the suit by the aim's trick, and only these cards do no harm."""

    aim: Aim
    seat: str
    suit: Suit
    harmless: Cards
    chances: Chances | None
    """Its chances to run out of the suit, if too few of them are the cause."""
    kept: Cards
    """Its cards of the suit, one of which it still has then, if that is the cause."""
    flaws: tuple[Flaw, ...]
    """Of its other cards that are low enough."""
    has_others: bool
    """Of the suit."""


@dataclass(frozen=True)
class OnlyCards:
    """Every other card of the seat would spoil the trick of `card`."""

    card: Card
    seat: str
    harmless: Cards
    flaws: tuple[Flaw, ...]


@dataclass(frozen=True)
class OnlyFollower:
    """The seat can follow to the trick of `card` only with `follower`, or be out of the suit."""

    card: Card
    seat: str
    follower: Card
    flaws: tuple[Flaw, ...]
    """Of its other cards of the suit."""


# Discards.


@dataclass(frozen=True)
class MustDiscard:
    """The suit goes round too seldom before `card` for the seat to play all of `cards` to it."""

    seat: str
    cards: Cards
    count: int
    card: Card
    chances: Chances


@dataclass(frozen=True)
class FewerRounds:
    """The seats that are longer in the suit have to discard some of it."""

    suit: Suit
    rounds: int
    seats: Seats


@dataclass(frozen=True)
class FewToFollowWith:
    """Up to the trick of `card`, the seat follows to every round, with neither kind of card."""

    seat: str
    kept: Cards
    discarded: Cards
    rounds: int
    card: Card


@dataclass(frozen=True)
class DrainedByDiscards:
    """To get its discards before `card`, the shedder needs the suit to go round so often."""

    suit: Suit
    rounds: int
    card: Card
    seats: Seats
    shedder: str
    needed: int
    elsewhere: tuple[Outlet, ...]
    """The other suits on which it can discard."""
    in_the_way: tuple[Cards, ...]
    """One card of each has to be kept, or else its suit would give discards."""
    kept: Cards = ()
    """The seats are left with these, and no others."""


@dataclass(frozen=True)
class TooManyDiscards:
    seat: str
    card: Card | None
    """They come before its trick. With none, they are those of the whole game."""
    chances: Chances


# Counts.


@dataclass(frozen=True)
class TooManyToShed:
    seat: str
    cards: Cards
    count: int
    card: Card
    chances: Chances


@dataclass(frozen=True)
class Drained:
    """The suit goes round so often before `card` that these seats have none of it left."""

    suit: Suit
    rounds: int
    card: Card
    seats: Seats
    shedder: str | None
    """The seat whose cards need those rounds. With none, they are the tricks of `causes`."""
    causes: Cards
    chances: Chances | None
    """The shedder's discards."""
    kept: Cards = ()
    """The seats are left with these, and no others."""


@dataclass(frozen=True)
class TooFewRounds:
    """Each of `cards` needs a round of its own, before `before` if there is one."""

    suit: Suit
    cards: Cards
    before: Card | None
    chances: Chances


@dataclass(frozen=True)
class RoundsLeft:
    """Of the rounds that can come before `later`, `tasks` need one each, from `card` on."""

    suit: Suit
    card: Card
    later: Card
    chances: Chances
    tasks: Cards


@dataclass(frozen=True)
class TooFewWinners:
    """The seat needs a separate trick for each of `cards`, and has only `winners` for them."""

    seat: str
    cards: Cards
    winners: Cards


@dataclass(frozen=True)
class TooFewHarmless:
    """Each of the tasks needs a separate trick, and the seat has fewer cards for them."""

    playable: Playable


@dataclass(frozen=True)
class SetAside:
    """Each of the tasks needs a separate trick, so the seat needs so many of `cards` for them."""

    playable: Playable
    cards: Cards
    needed: int


@dataclass(frozen=True)
class ForTheLast:
    """The harmless cards are those for the trick of whichever task is last. There may be none."""

    playable: Playable


@dataclass(frozen=True)
class TooFewTricks:
    """Each of `cards` needs a trick of its own, and so does each of a seat's cards `to_shed`."""

    cards: Cards
    tricks_left: int
    seat: str | None = None
    to_shed: Cards = ()
    gaps: int = 0
    """So many other tricks come between those of `cards`."""
    are_plainly_apart: bool = False
    """As for `TricksTaken`, where the tasks alone are too many."""


@dataclass(frozen=True)
class TricksTaken:
    """Each of `cards` takes a trick, and so does each of a seat's `rockets`."""

    cards: Cards
    seat: str | None
    rockets: Cards
    tricks_left: int
    are_plainly_apart: bool
    """Any two of the cards go to different seats, or lie in one hand."""


@dataclass(frozen=True)
class SharesATrick:
    """No trick is left for `card` but that of `host`."""

    card: Card
    host: Card


@dataclass(frozen=True)
class TooManyRounds:
    """The seats cannot all shed their cards before `card` in the tricks that there are for it."""

    card: Card
    shedding: Shedding
    later: Cards
    """`card` and the tasks after it, each of which needs a trick too."""
    tricks_left: int
    gaps: int = 0
    """So many other tricks come between those of `later`."""


@dataclass(frozen=True)
class NoRoom:
    """The way would need `voids`, and then a count would fail."""

    aim: Aim
    way: Way
    winners: Cards
    voids: tuple[MustShed, ...]
    count: TooFewRounds | TooManyRounds


@dataclass(frozen=True)
class NoTrickToSpare:
    """The shedding takes every trick that is not needed for one of `later`."""

    card: Card
    shedding: Shedding
    later: Cards


@dataclass(frozen=True)
class ComesLate:
    """The shedding takes so long that `card` cannot be won before the trick with this number."""

    card: Card
    shedding: Shedding
    trick: int
    last_trick: int


@dataclass(frozen=True)
class LastTricks:
    """The game ends with the tricks of `tasks`, and the seat can play `spoilers` to none."""

    tasks: Cards
    seat: str
    spoilers: Cards
    flaws: tuple[Flaw, ...]
    own_tasks: Cards
    """Those that it has to win. The flaws are about the others."""


@dataclass(frozen=True)
class TooManyTasks:
    """However the open tasks are shared out, the seats need more tricks than there are."""

    tricks_needed: int
    tricks_left: int
    cards_a_trick: int


@dataclass(frozen=True)
class BoundToWin:
    """So many of a seat's cards win a trick, and it may win only `allowed` with them."""

    seat: str
    cards: Cards
    count: int
    allowed: int
    higher: Cards
    ruffs: int
    discards: int
    left_over: int
    are_covers: bool
    """The seat does have a card left over, but each of these lies on a face-down one."""
    seats_take_turns: bool


@dataclass(frozen=True)
class ShortRun:
    """The seat has to win the next `needed` tricks, and at best only `winners` take one."""

    seat: str
    needed: int
    winners: Cards
    may_ruff: bool
    """It may also take the first of them with a rocket."""
    stoppers: tuple[Stopper, ...]
    """One for each suit of which it has more."""


@dataclass(frozen=True)
class NoRocketLead:
    """The seat wins only the next `tricks`, and cannot lead a rocket, which `rival` would take."""

    seat: str
    tricks: int
    rival: str
    rival_rockets: Cards
    may_ruff: bool
    """It may still take the first of those tricks with a rocket."""


@dataclass(frozen=True)
class CanWin:
    """Of `cards`, only `able` can ever win a trick, and `needed` have to."""

    cards: Cards
    able: Cards
    needed: int
    seat: str | None
    """If they are this seat's whole hand."""
    flaws: tuple[Flaw, ...]
    """What stands in the way of the others, or of the highest of them."""


# Nines that may not win. Each fact holds up to the trick in which the first of `kept` is played.


@dataclass(frozen=True)
class NinesWait:
    rounds: tuple[tuple[Card, int], ...]
    """Each of them, and how often its suit can be led before the first is played."""


class NineToTrump(NamedTuple):
    card: Card
    holder: str
    rounds: int
    """So many of its suit draw it."""


@dataclass(frozen=True)
class NeverDiscards:
    seat: str
    kept: Cards
    to_trump: NineToTrump | None
    """The seat has one chance, but would need it to trump this card."""


@dataclass(frozen=True)
class NeverTrumped:
    card: Card
    kept: Cards
    stuck: tuple[tuple[str, Stuck], ...]
    """For each other seat that has a rocket."""


@dataclass(frozen=True)
class NineWins:
    """Whichever of the cards is played first wins its trick."""

    cards: Cards
    may_be_left_over: bool
    """One of them."""


# A special rule that leaves one winner for each trick.


class Run(NamedTuple):
    seat: str
    first: int
    last: int


@dataclass(frozen=True)
class Schedule:
    runs: tuple[Run, ...]


class Block(NamedTuple):
    """The seat cannot win a rocket lead, since the rival has only these higher rockets."""

    seat: str
    rival: str
    rockets: Cards


@dataclass(frozen=True)
class Stranded:
    """The seat has more rockets than chances to play one."""

    seat: str
    rockets: Cards
    tricks: tuple[int, ...]
    """Those in which the lead changes hands, and in which it may play one."""
    leads: int
    """How often rockets can be led before the last trick."""
    blocks: tuple[Block, ...]
    drawn_from: str | None
    """The winner of the last trick, if so many leads would draw all its rockets."""
    may_be_left_over: bool


# Entries.


@dataclass(frozen=True)
class MustLead:
    """Only these seats can lead to the trick of `card`, so one of them wins the trick before."""

    card: Card
    seats: Seats
    suits: tuple[Suit, ...]
    waits_for: Card | None = None
    """If one of the seats is on lead now: a card that has to go before, so that it will not do."""


@dataclass(frozen=True)
class Entries:
    """The only cards with which those seats could win the trick before that of `card`."""

    card: Card
    seats: Seats
    entries: Cards
    flaws: tuple[Flaw, ...] = ()
    """With no entries: why their cards, or the highest of them, will not do."""
    on_lead: Seats = ()
    """If it has to be the very next trick, and some cards fail only on a lead by these seats."""
    their_suits: tuple[Suit, ...] = ()
    """Those that the seats on lead have."""
    is_last_trick: bool = False
    """Then there is no trick before it any more."""


@dataclass(frozen=True)
class NoFirstEntry:
    """None of the seats is on lead, and they can win a trick only if one of them leads it."""

    card: Card
    seats: Seats
    winners: Cards
    flaws: tuple[Flaw, ...]
    """Why their other cards, or the highest of them, will not do."""


@dataclass(frozen=True)
class FirstWin:
    """The seat needs a trick for `task`. Another leads to its first, and only `winners` take it."""

    seat: str
    task: Card
    winners: Cards
    barred: tuple[Flaw, ...] = ()
    """Its cards that could beat a lead, but are the tasks of other seats."""


@dataclass(frozen=True)
class NoExit:
    """The seat wins the trick of `card`, and has only suits that cannot be led before `later`."""

    seat: str
    card: Card
    later: Card
    suits: tuple[Suit, ...]


@dataclass(frozen=True)
class LeadsNext:
    """The seat wins `card` in the trick just before that of `later`."""

    seat: str
    card: Card
    later: Card


@dataclass(frozen=True)
class OffLead:
    """Every trick is taken, and none that these seats win can come just before that of `card`."""

    card: Card
    seats: Seats
    earlier: Cards
    """Their tasks after which another has to come first."""
    later: Cards
    """Their tasks that come only afterwards."""


@dataclass(frozen=True)
class KeepsTheLead:
    """Before the trick of `card` the keepers can lead only `suits`, and the others win none."""

    card: Card
    keepers: Seats
    others: Seats
    suits: tuple[Suit, ...]
    flaws: tuple[Flaw, ...]
    """The tasks, kept cards and followers but for which one of the others could."""
    drawn: tuple[tuple[str, Cards], ...]
    """All that a seat has of some suit that the keepers could lead. It has to keep these cards."""
    after: Aim | None = None
    """An earlier task, if all this holds only once that has been won."""


@dataclass(frozen=True)
class HasToWait:
    """The seat wins no trick before that of `until`, and so not that of its task `card`."""

    seat: str
    card: Card
    until: Card


@dataclass(frozen=True)
class CannotLead:
    """One of the seats is on lead, and none has a harmless card to lead for these ways."""

    aim: Aim
    ways: tuple[Way, ...]
    seats: Seats
    busy: Seats
    """Those of them that have a suit to be led, but have to play the card, or a rocket on it."""
    flaws: tuple[Flaw, ...]
    """Of what the others have in those suits."""


@dataclass(frozen=True)
class Gaps:
    """In any order of `tasks`, so many other tricks come between theirs, to pass the lead on."""

    tasks: Cards
    missing_leads: tuple[CannotLead, ...]
    """The takers of some of them cannot lead to the trick of another, in any way that is left."""
    count: int


@dataclass(frozen=True)
class LockedOut:
    """The lead never leaves `keepers`, and `seat` has to win a trick."""

    seat: str
    card: Card | None
    keepers: Seats
    is_last_trick: bool


# The next trick.


@dataclass(frozen=True)
class Leads:
    """One of the seats leads this trick, in one of the suits."""

    trick: int
    seats: Seats
    suits: tuple[Suit, ...]


@dataclass(frozen=True)
class Falls:
    """The aim's card is in this trick: it is on the table, or its holder has no other to play."""

    trick: int
    aim: Aim
    led: Suit
    is_on_the_table: bool


@dataclass(frozen=True)
class NothingToPlay:
    trick: int
    seat: str
    has_played: bool
    flaws: tuple[Flaw, ...]


@dataclass(frozen=True)
class TooLow:
    """The seat has to win this trick, but none of its `cards` beats what `rival` has to play."""

    trick: int
    seat: str
    cards: Cards
    has_played: bool
    rival: str | None
    rival_cards: Cards
    led: Suit


@dataclass(frozen=True)
class OwedTrick:
    """A special rule gives this trick to the seat."""

    trick: int
    seat: str


@dataclass(frozen=True)
class MayNotTake:
    """A special rule does not let these seats win this trick."""

    trick: int
    seats: Seats


@dataclass(frozen=True)
class Spoiled:
    """`winner` cannot win this trick, because of all that `seat` could play to it."""

    trick: int
    winner: str
    seat: str
    has_played: bool
    flaws: tuple[Flaw, ...]
    is_forced: bool = False
    """The winner has only one card to play, and that is at fault."""


@dataclass(frozen=True)
class NoOtherWinner:
    """The seats that are `too_low` cannot beat `card`, which is the least that `rival` plays."""

    trick: int
    too_low: Seats
    rival: str | None
    card: Card | None
    is_certain: bool
    """The rival has played that card, or has no other that it may play."""
    played: tuple[tuple[str, Card], ...] = ()
    """What those seats have played already, if they held a card that would have won."""
    followers: Seats = ()
    """Those of the others that have a rocket, but have to follow suit."""


@dataclass(frozen=True)
class TrickPlayed:
    """All that is certain of this trick."""

    trick: int
    led: Suit
    winners: Seats
    forced: tuple[tuple[str, Card], ...]
    """The cards that the rules of play force."""
    needed: tuple[tuple[str, Card], ...]
    """Each of these is the only one of a seat's legal cards that does not lose at once."""
    emptied: Seats
    """The other seats that are sure to play their last card of the led suit."""
    is_last: bool
    too_soon: tuple[Flaw, ...]
    """Of the tasks that one of the winners could otherwise have won in it."""
    is_open: bool
    """No seat has been ruled out as its winner."""


@dataclass(frozen=True)
class Choice:
    """The seat plays one of these cards to this trick."""

    trick: int
    seat: str
    cards: Cards


@dataclass(frozen=True)
class Contenders:
    trick: int
    seats: Seats


# What a case supposes.


@dataclass(frozen=True)
class IfSetup:
    roles: tuple[tuple[Role, str], ...]
    tasks: tuple[Task, ...]
    """Those whose token has changed."""


@dataclass(frozen=True)
class IfOwner:
    card: Card
    seat: str


@dataclass(frozen=True)
class IfWay:
    aim: Aim
    way: Way
    winners: Cards


@dataclass(frozen=True)
class IfOrder:
    """`early` is played before each of `late`, or unless `strictly`, in the same trick."""

    early: Card
    late: Cards
    strictly: bool


@dataclass(frozen=True)
class IfLast:
    """No other task is played after this one."""

    card: Card
    others: Cards


@dataclass(frozen=True)
class IfFollows:
    """Whether the seat follows suit to the trick of `card`."""

    card: Card
    seat: str
    suit: Suit
    follows: bool
    harmless: Cards


@dataclass(frozen=True)
class IfWins:
    """The card wins a trick: the one just before that of `entry_for`, if that is given."""

    card: Card
    seat: str
    entry_for: Card | None
    is_first: bool = False
    """The seat wins no earlier trick."""


@dataclass(frozen=True)
class IfSaves:
    """The seat plays one of the cards to the trick of `task`."""

    task: Card
    seat: str
    cards: Cards


@dataclass(frozen=True)
class IfKeeps:
    """Whether the seat still has one of the cards when the trick of `task` starts."""

    task: Card
    seat: str
    cards: Cards
    keeps: bool


@dataclass(frozen=True)
class IfRocket:
    """Whether it is a rocket that wins the trick of the aim."""

    aim: Aim
    by_rocket: bool


@dataclass(frozen=True)
class IfLed:
    trick: int
    suit: Suit


@dataclass(frozen=True)
class IfWinner:
    trick: int
    seat: str


@dataclass(frozen=True)
class IfPlays:
    """Whether the seat plays the card to this trick."""

    trick: int
    seat: str
    card: Card
    plays: bool = True


Supposition = (
    IfSetup
    | IfOwner
    | IfWay
    | IfOrder
    | IfLast
    | IfFollows
    | IfWins
    | IfSaves
    | IfKeeps
    | IfRocket
    | IfLed
    | IfWinner
    | IfPlays
)

OrderFact = (
    Ordered | KeptForTheEnd | Covered | Drawn | Circle | NothingBetween | CannotShare | NeededTwice
)
WayFact = (
    Ways
    | MustShed
    | TurnsUp
    | CannotShed
    | CannotPlay
    | TooEarly
    | NobodyLeads
    | NoDiscard
    | NoRuff
    | StillFollows
    | OnlyCards
    | NoRoom
)
DiscardFact = MustDiscard | FewerRounds | FewToFollowWith | DrainedByDiscards | TooManyDiscards
CountFact = (
    TooManyToShed
    | Drained
    | TooFewRounds
    | RoundsLeft
    | TooFewWinners
    | TooFewTricks
    | TricksTaken
    | SharesATrick
    | TooManyRounds
    | NoTrickToSpare
    | ComesLate
    | LastTricks
    | TooManyTasks
    | ShortRun
    | NoRocketLead
    | BoundToWin
    | CanWin
)
HarmlessFact = OnlyFollower | TooFewHarmless | SetAside | ForTheLast
NineFact = NinesWait | NeverDiscards | NeverTrumped | NineWins
ScheduleFact = Schedule | Stranded
EntryFact = (
    MustLead
    | Entries
    | NoFirstEntry
    | FirstWin
    | NoExit
    | LeadsNext
    | OffLead
    | KeepsTheLead
    | HasToWait
    | CannotLead
    | Gaps
    | LockedOut
)
TrickFact = (
    Leads
    | Falls
    | NothingToPlay
    | TooLow
    | OwedTrick
    | MayNotTake
    | Spoiled
    | NoOtherWinner
    | TrickPlayed
    | Choice
    | Contenders
)
Fact = (
    OrderFact
    | WayFact
    | DiscardFact
    | CountFact
    | HarmlessFact
    | NineFact
    | ScheduleFact
    | EntryFact
    | TrickFact
)
