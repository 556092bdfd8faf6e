"""The eager search, which plays real cards. It starts at once, and finds most wins in a few nodes.

In each position it tries the cheapest trick of every plan first, and then all the other tricks.
"""

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import (
    DEPTHS,
    LOST,
    MOST_PLANS,
    NONE,
    OUT_OF_NODES,
    RANKS,
    SUITS,
    UNFINISHED,
    WON,
    FoundTrick,
)
from crew_solver.engines.search.board import Bitboard
from crew_solver.engines.search.moves import Moves
from crew_solver.engines.search.ordering import Ordering
from crew_solver.engines.search.prices import Prices
from crew_solver.engines.search.pruning import Pruning
from crew_solver.engines.search.ways import Ways

BIT = bits.BIT

TOO_DEAR = 1_000_000

# A plan is one integer that sorts by cost. From its low end: the winning card, the suit, the cost.
CARD_FIELD = 63
SUIT_AT = 6
SUIT_FIELD = 7
PLAN_COST_AT = 9


class DepthFirstSearch:
    def __init__(self, board: Bitboard) -> None:
        self.board = board
        self.moves = Moves(board)
        ways = Ways(board)
        self.pruning = Pruning(board, ways)
        self.prices = Prices(board, ways, self.pruning)
        self.ordering = Ordering(board, self.prices)
        self.lost: set[tuple[int, int, int, int]] = set()
        """The transposition table: the keys of positions that are proved lost."""
        self.nodes = 0
        self.line: list[FoundTrick] = []
        """After a win: its tricks, from the last to the first."""

        # The settings of the attempt in progress.
        self.node_limit = 0
        self.width = 0

        # For each depth, its plans from the cheapest on, and the cheapest trick of each.
        self.plans = [0] * (DEPTHS * MOST_PLANS)
        self.cheapest_tricks = [0] * (DEPTHS * MOST_PLANS)

        # The result of `_has_a_trick`.
        self.cheapest_cost = 0
        self.cheapest_trick = 0

    def run(self, nodes: int, noise: int, seed: int, width: int) -> int:
        """One attempt. The positions that it proves lost stay known to the next.

        `width` is how many plans to follow up in a position, or 0 for all.
        """
        self.node_limit = self.nodes + nodes
        self.width = width
        self.line = []
        self.ordering.start_attempt(noise, seed)
        return self._visit()

    def _visit(self) -> int:
        board = self.board
        if board.is_won() and board.tricks_done() <= board.win_by:
            return WON
        if board.tricks_done() >= board.win_by:
            return LOST
        if self.nodes >= self.node_limit:
            return OUT_OF_NODES
        self.nodes += 1
        if self.lost and board.key() in self.lost:
            return LOST
        result = LOST if self._is_pruned() else self._try_every_trick()
        if result == LOST and board.depth:  # The key knows nothing of cards on the table.
            self.lost.add(board.key())
        return result

    def _is_pruned(self) -> bool:
        if self.pruning.is_lost():
            if self.pruning.stuck_card != NONE:
                self.prices.note_failure(self.pruning.stuck_card)
            return True
        return False

    def _try_every_trick(self) -> int:
        self.moves.prepare(False)
        self.ordering.prepare()
        first = self.board.depth * MOST_PLANS
        end = self._list_plans(first)
        unfinished = 0
        for index in range(first, end):
            result = self._try(self.cheapest_tricks[index], self.plans[index] & CARD_FIELD)
            if result == UNFINISHED:
                unfinished += 1
                if unfinished == self.width:
                    break
            elif result != LOST:
                return result
        if unfinished:
            return UNFINISHED
        for index in range(first, end):
            suit = self.plans[index] >> SUIT_AT & SUIT_FIELD
            best = self.plans[index] & CARD_FIELD
            result = self._try_plan(suit, best, self.board.holders[best], 0, BIT[best])
            if result != LOST:
                return result
            if self.width and index - first >= self.width:
                return UNFINISHED
        return LOST

    def _try_plan(self, suit: int, best: int, winner: int, seat: int, cards: int) -> int:
        """Complete the trick that holds `cards` in every way, from this seat on."""
        if seat == winner:
            seat += 1
        if seat == self.board.seats:
            return self._try(cards, best)
        rest = self.moves.losing_cards(seat, suit, best, winner)
        while rest:
            card = self.ordering.first_of(rest)
            rest ^= BIT[card]
            result = self._try_plan(suit, best, winner, seat + 1, cards | BIT[card])
            if result != LOST:
                return result
        return LOST

    def _try(self, cards: int, best: int) -> int:
        board = self.board
        winner = board.holders[best]
        if not board.play(cards, winner, best):
            return LOST
        result = self._visit()
        board.undo()
        if result == WON:
            lead = board.lowest(cards & board.hand[board.leader])
            self.line.append((lead // RANKS, cards, best, 0))
        return result

    def _list_plans(self, first: int) -> int:
        """Put the plans into `plans` from `first` on, and return where they end."""
        end = first
        for winner in range(self.board.seats):
            if not self.moves.may_win_this_trick(winner):
                continue
            for suit in range(SUITS):
                rest = self.moves.winning_cards(winner, suit)
                while rest:
                    best = self.board.lowest(rest)
                    rest ^= BIT[best]
                    if self._has_a_trick(suit, best, winner):
                        self._insert_plan(first, end, suit, best)
                        end += 1
        return end

    def _has_a_trick(self, suit: int, best: int, winner: int) -> bool:
        """If a plan has, this also finds the cheapest: each seat plays its first card."""
        self.cheapest_cost = self.ordering.cost_of_plan(suit, best, winner)
        self.cheapest_trick = BIT[best]
        for seat in range(self.board.seats):
            if seat != winner:
                cards = self.moves.losing_cards(seat, suit, best, winner)
                if not cards:
                    return False
                card = self.ordering.first_of(cards)
                self.cheapest_cost += self.ordering.cost_of_card(card)
                self.cheapest_trick |= BIT[card]
        return True

    def _insert_plan(self, first: int, end: int, suit: int, best: int) -> None:
        plan = (self.cheapest_cost + TOO_DEAR) << PLAN_COST_AT | suit << SUIT_AT | best
        index = end
        while index > first and self.plans[index - 1] > plan:
            self.plans[index] = self.plans[index - 1]
            self.cheapest_tricks[index] = self.cheapest_tricks[index - 1]
            index -= 1
        self.plans[index] = plan
        self.cheapest_tricks[index] = self.cheapest_trick
