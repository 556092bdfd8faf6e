"""Rules on which cards are played before which."""

from itertools import combinations, permutations

from crew_solver.game.cards import FULL_DECK
from crew_solver.prover import facts
from crew_solver.prover.masks import cards_of, each
from crew_solver.prover.proof import Support
from crew_solver.prover.store import Store, Trick, Use


def the_mission_sets_an_order(store: Store) -> None:
    mission, tricks = store.situation.mission, store.tricks
    for early, late in mission.order:
        if early in tricks and late in tricks:
            step = store.step(facts.Ordered(FULL_DECK[early], FULL_DECK[late]))
            store.add_by(tricks[late], 1 << early, (step,))
    for card in each(mission.last_only):
        step = store.step(facts.KeptForTheEnd(FULL_DECK[card]))
        for trick in tricks.values():
            store.add_kept(trick, 1 << card, (step,))


def a_cover_goes_first(store: Store) -> None:
    situation = store.situation
    for card, cover in situation.cover_of.items():
        if not situation.late >> card & 1:
            continue
        for trick in store.tricks.values():
            if card in trick.by and cover not in trick.before:
                step = store.step(facts.Covered(FULL_DECK[card], FULL_DECK[cover]))
                store.add_before(trick, 1 << cover, (*trick.by.why(1 << card), step))
            if cover in trick.kept and card not in trick.after:
                step = store.step(facts.Covered(FULL_DECK[card], FULL_DECK[cover]))
                store.add_after(trick, 1 << card, (*trick.kept.why(1 << cover), step))


def order_carries_over(store: Store) -> None:
    """What goes before one trick goes before a later one, and likewise for what is kept."""
    for early, late in permutations(store.tricks.values(), 2):
        for card in each(early.kept.mask & late.by.mask):
            _put_in_order(store, early, late, card)
            break


def a_trick_goes_with_its_winners(store: Store) -> None:
    """If every card that could win it goes before another trick, so does the trick."""
    for early, late in permutations(store.tricks.values(), 2):
        winners = early.winning_cards
        if winners and not winners & ~late.before.mask and early.card not in late.before:
            why = early.why_these_ways + late.before.why(winners)
            store.add_before(late, 1 << early.card, why)


def _put_in_order(store: Store, early: Trick, late: Trick, link: int) -> None:
    """`link` is a card that is played no earlier than one trick, and no later than the other."""
    strict_links = early.after.mask & late.by.mask | early.kept.mask & late.before.mask
    if strict_links:
        links = [_why_strictly(early, late, card) for card in each(strict_links)]
        why = min(links, key=len)
    else:
        why = early.kept.why(1 << link) + late.by.why(1 << link)
        apart = store.why_apart(early, late)
        if apart is None:
            _carry(store, early, late, why)
            return
        why += apart
    for card in each(early.by.mask & ~late.before.mask):
        store.add_before(late, 1 << card, early.by.why(1 << card) + why)
    for card in each(late.kept.mask & ~early.after.mask):
        store.add_after(early, 1 << card, why + late.kept.why(1 << card))


def _why_strictly(early: Trick, late: Trick, link: int) -> Support:
    if early.after.mask & late.by.mask & 1 << link:
        return early.after.why(1 << link) + late.by.why(1 << link)
    return early.kept.why(1 << link) + late.before.why(1 << link)


def _carry(store: Store, early: Trick, late: Trick, why: Support) -> None:
    """For two tricks that may be the same."""
    for card in each(early.before.mask & ~late.before.mask):
        store.add_before(late, 1 << card, early.before.why(1 << card) + why)
    for card in each(early.by.mask & ~late.by.mask):
        store.add_by(late, 1 << card, early.by.why(1 << card) + why)
    for card in each(late.after.mask & ~early.after.mask):
        store.add_after(early, 1 << card, why + late.after.why(1 << card))
    for card in each(late.kept.mask & ~early.kept.mask):
        store.add_kept(early, 1 << card, why + late.kept.why(1 << card))


def no_card_is_both_early_and_late(store: Store) -> None:
    for trick in store.tricks.values():
        this = FULL_DECK[trick.card]
        for card in each(trick.before.mask & trick.kept.mask & ~(1 << trick.card)):
            why = trick.before.why(1 << card) + trick.kept.why(1 << card)
            is_mutual = card in trick.after and card in store.tricks
            store.contradict(facts.Circle(FULL_DECK[card], this, is_mutual), why)
        for card in each(trick.by.mask & trick.after.mask & ~(1 << trick.card)):
            why = trick.after.why(1 << card) + trick.by.why(1 << card)
            is_mutual = card in trick.before and card in store.tricks
            store.contradict(facts.Circle(this, FULL_DECK[card], is_mutual), why)
    for early, late in permutations(store.tricks.values(), 2):
        one, other = 1 << early.card, 1 << late.card
        if late.before.mask & one and early.by.mask & other:
            fact = facts.Circle(
                FULL_DECK[early.card], FULL_DECK[late.card], late.card in early.before
            )
            store.contradict(fact, late.before.why(one) + early.by.why(other))


def a_card_is_in_one_trick(store: Store) -> None:
    for one, other in combinations(store.tricks.values(), 2):
        first, second = 1 << one.card, 1 << other.card
        shared = one.together & other.together
        is_a_circle = one.by.mask & second and other.by.mask & first
        apart = store.why_apart(one, other) if shared or is_a_circle else None
        if apart is None:
            continue
        if is_a_circle and not apart:
            why = one.by.why(second) + other.by.why(first)
            are_in_one_hand = store.situation.holder[one.card] == store.situation.holder[other.card]
            store.contradict(facts.CannotShare(cards_of(first | second), are_in_one_hand), why)
        for card in each(shared):
            why = one.why_together(1 << card) + other.why_together(1 << card) + apart
            store.contradict(facts.NeededTwice(FULL_DECK[card], cards_of(first | second)), why)


def a_card_serves_one_task(store: Store) -> None:
    """What the trick of one task needs cannot be played to another, whichever of them is first."""
    for user, other in permutations(store.tricks.values(), 2):
        cards = user.together & ~(1 << user.card) & ~other.before.mask & ~other.after.mask
        apart = store.why_apart(user, other) if cards else None
        if apart is not None:
            for card in each(cards):
                store.add_elsewhere(
                    other, card, Use(1 << user.card, user.why_together(1 << card) + apart)
                )
