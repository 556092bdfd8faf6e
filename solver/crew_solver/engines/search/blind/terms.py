"""The constants of the playouts. Like those of `bits`, they are compiled in as literals."""

# The decisions of a seat.
DECISIONS = 4
PICK, CALL, LEAD, FOLLOW = range(DECISIONS)
MOST_OPTIONS = 36

CUES = 40
CUE_PART = 8
"""A cue's value has three parts, each below this."""
VALUES_OF_A_CUE = CUE_PART**3
MOST_ACTIVE_CUES = 256
NEURONS = 64

WIN = 100
NEAR_WIN = 12
"""The outcome of a playout. A lost one gets up to this much, for how far it came."""

MANY = 4
SURELY = 5
"""How likely a seat is to have one of some cards: from 0 to MANY that it may have, or SURELY."""

# What a card is to the seat.
PLAIN, OWN_TASK, OTHERS_TASK, HAS_TO_WIN, MIGHT_WIN, MAY_NOT_WIN, OPEN_TASK = range(7)

# Where a card is.
IN_HAND, WITH_ITS_OWNER, WITH_ANOTHER, PERHAPS_WITH_ITS_OWNER, ELSEWHERE = range(5)

# What a seat wants of this trick.
NOTHING, LATER, A_TASK, A_TASK_OF_THIS_SUIT, TO_LOSE, TO_LOSE_AGAIN, A_TRICK, THIS_TRICK = range(8)
