"""Boolean constraints, written straight into CP-SAT's text format.

One parse of that text is several times quicker than a call into `cp_model` for each constraint.
"""

from collections.abc import Callable, Iterable, Sequence

Literal = int
"""A variable's index, or `~index` for its negation, as in CP-SAT."""

Assignment = Callable[[Literal], bool]
"""A solution. It says whether a literal holds."""

TRUE: Literal = 0
FALSE: Literal = ~TRUE


class Formula:
    """TRUE and FALSE are simplified away, so one rule serves both a fixed and an open choice."""

    def __init__(self) -> None:
        self._variables = 1
        self._text = ["variables{domain:[1,1]}"]

    def new(self) -> Literal:
        self._variables += 1
        return self._variables - 1

    def text(self) -> str:
        return "".join(self._text) + "variables{domain:[0,1]}" * (self._variables - 1)

    def add_clause(self, *literals: Literal) -> None:
        """At least one of them holds."""
        if TRUE not in literals:
            live = [literal for literal in literals if literal != FALSE]
            self._text.append(f"constraints{{bool_or{{literals:{live}}}}}")

    def add_clauses(self, clauses: Iterable[tuple[Literal, ...]]) -> None:
        """Many clauses at once. They are the bulk of a model, so this is kept lean."""
        self._text += [
            f"constraints{{bool_or{{literals:{[*clause]}}}}}"
            for clause in clauses
            if TRUE not in clause
        ]

    def implies(self, conditions: Sequence[Literal], consequences: Iterable[Literal]) -> None:
        """If all the conditions hold, so do all the consequences."""
        if FALSE in conditions:
            return
        if live := [each for each in consequences if each != TRUE]:
            given = [each for each in conditions if each != TRUE]
            self._text.append(
                f"constraints{{enforcement_literal:{given} bool_and{{literals:{live}}}}}"
            )

    def exactly_one(self, literals: Iterable[Literal]) -> None:
        live = [literal for literal in literals if literal != FALSE]
        self._text.append(f"constraints{{exactly_one{{literals:{live}}}}}")

    def one_of(self, count: int) -> list[Literal]:
        """So many new literals, of which exactly one holds."""
        literals = [TRUE] if count == 1 else [self.new() for _ in range(count)]
        self.exactly_one(literals)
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

    def add_count(
        self,
        plus: Iterable[Literal],
        low: int,
        high: int,
        minus: Iterable[Literal] = (),
        when: Literal = TRUE,
    ) -> None:
        """The true literals of `plus`, less those of `minus`, number from `low` to `high`."""
        if low > high:
            self.add_clause(~when)
            return
        weights: dict[int, int] = {}
        constant = 0
        for sign, literals in ((1, plus), (-1, minus)):
            for literal in literals:
                if literal > TRUE:
                    weights[literal] = weights.get(literal, 0) + sign
                elif literal != FALSE:
                    constant += sign
                    if literal != TRUE:
                        weights[~literal] = weights.get(~literal, 0) - sign
        terms = {variable: weight for variable, weight in weights.items() if weight}
        given = [] if when == TRUE else [when]
        self._text.append(
            f"constraints{{enforcement_literal:{given} linear{{vars:{list(terms)} "
            f"coeffs:{list(terms.values())} domain:{[low - constant, high - constant]}}}}}"
        )
