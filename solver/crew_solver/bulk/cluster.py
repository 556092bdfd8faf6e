"""A pool on a Dask cluster.

Dask hands the work of a worker that dies to another, but it waits for ever on a cluster that cannot
work. So a thread keeps asking how the cluster is, and only that thread ever waits for an answer.
"""

import logging
import warnings
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from contextlib import suppress
from importlib.util import find_spec
from pkgutil import resolve_name
from threading import Event, Thread
from time import monotonic
from typing import TYPE_CHECKING, Any, Self, TypeVar

from crew_solver.bulk.pool import WorkerError
from crew_solver.version import VERSION
from crew_solver.wording import Phrase, say

if TYPE_CHECKING:
    from distributed import Client

R = TypeVar("R")

SECONDS_OF_PATIENCE = 18.0
"""How long a cluster may stay silent, or without a worker."""

_SECONDS_TO_CONNECT = 10
_SECONDS_BETWEEN_CHECKS = 1.0
_SECONDS_TO_CLOSE = 2.0
_OUR_VERSION = "crew_solver.version:VERSION"


class ClusterPool:
    def __init__(self, address: str) -> None:
        self.size = 0
        self._address = address
        self._checked_workers: set[str] = set()
        self._last_answer = self._last_able = monotonic()
        self._problem: Phrase | None = None
        self._ready, self._closing = Event(), Event()
        self._watcher = Thread(target=self._watch, daemon=True)

    def __enter__(self) -> Self:
        if not find_spec("distributed"):
            raise WorkerError(
                say("--scheduler needs Dask: install this package with its extra `cluster`")
            )
        self._watcher.start()
        try:
            while not self._ready.wait(0.1):
                self._raise_any_problem()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._watcher.join(_SECONDS_TO_CLOSE)

    def submit(self, job: Callable[[], R]) -> Future[R]:
        try:
            future: Future[R] = self._executor.submit(job)
        except Exception as error:
            raise self._explained(error) from None
        return future

    def is_done(self, future: Future[R], seconds: float) -> bool:
        self._raise_any_problem()
        wait([future], timeout=seconds)
        if future.cancelled():
            raise WorkerError(self._scheduler_is_silent())
        error = future.exception() if future.done() else None
        if error:
            raise self._explained(error)
        return future.done()

    def _raise_any_problem(self) -> None:
        if self._problem:
            raise WorkerError(self._problem)
        if monotonic() - self._last_able <= SECONDS_OF_PATIENCE:
            return
        if monotonic() - self._last_answer > SECONDS_OF_PATIENCE / 2:
            raise WorkerError(self._scheduler_is_silent())
        if self._checked_workers:
            raise WorkerError(
                say(
                    "the cluster at {address} has no workers left; "
                    "a new one that lacks crew-solver drops out when it is given work",
                    address=self._address,
                )
            )
        raise WorkerError(say("the cluster at {address} has no workers", address=self._address))

    def _explained(self, error: BaseException) -> WorkerError:
        """The watcher may soon know the cause."""
        self._watcher.join(3 * _SECONDS_BETWEEN_CHECKS)
        return WorkerError(self._problem or self._failed(error))

    def _scheduler_is_silent(self) -> Phrase:
        return say("the Dask scheduler at {address} has stopped answering", address=self._address)

    def _failed(self, error: BaseException) -> Phrase:
        why = str(error).partition("\n")[0] or type(error).__name__
        return say("the cluster at {address} has failed: {why}", address=self._address, why=why)

    def _watch(self) -> None:
        try:
            client = self._connect()
        except Exception as error:
            self._problem = say(
                "no Dask scheduler answers at {address}: {why}",
                address=self._address,
                why=str(error).partition("\n")[0] or type(error).__name__,
            )
            return
        try:
            self._executor = client.get_executor(pure=False)
            self._check_the_scheduler(client)
            self._check_the_workers(client)
            while not self._closing.wait(_SECONDS_BETWEEN_CHECKS):
                self._check_the_workers(client)
        except WorkerError as error:
            self._problem = error.args[0]
        except Exception as error:
            is_gone = isinstance(error, OSError) or client.status != "running"
            self._problem = self._scheduler_is_silent() if is_gone else self._failed(error)
        finally:
            with suppress(Exception):
                client.close(timeout=_SECONDS_TO_CLOSE)

    def _connect(self) -> "Client":
        from distributed import Client
        from distributed.versions import VersionMismatchWarning

        # All that goes wrong is said once, in a `WorkerError`.
        for name in ("distributed", "tornado", "asyncio"):
            logging.getLogger(name).setLevel(logging.CRITICAL + 1)
        for name in ("distributed.client", "tornado.application"):
            logging.getLogger(name).setLevel(logging.NOTSET)
        warnings.simplefilter("ignore", VersionMismatchWarning)
        return Client(self._address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)

    def _check_the_scheduler(self, client: "Client") -> None:
        who = say("the scheduler at {address}", address=self._address)
        versions: Any = client.get_versions()
        _check_dask(who, versions["scheduler"], versions["client"])
        try:
            version = client.run_on_scheduler(resolve_name, _OUR_VERSION)
        except ImportError as error:
            version = error
        _check_our_version(who, version)

    def _check_the_workers(self, client: "Client") -> None:
        threads = client.nthreads()
        self._last_answer = monotonic()
        if new := [address for address in threads if address not in self._checked_workers]:
            versions: Any = client.get_versions()
            answers = client.run(resolve_name, _OUR_VERSION, workers=new, on_error="return")
            for address, version in answers.items():
                if address in versions["workers"] and not isinstance(version, OSError):
                    who = say("the worker at {address}", address=address)
                    _check_dask(who, versions["workers"][address], versions["client"])
                    _check_our_version(who, version)
                    self._checked_workers.add(address)
        if self._checked_workers.intersection(threads):
            self.size = max(2, sum(threads.values()))
            self._last_able = monotonic()
            self._ready.set()


def _check_dask(who: Phrase, theirs: Mapping[str, Any], ours: Mapping[str, Any]) -> None:
    """Jobs and messages are pickled, and only equal versions are sure to read each other's."""
    for package in ("python", "dask", "distributed"):
        there, here = (str(each["packages"].get(package)) for each in (theirs, ours))
        if package == "python":
            there, here = (".".join(version.split(".")[:2]) for version in (there, here))
        if there != here:
            raise _mismatch(who, package, there, here)


def _check_our_version(who: Phrase, version: object) -> None:
    if isinstance(version, BaseException):
        raise WorkerError(
            say("{who} lacks crew-solver {version}; install it there", who=who, version=VERSION)
        )
    if version != VERSION:
        raise _mismatch(who, "crew-solver", str(version), VERSION)


def _mismatch(who: Phrase, package: str, there: str, here: str) -> WorkerError:
    return WorkerError(
        say(
            "{who} has {package} {there}, and this machine has {here}; install the same version",
            who=who,
            package=package,
            there=there,
            here=here,
        )
    )
