"""Rules on the cards that a seat can play to the trick of a task without spoiling it."""

from collections.abc import Mapping, Sequence
from functools import reduce
from operator import and_, or_

from crew_solver.game.cards import FULL_DECK
from crew_solver.prover import facts
from crew_solver.prover.facts import Flaw
from crew_solver.prover.masks import SUIT, cards_of, each, highest, is_single
from crew_solver.prover.proof import Step, Support, all_steps_of, facts_behind
from crew_solver.prover.rules.counts import mask_of_tricks, with_too_few_cards
from crew_solver.prover.rules.ways import WayFinder
from crew_solver.prover.store import Store, Trick, for_each_trick


@for_each_trick
def each_seat_needs_a_harmless_card(store: Store, trick: Trick) -> None:
    if trick.taker is None or trick.led is None:
        return
    finder, winners = WayFinder(store, trick, trick.taker), trick.winning_cards
    for seat in store.situation.seats:
        harmless = finder.harmless(seat, winners)
        if seat != trick.taker and is_single(harmless) and not harmless & trick.together:
            store.add_together(trick, harmless, (only_these(finder, seat, harmless),))


@for_each_trick
def a_trick_draws_the_only_harmless_follower(store: Store, trick: Trick) -> None:
    """A seat that kept it for later would have to follow with a card that spoils the trick."""
    if trick.taker is None or trick.led is None:
        return
    situation, finder = store.situation, WayFinder(store, trick, trick.taker)
    for seat, name in enumerate(situation.names):
        cards = situation.may_hold[seat] & SUIT[trick.led]
        harmless = finder.harmless(seat, trick.winning_cards) & cards
        is_news = is_single(harmless) and not harmless & trick.by.mask
        if is_news and seat != trick.taker and not cards & situation.late:
            flaws, why = finder.flaws(cards & ~harmless, trick.winning_cards)
            card, follower = FULL_DECK[trick.card], FULL_DECK[highest(harmless)]
            step = store.step(
                facts.OnlyFollower(card, name, follower, flaws), why + trick.why_these_ways
            )
            store.add_by(trick, harmless, (step,))


def only_these(finder: WayFinder, seat: int, harmless: int) -> Step:
    """Why the seat, which is not the taker, can play no other card to the trick."""
    situation, trick = finder.situation, finder.trick
    flaws, why = why_unplayable(finder, seat, situation.may_hold[seat] & ~harmless)
    fact = facts.OnlyCards(FULL_DECK[trick.card], situation.names[seat], cards_of(harmless), flaws)
    return finder.store.step(fact, trick.why_these_ways + why)


def each_trick_needs_its_own_harmless_card(store: Store) -> None:
    for hand in hands(store):
        if found := next(with_too_few_cards(store, hand.options), None):
            tricks, _, why_apart = found
            playable, why = hand.playable_to(tricks, why_apart)
            store.contradict(facts.TooFewHarmless(playable), why)


class Hand:
    """What one seat could play to the trick of each task."""

    def __init__(self, store: Store, seat: int, finders: Mapping[Trick, WayFinder]) -> None:
        self.seat, self.cards = seat, store.situation.may_hold[seat]
        self._name, self._finders = store.situation.names[seat], finders
        self.options = {trick: playable(finder, seat) for trick, finder in finders.items()}

    def why_only_these(self, trick: Trick) -> Support:
        cards = self.options[trick]
        if self.seat == trick.taker:
            return trick.why_these_ways
        if cards & trick.together:
            return trick.why_together(cards)
        return (only_these(self._finders[trick], self.seat, cards),)

    def options_for(self, tricks: Sequence[Trick]) -> int:
        return reduce(or_, (self.options[trick] for trick in tricks))

    def playable_to(
        self, tricks: Sequence[Trick], cited: Support, gone: int = 0
    ) -> tuple[facts.Playable, Support]:
        """With the reasons, after those that are `cited`. These show that some cards are `gone`."""
        harmless = self.options_for(tricks) & ~gone
        others = self.cards & ~harmless & ~gone
        why = cited + all_steps_of(
            _why_none_of(self._finders[trick], self.seat, others) for trick in tricks
        )
        gone |= _shown_to_be_gone(others, tricks, why)
        spoilers = others & ~gone
        for trick in tricks:
            spoilers &= _plain_spoilers(self._finders[trick], self.seat)
        playable = facts.Playable(
            self._name,
            cards_of(mask_of_tricks(tricks)),
            cards_of(harmless),
            cards_of(gone),
            cards_of(spoilers),
            cards_of(others & ~gone & ~spoilers),
        )
        return playable, why


def hands(store: Store) -> list[Hand]:
    finders = {
        trick: WayFinder(store, trick, trick.taker)
        for trick in store.tricks.values()
        if trick.taker is not None and trick.winners
    }
    return [Hand(store, seat, finders) for seat in store.situation.seats]


def hands_face_up(store: Store) -> list[Hand]:
    """Those with no card that is still to turn up, or to be drawn."""
    return [hand for hand in hands(store) if not hand.cards & store.situation.late]


def _shown_to_be_gone(cards: int, tricks: Sequence[Trick], why: Support) -> int:
    """Those of them that go before all the tricks, by the steps that are cited anyway."""
    cited = facts_behind(why)
    for trick in tricks:
        early = each(cards & trick.before.mask)
        cards = sum(1 << c for c in early if facts_behind(trick.before.why(1 << c)) <= cited)
    return cards


def _plain_spoilers(finder: WayFinder, seat: int) -> int:
    """The cards that would spoil the trick, whatever the seat has played and has to keep."""
    winners = finder.trick.winners.values()
    if seat == finder.taker:
        return ~finder.trick.winning_cards
    return reduce(and_, map(finder.spoilers, winners))


def _why_none_of(finder: WayFinder, seat: int, cards: int) -> Support:
    """Why the seat can play none of them. It cites the trick's ways only if those matter."""
    trick = finder.trick
    hand = finder.situation.may_hold[finder.taker]
    winners = 1 << trick.card if finder.holder == finder.taker else hand
    by_suit = [winners & suit for suit in SUIT if winners & suit]
    if seat == finder.taker or any(finder.harmless(seat, best) & cards for best in by_suit):
        return trick.why_these_ways + why_unplayable(finder, seat, cards)[1]
    return all_steps_of(finder.flaws(cards, best)[1] for best in by_suit)


def playable(finder: WayFinder, seat: int) -> int:
    """The cards that the seat could play to the trick, in any way that is left."""
    if seat == finder.taker:
        return finder.trick.winning_cards
    cards = 0
    for winners in finder.trick.winners.values():
        cards |= finder.harmless(seat, winners)
    return cards


def why_unplayable(finder: WayFinder, seat: int, cards: int) -> tuple[tuple[Flaw, ...], Support]:
    """Of the taker there is nothing more to say, since the ways name its winners."""
    if seat == finder.taker:
        return (), ()
    by_suit: dict[int, int] = {}
    for (led, _), winners in finder.trick.winners.items():
        by_suit[led] = by_suit.get(led, 0) | winners
    found = [finder.flaws(cards, winners) for winners in by_suit.values()]
    flaws = dict.fromkeys(flaw for flaws, _ in found for flaw in flaws)
    return tuple(flaws), all_steps_of(why for _, why in found)
