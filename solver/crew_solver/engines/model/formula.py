"""Boolean constraints. Each solver has its own way of writing them down."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence

Literal = int
"""A variable's index, or `~index` for its negation, as in CP-SAT."""

Assignment = Callable[[Literal], bool]
"""A solution. It says whether a literal holds."""

TRUE: Literal = 0
FALSE: Literal = ~TRUE


class OutOfConflicts(Exception):
    """A solver was allowed only so many conflicts, and has no answer yet."""


class Formula(ABC):
    """TRUE and FALSE are simplified away, so one rule serves both a fixed and an open choice."""

    def __init__(self) -> None:
        self._variables = 1

    @abstractmethod
    def add_clause(self, *literals: Literal) -> None:
        """At least one of them holds."""

    @abstractmethod
    def add_clauses(self, clauses: Iterable[tuple[Literal, ...]]) -> None:
        """Many clauses at once. They are the bulk of a model, so this is kept lean."""

    @abstractmethod
    def implies(self, conditions: Sequence[Literal], consequences: Iterable[Literal]) -> None:
        """If all the conditions hold, so do all the consequences."""

    @abstractmethod
    def exactly_one(self, literals: Iterable[Literal]) -> None: ...

    @abstractmethod
    def add_count(
        self,
        plus: Iterable[Literal],
        low: int,
        high: int,
        minus: Iterable[Literal] = (),
        when: Literal = TRUE,
    ) -> None:
        """The true literals of `plus`, less those of `minus`, number from `low` to `high`."""

    def new(self) -> Literal:
        self._variables += 1
        return self._variables - 1

    def one_of(self, count: int, when: Literal = TRUE) -> list[Literal]:
        """So many literals, of which exactly one holds if `when` does, and otherwise none."""
        if count == 1:
            return [when]
        literals = [self.new() for _ in range(count)]
        self.exactly_one([*literals, ~when])
        return literals

    def any_of(self, literals: Iterable[Literal]) -> Literal:
        """A literal that holds exactly when one or more of these do."""
        live = [literal for literal in literals if literal != FALSE]
        if TRUE in live:
            return TRUE
        if len(live) < 2:
            return live[0] if live else FALSE
        result = self.new()
        self.add_clause(~result, *live)
        self.implies([~result], [~literal for literal in live])
        return result

    def all_of(self, *literals: Literal) -> Literal:
        return ~self.any_of(~literal for literal in literals)

    def any_of_exclusive(self, literals: Iterable[Literal]) -> Literal:
        """`any_of` for literals of which at most one holds, in a single constraint."""
        live = [literal for literal in literals if literal != FALSE]
        if len(live) < 2:
            return live[0] if live else FALSE
        result = self.new()
        self.exactly_one([~result, *live])
        return result
