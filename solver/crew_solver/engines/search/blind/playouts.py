"""What becomes of each option of a decision, if all seats follow their instinct afterwards."""

from crew_solver.engines.search.blind.cues import Cues
from crew_solver.engines.search.blind.network import Network, Weights
from crew_solver.engines.search.blind.state import State
from crew_solver.engines.search.blind.terms import NEAR_WIN, WIN


class Playouts:
    def __init__(self, state: State, weights: Weights) -> None:
        self.state = state
        self.board = state.board
        self.network = Network(weights)
        self.cues = Cues(state, self.network)
        self.saved = State(state.board, state.commander, state.radio_from, False)
        self.saved_depth = 0
        self.saved_open_tasks = 0

    def options(self) -> list[int]:
        return [self.state.options[index] for index in range(self.state.list_options())]

    def scores(self, options: list[int]) -> list[int]:
        """How much the instinct likes each. It sees no hidden card."""
        self.cues.of_the_situation()
        return [self._score_of(option) for option in options]

    def rows(self, options: list[int]) -> list[list[int]]:
        """For training: the rows of weights that each option's score comes from."""
        self.cues.of_the_situation()
        found = []
        for option in options:
            self.cues.of_an_option(option)
            found.append(self.network.active_rows())
        return found

    def outcomes(self, options: list[int]) -> list[int]:
        """WIN, or up to NEAR_WIN for a loss. The state is left as it was."""
        self._save()
        found = []
        for option in options:
            self.state.choose(option)
            found.append(self.play_to_the_end())
            self._restore()
        return found

    def outcome(self) -> int:
        """Likewise, if this decision too is made by instinct."""
        self._save()
        found = self.play_to_the_end()
        self._restore()
        return found

    def _save(self) -> None:
        self.saved.copy_from(self.state)
        self.saved_depth = self.board.depth
        self.saved_open_tasks = self.board.open_tasks

    def _restore(self) -> None:
        while self.board.depth > self.saved_depth:
            self.board.undo()
        self.board.reopen_tasks(self.saved_open_tasks)
        self.state.copy_from(self.saved)

    def play_to_the_end(self) -> int:
        state, board = self.state, self.board
        while not state.is_over():
            state.choose(self.by_instinct())
        if state.is_won():
            return WIN
        if board.tasks | board.must_win:
            goals = board.tasks | board.must_win
            return NEAR_WIN * board.size(goals & ~board.left) // board.size(goals)
        if board.to_the_end or board.never_win:
            return NEAR_WIN * board.tricks_done() // board.last_trick
        return 0

    def by_instinct(self) -> int:
        state = self.state
        count = state.list_options()
        best = state.options[0]
        if count > 1:
            self.cues.of_the_situation()
            highest = self._score_of(best)
            for index in range(1, count):
                score = self._score_of(state.options[index])
                if score > highest:
                    best = state.options[index]
                    highest = score
        return best

    def _score_of(self, option: int) -> int:
        self.cues.of_an_option(option)
        return self.network.score()
