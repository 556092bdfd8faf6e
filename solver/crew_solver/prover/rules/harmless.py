"""Rules on the cards that a seat can play to the trick of a task without spoiling it."""

from collections.abc import Sequence

from crew_solver.game.cards import FULL_DECK
from crew_solver.prover import facts
from crew_solver.prover.facts import Flaw
from crew_solver.prover.masks import SUIT, cards_of, each, is_single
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


def only_these(finder: WayFinder, seat: int, harmless: int) -> Step:
    """Why the seat can play no other card to a trick whose suit is known."""
    situation, trick = finder.situation, finder.trick
    flaws, why = finder.flaws(situation.may_hold[seat] & ~harmless, trick.winning_cards)
    fact = facts.OnlyCards(FULL_DECK[trick.card], situation.names[seat], cards_of(harmless), flaws)
    return finder.store.step(fact, trick.why_these_ways + why)


def each_trick_needs_its_own_harmless_card(store: Store) -> None:
    finders = {
        trick: WayFinder(store, trick, trick.taker)
        for trick in store.tricks.values()
        if trick.taker is not None and trick.winners
    }
    for seat in store.situation.seats:
        options = {trick: playable(finder, seat) for trick, finder in finders.items()}
        if found := next(with_too_few_cards(store, options), None):
            tricks, cards, why = found
            others = store.situation.may_hold[seat] & ~cards
            why += all_steps_of(_why_none_of(finders[trick], seat, others) for trick in tricks)
            name, tasks = store.situation.names[seat], cards_of(mask_of_tricks(tricks))
            gone = _shown_to_be_gone(others, tricks, why)
            fact = facts.TooFewHarmless(
                name, tasks, cards_of(cards), cards_of(gone), cards_of(others & ~gone)
            )
            store.contradict(fact, why)


def _shown_to_be_gone(cards: int, tricks: Sequence[Trick], why: Support) -> int:
    """Those of them that go before all the tricks, by the steps that are cited anyway."""
    cited = facts_behind(why)
    for trick in tricks:
        early = each(cards & trick.before.mask)
        cards = sum(1 << c for c in early if facts_behind(trick.before.why(1 << c)) <= cited)
    return cards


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
