"""Runs the work of requests in threads: so many at once, and only while somebody waits for it."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import Generic, TypeVar

from starlette.requests import Request

from crew_solver.budget import Budget
from crew_solver.wording import language

T = TypeVar("T")

MOST_JOBS = 8
MOST_SLOW_JOBS = 4
SECONDS_UNTIL_SLOW = 3.0
"""A job that takes longer needs one of the places for slow ones, so quick ones always find room."""
_SECONDS_TO_WAIT_FOR_ROOM = 4.0
_SECONDS_BETWEEN_LOOKS = 0.2


class Busy(Exception):
    """There is no room for this work now."""


@dataclass
class Progress:
    done: int = 0
    total: int = 0
    """0 if it is not known."""


class _End:
    """Of a job's results."""


class Workers:
    """All its methods run in the event loop."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._threads = ThreadPoolExecutor(MOST_JOBS)
        self._room = asyncio.Semaphore(MOST_JOBS)
        self._running: set[Budget] = set()
        self._slow: set[Budget] = set()

    def cancel_all(self) -> None:
        for budget in self._running:
            budget.cancel()

    async def results(
        self, request: Request, work: Callable[[Budget], Iterator[T]], lang: str, seconds: float
    ) -> AsyncGenerator[T | Progress, None]:
        """What the work yields, with its progress now and then. Raises `Busy`.

        It ends early if the client leaves. Closing it cancels the work.
        """
        try:
            await asyncio.wait_for(self._room.acquire(), _SECONDS_TO_WAIT_FOR_ROOM)
        except TimeoutError:
            raise Busy from None
        job, start = _Job(work, lang, min(seconds, self.seconds)), monotonic()
        self._running.add(job.budget)
        running = asyncio.get_running_loop().run_in_executor(self._threads, job.run)
        running.add_done_callback(lambda _: self._release(job.budget))
        try:
            while not await request.is_disconnected():
                result: T | Progress | _End = job.progress
                with suppress(TimeoutError):
                    result = await asyncio.wait_for(job.results.get(), _SECONDS_BETWEEN_LOOKS)
                if isinstance(result, _End):
                    await running  # This raises what the work has raised.
                    return
                if monotonic() - start > SECONDS_UNTIL_SLOW and not running.done():
                    self._count_as_slow(job.budget)
                yield result
        finally:
            job.cancel()

    def _count_as_slow(self, budget: Budget) -> None:
        if budget not in self._slow and len(self._slow) >= MOST_SLOW_JOBS:
            raise Busy
        self._slow.add(budget)

    def _release(self, budget: Budget) -> None:
        self._running.discard(budget)
        self._slow.discard(budget)
        self._room.release()


class _Job(Generic[T]):
    def __init__(self, work: Callable[[Budget], Iterator[T]], lang: str, seconds: float) -> None:
        self.results: asyncio.Queue[T | _End] = asyncio.Queue()
        self.progress = Progress()
        self.budget = Budget(seconds, self._note_progress)
        self._work, self._lang = work, lang
        self._loop = asyncio.get_running_loop()
        self._is_wanted = True

    def run(self) -> None:
        """In a thread of its own."""
        try:
            with language(self._lang):
                for result in self._work(self.budget):
                    if not self._is_wanted:
                        return
                    self._loop.call_soon_threadsafe(self.results.put_nowait, result)
        finally:
            self._loop.call_soon_threadsafe(self.results.put_nowait, _End())

    def cancel(self) -> None:
        self._is_wanted = False
        self.budget.cancel()

    def _note_progress(self, done: int, total: int) -> None:
        self.progress = Progress(done, total)
