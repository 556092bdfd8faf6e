"""A hash table in one flat array. Compiled, it is several times quicker than a dict of tuples."""

from crew_solver.engines.search.arrays import zeros

FIRST_SIZE = 256
WORDS = 3
"""In a slot: the two halves of the key, and the value."""

# Any odd factors of 31 bits would do. With keys folded to 31 bits, nothing overflows.
HALF_BITS = 31
HALF = (1 << HALF_BITS) - 1
FIRST_FACTOR = 1327217885
SECOND_FACTOR = 1779033703


class Table:
    """From two integers of up to 63 bits to positive ones. It keeps the whole key."""

    def __init__(self) -> None:
        self.size = FIRST_SIZE
        self.count = 0
        self.slots = zeros(WORDS * FIRST_SIZE)
        self.latest = 0
        """The slot that was read last."""

    def get(self, first: int, second: int) -> int:
        """One of the key's values, or 0 if it has none."""
        return self._find(first, second, self._home_of(first, second))

    def get_another(self) -> int:
        """The next value of the key that was read last, or 0 if it has no more."""
        at = WORDS * self.latest
        return self._find(self.slots[at], self.slots[at + 1], self.latest + 1)

    def add(self, first: int, second: int, value: int) -> None:
        """The key keeps the values that it has."""
        slot = self._home_of(first, second) & self.size - 1
        while self.slots[WORDS * slot + 2]:
            slot = slot + 1 & self.size - 1
        self.slots[WORDS * slot] = first
        self.slots[WORDS * slot + 1] = second
        self.slots[WORDS * slot + 2] = value
        self.count += 1
        if 2 * self.count > self.size:
            self._grow()

    def _home_of(self, first: int, second: int) -> int:
        slot = ((first ^ first >> HALF_BITS) & HALF) * FIRST_FACTOR
        slot += ((second ^ second >> HALF_BITS) & HALF) * SECOND_FACTOR
        return slot ^ slot >> HALF_BITS ^ slot >> HALF_BITS // 2

    def _find(self, first: int, second: int, slot: int) -> int:
        while True:
            slot &= self.size - 1
            at = WORDS * slot
            if not self.slots[at + 2] or (self.slots[at] == first and self.slots[at + 1] == second):
                self.latest = slot
                return self.slots[at + 2]
            slot += 1

    def _grow(self) -> None:
        old, old_size = self.slots, self.size
        self.size *= 4
        self.count = 0
        self.slots = zeros(WORDS * self.size)
        for slot in range(old_size):
            at = WORDS * slot
            if old[at + 2]:
                self.add(old[at], old[at + 1], old[at + 2])
