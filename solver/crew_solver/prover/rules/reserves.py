"""Rules on a seat that needs one of several cards of a suit for a trick, and so stays in it."""

from itertools import permutations

from crew_solver.prover.masks import SUIT, SUIT_OF, highest
from crew_solver.prover.rules.harmless import only_these
from crew_solver.prover.rules.ways import WayFinder
from crew_solver.prover.store import Kept, Store, Trick, for_each_trick


@for_each_trick
def a_seat_keeps_a_suit_for_the_trick(store: Store, trick: Trick) -> None:
    if trick.taker is None:
        return
    winners = trick.winning_cards
    if is_a_new_reserve(store, trick, trick.taker, winners):
        store.reserve(trick, trick.taker, Kept(winners, trick.why_these_ways))
    if trick.led is None:
        return
    finder = WayFinder(store, trick, trick.taker)
    for seat in store.situation.seats:
        harmless = finder.harmless(seat, winners)
        if seat != trick.taker and is_a_new_reserve(store, trick, seat, harmless):
            store.reserve(trick, seat, Kept(harmless, (only_these(finder, seat, harmless),)))


def a_reserve_outlasts_earlier_tricks(store: Store) -> None:
    for early, late in permutations(store.tricks.values(), 2):
        for (seat, _), kept in late.reserved.items():
            if early.card in late.by and is_a_new_reserve(store, early, seat, kept.cards):
                why = kept.why + late.by.why(1 << early.card)
                store.reserve(early, seat, Kept(kept.cards, why))


def is_a_new_reserve(store: Store, trick: Trick, seat: int, cards: int) -> bool:
    """Several cards in the hand, of one suit, which the seat is not yet known to stay in."""
    situation = store.situation
    if cards.bit_count() < 2 or cards & situation.late:
        return False
    suit = SUIT_OF[highest(cards)]
    keeps_one = trick.kept.mask & SUIT[suit] & situation.may_hold[seat]
    return not (cards & ~SUIT[suit] or keeps_one or (seat, suit) in trick.reserved)
