"""Surveys on a real Dask cluster, which each test starts on the loopback address."""

import json
import signal
import subprocess
import sys
import time

import pytest

from crew_solver import DealOptions
from crew_solver.bulk import cluster as cluster_module
from crew_solver.bulk.pool import WorkerError
from crew_solver.bulk.survey import survey
from running import ENVIRONMENT, answers, crew, start, wait_for_lines
from tables import EXAMPLES

SURVEY = "survey", "--mission", 23, "--owners", "blind", "--count", 300, "--json", "--out"
NO_PACKAGE = "import sys; sys.modules['crew_solver'] = None"
OLD_PACKAGE = "import crew_solver.version; crew_solver.version.VERSION = '0.9'"
OLD_DASK = "import distributed.versions as v; v.version = lambda package: '2020.1.0'"


class Cluster:
    def __init__(self, folder):
        self.file = folder / "scheduler.json"
        self.processes = []

    def start_scheduler(self, flaw="pass"):
        options = "--port", 0, "--scheduler-file", self.file
        scheduler = self._start("scheduler", flaw, *options)
        while not self.file.exists() or not self.file.read_text().endswith("}"):
            time.sleep(0.05)
        self.address = json.loads(self.file.read_text())["address"]
        return scheduler

    def start_worker(self, flaw="pass"):
        return self._start("worker", flaw, self.address, "--no-nanny", "--nthreads", 1)

    def _start(self, kind, flaw, *options):
        local = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
        code = f"{flaw}; from distributed.cli.dask_{kind} import main; main()"
        command = [sys.executable, "-c", code, *local, *map(str, options)]
        self.processes.append(subprocess.Popen(command, stderr=subprocess.DEVNULL, env=ENVIRONMENT))
        return self.processes[-1]


@pytest.fixture
def cluster(tmp_path):
    cluster = Cluster(tmp_path)
    yield cluster
    for process in cluster.processes:
        process.kill()
        process.wait()


@pytest.fixture(scope="module")
def local_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("local") / "survey"
    crew(*SURVEY, path)
    return path.read_text()


def test_a_cluster_that_loses_a_worker_gives_the_same_result(cluster, tmp_path, local_file):
    cluster.start_scheduler()
    worker = cluster.start_worker()
    with start(*SURVEY, tmp_path / "out", "--scheduler", cluster.address) as running:
        wait_for_lines(tmp_path / "out", 20)
        worker.kill()
        assert (tmp_path / "out").read_text() != local_file
        cluster.start_worker()
        _, errors = running.communicate(timeout=120)
    assert (tmp_path / "out").read_text() == local_file and not errors
    assert len(answers("batch", EXAMPLES / "games.jsonl", "--scheduler", cluster.address)) == 4
    by_players = "survey", "--tasks", 1, "--players", "own-hand", "--effort", 4, "--count", 3
    assert answers(*by_players, "--scheduler", cluster.address) == answers(*by_players)


@pytest.mark.parametrize(
    ("scheduler", "worker", "words"),
    [
        (NO_PACKAGE, "pass", ["the scheduler at", "lacks crew-solver"]),
        ("pass", NO_PACKAGE, ["the worker at", "lacks crew-solver"]),
        ("pass", OLD_PACKAGE, ["the worker at", "has crew-solver 0.9"]),
        (OLD_DASK, "pass", ["the scheduler at", "has dask 2020.1.0"]),
    ],
    ids=["scheduler lacks it", "worker lacks it", "worker is old", "scheduler is old"],
)
def test_a_cluster_that_cannot_work_gets_one_line(cluster, tmp_path, scheduler, worker, words):
    cluster.start_scheduler(scheduler)
    cluster.start_worker(worker)
    done = crew(*SURVEY, tmp_path / "out", "--scheduler", cluster.address)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2 and all(each in line for each in words)


def test_a_cluster_with_no_workers_is_not_waited_for(cluster, monkeypatch):
    monkeypatch.setattr(cluster_module, "SECONDS_OF_PATIENCE", 8)
    cluster.start_scheduler()
    with pytest.raises(WorkerError, match="has no workers"):
        survey([DealOptions(tasks=1)], 1, scheduler=cluster.address)


@pytest.mark.parametrize(
    ("accident", "words"),
    [
        ("the scheduler dies", "stopped answering"),
        ("the scheduler freezes", "stopped answering"),
        ("a bad worker joins", "lacks crew-solver"),
    ],
)
def test_an_accident_leaves_a_file_that_can_be_continued(
    cluster, tmp_path, local_file, accident, words
):
    scheduler, worker = cluster.start_scheduler(), cluster.start_worker()
    with start(*SURVEY, tmp_path / "out", "--scheduler", cluster.address) as running:
        wait_for_lines(tmp_path / "out", 20)
        if accident == "a bad worker joins":
            worker.kill()
            cluster.start_worker(NO_PACKAGE)
        else:
            scheduler.send_signal(signal.SIGKILL if "dies" in accident else signal.SIGSTOP)
        _, errors = running.communicate(timeout=120)
    (line,) = errors.decode().splitlines()
    assert running.returncode == 2 and words in line
    crew(*SURVEY, tmp_path / "out")
    assert (tmp_path / "out").read_text() == local_file
