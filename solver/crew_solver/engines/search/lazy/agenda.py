"""The tricks that are still to be tried, in all the positions of the line that is being searched.

It is a stack in one flat array. Compiled, that is quicker than sorted lists of tuples.
"""

from crew_solver.engines.search.arrays import doubled, zeros

FIRST_SIZE = 256
WORDS = 3
"""In an entry: the distance from a win, the states after the trick, and the trick."""


class Agenda:
    def __init__(self) -> None:
        self.entries = zeros(WORDS * FIRST_SIZE)
        self.size = 0

        # The result of `take_nearest`.
        self.states = 0
        self.trick = 0

    def add(self, distance: int, states: int, trick: int) -> None:
        at = WORDS * self.size
        if at == len(self.entries):
            self.entries = doubled(self.entries)
        self.entries[at] = distance
        self.entries[at + 1] = states
        self.entries[at + 2] = trick
        self.size += 1

    def take_nearest(self, first: int) -> None:
        """Of the entries from `first` on, remove the one that is nearest to a win."""
        self.size -= 1
        last = WORDS * self.size
        nearest = last
        for index in range(first, self.size):
            if self.entries[WORDS * index] < self.entries[nearest]:
                nearest = WORDS * index
        self.states = self.entries[nearest + 1]
        self.trick = self.entries[nearest + 2]
        for word in range(WORDS):
            self.entries[nearest + word] = self.entries[last + word]
