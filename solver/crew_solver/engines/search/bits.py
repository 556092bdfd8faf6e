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
ALL_SEATS = (1 << MOST_SEATS) - 1
MOST_GROUPS = 2
DEPTHS = 14
"""The start, and the position after each of up to 13 tricks."""
MOST_PLANS = 64
"""In one position: 36 colour cards may win their own suit, and 4 rockets any of 5 suits."""
REMEMBERED_WINS = 61
"""For so many sets of tasks, the lazy search remembers how many tricks they take. A prime."""

RANKS = 9
ALL_RANKS = (1 << RANKS) - 1
ROCKETS = 4
"""The number of their suit."""
FIRST_ROCKET = RANKS * ROCKETS

NONE = -1
"""In place of a seat, a card, a suit or a count, where there is none."""
NEVER = 999
"""Greater than any real cost or count. As a cost, it means that a thing cannot be done."""

RANDOM_MODULUS = 2147483647

NIBBLE_BITS = 4
NIBBLE = (1 << NIBBLE_BITS) - 1
"""A small count for each seat is packed into one integer, with so many bits for each."""

STATE_BITS = 14
STATE = (1 << STATE_BITS) - 1
"""The lazy search packs the numbers of the four colours' states into one integer likewise."""

ANY_WINNER = MOST_SEATS
"""In place of a round's winner, for a trick that a rocket takes."""

# A round of a colour is one integer. From its low end: its explicit ranks, its winner, the lowest
# rank that may have won, a bit for each seat in it, the same for those with a plain card, and the
# state after it.
WINNER_AT = RANKS
BEST_AT = WINNER_AT + NIBBLE_BITS
FOLLOWERS_AT = BEST_AT + NIBBLE_BITS
PLAIN_AT = FOLLOWERS_AT + MOST_SEATS
AFTER_AT = PLAIN_AT + MOST_SEATS

# A trick of the lazy search is one integer. From its low end: the winning card, the led suit, a bit
# for each seat that sheds the suit, and its explicit cards. If a plain card wins, only its holder
# is right: a state does not know the ranks of plain cards.
CARD_BITS = 6
ANY_CARD = (1 << CARD_BITS) - 1
LED_SUIT_AT = CARD_BITS
SHEDDERS_AT = LED_SUIT_AT + NIBBLE_BITS
CARDS_AT = SHEDDERS_AT + MOST_SEATS

# The result of a colour's own game is one integer. From its low end: a nibble for the fewest
# discards that each seat needs, one for the fewest rounds, one for the most, and the least cost.
# Each of these may come from a different line.
FEWEST_ROUNDS_AT = NIBBLE_BITS * MOST_SEATS
MOST_ROUNDS_AT = FEWEST_ROUNDS_AT + NIBBLE_BITS
COST_AT = MOST_ROUNDS_AT + NIBBLE_BITS

# The results of a search. It is UNFINISHED if a limit on its width left some tricks untried.
LOST, WON, OUT_OF_NODES, UNFINISHED = range(4)

FoundTrick = tuple[int, int, int, int]
"""The led suit, the cards that the search has settled on, the winning card, and a bit for each seat
that sheds the suit. The eager search settles on all the cards."""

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

BIT_OF_STATE = [1 << STATE_BITS * suit for suit in range(COLOURS)]
"""The lowest bit of each colour's place among the packed states."""

# These three take the nine bits of one suit.
COUNT = [ranks.bit_count() for ranks in range(ALL_RANKS + 1)]
LOWEST = [(ranks & -ranks).bit_length() - 1 for ranks in range(ALL_RANKS + 1)]
HIGHEST = [ranks.bit_length() - 1 for ranks in range(ALL_RANKS + 1)]
