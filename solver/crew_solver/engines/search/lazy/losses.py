"""The positions that the lazy search has proved lost.

A state is a set of remainders, so a position is also lost if each of its states is a part of that
colour's state in a lost one. Such positions have the same shapes, so those are the key.
"""

from crew_solver.engines.search.bits import (
    ALL_RANKS,
    COLOURS,
    FIRST_ROCKET,
    NIBBLE_BITS,
    RANKS,
    STATE,
    STATE_BITS,
)
from crew_solver.engines.search.board import Bitboard
from crew_solver.engines.search.lazy.colours import Colours
from crew_solver.engines.search.table import Table

LEADER_BITS = 3


class Losses:
    def __init__(self, board: Bitboard, colours: Colours) -> None:
        self.board = board
        self.colours = colours
        self.table = Table()

    def cover(self, states: int) -> bool:
        """Whether the board, with its colours in these states, is known to be lost."""
        lost = self.table.get(self._key(states), self.board.progress())
        while lost and not self._is_part_of(states, lost):
            lost = self.table.get_another()
        return lost != 0

    def add(self, states: int) -> None:
        self.table.add(self._key(states), self.board.progress(), states)

    def _key(self, states: int) -> int:
        board = self.board
        key = board.left >> FIRST_ROCKET
        for suit in range(COLOURS):
            shape = self.colours.shapes[states >> STATE_BITS * suit & STATE]
            key = key << RANKS | shape & ALL_RANKS
        return (key << NIBBLE_BITS | board.depth) << LEADER_BITS | board.leader

    def _is_part_of(self, states: int, others: int) -> bool:
        for suit in range(COLOURS):
            members = self.colours.members[states >> STATE_BITS * suit & STATE]
            if members & ~self.colours.members[others >> STATE_BITS * suit & STATE]:
                return False
        return True
