"""What is wrong with a game, as data."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from crew_solver.game.cards import Card, cards_in
from crew_solver.wording import Phrase, say


@dataclass(frozen=True)
class Fault:
    """One problem with a game, or one warning about it."""

    kind: str
    message: Phrase
    line: int = 0
    """Counted from 1. It is 0 for a game that does not come from a text."""
    excerpt: str = ""
    """The line as it was written, cut short if it is long."""
    mark: tuple[int, int] | None = None
    """Where the faulty word starts and ends in `excerpt`."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return cards_in(self.message)

    def __str__(self) -> str:
        if not self.line:
            return str(self.message)
        return str(say("line {line}: {message}", line=self.line, message=self.message))


class InputError(ValueError):
    """A game, a card or an answer that cannot be accepted, with every fault that was found."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(faults)
        self.faults = tuple(faults)

    @classmethod
    def of(cls, kind: str, message: Phrase) -> Self:
        """For a single fault that has no place in a text."""
        return cls([Fault(kind, message)])

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


@dataclass
class IllegalPlay(Exception):
    """A card, a pass or a whole line that the referee refuses."""

    why: Phrase

    def __str__(self) -> str:
        return str(self.why)
