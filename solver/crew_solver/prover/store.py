"""The store of facts about the tricks still to come. Rules read it, and add to it."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import reduce, wraps
from operator import or_
from typing import NamedTuple

from crew_solver.prover.facts import CanWin, Drained, DrainedByDiscards, Fact
from crew_solver.prover.masks import ALL_SUITS, SUIT_OF, each, highest
from crew_solver.prover.proof import Step, Support
from crew_solver.prover.situation import Situation
from crew_solver.prover.tallies import Tallies
from crew_solver.prover.topics import Topics, is_among

WayKey = tuple[int, bool]
"""The led suit, and whether a rocket wins though another suit is led."""

Holding = tuple[int, int]
"""A seat and a suit."""


class Count(NamedTuple):
    """A bound, and the steps that show it."""

    number: int = 0
    why: Support = ()


NO_COUNT = Count()


class Kept(NamedTuple):
    """A seat still has these cards, or so many of them."""

    cards: int
    why: Support
    at_least: int = 1


class Use(NamedTuple):
    """A card is needed for the trick of one of `tasks`."""

    tasks: int
    why: Support


class RoundsNeeded(NamedTuple):
    """A suit has to be led so often before a trick. The fact names no seats yet."""

    fact: Drained | DrainedByDiscards
    why: Support


class LastTasks(NamedTuple):
    """The game ends with the tricks of these tasks, one for each."""

    cards: Sequence[int]
    why: Step


class Cards:
    """A set of cards, each with the steps that put it there."""

    __slots__ = ("_why", "mask")

    def __init__(self) -> None:
        self.mask = 0
        self._why: dict[int, Support] = {}

    def __contains__(self, card: int) -> bool:
        return bool(self.mask >> card & 1)

    def add(self, cards: int, why: Support) -> bool:
        """True if any of them is new."""
        new = cards & ~self.mask
        if new:
            self.mask |= new
            # A new dict, since a copy of the set shares the old one.
            self._why = self._why | dict.fromkeys(each(new), why)
        return new != 0

    def why(self, cards: int) -> Support:
        support: Support = ()
        for card in each(cards & self.mask):
            support += self._why[card]
        return support

    def copy(self) -> "Cards":
        twin = Cards()
        twin.mask, twin._why = self.mask, self._why
        return twin


@dataclass(eq=False)
class Trick:
    """What is known of the trick in which one card has to be won.

    A card that is never played counts as played after every trick.
    """

    card: int
    taker: int | None
    """None for a task that is still open."""
    before: Cards = field(default_factory=Cards)
    """Played in earlier tricks."""
    by: Cards = field(default_factory=Cards)
    """Played in this trick or earlier."""
    kept: Cards = field(default_factory=Cards)
    """Played in this trick or later."""
    after: Cards = field(default_factory=Cards)
    """Played in later tricks."""
    elsewhere: dict[int, Use] = field(default_factory=dict)
    """Played in the tricks of other tasks, which may be earlier or later."""
    reserved: dict[Holding, Kept] = field(default_factory=dict)
    """Of each, one card or another is played in this trick or later."""
    ruled_out: dict[WayKey, Support] = field(default_factory=dict)
    follows: dict[int, Support] = field(default_factory=dict)
    """The seats that are known to follow suit."""
    discards: dict[Holding, Count] = field(default_factory=dict)
    """At least so many cards of each holding fall on other suits, in earlier tricks."""
    few_rounds: dict[int, Count] = field(default_factory=dict)
    """The suits that cannot be led more often before this trick, for a reason with its own step."""
    needed_rounds: dict[int, RoundsNeeded] = field(default_factory=dict)
    """By suit."""
    last_tasks: LastTasks | None = None
    """If this is the first of them."""
    is_an_entry: bool = False
    """Then at least one more trick comes after it."""
    supposed_way: WayKey | None = None
    entry: int | None = None
    """The card that is supposed to win the trick just before."""
    first_win: Step | None = None
    """If it is supposed to be the first that its taker wins: why another seat then leads it."""

    # The rule on ways keeps these up to date.
    winners: dict[WayKey, int] = field(default_factory=dict)
    """For each way that is left, the cards that could win."""
    led: int | None = None
    """The suit that is led, if it is the same in all ways."""
    winning_cards: int = 0
    """Those of all the ways that are left."""
    why_these_ways: Support = ()

    read_by: set["TrickRule"] = field(default_factory=set)
    """The rules that have been applied to it since the last news of it."""
    tallies: Tallies = field(default_factory=Tallies)
    """What they have counted since then."""

    @property
    def together(self) -> int:
        return self.by.mask & self.kept.mask

    def why_together(self, cards: int) -> Support:
        return self.by.why(cards) + self.kept.why(cards)

    def fewest_rounds(self, suit: int) -> int:
        return self.needed_rounds[suit].fact.rounds if suit in self.needed_rounds else 0

    def leave_only(self, winners: dict[WayKey, int], why: Support) -> None:
        self.winners, self.why_these_ways = winners, why
        suits = {suit for suit, _ in winners}
        self.led = suits.pop() if len(suits) == 1 else None
        self.winning_cards = reduce(or_, winners.values(), 0)

    def copy(self) -> "Trick":
        twin = copy(self)
        twin.before, twin.by = self.before.copy(), self.by.copy()
        twin.kept, twin.after = self.kept.copy(), self.after.copy()
        twin.elsewhere, twin.reserved = dict(self.elsewhere), dict(self.reserved)
        twin.ruled_out, twin.follows = dict(self.ruled_out), dict(self.follows)
        twin.discards, twin.few_rounds = dict(self.discards), dict(self.few_rounds)
        twin.needed_rounds = dict(self.needed_rounds)
        twin.read_by, twin.tallies = set(self.read_by), Tallies()
        return twin


class Store:
    def __init__(self, situation: Situation, level: int) -> None:
        self.situation = situation
        self.level = level
        self.tricks: dict[int, Trick] = {}
        self.must_win = situation.mission.must_win
        self.has_changed = False
        self.contradictions: list[Step] = []
        self.plain_rounds = [situation.most_rounds(suit) for suit in ALL_SUITS]
        """How often each suit can be led, by the hands alone."""
        self.most_rounds = [Count(most) for most in self.plain_rounds]
        self.discards: dict[Holding, Count] = {}
        """At least so many cards of each holding fall on other suits, sooner or later."""
        self.can_win: dict[tuple[int, ...], bool] = {}
        """The answers of `able_to_win`, which all the cases of a situation share."""
        self.wanted_winners: list[CanWin] = []
        """By the situation alone. A case does not narrow them, since they cite no step."""
        self.left_out: Topics = frozenset()
        """It takes nothing from facts on these topics. To know less is always sound."""
        self._steps: dict[Fact, Step] = {}
        self._tasks_of_others = self._tasks_in_hand = tuple(0 for _ in situation.seats)

    def copy(self) -> "Store":
        twin = copy(self)
        twin.tricks = {card: trick.copy() for card, trick in self.tricks.items()}
        twin.contradictions = []
        twin.most_rounds, twin.discards = list(self.most_rounds), dict(self.discards)
        twin._steps = dict(self._steps)
        return twin

    def for_a_case(self) -> "Store":
        twin = self.copy()
        twin.level += 1
        return twin

    def with_plain_rounds(self) -> "Store":
        """A view for a rule that cites no step on how often a suit can be led."""
        view = copy(self)
        view.most_rounds = [Count(most) for most in self.plain_rounds]
        return view

    def step(self, fact: Fact, needs: Support = ()) -> Step:
        """A fact that was derived before keeps its first step, so that it is said only once."""
        step = self._steps.get(fact)
        if step is None:
            step = self._steps[fact] = Step(fact, needs, self.level)
        return step

    def _takes(self, why: Support) -> bool:
        return not self.left_out or not any(self._leaves_out(step.fact) for step in why)

    def _leaves_out(self, fact: Fact) -> bool:
        return bool(self.left_out) and is_among(fact, self.left_out)

    def contradict(self, fact: Fact, needs: Support) -> None:
        self.contradictions.append(Step(fact, needs, self.level))

    def add_trick(self, card: int, taker: int | None) -> Trick:
        trick = self.tricks[card] = Trick(card, taker)
        self._tasks_in_hand = tuple(
            cards | 1 << card if seat == self.situation.holder[card] else cards
            for seat, cards in enumerate(self._tasks_in_hand)
        )
        if taker is not None:
            self._tasks_of_others = tuple(
                cards if seat == taker else cards | 1 << card
                for seat, cards in enumerate(self._tasks_of_others)
            )
        self.add_together(trick, 1 << card, ())
        self._note_for_all()
        return trick

    def add_winner(self, card: int) -> None:
        """The card has to win a trick."""
        self.must_win |= 1 << card
        if card not in self.tricks or self.tricks[card].taker is None:
            self.add_trick(card, self.situation.holder[card])
        self._note_for_all()

    def suppose_a_way(self, trick: Trick, way: WayKey) -> None:
        trick.supposed_way = way
        self._note(trick, True)

    def leave_only(self, trick: Trick, winners: dict[WayKey, int], why: Support) -> None:
        """That is news of the tricks before and after it as well, whose counts include it."""
        trick.leave_only(winners, why)
        for other in self.tricks.values():
            self._note(other, trick.card in other.by or trick.card in other.kept)

    def add_before(self, trick: Trick, cards: int, why: Support) -> None:
        if self._takes(why):
            self._note(trick, trick.before.add(cards, why))
            trick.by.add(cards, why)

    def add_after(self, trick: Trick, cards: int, why: Support) -> None:
        if self._takes(why):
            self._note(trick, trick.after.add(cards, why))
            trick.kept.add(cards, why)

    def add_by(self, trick: Trick, cards: int, why: Support) -> None:
        self._note(trick, self._takes(why) and trick.by.add(cards, why))

    def add_kept(self, trick: Trick, cards: int, why: Support) -> None:
        self._note(trick, self._takes(why) and trick.kept.add(cards, why))

    def add_together(self, trick: Trick, cards: int, why: Support) -> None:
        self.add_by(trick, cards, why)
        self.add_kept(trick, cards, why)

    def add_elsewhere(self, trick: Trick, card: int, use: Use) -> None:
        if card not in trick.elsewhere:
            trick.elsewhere[card] = use
            self._note(trick, True)

    def reserve(self, trick: Trick, seat: int, kept: Kept) -> None:
        if self._takes(kept.why):
            trick.reserved[seat, SUIT_OF[highest(kept.cards)]] = kept
            self._note(trick, True)

    def add_follower(self, trick: Trick, seat: int, why: Support) -> None:
        if seat not in trick.follows:
            trick.follows[seat] = why
            self._note(trick, True)

    def add_discards(self, trick: Trick | None, holding: Holding, count: Count) -> None:
        """Before the trick, or with none, at any time."""
        for known in [trick.discards, self.discards] if trick else [self.discards]:
            if count.number > known.get(holding, NO_COUNT).number and self._takes(count.why):
                known[holding] = count
                self.has_changed = True
                if trick:
                    self._note(trick, True)

    def limit_rounds(self, suit: int, count: Count) -> None:
        if self._takes(count.why):
            self.most_rounds[suit] = count
            self._note_for_all()

    def limit_rounds_before(self, trick: Trick, suit: int, count: Count) -> None:
        if self._takes(count.why):
            trick.few_rounds[suit] = count
            self._note(trick, True)

    def require_rounds_before(self, trick: Trick, suit: int, need: RoundsNeeded) -> None:
        if not self._leaves_out(need.fact):
            trick.needed_rounds[suit] = need

    def end_the_game_with(self, trick: Trick, last_tasks: LastTasks) -> None:
        if self._takes((last_tasks.why,)):
            trick.last_tasks = last_tasks

    def rule_out(self, trick: Trick, way: WayKey, why: Support) -> None:
        if self._takes(why):
            trick.ruled_out[way] = why
            self._note(trick, True)

    def _note(self, trick: Trick, is_new: bool) -> None:
        if is_new:
            self.has_changed = True
            trick.read_by.clear()
            trick.tallies = Tallies()

    def _note_for_all(self) -> None:
        for trick in self.tricks.values():
            self._note(trick, True)

    def tasks_of_others(self, seat: int) -> int:
        return self._tasks_of_others[seat]

    def plainly_apart_from(self, trick: Trick) -> int:
        """The tasks that lie in one hand with its card, or that go to another seat."""
        hand = self._tasks_in_hand[self.situation.holder[trick.card]]
        return hand if trick.taker is None else hand | self._tasks_of_others[trick.taker]

    def are_plainly_apart(self, one: Trick, other: Trick) -> bool:
        return bool(self.plainly_apart_from(one) >> other.card & 1)

    def why_apart(self, one: Trick, other: Trick) -> Support | None:
        """Why these are two different tricks. None if they may be the same."""
        if self.are_plainly_apart(one, other):
            return ()
        for first, second in ((one, other), (other, one)):
            if first.card in second.before:
                return second.before.why(1 << first.card)
        won_alike = any(cards & other.winners.get(way, 0) for way, cards in one.winners.items())
        if one.winners and other.winners and not won_alike:
            return one.why_these_ways + other.why_these_ways
        return None


Rule = Callable[[Store], None]
TrickRule = Callable[[Store, Trick], None]


def for_each_trick(rule: TrickRule) -> Rule:
    """It passes over the tricks of which there is no news, and in a case those are most."""

    @wraps(rule)
    def apply(store: Store) -> None:
        for trick in store.tricks.values():
            if rule not in trick.read_by:
                trick.read_by.add(rule)
                rule(store, trick)

    return apply
