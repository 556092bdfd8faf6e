"""A hash table in one flat array. Compiled, it is several times quicker than a dict of tuples."""

from array import array

from crew_solver.engines.search.bits import LARGE_PRIME

FIRST_SIZE = 256
WORDS = 3
"""In a slot: the two halves of the key, and the value."""

# Any odd factors would do.
FIRST_FACTOR = 40503
SECOND_FACTOR = 2654435


class Table:
    """From two integers of up to 63 bits to a positive one. It keeps the whole key."""

    def __init__(self) -> None:
        self.size = FIRST_SIZE
        self.count = 0
        self.slots = array("q", [0]) * (WORDS * FIRST_SIZE)

    def get(self, first: int, second: int) -> int:
        """0 if the key is not there."""
        return self.slots[self._place_of(first, second) + 2]

    def put(self, first: int, second: int, value: int) -> None:
        at = self._place_of(first, second)
        if not self.slots[at + 2]:
            self.count += 1
        self.slots[at] = first
        self.slots[at + 1] = second
        self.slots[at + 2] = value
        if 2 * self.count > self.size:
            self._grow()

    def _place_of(self, first: int, second: int) -> int:
        slot = (
            first % LARGE_PRIME * FIRST_FACTOR + second % LARGE_PRIME * SECOND_FACTOR
        ) % LARGE_PRIME
        while True:
            slot &= self.size - 1
            at = WORDS * slot
            if not self.slots[at + 2] or (self.slots[at] == first and self.slots[at + 1] == second):
                return at
            slot += 1

    def _grow(self) -> None:
        old, old_size = self.slots, self.size
        self.size *= 4
        self.count = 0
        self.slots = array("q", [0]) * (WORDS * self.size)
        for slot in range(old_size):
            at = WORDS * slot
            if old[at + 2]:
                self.put(old[at], old[at + 1], old[at + 2])
