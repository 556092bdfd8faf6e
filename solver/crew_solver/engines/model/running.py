"""Runs a solver in a thread, so that this one can stop it on Ctrl-C or a spent budget."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from crew_solver.budget import Budget

Answer = TypeVar("Answer")

_SECONDS_BETWEEN_CHECKS = 0.05


def run_within(budget: Budget, solve: Callable[[], Answer], stop: Callable[[], object]) -> Answer:
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(solve)
        try:
            while not running.done() and not budget.is_spent:
                wait([running], timeout=_SECONDS_BETWEEN_CHECKS)
        finally:
            while not running.done():
                stop()
                wait([running], timeout=0.01)
    return running.result()
