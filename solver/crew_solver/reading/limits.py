"""Bounds on input, far above any real game, so that nothing can exhaust time or memory."""

GAME_CHARACTERS = 200_000
LINES_TO_SKIP = 300_000
"""Past so many lines of a game that is too long, the rest of the file is not looked at."""
LIST_CHARACTERS = 20_000_000
"""A JSON list is held whole. JSON Lines and YAML are streams, and may be of any length."""
NESTING = 20
ALIASES = 100
VALUES = 20_000
"""In one game, with each alias counted as all that it stands for."""
CARDS_IN_A_VALUE = 200
NAME_CHARACTERS = 60
FAULTS = 30
