"""The instinct: a network with one hidden layer, in whole numbers, so that all builds agree.

Each value of each cue has a row of weights. The rows of an option's cues are added up, negative
sums are cut off, and the decision's output row weighs the rest into the option's score.
"""

from crew_solver.engines.search.blind.terms import (
    CUE_PART,
    CUES,
    MOST_ACTIVE_CUES,
    NEURONS,
    VALUES_OF_A_CUE,
)

Weights = memoryview
"""Signed bytes, a row of `NEURONS` after another. A decision's first row is its output row."""


class Network:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.first_row = 0
        self.rows = [0] * MOST_ACTIVE_CUES
        self.count = 0
        self.shared = 0
        """So many of the rows are the situation's, and the same for every option."""
        self.shared_sums = [0] * NEURONS
        self.sums = [0] * NEURONS

    def begin(self, decision: int) -> None:
        self.first_row = decision * CUES * VALUES_OF_A_CUE
        self.count = 0
        self.shared = 0

    def note(self, cue: int, first: int, second: int, third: int) -> None:
        """Cues are numbered from 1. A part that is too large counts as the largest."""
        value = min(first, CUE_PART - 1) * CUE_PART + min(second, CUE_PART - 1)
        value = value * CUE_PART + min(third, CUE_PART - 1)
        self.rows[self.count] = self.first_row + cue * VALUES_OF_A_CUE + value
        self.count += 1

    def share(self) -> None:
        """The cues so far hold for every option."""
        for neuron in range(NEURONS):
            self.sums[neuron] = 0
        self._add_rows()
        for neuron in range(NEURONS):
            self.shared_sums[neuron] = self.sums[neuron]
        self.shared = self.count

    def begin_option(self) -> None:
        self.count = self.shared

    def score(self) -> int:
        for neuron in range(NEURONS):
            self.sums[neuron] = self.shared_sums[neuron]
        self._add_rows()
        output = self.first_row * NEURONS
        score = 0
        for neuron in range(NEURONS):
            score += max(0, self.sums[neuron]) * self.weights[output + neuron]
        return score

    def active_rows(self) -> list[int]:
        return [self.rows[index] for index in range(self.count)]

    def _add_rows(self) -> None:
        for index in range(self.shared, self.count):
            at = self.rows[index] * NEURONS
            for neuron in range(NEURONS):
                self.sums[neuron] += self.weights[at + neuron]
