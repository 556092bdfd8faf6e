"""The rule on cards that may not win a trick, and that nothing of their suit can beat.

Such a card has to be discarded or trumped. While it waits for that, its suit goes round less often,
and so a few of them may block each other.
"""

from itertools import combinations

from crew_solver.game.cards import FULL_DECK, SUITS
from crew_solver.prover import facts
from crew_solver.prover.masks import BEATS, ROCKETS, SUIT, SUIT_OF, cards_of, each, highest
from crew_solver.prover.rules.chances import ChanceCounter
from crew_solver.prover.situation import Situation
from crew_solver.prover.store import Store, Trick
from crew_solver.prover.tallies import Rounds


def the_first_nine_has_to_lose(store: Store) -> None:
    """`some_cards_cannot_help_winning` says it more briefly of one card, if it can."""
    nines = each(_nines(store.situation))
    for size in range(1, len(nines) + 1):
        for group in combinations(nines, size):
            if store.contradictions:
                return
            _Blockade(store, sum(1 << card for card in group)).apply()


def _nines(situation: Situation) -> int:
    """Those that are surely still in a hand."""
    held = situation.mission.never_win & sum(situation.holds) & ~SUIT[ROCKETS]
    return sum(1 << card for card in each(held) if not BEATS[card] & SUIT[SUIT_OF[card]])


class _Blockade:
    """The tricks up to the first in which one of the cards is played."""

    def __init__(self, store: Store, cards: int) -> None:
        self._store, self._situation, self._cards = store, store.situation, cards
        first = Trick(highest(cards), None)
        first.kept.add(cards, ())
        self._counter = ChanceCounter(store, first)

    def apply(self) -> None:
        situation = self._situation
        hands = {
            seat: own for seat in situation.seats if (own := situation.holds[seat] & self._cards)
        }
        left_over = [situation.may_be_left_over(seat, own) for seat, own in hands.items()]
        if sum(left_over) >= self._cards.bit_count():
            return
        found = [*map(self._no_discard, hands), *map(self._no_trump, each(self._cards))]
        if None in found:
            return
        store, counter = self._store, self._counter
        rounds = ((FULL_DECK[c], counter.rounds(SUIT_OF[c]).most) for c in each(self._cards))
        wait = store.step(facts.NinesWait(tuple(rounds)))
        steps = tuple(store.step(fact, (wait,)) for fact in found if fact)
        store.contradict(facts.NineWins(cards_of(self._cards), any(left_over)), steps)

    def _no_discard(self, seat: int) -> facts.NeverDiscards | None:
        situation, discards = self._situation, self._counter.discards(seat, except_suits=0)
        to_trump = None
        if discards.gained == 1:
            (suit,) = discards.outlets
            to_trump = self._nine_to_trump(seat, suit, discards.outlets[suit].rounds)
        if discards.gained and not to_trump:
            return None
        return facts.NeverDiscards(situation.names[seat], cards_of(self._cards), to_trump)

    def _nine_to_trump(self, seat: int, suit: int, rounds: int) -> facts.NineToTrump | None:
        """A nine that so many rounds would draw, and that no other seat has a rocket for."""
        situation = self._situation
        nine = _nines(situation) & SUIT[suit]
        if not nine or situation.late:
            return None
        holder = situation.holder[highest(nine)]
        long_enough = [other for other in situation.seats if situation.most[other][suit] >= rounds]
        if long_enough != [holder] or situation.most[holder][suit] > rounds:
            return None
        others = [other for other in situation.seats if other not in (holder, seat)]
        if any(situation.most[other][ROCKETS] for other in others):
            return None
        # With a rocket less, the seat might get a discard on a rocket lead.
        if situation.most[holder][ROCKETS] >= max(situation.fewest[seat][ROCKETS], 1):
            return None
        return facts.NineToTrump(FULL_DECK[highest(nine)], situation.names[holder], rounds)

    def _no_trump(self, card: int) -> facts.NeverTrumped | None:
        situation, counter, suit = self._situation, self._counter, SUIT_OF[card]
        rounds, stuck = counter.rounds(suit), []
        for seat in situation.seats:
            if seat == situation.holder[card] or not situation.may_hold[seat] & SUIT[ROCKETS]:
                continue
            discards = counter.discards_before_a_ruff(seat, suit, seat)
            length, can_shed = situation.fewest[seat][suit], rounds.most + discards.total
            if length <= can_shed:
                return None
            chances = counter.as_a_fact(Rounds(rounds.most), discards)
            stuck.append(
                (situation.names[seat], facts.Stuck(SUITS[suit], (), length, can_shed, chances))
            )
        return facts.NeverTrumped(FULL_DECK[card], cards_of(self._cards), tuple(stuck))
