"""One sentence of an argument."""

from dataclasses import dataclass

from crew_solver.game.cards import Card, cards_in
from crew_solver.wording import Phrase


@dataclass(frozen=True)
class Reason:
    phrase: Phrase
    depth: int = 0
    """How many cases it stands in. A case opens with its condition, and ends in a failure."""
    uses: tuple[int, ...] = ()
    """The earlier reasons that it rests on, numbered from 1."""
    repeats: tuple[int, ...] = ()
    """Those of them that it names, because its case fails in the same way."""
    opens_a_case: bool = False
    by_solver: bool = False
    """It is proved by an engine, and cannot be checked against the hands."""

    @property
    def text(self) -> str:
        return str(self.phrase)

    @property
    def cards(self) -> tuple[Card, ...]:
        return cards_in(self.phrase)
