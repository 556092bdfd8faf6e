"""Maps a function over a stream of any length, in order, on several processes or a Dask cluster."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from functools import partial
from queue import Empty, Queue
from threading import Thread
from time import monotonic
from typing import Generic, TypeVar

from crew_solver.bulk.cluster import ClusterPool
from crew_solver.bulk.pool import Pool
from crew_solver.bulk.processes import LocalPool

T = TypeVar("T")
R = TypeVar("R")

_SECONDS_ALONE = 0.15
"""Starting workers takes about this long, so work that is done by then never starts any."""
CHUNK = 24
"""So many quick items go to a worker at once."""
_CHUNKS_AHEAD = 12
"""For each worker. It bounds memory, and lets the others go on while one has a hard game."""


def map_in_order(
    work: Callable[[T], R],
    items: Iterable[T],
    jobs: int,
    scheduler: str | None = None,
    chunk: int = CHUNK,
) -> Generator[R, None, None]:
    """Closing the generator stops every local worker. `work` and the items must pickle.

    Raises `WorkerError`.
    """
    items = iter(items)
    if scheduler is None:
        until = monotonic() + _SECONDS_ALONE
        for item in items:
            yield work(item)
            if jobs > 1 and monotonic() > until:
                break
        else:
            return
    with ClusterPool(scheduler) if scheduler else LocalPool(jobs) as pool:
        yield from _in_order(work, _ReadAhead(items, chunk), pool)


def _in_order(work: Callable[[T], R], items: "_ReadAhead[T]", pool: Pool) -> Iterator[R]:
    running: deque[Future[list[R]]] = deque()
    while running or not items.ended:
        while len(running) < _CHUNKS_AHEAD * pool.size:
            chunk = items.take(wait=not running)
            if not chunk:
                break
            running.append(pool.submit(partial(_work_on_chunk, work, chunk)))
        if running and pool.is_done(running[0], seconds=0.1):
            yield from running.popleft().result()


def _work_on_chunk(work: Callable[[T], R], chunk: list[T]) -> list[R]:
    return [work(item) for item in chunk]


class _ReadAhead(Generic[T]):
    """Reads ahead in a thread, so that a slow pipe never holds back answers that are ready."""

    def __init__(self, items: Iterator[T], chunk: int) -> None:
        self._chunk = chunk
        self.ended = False
        self._queue: Queue[tuple[T] | BaseException | None] = Queue(8 * CHUNK)
        """Each item in a tuple of its own; then None at the end, or the error that came first."""
        Thread(target=self._read, args=(items,), daemon=True).start()

    def _read(self, items: Iterator[T]) -> None:
        try:
            for item in items:
                self._queue.put((item,))
            self._queue.put(None)
        except Exception as error:
            self._queue.put(error)

    def take(self, wait: bool) -> list[T]:
        """The items that are ready, up to a chunk. With `wait`, it waits a moment for the first."""
        chunk: list[T] = []
        while len(chunk) < self._chunk and not self.ended:
            try:
                item = self._queue.get(timeout=0.1 if wait and not chunk else 0.002)
            except Empty:
                break
            if isinstance(item, BaseException):
                raise item
            if item is None:
                self.ended = True
            else:
                chunk.append(item[0])
        return chunk
