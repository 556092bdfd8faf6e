"""The search's constants. A set of cards is a 40-bit mask: nine bits a suit, rockets last.

Lookup tables stand in for bit tricks, since they are quick both in C and in Python. A module
takes them by assignment, not by import, so that Cython can copy them into C arrays.
"""

ROCKETS = 4
NOBODY = -1
NEVER = 999

LOST, WON, OUT_OF_NODES, UNFINISHED = range(4)

BIT = [1 << card for card in range(40)]
SUIT = [(511 << 9 * suit) & (2**40 - 1) for suit in range(5)]

BEATS = [(SUIT[card // 9] | SUIT[ROCKETS]) & -(2 << card) for card in range(40)]
"""For each card, the cards that take a trick from it."""

POWER = [next((card for card in range(40) if BIT[card] % 67 == rest), 0) for rest in range(67)]
"""The card of a single bit, by its remainder: no two of the 40 leave the same one."""

# These three take the nine bits of one suit.
COUNT = [ranks.bit_count() for ranks in range(512)]
LOWEST = [(ranks & -ranks).bit_length() - 1 for ranks in range(512)]
HIGHEST = [ranks.bit_length() - 1 for ranks in range(512)]
