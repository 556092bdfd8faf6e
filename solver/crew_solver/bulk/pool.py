"""What local processes and a cluster have in common."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Protocol, TypeVar

R = TypeVar("R")


class WorkerError(Exception):
    """The workers cannot go on. Its one argument is a phrase that says why."""


class Pool(Protocol):
    @property
    def size(self) -> int:
        """How many jobs can run at once."""

    def submit(self, job: Callable[[], R]) -> Future[R]:
        """The job and its result must pickle."""

    def is_done(self, future: Future[R], seconds: float) -> bool:
        """Waits at most that long. Raises `WorkerError` if the job will never be done."""
