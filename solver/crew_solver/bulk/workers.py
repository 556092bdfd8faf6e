"""Maps a function over a stream of any length, in order, on several processes or a Dask cluster."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from multiprocessing.connection import wait as wait_for
from queue import Empty, Queue
from threading import Thread
from time import monotonic
from typing import Generic, TypeVar

from crew_solver.wording import say

T = TypeVar("T")
R = TypeVar("R")

_SECONDS_ALONE = 0.15
"""Starting workers takes about this long, so work that is done by then never starts any."""
_CHUNK = 24
_CHUNKS_AHEAD = 12
"""For each worker. It bounds memory, and lets the others go on while one has a hard game."""


class ClusterError(Exception):
    """The cluster cannot be used. Its one argument is a phrase that says why."""


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def spread(
    work: Callable[[T], R], items: Iterable[T], jobs: int, scheduler: str | None = None
) -> Generator[R, None, None]:
    """Closing the generator stops every local worker. `work` and the items must pickle."""
    items = iter(items)
    if scheduler is None:
        until = monotonic() + _SECONDS_ALONE
        for item in items:
            yield work(item)
            if jobs > 1 and monotonic() > until:
                break
        else:
            return
    with _cluster(scheduler) if scheduler else _processes(jobs) as (executor, workers):
        feed = _Feed(items)
        running: deque[Future[list[R]]] = deque()
        while running or not feed.ended:
            while len(running) < _CHUNKS_AHEAD * workers and (chunk := feed.take(wait=not running)):
                running.append(executor.submit(_each, work, chunk))
            if running and wait([running[0]], timeout=0.1).done:
                yield from running.popleft().result()


def _each(work: Callable[[T], R], chunk: list[T]) -> list[R]:
    return [work(item) for item in chunk]


class _Feed(Generic[T]):
    """Reads ahead in a thread, so that a slow pipe never holds back answers that are ready."""

    def __init__(self, items: Iterator[T]) -> None:
        self.ended = False
        self._queue: Queue[tuple[T] | BaseException | None] = Queue(8 * _CHUNK)
        Thread(target=self._read, args=(items,), daemon=True).start()

    def _read(self, items: Iterator[T]) -> None:
        try:
            for item in items:
                self._queue.put((item,))
            self._queue.put(None)
        except Exception as error:
            self._queue.put(error)

    def take(self, wait: bool) -> list[T]:
        chunk: list[T] = []
        while len(chunk) < _CHUNK and not self.ended:
            try:
                item = self._queue.get(timeout=0.1 if wait and not chunk else 0.002)
            except Empty:
                break
            if isinstance(item, BaseException):
                raise item
            self.ended = item is None
            chunk += item or ()
        return chunk


@contextmanager
def _processes(jobs: int) -> Iterator[tuple[Executor, int]]:
    others = set(multiprocessing.active_children())
    executor = ProcessPoolExecutor(
        jobs, multiprocessing.get_context("spawn"), _live_with_the_parent
    )
    try:
        _start_deaf(executor, jobs)
        yield executor, jobs
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        executor.shutdown(cancel_futures=True)


def _start_deaf(executor: Executor, jobs: int) -> None:
    """Ctrl-C is for the parent alone. Workers inherit the mask, so none hears it while starting."""
    if not hasattr(signal, "pthread_sigmask"):
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        for _ in range(jobs):
            executor.submit(int)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _live_with_the_parent() -> None:
    def watch() -> None:
        if parent := multiprocessing.parent_process():
            wait_for([parent.sentinel])
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    """Dask hands the work of a worker that dies to another."""
    try:
        from distributed import Client
    except ImportError:
        raise ClusterError(
            say("--scheduler needs Dask: install this package with its extra `cluster`")
        ) from None
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ClusterError(
            say("no Dask scheduler answers at {address}: {why}", address=address, why=str(error))
        ) from None
    with client:
        yield client.get_executor(pure=False), max(2, sum(client.nthreads().values()))
