"""Counts the lines that the move generator gives, so that tests can compare it with the referee."""

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import SUITS
from crew_solver.engines.search.board import Bitboard
from crew_solver.engines.search.moves import Moves

BIT = bits.BIT


class Perft:
    def __init__(self, board: Bitboard) -> None:
        self.board = board
        self.moves = Moves(board)

    def lines(self, tricks: int) -> int:
        """In how many ways so many more tricks can be played."""
        if tricks == 0:
            return 1
        self.moves.prepare(False)
        total = 0
        for winner in range(self.board.seats):
            for suit in range(SUITS):
                rest = self.moves.winning_cards(winner, suit)
                while rest and self.moves.may_win_this_trick(winner):
                    best = self.board.lowest(rest)
                    rest ^= BIT[best]
                    total += self._lines_of_plan(tricks, suit, best, winner, 0, BIT[best])
        return total

    def _lines_of_plan(
        self, tricks: int, suit: int, best: int, winner: int, seat: int, cards: int
    ) -> int:
        if seat == winner:
            seat += 1
        total = 0
        if seat < self.board.seats:
            rest = self.moves.losing_cards(seat, suit, best, winner)
            while rest:
                card = self.board.lowest(rest)
                rest ^= BIT[card]
                total += self._lines_of_plan(
                    tricks, suit, best, winner, seat + 1, cards | BIT[card]
                )
        elif self.board.play(cards, winner, best):
            total = self.lines(tricks - 1)
            self.board.undo()
        return total
