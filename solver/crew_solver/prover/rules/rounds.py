"""Rules on the rounds of a suit before one trick, beside what is needed in other tricks."""

from dataclasses import replace
from itertools import permutations, product

from crew_solver.game.cards import FULL_DECK, SUITS
from crew_solver.prover import facts
from crew_solver.prover.masks import ALL_SUITS, SUIT, cards_of, each
from crew_solver.prover.rules.chances import ChanceCounter
from crew_solver.prover.rules.counts import (
    mask_of_tricks,
    rounds_before,
    separate_tricks,
    why_their_ways,
)
from crew_solver.prover.rules.discards import discarded_tasks
from crew_solver.prover.store import Count, Store, Trick


def a_limit_holds_for_earlier_tricks(store: Store) -> None:
    """There it is lower by the rounds that the tasks in between need."""
    for early, late in permutations(store.tricks.values(), 2):
        if early.card in late.before:
            for suit in ALL_SUITS:
                _carry_back(store, early, late, suit)


def _carry_back(store: Store, early: Trick, late: Trick, suit: int) -> None:
    known = rounds_before(ChanceCounter(store, early), early, suit).most
    if not known:
        return
    counter, between = ChanceCounter(store, late), late.before.mask & early.kept.mask
    limit = rounds_before(counter, late, suit)
    tasks = [
        task for task in store.tricks.values() if task.led == suit and between >> task.card & 1
    ]
    if limit.most - len(tasks) >= known:
        return
    tasks, why_apart = separate_tricks(store, tasks)
    most, cards = limit.most - len(tasks), mask_of_tricks(tasks)
    if 0 <= most < known:
        fact = facts.RoundsLeft(
            SUITS[suit],
            FULL_DECK[early.card],
            FULL_DECK[late.card],
            counter.as_a_fact(limit),
            cards_of(cards),
        )
        why = limit.why + late.before.why(cards | 1 << early.card) + early.kept.why(cards)
        step = store.step(fact, why + why_their_ways(tasks) + why_apart)
        store.limit_rounds_before(early, suit, Count(most, (step,)))


def a_discarded_task_cannot_follow(store: Store) -> None:
    """Whether it falls before the trick or later, a seat that keeps its suit has one card fewer."""
    situation, discarded = store.situation, discarded_tasks(store)
    for seat, hand in enumerate(situation.may_hold):
        for suit in ALL_SUITS:
            cards = hand & SUIT[suit]
            if cards & discarded and not cards & situation.late:
                for trick in store.tricks.values():
                    _count_without(store, trick, seat, suit, cards & discarded)


def _count_without(store: Store, trick: Trick, seat: int, suit: int, discarded: int) -> None:
    situation = store.situation
    kept = trick.kept.mask & situation.may_hold[seat] & SUIT[suit]
    tasks = discarded & ~kept
    if not kept or not tasks:
        return
    most = situation.most[seat][suit] - (kept | tasks).bit_count()
    if 0 <= most < rounds_before(ChanceCounter(store, trick), trick, suit).most:
        fact = facts.FewToFollowWith(
            situation.names[seat], cards_of(kept), cards_of(tasks), most, FULL_DECK[trick.card]
        )
        why = trick.kept.why(kept) + why_their_ways([store.tricks[card] for card in each(tasks)])
        store.limit_rounds_before(trick, suit, Count(most, (store.step(fact, why),)))


def rounds_draw_all_that_is_not_kept(store: Store) -> None:
    """A seat that keeps cards of a suit follows to its rounds with the others."""
    situation = store.situation
    for trick in store.tricks.values():
        for (suit, need), seat in product(trick.needed_rounds.items(), situation.seats):
            cards = situation.may_hold[seat] & SUIT[suit]
            kept = cards & trick.kept.mask
            is_drained = situation.most[seat][suit] - kept.bit_count() <= need.fact.rounds
            is_news = cards & ~kept & ~trick.before.mask
            if kept and is_drained and is_news and not cards & situation.late:
                fact = replace(need.fact, seats=situation.named([seat]), kept=cards_of(kept))
                step = store.step(fact, need.why + trick.kept.why(kept))
                store.add_before(trick, cards & ~kept, (step,))
