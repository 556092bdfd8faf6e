"""Rules on the later of some tasks. By its trick, all is gone that any of them needs gone."""

from collections.abc import Sequence
from functools import reduce
from itertools import chain, combinations, permutations
from operator import or_

from crew_solver.prover import facts
from crew_solver.prover.masks import each, is_single
from crew_solver.prover.proof import Support, all_steps_of, facts_behind
from crew_solver.prover.rules.counts import mask_of_tricks
from crew_solver.prover.rules.harmless import Hand, hands_face_up
from crew_solver.prover.rules.reserves import is_a_new_reserve
from crew_solver.prover.store import Kept, Store, Trick


def a_seat_needs_a_card_for_the_last_task(store: Store) -> None:
    for hand in hands_face_up(store):
        for early, late in permutations(hand.options, 2):
            _see_whether_it_is_earlier(store, hand, early, late)
        draining = [trick for trick in hand.options if trick.before.mask & hand.cards]
        for tricks in chain(combinations(draining, 2), combinations(draining, 3)):
            tasks = mask_of_tricks(tricks)
            if all(trick.by.mask & tasks == 1 << trick.card for trick in tricks):
                _keep_for_the_last(store, hand, tricks)


def _see_whether_it_is_earlier(store: Store, hand: Hand, early: Trick, late: Trick) -> None:
    """It is, if all that the seat could play to it goes before the other."""
    cards = hand.options[early]
    if cards and not cards & ~late.before.mask and early.card not in late.before:
        store.add_before(late, 1 << early.card, hand.why_only_these(early) + late.before.why(cards))


def _keep_for_the_last(store: Store, hand: Hand, tricks: Sequence[Trick]) -> None:
    """For tasks of which any may be the last. The card for that one outlasts them all."""
    gone = reduce(or_, (trick.before.mask for trick in tricks))
    cards = hand.options_for(tricks) & ~gone
    if is_single(cards):
        news = [trick for trick in tricks if not cards & trick.kept.mask]
    else:
        news = [trick for trick in tricks if is_a_new_reserve(store, trick, hand.seat, cards)]
    if cards and not news:
        return
    gone &= hand.options_for(tricks)
    why_gone = all_steps_of(_why_gone(card, tricks) for card in each(gone))
    playable, why = hand.playable_to(tricks, why_gone, gone)
    fact = facts.ForTheLast(playable)
    if not cards:
        store.contradict(fact, why)
    for trick in news:
        if is_single(cards):
            store.add_kept(trick, cards, (store.step(fact, why),))
        else:
            store.reserve(trick, hand.seat, Kept(cards, (store.step(fact, why),)))


def _why_gone(card: int, tricks: Sequence[Trick]) -> Support:
    reasons = (trick.before.why(1 << card) for trick in tricks if card in trick.before)
    return min(reasons, key=lambda why: len(facts_behind(why)))
