"""Glucose knows only clauses. Each other constraint must allow just what it says."""

from itertools import product
from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crew_solver.budget import Budget
from crew_solver.engines.model.formula import FALSE, TRUE
from crew_solver.engines.model.glucose import GlucoseFormula

VARIABLES = (1, 2, 3, 4)
literals = st.sampled_from([TRUE, FALSE, *VARIABLES, *(~variable for variable in VARIABLES)])
bounds = st.integers(-4, 6)


def allows(formula, assumptions):
    return formula.solve(assumptions, Budget(inf), conflicts=10_000) is not None


@given(st.lists(literals, max_size=7), bounds, bounds, st.lists(literals, max_size=4), literals)
def test_a_count(plus, low, high, minus, when):
    formula = GlucoseFormula()
    assert tuple(formula.new() for _ in VARIABLES) == VARIABLES
    formula.add_count(plus, low, high, minus, when)
    for chosen in product(*((variable, ~variable) for variable in VARIABLES)):
        true = {TRUE, *chosen}
        count = sum(each in true for each in plus) - sum(each in true for each in minus)
        assert allows(formula, chosen) == (low <= count <= high or when not in true)


@pytest.mark.parametrize("size", [1, 2, 12, 13, 30])
def test_exactly_one(size):
    formula = GlucoseFormula()
    row = [formula.new() for _ in range(size)]
    formula.exactly_one([FALSE, *row])
    assert not allows(formula, [~literal for literal in row])
    for one, other in product(row, row):
        assert allows(formula, [one, other]) == (one == other)
