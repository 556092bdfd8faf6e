"""Rules that count rounds, discards and tricks against what the tasks need."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from math import ceil

from crew_solver.game.cards import FULL_DECK, SUITS
from crew_solver.prover import facts
from crew_solver.prover.masks import ALL_SUITS, SUIT, cards_of, each
from crew_solver.prover.proof import Support, all_steps_of
from crew_solver.prover.rules.chances import ChanceCounter
from crew_solver.prover.store import Kept, RoundsNeeded, Store, Trick, for_each_trick
from crew_solver.prover.tallies import Discards, Rounds

_MOST_TRICKS_TO_COMPARE = 5
"""A reader cannot go through more."""


def separate_tricks(store: Store, tricks: Sequence[Trick]) -> tuple[list[Trick], Support]:
    """Many of these that are all different tricks, and why they are."""
    best: tuple[list[Trick], Support] = [], ()
    for first in range(min(len(tricks), 3)):
        chosen: list[Trick] = []
        cards = 0
        why: Support = ()
        for trick in (*tricks[first:], *tricks[:first]):
            in_doubt = each(cards & ~store.plainly_apart_from(trick))
            reasons = [store.why_apart(trick, store.tricks[card]) for card in in_doubt]
            if None not in reasons:
                chosen.append(trick)
                cards |= 1 << trick.card
                why += all_steps_of(reasons)
        if len(chosen) > len(best[0]):
            best = chosen, why
        if len(chosen) == len(tricks):
            break
    return best


def are_all_plainly_apart(store: Store, tricks: Sequence[Trick]) -> bool:
    return all(store.are_plainly_apart(one, other) for one, other in combinations(tricks, 2))


def mask_of_tricks(tricks: Sequence[Trick]) -> int:
    return sum(1 << trick.card for trick in tricks)


def not_earlier(store: Store, trick: Trick) -> tuple[list[Trick], Support]:
    """Tasks that need a trick each, from this trick on."""
    tricks = [other for other in store.tricks.values() if other.card in trick.kept]
    later, why = separate_tricks(store, tricks)
    return later, why + trick.kept.why(mask_of_tricks(later))


def why_their_ways(tricks: Sequence[Trick]) -> Support:
    return tuple(step for trick in tricks for step in trick.why_these_ways)


def cards_to_shed(store: Store, trick: Trick, seat: int, suit: int) -> int:
    """How many cards of the suit the seat still has to play before the trick, at least."""
    situation = store.situation
    cards = situation.may_hold[seat] & SUIT[suit]
    if cards & ~situation.late & ~trick.before.mask:
        return (situation.holds[seat] & cards & trick.before.mask).bit_count()
    if not cards & situation.late:
        return situation.fewest[seat][suit]
    face_down = [
        card
        for card in each(cards & situation.late & trick.before.mask)
        if card not in situation.cover_of or situation.holds[seat] >> situation.cover_of[card] & 1
    ]
    return situation.fewest[seat][suit] + len(face_down)


def rounds_before(counter: ChanceCounter, trick: Trick, suit: int) -> Rounds:
    plain = counter.rounds(suit)
    if trick.led == suit:
        followers = {}
        if trick.taker is not None and list(trick.winners) == [(suit, False)]:
            followers[trick.taker] = Kept(trick.winners[suit, False], ())
        rounds = counter.rounds_of_the_led_suit(suit, followers)
        if rounds.most < plain.most:
            return rounds._replace(why=rounds.why + trick.why_these_ways)
    return plain


@for_each_trick
def earlier_cards_need_their_chances(store: Store, trick: Trick) -> None:
    """A seat's cards that go before a trick need rounds or discards. Those rounds drain others."""
    situation = store.situation
    counter = ChanceCounter(store, trick)
    for seat in situation.seats:
        cards = trick.before.mask & situation.may_hold[seat]
        if cards and not cards & situation.late:
            _count_for_a_seat(store, trick, counter, seat)


def _count_for_a_seat(store: Store, trick: Trick, counter: ChanceCounter, seat: int) -> None:
    situation = store.situation
    short = count = short_suits = 0
    limits = []
    why: Support = ()
    for suit in ALL_SUITS:
        to_shed = cards_to_shed(store, trick, seat, suit)
        if not to_shed:
            continue
        cards = trick.before.mask & situation.may_hold[seat] & SUIT[suit]
        limit = rounds_before(counter, trick, suit)
        if to_shed > limit.most:
            short, short_suits = short | cards, short_suits | 1 << suit
            count += to_shed
            limits.append(limit)
            why += trick.before.why(cards) + limit.why
        discards = counter.discards(seat, except_suits=1 << suit)
        if to_shed > discards.total:
            cause = trick.before.why(cards) + discards.why
            _drain_for_cards(
                store, trick, suit, to_shed - discards.total, cards, cause, (seat, discards)
            )
    if short:
        discards = counter.discards(seat, except_suits=short_suits)
        rounds = limits[0] if len(limits) == 1 else Rounds(sum(limit.most for limit in limits))
        if count > rounds.most + discards.total:
            name, card = situation.names[seat], FULL_DECK[trick.card]
            fact = facts.TooManyToShed(
                name, cards_of(short), count, card, counter.as_a_fact(rounds, discards)
            )
            store.contradict(fact, why + discards.why)


def drain(store: Store, trick: Trick, suit: int, need: RoundsNeeded) -> None:
    """So many rounds before the trick use up the short holdings of the suit."""
    situation, drained = store.situation, {}
    store.require_rounds_before(trick, suit, need)
    for seat in situation.seats:
        cards = situation.may_hold[seat] & SUIT[suit]
        is_drained = situation.most[seat][suit] <= need.fact.rounds and not cards & situation.late
        if is_drained and cards & ~trick.before.mask:
            drained[seat] = cards
    if drained:
        fact = replace(need.fact, seats=situation.named(drained))
        store.add_before(trick, sum(drained.values()), (store.step(fact, need.why),))


def _drain_for_cards(
    store: Store,
    trick: Trick,
    suit: int,
    rounds: int,
    causes: int,
    why: Support,
    shedder: tuple[int, Discards] | None = None,
) -> None:
    """`causes` take so many rounds. The fact is dear to make, so it waits until it is news."""
    if rounds <= trick.fewest_rounds(suit):
        return
    name = chances = None
    if shedder:
        seat, discards = shedder
        name = store.situation.names[seat]
        chances = ChanceCounter(store, trick).as_a_fact(Rounds(rounds), discards)
    card = FULL_DECK[trick.card]
    fact = facts.Drained(SUITS[suit], rounds, card, (), name, cards_of(causes), chances)
    drain(store, trick, suit, RoundsNeeded(fact, why))


def each_trick_is_a_round(store: Store) -> None:
    """Tasks that need the same suit to be led need as many rounds of it."""
    for suit in ALL_SUITS:
        of_this_suit = [trick for trick in store.tricks.values() if trick.led == suit]
        if not of_this_suit:
            continue
        separate, why = separate_tricks(store, of_this_suit)
        most, why_most = store.most_rounds[suit]
        if len(separate) > most:
            chances = facts.Chances(most, None, ())
            fact = facts.TooFewRounds(
                SUITS[suit], cards_of(mask_of_tricks(separate)), None, chances
            )
            store.contradict(fact, why_their_ways(separate) + why + why_most)
        for late in store.tricks.values():
            earlier = [trick for trick in of_this_suit if trick.card in late.before]
            if not earlier:
                continue
            separate, why = separate_tricks(store, earlier)
            cards, counter = mask_of_tricks(separate), ChanceCounter(store, late)
            why += why_their_ways(separate) + late.before.why(cards)
            rounds = rounds_before(counter, late, suit)
            if len(separate) > rounds.most:
                chances = counter.as_a_fact(rounds)
                fact = facts.TooFewRounds(
                    SUITS[suit], cards_of(cards), FULL_DECK[late.card], chances
                )
                store.contradict(fact, why + rounds.why)
            _drain_for_cards(store, late, suit, len(separate), cards, why)


def with_too_few_cards(
    store: Store, options: Mapping[Trick, int]
) -> Iterator[tuple[Sequence[Trick], int, Support]]:
    """Separate tricks that outnumber their options; those options; and why they are separate."""
    for size in range(2, min(len(options), _MOST_TRICKS_TO_COMPARE) + 1):
        tight = [trick for trick, cards in options.items() if cards.bit_count() < size]
        for tricks in combinations(tight, size):
            cards = 0
            for trick in tricks:
                cards |= options[trick]
            if cards.bit_count() < size and _are_all_apart(store, tricks):
                yield tricks, cards, separate_tricks(store, tricks)[1]


def _are_all_apart(store: Store, tricks: Sequence[Trick]) -> bool:
    return all(store.why_apart(one, other) is not None for one, other in combinations(tricks, 2))


def each_trick_needs_its_own_winner(store: Store) -> None:
    for seat, name in enumerate(store.situation.names):
        own = [trick for trick in store.tricks.values() if trick.taker == seat and trick.winners]
        options = {trick: trick.winning_cards for trick in own}
        for tricks, winners, why in with_too_few_cards(store, options):
            fact = facts.TooFewWinners(name, cards_of(mask_of_tricks(tricks)), cards_of(winners))
            store.contradict(fact, why_their_ways(tricks) + why)


def the_game_may_be_over(store: Store) -> None:
    if store.tricks and not store.situation.tricks_left:
        store.contradict(facts.TooFewTricks((FULL_DECK[min(store.tricks)],), 0), ())


def most_to_shed(store: Store, trick: Trick) -> tuple[int, int]:
    """The seat that is sure to play most cards before the trick, and those cards."""
    hands = (trick.before.mask & cards for cards in store.situation.holds)
    return max(enumerate(hands), key=lambda hand: hand[1].bit_count())


def there_are_only_so_many_tricks(store: Store) -> None:
    situation, tricks = store.situation, list(store.tricks.values())
    left = situation.tricks_left
    if len(tricks) > left:
        separate, why = separate_tricks(store, tricks)
        if len(separate) > left:
            tasks = cards_of(mask_of_tricks(separate))
            are_apart = are_all_plainly_apart(store, separate)
            store.contradict(facts.TooFewTricks(tasks, left, are_plainly_apart=are_apart), why)
    for first in tricks:
        seat, cards = most_to_shed(store, first)
        to_shed = cards.bit_count()
        if to_shed and to_shed + (first.kept.mask & mask_of_tricks(tricks)).bit_count() > left:
            later, why = not_earlier(store, first)
            if to_shed + len(later) > left:
                tasks, name = cards_of(mask_of_tricks(later)), situation.names[seat]
                fact = facts.TooFewTricks(tasks, left, name, cards_of(cards))
                store.contradict(fact, first.before.why(cards) + why)


def a_trick_holds_only_so_many_tasks(store: Store) -> None:
    situation, mission = store.situation, store.situation.mission
    size = len(situation.seats)
    if not mission.open_shares or sum(mission.open_shares[0]) != mission.open_tasks.bit_count():
        return
    owned = [list(mission.takers.values()).count(seat) for seat in situation.seats]
    needed = min(
        sum(ceil((have + more) / size) for have, more in zip(owned, shares, strict=True))
        for shares in mission.open_shares
    )
    if needed > situation.tricks_left:
        store.contradict(facts.TooManyTasks(needed, situation.tricks_left, size), ())
