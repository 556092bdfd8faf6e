"""The search's constants.

A card is a number from 0 to 39: nine for each colour, rising, and then the rockets. A set of cards
is a mask with a bit for each. Lookup tables stand in for bit tricks, since they are quick both in C
and in Python. A module takes a table by assignment, not by import, so that Cython can copy it into
a C array. The integers need no such care: `setup.py` compiles them in as literals.
"""

CARDS = 40
SUITS = 5
COLOURS = 4
MOST_SEATS = 5
MOST_GROUPS = 4
DEPTHS = 14
"""The start, and the position after each of up to 13 tricks."""
MOST_PLANS = 64
"""In one position: 36 colour cards may win their own suit, and 4 rockets any of 5 suits."""

RANKS = 9
ALL_RANKS = (1 << RANKS) - 1
ROCKETS = 4
"""The number of their suit."""
FIRST_ROCKET = RANKS * ROCKETS

NONE = -1
"""In place of a seat, a card, a suit or a count, where there is none."""
NEVER = 999
"""Greater than any real cost or count. As a cost, it means that a thing cannot be done."""

# The results of a search. It is UNFINISHED if a limit on its width left some tricks untried.
LOST, WON, OUT_OF_NODES, UNFINISHED = range(4)

BIT = [1 << card for card in range(CARDS)]
SUIT_OF = [card // RANKS for card in range(CARDS)]
SUIT = [sum(BIT[card] for card in range(CARDS) if SUIT_OF[card] == suit) for suit in range(SUITS)]
"""The cards of each suit."""
BEATS = [(SUIT[SUIT_OF[card]] | SUIT[ROCKETS]) & -(2 << card) for card in range(CARDS)]
"""For each card, the cards that take a trick from it."""

BIT_MODULUS = 67
"""The bits of the 40 cards all leave different remainders when they are divided by this."""
CARD_BY_REMAINDER = [0] * BIT_MODULUS
for _card in range(CARDS):
    CARD_BY_REMAINDER[BIT[_card] % BIT_MODULUS] = _card

# These three take the nine bits of one suit.
COUNT = [ranks.bit_count() for ranks in range(ALL_RANKS + 1)]
LOWEST = [(ranks & -ranks).bit_length() - 1 for ranks in range(ALL_RANKS + 1)]
HIGHEST = [ranks.bit_length() - 1 for ranks in range(ALL_RANKS + 1)]
