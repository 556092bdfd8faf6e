"""Rules on the cards that a seat can play to the trick of a task without spoiling it."""

from crew_solver.game.cards import FULL_DECK
from crew_solver.prover import facts
from crew_solver.prover.masks import cards_of, highest, is_single
from crew_solver.prover.proof import Support
from crew_solver.prover.rules.counts import mask_of_tricks, why_their_ways, with_too_few_cards
from crew_solver.prover.rules.ways import WayFinder
from crew_solver.prover.store import Store, Trick, for_each_trick


@for_each_trick
def each_seat_needs_a_harmless_card(store: Store, trick: Trick) -> None:
    situation = store.situation
    if trick.taker is None or trick.led is None:
        return
    finder, winners = WayFinder(store, trick, trick.taker), trick.winning_cards
    for seat in situation.seats:
        harmless = finder.harmless(seat, winners)
        if seat != trick.taker and is_single(harmless) and not harmless & trick.together:
            flaws, why = finder.flaws(situation.may_hold[seat] & ~harmless, winners)
            card, name = FULL_DECK[trick.card], situation.names[seat]
            fact = facts.OnlyCard(card, name, FULL_DECK[highest(harmless)], flaws)
            store.add_together(trick, harmless, (store.step(fact, trick.why_these_ways + why),))


def each_trick_needs_its_own_harmless_card(store: Store) -> None:
    finders = {
        trick: WayFinder(store, trick, trick.taker)
        for trick in store.tricks.values()
        if trick.taker is not None and trick.winners
    }
    for seat in store.situation.seats:
        options = {trick: _options(finder, seat) for trick, finder in finders.items()}
        if found := next(with_too_few_cards(store, options), None):
            tricks, cards, why = found
            for trick in tricks:
                why += _why_no_other(finders[trick], seat, cards)
            name, tasks = store.situation.names[seat], cards_of(mask_of_tricks(tricks))
            others = store.situation.may_hold[seat] & ~cards
            fact = facts.TooFewHarmless(name, tasks, cards_of(cards), cards_of(others))
            store.contradict(fact, why_their_ways(tricks) + why)


def _options(finder: WayFinder, seat: int) -> int:
    """The cards that the seat could play to the trick, in any way that is left."""
    if seat == finder.taker:
        return finder.trick.winning_cards
    cards = 0
    for winners in finder.trick.winners.values():
        cards |= finder.harmless(seat, winners)
    return cards


def _why_no_other(finder: WayFinder, seat: int, cards: int) -> Support:
    if seat == finder.taker:
        return ()
    others = finder.situation.may_hold[seat] & ~cards
    ways = finder.trick.winners.values()
    return tuple(step for winners in ways for step in finder.flaws(others, winners)[1])
