"""All that the app knows, which travels in the link."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from crew_solver.game.game import Game
from crew_solver.interview.entry import Entry
from crew_solver.knowledge.knowledge import Knowledge

VERSION = 1
MOST_OTHER_LINES = 12
_MOST_BYTES = 100_000

Screen = Literal["home", "editor", "board", "practice"]
Step = Literal["crew", "hands", "tasks", "more", "tricks"]
Tab = Literal["analysis", "review", "draft", "advice"]


class State(BaseModel):
    """People keep links, so later releases have to read this version."""

    version: Literal[1] = 1
    screen: Screen = "home"
    left: Screen | None = None
    """At home: the screen to go back to."""

    entry: Entry | None = None
    step: Step = "crew"

    game: dict[str, Any] | None = None
    """As in a game file. Its `played` is the whole of the line that is being looked at."""
    at: Annotated[int, Field(ge=0)] = 0
    """How many cards of that line the board shows."""
    other_lines: Annotated[list[dict[str, Any]], Field(max_length=MOST_OTHER_LINES)] = []
    as_played: dict[str, Any] | None = None
    """The game as it was opened or entered, if it had any cards played."""
    tab: Tab = "analysis"
    spoilers: bool = True
    seat: str | None = None
    """Whose view the advice takes, or who the player is in practice."""
    replies: list[str] = []
    """In practice: the player's choices that `game` does not hold yet."""

    @staticmethod
    def of(game: Game | Knowledge, **more: Any) -> "State":
        data, at = game.to_dict(), len(game.played)
        return State(screen="board", game=data, at=at, as_played=data if at else None, **more)

    @property
    def has_left_the_game_as_played(self) -> bool:
        played, first = ((game or {}).get("played", "") for game in (self.game, self.as_played))
        return not str(played).startswith(str(first))

    @staticmethod
    def from_link(link: str) -> "State":
        """Raises `ValueError`."""
        if not link:
            return State()
        try:
            packed = urlsafe_b64decode(link + "=" * (-len(link) % 4))
            return State.model_validate_json(zlib.decompressobj().decompress(packed, _MOST_BYTES))
        except zlib.error as error:
            raise ValueError(error) from None

    def link(self) -> str:
        data = {"version": VERSION, **self.model_dump(mode="json", exclude_defaults=True)}
        packed = zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9)
        return urlsafe_b64encode(packed).decode().rstrip("=")
