from math import inf

import pytest
from hypothesis import HealthCheck, settings

from crew_solver import solve as solve_game

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(params=["auto", "cpsat"])
def solve(request):
    """`solve` with each engine in turn."""
    return lambda game: solve_game(game, engine=request.param, seconds=inf)
