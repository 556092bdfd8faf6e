"""Bounds that prove a position lost between two tricks. Each has to hold in every line."""

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import (
    CARDS,
    COLOURS,
    FIRST_ROCKET,
    MOST_SEATS,
    NEVER,
    NONE,
    ROCKETS,
)
from crew_solver.engines.search.board import Bitboard
from crew_solver.engines.search.ways import Ways

BEATS = bits.BEATS
BIT = bits.BIT
SUIT = bits.SUIT


class Pruning:
    """It keeps the easiest way that it finds for each card, for the move ordering to aim at."""

    def __init__(self, board: Bitboard, ways: Ways) -> None:
        self.board = board
        self.ways = ways
        self.stuck_card = NONE
        """After a position is found lost, the card that had no way left, if that was the cause."""
        self.most_tricks = [0] * MOST_SEATS
        """How many more tricks each seat may win. Only set in a game that lasts to the end."""

        # The ways found: first for the cards that have to be won, then for those of groups.
        self.needed_ways = 0
        self.found_ways = 0
        self.way_card = [0] * (2 * CARDS)
        self.way_taker = [0] * (2 * CARDS)
        self.way_suit = [0] * (2 * CARDS)
        self.way_best = [0] * (2 * CARDS)
        self.way_effort = [0] * (2 * CARDS)

    def is_lost(self) -> bool:
        """False means only that no bound shows it."""
        board = self.board
        self.stuck_card = NONE
        self.needed_ways = 0
        self.found_ways = 0
        if board.draw_ahead():
            return False  # Every bound assumes that the cards stay where they are.
        if self.is_lost_by_counts():
            return True
        self.ways.prepare()
        rest = (board.tasks | board.must_win) & board.left
        while rest:
            card = board.lowest(rest)
            rest ^= BIT[card]
            if not self._can_be_won(card):
                self.stuck_card = card
                return True
        self.needed_ways = self.found_ways
        if board.must_win & board.ordered & board.left:
            for seat in range(board.seats):
                if not self._has_exits_for_its_rockets(seat):
                    return True
        for group in range(board.groups):
            if not self._enough_can_win(group):
                return True
        return False

    def is_lost_by_counts(self) -> bool:
        """These bounds look at no colour card, so they hold after any distress signal."""
        board = self.board
        if board.open_tasks and board.tricks_for_open_tasks() > board.win_by - board.tricks_done():
            return True
        if board.to_the_end:
            for seat in range(board.seats):
                if not self._tricks_can_suit(seat):
                    return True
        return False

    def _can_be_won(self, card: int) -> bool:
        board = self.board
        taker = board.holders[card] if board.must_win & BIT[card] else board.owner[card]
        if taker == NONE:
            taker = self._easiest_taker(card)
        return taker != NONE and self._has_a_way(card, taker)

    def _easiest_taker(self, card: int) -> int:
        """Of an open task. NONE if no seat has a way."""
        taker = NONE
        least = NEVER
        for seat in range(self.board.seats):
            if least > 0 and not self.ways.banned[seat] & BIT[card]:
                effort = self.ways.easiest(card, seat)
                if effort < least:
                    taker = seat
                    least = effort
        return taker

    def _enough_can_win(self, group: int) -> bool:
        board = self.board
        lacking = board.group_lacks(group)
        able = 0
        rest = board.group_cards[group] & board.left
        while rest and lacking:
            card = board.lowest(rest)
            rest ^= BIT[card]
            if self._has_a_way(card, board.holders[card]):
                able += 1
        return able >= lacking

    def _has_a_way(self, card: int, taker: int) -> bool:
        if self.ways.easiest(card, taker) == NEVER:
            return False
        at = self.found_ways
        self.way_card[at] = card
        self.way_taker[at] = taker
        self.way_suit[at] = self.ways.suit
        self.way_best[at] = self.ways.best
        self.way_effort[at] = self.ways.effort
        self.found_ways += 1
        return True

    def _has_exits_for_its_rockets(self, seat: int) -> bool:
        """A rocket that has to win before another seat's cannot be led, so it has to take a colour.

        For each of those the seat must be off lead, and it is on lead again afterwards.
        """
        board = self.board
        own = board.cards_of(seat)
        others = board.left & ~own
        waiting = others & board.must_win & SUIT[ROCKETS] & ~board.face_down
        exit_rockets = 0
        needed = 0 if seat == board.leader else -1
        for rocket in range(FIRST_ROCKET, CARDS):
            if own & board.must_win & BIT[rocket] and board.later[rocket] & waiting:
                needed += 1
                exit_rockets |= others & SUIT[ROCKETS] & ~board.later[rocket]
        exits = board.size(exit_rockets)
        for suit in range(COLOURS):
            if own & SUIT[suit]:
                higher = others & SUIT[suit] & BEATS[board.lowest(own & SUIT[suit])]
                exits += min(board.size(higher), board.size_in(own, suit))
        return needed <= exits

    def _tricks_can_suit(self, seat: int) -> bool:
        """Whether the seat can still reach its quota, and its rockets need not win too often."""
        board = self.board
        most = 0
        for trick in range(board.tricks_done(), board.last_trick):
            most += board.may_win[trick] >> seat & 1
        if board.quota[seat] != NONE:
            lacking = board.quota[seat] - board.tricks_won(seat)
            if lacking > most:
                return False
            most = lacking
        self.most_tricks[seat] = most
        return self._rockets_can_lose(seat, 0 if board.no_rocket >> seat & 1 else most)

    def _rockets_can_lose(self, seat: int, may_win: int) -> bool:
        """A rocket that neither wins nor is left over needs a higher one from another seat.

        Each of those is played only once, so it covers only one of the seat's rockets.
        """
        board = self.board
        own = board.cards_of(seat)
        left_over = board.size(own) - board.tricks_left()
        ways_out = may_win + left_over
        for rocket in range(CARDS - 1, FIRST_ROCKET - 1, -1):
            if own & BIT[rocket]:
                ways_out -= 1
            elif board.left & BIT[rocket]:
                ways_out += 1
            if ways_out < 0:
                return False
        return True
