"""Rules on time: all the rounds that the seats need, taken together, have to fit into the game."""

from collections.abc import Sequence

from crew_solver.game.cards import FULL_DECK
from crew_solver.prover import facts
from crew_solver.prover.masks import cards_of
from crew_solver.prover.proof import Step, all_steps_of
from crew_solver.prover.rules.counts import mask_of_tricks, not_earlier, why_their_ways
from crew_solver.prover.rules.entries import leave_the_lead_to
from crew_solver.prover.rules.harmless import playable, why_unplayable
from crew_solver.prover.rules.shedding import shortfall
from crew_solver.prover.rules.ways import WayFinder
from crew_solver.prover.store import LastTasks, Store, Trick, for_each_trick


@for_each_trick
def the_rounds_have_to_fit(store: Store, trick: Trick) -> None:
    left = store.situation.tricks_left
    later, why = not_earlier(store, trick)
    if short := shortfall(store, trick, available=left - len(later)):
        card, tasks = FULL_DECK[trick.card], cards_of(mask_of_tricks(later))
        fact = facts.TooManyRounds(card, short.shedding, tasks, left)
        store.contradict(fact, why + short.why)


@for_each_trick
def the_rounds_may_leave_no_trick_to_spare(store: Store, trick: Trick) -> None:
    left = store.situation.tricks_left
    later, why = not_earlier(store, trick)
    if trick not in later or trick.taker is None or not trick.winners:
        return
    if tight := shortfall(store, trick, available=left - len(later) - 1):
        card, tasks = FULL_DECK[trick.card], cards_of(mask_of_tricks(later))
        fact = facts.NoTrickToSpare(card, tight.shedding, tasks)
        _spare_no_trick(store, trick, trick.taker, later, store.step(fact, why + tight.why))


@for_each_trick
def the_last_tricks_take_what_is_left(store: Store, trick: Trick) -> None:
    if trick.last_tasks:
        _clear_the_last_tricks(store, trick, trick.last_tasks)


def how_late(store: Store, trick: Trick) -> Step | None:
    """The earliest that the trick can come, if shedding takes half of the tricks left or more."""
    situation, left = store.situation, store.situation.tricks_left
    for needed in range(left - 1, (left - 1) // 2, -1):
        if short := shortfall(store, trick, available=needed - 1):
            card, earliest = FULL_DECK[trick.card], situation.trick + needed
            fact = facts.ComesLate(card, short.shedding, earliest, situation.mission.last_trick)
            return Step(fact, short.why, store.level)
    return None


def _spare_no_trick(
    store: Store, trick: Trick, taker: int, later: Sequence[Trick], step: Step
) -> None:
    """The game ends with the tricks of `later`, of which this one is the first."""
    for other in store.tricks.values():
        if other in later:
            continue
        reasons = [store.why_apart(other, task) for task in later]
        if None not in reasons:
            store.add_before(trick, 1 << other.card, (step, *all_steps_of(reasons)))
    after = [other for other in later if other is not trick]
    last_tasks = LastTasks([other.card for other in later], step)
    store.end_the_game_with(trick, last_tasks)
    if not after and trick.led is not None:
        _clear_the_last_tricks(store, trick, last_tasks)
    elif len(after) == 1 and after[0].taker is not None:
        name, cards = store.situation.names[taker], (trick.card, after[0].card)
        leads = store.step(facts.LeadsNext(name, *(FULL_DECK[card] for card in cards)), (step,))
        leave_the_lead_to(store, after[0], [taker], leads)
        if after[0].taker != taker:
            store.add_follower(after[0], taker, (leads,))


def _clear_the_last_tricks(store: Store, first: Trick, tasks: LastTasks) -> None:
    """A seat plays whatever it still has, so all that would spoil each of them goes earlier."""
    situation, last = store.situation, [store.tricks[card] for card in tasks.cards]
    finders = [WayFinder(store, trick, trick.taker) for trick in last if trick.taker is not None]
    if len(finders) < len(last):
        return
    for seat in situation.seats:
        own = [trick for trick in last if trick.taker == seat]
        spoilers = situation.may_hold[seat] & ~first.before.mask
        for finder in finders:
            spoilers &= ~playable(finder, seat)
        if spoilers and own != last and not situation.spare[seat]:
            found = [why_unplayable(finder, seat, spoilers) for finder in finders]
            fact = facts.LastTricks(
                cards_of(mask_of_tricks(last)),
                situation.names[seat],
                cards_of(spoilers),
                tuple(flaw for flaws, _ in found for flaw in flaws),
                cards_of(mask_of_tricks(own)),
            )
            why = (tasks.why, *why_their_ways(last), *all_steps_of(why for _, why in found))
            store.add_before(first, spoilers, (store.step(fact, why),))
