import signal
from math import inf

import pytest
from hypothesis import HealthCheck, settings

import builds

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure(config):
    # A shell starts background jobs deaf to Ctrl-C, and the commands under test would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if not hasattr(config, "workerinput"):
        builds.compile_if_stale()


@pytest.fixture(params=["as_installed", "uncompiled"])
def build(request):
    """The search's classes, from each build in turn."""
    return getattr(builds, request.param)()


@pytest.fixture(params=["auto", "uncompiled", "cpsat"])
def solve(request, monkeypatch):
    """`solve` with each engine in turn."""
    from crew_solver import solve
    from crew_solver.engines import deciding

    if request.param == "uncompiled":
        monkeypatch.setattr(deciding, "Search", builds.uncompiled().Search)
        monkeypatch.setattr(deciding, "SEARCH_NODES", 100)
    engine = "cpsat" if request.param == "cpsat" else "auto"
    return lambda game: solve(game, engine=engine, seconds=inf)


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    from browsing import BROWSER

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=BROWSER, args=["--disable-background-networking"]
        )


@pytest.fixture(scope="module")
def address():
    """Of a running `crew serve`, which has to end cleanly and to print no error."""
    from running import serving

    with serving() as (_, first_line):
        yield first_line


@pytest.fixture
def no_playing_out(monkeypatch):
    """For the words of the deeper rules, on hands so small that they would just be played out."""
    finder = "crew_solver.analysis.reasons.proof_finder.ProofFinder"
    monkeypatch.setattr(f"{finder}.by_playing_out", lambda *_: None)


@pytest.fixture
def usual_rules_only(monkeypatch):
    """For the words of cases, on deals for which the further rules have a shorter argument."""
    from crew_solver.prover.cases import USUAL_STAGES

    monkeypatch.setattr("crew_solver.analysis.reasons.proving.ALL_STAGES", USUAL_STAGES)
