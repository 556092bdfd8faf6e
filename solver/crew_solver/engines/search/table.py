"""A hash table in one flat array. Compiled, it is several times quicker than a dict of tuples."""

from array import array

FIRST_SIZE = 256
WORDS = 3
"""In a slot: the two halves of the key, and the value."""

# Any odd factors of 31 bits would do. With keys folded to 31 bits, nothing overflows.
HALF_BITS = 31
HALF = (1 << HALF_BITS) - 1
FIRST_FACTOR = 1327217885
SECOND_FACTOR = 1779033703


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
        slot = ((first ^ first >> HALF_BITS) & HALF) * FIRST_FACTOR
        slot += ((second ^ second >> HALF_BITS) & HALF) * SECOND_FACTOR
        slot ^= slot >> HALF_BITS ^ slot >> HALF_BITS // 2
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
