"""Where the results of the colours' own games are kept, for all the deals of one mission.

A colour's game depends on the goals, on the rockets, and on who holds the colour's cards. A
distress signal changes only the last, and two signals that differ in one card differ in two colours
at most. Only the cost of a game looks at the other colours, and that is no more than a guide.
"""

from array import array

from crew_solver.engines.search.bits import COLOURS, RANKS

SETS_OF_ROCKETS = 16
ROOM_OF_A_GAME = SETS_OF_ROCKETS << RANKS

GROWTH = 8
MOST_GAMES = 256


class Memory:
    def __init__(self) -> None:
        self.results = array("q")
        """For each game, by rockets left and ranks left: the result plus 1, or 0 if unknown."""
        self._starts: dict[int, int] = {}

    def make_room(self) -> None:
        """For the games of one more deal. A search that is under way keeps the old results."""
        games = len(self.results) // ROOM_OF_A_GAME
        if len(self._starts) + COLOURS > games:
            games = min(max(GROWTH * games, COLOURS), MOST_GAMES)
            self.results = array("q", [0]) * (games * ROOM_OF_A_GAME)
            self._starts = {}

    def start_of(self, layout: int) -> int:
        """The place of a game in `results`. Its layout names the colour and each card's holder."""
        return self._starts.setdefault(layout, len(self._starts) * ROOM_OF_A_GAME)
