"""Where the results of the colours' own games are kept, for all the deals of one mission.

A colour's game depends on the goals, on the rockets, and on where the colour's cards lie. A
distress signal changes only the last, and two signals that differ in one card differ in few
colours. Only the cost of a game looks at the other colours, and that is no more than a guide.
"""

from crew_solver.engines.search.arrays import doubled, zeros
from crew_solver.engines.search.bits import COLOURS, RANKS
from crew_solver.engines.search.table import Table

ROOM_OF_A_GAME = 1 << RANKS


class Memory:
    def __init__(self) -> None:
        self.results = zeros(COLOURS * ROOM_OF_A_GAME)
        """For each game and the ranks that are left: the result plus 1, or 0 if it is unknown."""
        self.ends = Table()
        self.end = 0

    def start_of(self, layout: int, circumstances: int) -> int:
        """The place in `results` of the game that these two numbers describe."""
        end = self.ends.get(layout, circumstances)
        if not end:
            if self.end == len(self.results):
                self.results = doubled(self.results)
            end = self.end = self.end + ROOM_OF_A_GAME
            self.ends.add(layout, circumstances, end)
        return end - ROOM_OF_A_GAME
