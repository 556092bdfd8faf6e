"""The 50 missions, as data."""

from dataclasses import dataclass
from enum import StrEnum

from crew_solver.game.tasks import Token


class Rule(StrEnum):
    """The special rules, by the names that a game's `rules` uses."""

    NO_TRICKS = "no-tricks"
    ONE_WINS = "one-wins"
    DRAW = "draw"
    ROCKETS_WIN = "rockets-win"
    NO_NINES = "no-nines"
    TWO_ONES_WIN = "two-ones-win"
    BALANCE = "balance"
    ONE_TRICK = "one-trick"
    COMMANDER_FIRST_AND_LAST = "commander-first-and-last"
    FIRST_AND_LAST = "first-and-last"
    ROCKETS_IN_ORDER = "rockets-in-order"
    ALL_PINK = "all-pink"
    OMEGA_LAST = "omega-last"
    SPLIT_TRICKS = "split-tricks"


class Sharing(StrEnum):
    """How the tasks get their owners: picked in turn, or given out by the commander."""

    DRAFT = "draft"
    DECISION = "decision"
    DISTRIBUTION = "distribution"


class TokenChange(StrEnum):
    """What the crew may do to the tokens before the draft."""

    SWAP = "swap"
    MOVE = "move"


@dataclass(frozen=True)
class Mission:
    tasks: int = 0
    token_marks: str = ""
    """The tokens, with spaces between them."""
    rules: tuple[Rule, ...] = ()
    sharing: Sharing = Sharing.DRAFT
    token_change: TokenChange | None = None
    dead_zone: bool = False
    """A radio call shows a card, and makes no claim about it."""
    radio_from: int = 1
    """The first trick before which the radio works."""
    silent_seat: bool = False
    """One seat has no radio."""

    @property
    def tokens(self) -> list[Token]:
        return [Token(mark) for mark in self.token_marks.split()]


FREE_PLAY = Mission()
"""What holds for a game that names no mission."""

FIRST_HAND_OVER = 25
"""From this mission on, a crew of five may hand over one task."""

LOGBOOK = {
    1: Mission(1),
    2: Mission(2),
    3: Mission(2, "1 2"),
    4: Mission(3),
    5: Mission(rules=(Rule.NO_TRICKS,)),
    6: Mission(3, "> >>", dead_zone=True),
    7: Mission(3, "omega"),
    8: Mission(3, "1 2 3"),
    9: Mission(rules=(Rule.ONE_WINS,)),
    10: Mission(4),
    11: Mission(4, "1", silent_seat=True),
    12: Mission(4, "omega", rules=(Rule.DRAW,)),
    13: Mission(rules=(Rule.ROCKETS_WIN,)),
    14: Mission(4, "> >> >>>", dead_zone=True),
    15: Mission(4, "1 2 3 4"),
    16: Mission(rules=(Rule.NO_NINES,)),
    17: Mission(2, rules=(Rule.NO_NINES,)),
    18: Mission(5, radio_from=2),
    19: Mission(5, "1", radio_from=3),
    20: Mission(2, sharing=Sharing.DECISION),
    21: Mission(5, "1 2", dead_zone=True),
    22: Mission(5, "> >> >>> >>>>"),
    23: Mission(5, "1 2 3 4 5", token_change=TokenChange.SWAP),
    24: Mission(6, sharing=Sharing.DISTRIBUTION),
    25: Mission(6, "> >>", dead_zone=True),
    26: Mission(rules=(Rule.TWO_ONES_WIN,)),
    27: Mission(3, sharing=Sharing.DECISION),
    28: Mission(6, "1 omega", radio_from=3),
    29: Mission(rules=(Rule.BALANCE,), dead_zone=True),
    30: Mission(6, "> >> >>>", radio_from=2),
    31: Mission(6, "1 2 3"),
    32: Mission(7, sharing=Sharing.DISTRIBUTION),
    33: Mission(rules=(Rule.ONE_TRICK,)),
    34: Mission(rules=(Rule.BALANCE, Rule.COMMANDER_FIRST_AND_LAST)),
    35: Mission(7, "> >> >>>"),
    36: Mission(7, "1 2", sharing=Sharing.DISTRIBUTION),
    37: Mission(4, sharing=Sharing.DECISION),
    38: Mission(8, radio_from=3),
    39: Mission(8, "> >> >>>", dead_zone=True),
    40: Mission(8, "1 2 3", token_change=TokenChange.MOVE),
    41: Mission(rules=(Rule.FIRST_AND_LAST,)),
    42: Mission(9),
    43: Mission(9, sharing=Sharing.DISTRIBUTION),
    44: Mission(rules=(Rule.ROCKETS_IN_ORDER,)),
    45: Mission(9, "> >> >>>"),
    46: Mission(rules=(Rule.ALL_PINK,)),
    47: Mission(10),
    48: Mission(3, "omega", rules=(Rule.OMEGA_LAST,)),
    49: Mission(10, "> >> >>>"),
    50: Mission(rules=(Rule.SPLIT_TRICKS,)),
}
