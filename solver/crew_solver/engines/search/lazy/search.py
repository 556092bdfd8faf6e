"""The lazy search itself: depth first, with the most promising trick first."""

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import (
    ALL_SEATS,
    ANY_CARD,
    CARDS_AT,
    COLOURS,
    LED_SUIT_AT,
    LOST,
    NIBBLE,
    OUT_OF_NODES,
    SHEDDERS_AT,
    WON,
    FoundTrick,
)
from crew_solver.engines.search.board import Bitboard
from crew_solver.engines.search.lazy.bounds import Bounds
from crew_solver.engines.search.lazy.colours import Colours
from crew_solver.engines.search.lazy.guide import Guide
from crew_solver.engines.search.lazy.losses import Losses
from crew_solver.engines.search.lazy.memory import Memory
from crew_solver.engines.search.lazy.suit_games import SuitGames
from crew_solver.engines.search.lazy.tricks import Tricks

BIT = bits.BIT
BIT_OF_STATE = bits.BIT_OF_STATE
SUIT = bits.SUIT
SUIT_OF = bits.SUIT_OF

MOST_TASKS_THAT_COUNT = 15


class LazySearch:
    """For a board with no draw ahead."""

    def __init__(self, board: Bitboard, memory: Memory | None = None) -> None:
        """Searches may share a memory if their boards differ only by a distress signal."""
        self.board = board
        self.colours = Colours(board, SuitGames(board, memory or Memory()))
        self.bounds = Bounds(board, self.colours)
        self.losses = Losses(board, self.colours)
        self.guide = Guide(self.bounds)
        self.tricks = Tricks(self.colours, self.losses, self.bounds, self.guide)
        self.nodes = 0
        self.promise = 0
        """The nodes again, each counted four times over for every task that is done in it."""
        self.node_limit = 0
        self.line: list[FoundTrick] = []
        """After a win: its tricks, from the last to the first."""

    def run(self, nodes: int, seed: int) -> int:
        """One attempt. The positions that it proves lost stay known to the next."""
        self.node_limit = self.nodes + nodes
        self.line = []
        self.tricks.agenda.size = 0
        self.guide.start_attempt(seed)
        states = 0
        for suit in range(COLOURS):
            state = self.colours.state_of(suit, self.board.left & ~self._plain_discards())
            if not state:
                return OUT_OF_NODES if self.colours.is_full else LOST
            states |= state * BIT_OF_STATE[suit]
        is_between_tricks = not self.board.forced[self.board.leader]
        if is_between_tricks and not self.board.is_won() and self.bounds.is_lost(states):
            return LOST
        result = self._visit(states)
        return OUT_OF_NODES if self.colours.is_full and result == LOST else result

    def _plain_discards(self) -> int:
        """Those on the table."""
        board = self.board
        cards = 0
        for seat in range(board.seats):
            cards |= board.forced[seat]
        if not cards:
            return 0
        return (
            cards
            & ~SUIT[SUIT_OF[board.lowest(board.forced[board.leader])]]
            & ~self.colours.explicit
        )

    def _visit(self, states: int) -> int:
        board = self.board
        if board.is_won() and board.tricks_done() <= board.win_by:
            return WON
        if board.tricks_done() >= board.win_by:
            return LOST
        if self.nodes >= self.node_limit:
            return OUT_OF_NODES
        self.nodes += 1
        self.promise += BIT[2 * min(board.size(board.tasks & ~board.left), MOST_TASKS_THAT_COUNT)]
        agenda = self.tricks.agenda
        first = agenda.size
        self.tricks.list_from(states)
        while agenda.size > first:
            agenda.take_nearest(first)
            after = agenda.states
            trick = agenda.trick
            cards = trick >> CARDS_AT
            best = trick & ANY_CARD
            board.play(cards, board.holders[best], best)
            result = LOST
            if not self.losses.cover(after):
                result = self._visit(after)
                if result == LOST:
                    self.losses.add(after)
            board.undo()
            if result == WON:
                suit = trick >> LED_SUIT_AT & NIBBLE
                self.line.append((suit, cards, best, trick >> SHEDDERS_AT & ALL_SEATS))
            if result != LOST:
                return result
        return LOST
