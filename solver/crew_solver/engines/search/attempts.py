"""The attempts on one board: short and eager at first, then mostly lazy and ever longer.

A bad first trick is expensive to refute, so it is quicker to start again than to go on. Each
attempt has another move ordering, and knows the positions that the earlier ones proved lost. All
the numbers here are tuned.
"""

from crew_solver.engines.search.bits import LOST, NONE, OUT_OF_NODES, WON, FoundTrick
from crew_solver.engines.search.board import Bitboard
from crew_solver.engines.search.depth_first import DepthFirstSearch
from crew_solver.engines.search.lazy.memory import Memory
from crew_solver.engines.search.lazy.search import LazySearch

EAGER_NODES = 20
NOISES = 5
NOISE = [4, 130, 280, 170, 460]
WIDTHS = 6
WIDTH = [2, 1, 1, 1, 2, 0]
EAGER_ATTEMPTS_TO_A_LONGER = 8

LAZY_NODES = 30
LAZY_ATTEMPTS_TO_A_LONGER = 5
LAZY_SHARE = 12
LAZY_SHARE_WITH_SPECIAL_RULES = 2
"""How many nodes the lazy search gets for each of the eager one's."""

# Two primes that spread the attempts' seeds apart.
SEED_STEP = 1009
ATTEMPT_STEP = 7919


class Attempts:
    def __init__(
        self, board: Bitboard, seed: int, eager_at_first: int, memory: Memory | None = None
    ) -> None:
        """The lazy search is dear to set up, so it waits for so many eager attempts.

        With none, it gets a head start. Its `memory` may be that of other distress signals.
        """
        self.board = board
        self.seed = seed
        self.eager_at_first = eager_at_first
        self.eager = DepthFirstSearch(board)
        self.lazy: LazySearch
        self.has_lazy = False
        self.memory = memory
        self.eager_attempts = 0
        self.lazy_attempts = 0
        self.eager_nodes = 0
        self.lazy_nodes = 0
        self.was_lazy = False

    def nodes(self) -> int:
        return self.eager_nodes + self.lazy_nodes

    def promise(self) -> int:
        """The more it is, the nearer the attempts have come to a win."""
        return self.eager_nodes + (self.lazy.promise if self.has_lazy else 0)

    def make_one(self) -> int:
        """WON, LOST, or anything else if it is still open."""
        self.was_lazy = self._is_the_lazy_ones_turn()
        return self._lazy_attempt() if self.was_lazy else self._eager_attempt()

    def is_lost_whatever_is_passed(self) -> bool:
        return self.eager.pruning.is_lost_by_counts()

    def _is_the_lazy_ones_turn(self) -> bool:
        """It knows how to aim at tasks, and only the eager one how to aim at special rules."""
        board = self.board
        if self.eager_attempts < self.eager_at_first or board.draw_ahead():
            return False
        has_special_rules = (
            board.to_the_end or board.must_win | board.never_win or board.groups or board.open_tasks
        )
        share = LAZY_SHARE_WITH_SPECIAL_RULES if has_special_rules else LAZY_SHARE
        head_start = 0 if self.eager_at_first else EAGER_NODES
        return self.lazy_nodes <= share * max(self.eager_nodes, head_start)

    def _eager_attempt(self) -> int:
        """Short, narrow attempts find the wins. Only those of full width grow, to prove losses."""
        count = self.eager_attempts
        self.eager_attempts += 1
        width = WIDTH[count % WIDTHS]
        nodes = EAGER_NODES if width else EAGER_NODES * (1 + count // EAGER_ATTEMPTS_TO_A_LONGER)
        before = self.eager.nodes
        noise = NOISE[(count + self.seed) % NOISES]
        result = self.eager.run(nodes, noise, self._seed_of(count + 1), width)
        self.eager_nodes += self.eager.nodes - before
        return result

    def _lazy_attempt(self) -> int:
        if not self.has_lazy:
            self.lazy = LazySearch(self.board, self.memory)
            self.has_lazy = True
        self.lazy_attempts += 1
        nodes = LAZY_NODES * (1 + self.lazy_attempts // LAZY_ATTEMPTS_TO_A_LONGER)
        before = self.lazy.nodes
        result = self.lazy.run(nodes, self._seed_of(self.lazy_attempts))
        self.lazy_nodes += max(1, self.lazy.nodes - before)
        return result

    def _seed_of(self, attempt: int) -> int:
        return (self.seed * SEED_STEP + attempt) * ATTEMPT_STEP

    def judge(self, seat: int, cards: list[int], nodes: int) -> list[tuple[int, list[FoundTrick]]]:
        """Each of the seat's cards as the next on the table, with about so many nodes for each.

        It gives each card's result and, for a win, the tricks. What is proved under one card saves
        work under the others.
        """
        judgements = []
        for card in cards:
            self.board.force(seat, card)
            self.eager_attempts = self.lazy_attempts = self.eager_nodes = self.lazy_nodes = 0
            result = OUT_OF_NODES
            while result != WON and result != LOST and self.nodes() < nodes:
                result = self.make_one()
            judgements.append((result, self.line() if result == WON else []))
        self.board.force(seat, NONE)
        return judgements

    def line(self) -> list[FoundTrick]:
        """After a win."""
        return (self.lazy.line if self.was_lazy else self.eager.line)[::-1]
