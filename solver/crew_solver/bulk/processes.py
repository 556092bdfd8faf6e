"""A pool of local processes, in which one that dies is replaced.

Each process has a pipe and a thread of its own. So a process that is killed holds no lock that the
others need, and nothing waits on more handles than Windows allows.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Any, NamedTuple, Self, TypeVar, cast

from crew_solver.bulk.pool import WorkerError
from crew_solver.wording import say

R = TypeVar("R")

_TRIES_FOR_A_JOB = 5


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Worker(NamedTuple):
    process: BaseProcess
    pipe: "Connection[Any, Any]"


class LocalPool:
    """Processes start as they are needed. Leaving the `with` block kills them all."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._threads = ThreadPoolExecutor(size, initializer=_block_interrupts)
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        self._started: list[_Worker] = []
        self._starting = Lock()
        self._closed = False

    def __enter__(self) -> Self:
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # Starting it in a thread would unblock Ctrl-C there.
        return self

    def __exit__(self, *_: object) -> None:
        with self._starting:
            self._closed = True
            for worker in self._started:
                worker.process.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._started:
            worker.process.join()
            worker.pipe.close()

    def submit(self, job: Callable[[], R]) -> Future[R]:
        return self._threads.submit(self._run, job)

    def is_done(self, future: Future[R], seconds: float) -> bool:
        return bool(wait([future], timeout=seconds).done)

    def _run(self, job: Callable[[], R]) -> R:
        for _ in range(_TRIES_FOR_A_JOB):
            worker = self._idle_worker()
            try:
                worker.pipe.send(job)
                result = worker.pipe.recv()
            except (EOFError, OSError):
                continue  # The process has died.
            self._idle.put(worker)
            if isinstance(result, Exception):
                raise result
            return cast(R, result)
        raise WorkerError(
            say("the workers keep dying, perhaps for lack of memory; try fewer --jobs")
        )

    def _idle_worker(self) -> _Worker:
        while True:
            try:
                worker = self._idle.get_nowait()
            except Empty:
                return self._new_worker()
            if worker.process.is_alive():
                return worker

    def _new_worker(self) -> _Worker:
        context = multiprocessing.get_context("spawn")
        with self._starting:
            if self._closed:
                raise RuntimeError("the pool is closed")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            with theirs:
                process.start()
            self._started.append(_Worker(process, ours))
            return self._started[-1]


def _block_interrupts() -> None:
    """Ctrl-C is for the parent alone. A process inherits this, so it is deaf while it starts."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _serve(pipe: "Connection[Any, Any]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_die_with_the_parent, daemon=True).start()
    try:
        while True:
            pipe.send(_result_or_error(pipe.recv()))
    except (EOFError, OSError):
        return  # The parent has gone.


def _result_or_error(job: Callable[[], object]) -> object:
    try:
        return job()
    except Exception as error:
        return error


def _die_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
