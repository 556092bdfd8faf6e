"""Rules on the cards that have to fall on other suits, since discards are few."""

from crew_solver.game.cards import FULL_DECK, SUITS, Card
from crew_solver.prover import facts
from crew_solver.prover.masks import ALL_SUITS, SUIT, SUIT_OF, cards_of, each
from crew_solver.prover.rules.chances import ChanceCounter
from crew_solver.prover.rules.counts import cards_to_shed, drain, rounds_before, why_their_ways
from crew_solver.prover.store import (
    NO_COUNT,
    Count,
    Holding,
    RoundsNeeded,
    Store,
    Trick,
    for_each_trick,
)
from crew_solver.prover.tallies import Discards, Rounds


def some_cards_have_to_be_discarded(store: Store) -> None:
    situation = store.situation
    holdings = [
        (seat, suit)
        for seat in situation.seats
        for suit in ALL_SUITS
        if situation.may_hold[seat] & SUIT[suit] and not situation.may_hold[seat] & situation.late
    ]
    thrown = discarded_tasks(store)
    for holding in holdings:
        cards = situation.may_hold[holding[0]] & SUIT[holding[1]]
        store.add_discards(None, holding, _tasks(store, thrown & cards))
        for trick in store.tricks.values():
            if cards & trick.before.mask:
                earlier = thrown & cards & trick.before.mask
                count, why = _tasks(store, earlier)
                store.add_discards(trick, holding, Count(count, why + trick.before.why(earlier)))
                _count_the_excess(store, trick, holding)
                _carry_over(store, trick, holding, thrown & cards & trick.kept.mask)


def discarded_tasks(store: Store) -> int:
    """Those that cannot be won on a lead of their own suit."""
    return sum(1 << trick.card for trick in store.tricks.values() if _is_discarded(trick))


def _is_discarded(trick: Trick) -> bool:
    return bool(trick.winners) and all(led != SUIT_OF[trick.card] for led, _ in trick.winners)


def _tasks(store: Store, cards: int) -> Count:
    return Count(cards.bit_count(), why_their_ways([store.tricks[card] for card in each(cards)]))


def _count_the_excess(store: Store, trick: Trick, holding: Holding) -> None:
    """Of the cards that go before the trick, each round of their suit takes only one."""
    (seat, suit), counter = holding, ChanceCounter(store, trick)
    rounds = rounds_before(counter, trick, suit)
    excess = cards_to_shed(store, trick, seat, suit) - rounds.most
    if excess > trick.discards.get(holding, NO_COUNT).number and rounds.keeper != seat:
        cards = trick.before.mask & store.situation.may_hold[seat] & SUIT[suit]
        name, card = store.situation.names[seat], FULL_DECK[trick.card]
        fact = facts.MustDiscard(name, cards_of(cards), excess, card, counter.as_a_fact(rounds))
        step = store.step(fact, trick.before.why(cards) + rounds.why)
        store.add_discards(trick, holding, Count(excess, (step,)))


def _carry_over(store: Store, trick: Trick, holding: Holding, later_tasks: int) -> None:
    """To later tricks, and to the whole game, in which `later_tasks` are discarded as well."""
    count, why = trick.discards.get(holding, NO_COUNT)
    if not count:
        return
    for later in store.tricks.values():
        if later is not trick and trick.card in later.by:
            store.add_discards(later, holding, Count(count, why + later.by.why(1 << trick.card)))
    more, why_more = _tasks(store, later_tasks)
    why += why_more + trick.kept.why(later_tasks)
    store.add_discards(None, holding, Count(count + more, why))


def discards_shorten_a_suit(store: Store) -> None:
    """The seat that leads the last round of a suit has followed to all the others."""
    situation = store.situation
    for suit in ALL_SUITS:
        discards = [store.discards.get((seat, suit), NO_COUNT) for seat in situation.seats]
        most = max(situation.most[seat][suit] - discards[seat].number for seat in situation.seats)
        if 0 <= most < store.most_rounds[suit].number and not situation.late & SUIT[suit]:
            longer = [seat for seat in situation.seats if situation.most[seat][suit] > most]
            why = tuple(step for seat in longer for step in discards[seat].why)
            step = store.step(facts.FewerRounds(SUITS[suit], most, situation.named(longer)), why)
            store.limit_rounds(suit, Count(most, (step,)))


def a_seat_has_only_so_many_discards(store: Store) -> None:
    for trick in store.tricks.values():
        _count_the_discards(store, trick, FULL_DECK[trick.card])
    # The whole game is what comes before a trick that is later than all.
    _count_the_discards(store, Trick(card=-1, taker=None, discards=store.discards), None)


def _count_the_discards(store: Store, trick: Trick, card: Card | None) -> None:
    counter = ChanceCounter(store, trick)
    for seat in _shedders(trick):
        discards = counter.discards(seat, except_suits=0)
        if discards.spent > discards.gained:
            chances = counter.as_a_fact(Rounds(0), discards)
            fact = facts.TooManyDiscards(store.situation.names[seat], card, chances)
            store.contradict(fact, discards.why)


@for_each_trick
def discards_need_their_rounds(store: Store, trick: Trick) -> None:
    """Those rounds drain the suit from other seats."""
    counter = ChanceCounter(store, trick)
    for seat in _shedders(trick):
        for suit in counter.discards(seat, except_suits=0).outlets:
            elsewhere = counter.discards(seat, except_suits=1 << suit)
            if elsewhere.spent > elsewhere.gained:
                _drain_for_discards(store, trick, (seat, suit), elsewhere)


def _drain_for_discards(store: Store, trick: Trick, holding: Holding, elsewhere: Discards) -> None:
    (seat, suit), situation = holding, store.situation
    rounds = situation.fewest[seat][suit] + elsewhere.spent - elsewhere.gained
    if rounds > trick.fewest_rounds(suit):
        fact = facts.DrainedByDiscards(
            SUITS[suit],
            rounds,
            FULL_DECK[trick.card],
            (),
            situation.names[seat],
            elsewhere.spent,
            tuple(elsewhere.outlets.values()),
            tuple(map(cards_of, elsewhere.in_the_way)),
        )
        drain(store, trick, suit, RoundsNeeded(fact, elsewhere.why))


def _shedders(trick: Trick) -> list[int]:
    return sorted({seat for seat, _ in trick.discards})
