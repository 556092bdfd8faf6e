"""Random numbers that are the same on every machine: those of the Lehmer generator MINSTD."""

from crew_solver.engines.search.bits import RANDOM_MODULUS

MULTIPLIER = 48271
BITS = 31


class Noise:
    def __init__(self) -> None:
        self.state = 1

    def seed(self, seed: int) -> None:
        self.state = seed % (RANDOM_MODULUS - 1) + 1

    def below(self, limit: int) -> int:
        """The state is a fraction of 2**BITS, and this is that fraction of `limit`."""
        self.state = self.state * MULTIPLIER % RANDOM_MODULUS
        return self.state * limit >> BITS
