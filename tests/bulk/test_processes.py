import json
import os
import signal
import subprocess
from functools import partial

import psutil
import pytest

from builds import ROOT
from crew_solver.bulk.pool import WorkerError
from crew_solver.bulk.processes import LocalPool
from running import answers, crew, start
from tables import EXAMPLES

LOGBOOK = ROOT / "benchmarks" / "games" / "logbook.jsonl"


def test_workers_give_the_answers_of_one_process_in_order():
    games = "\n".join([*LOGBOOK.read_text().splitlines()[400:520], "{oops"])
    alone, together = (
        [answer | {"seconds": 0} for answer in answers("batch", "-", "--jobs", jobs, stdin=games)]
        for jobs in (1, 3)
    )
    assert len(alone) == 121 and "error" in alone[-1] and alone == together


def test_a_stream_is_answered_as_it_comes():
    with start(
        "batch", "-", "--json", "--jobs", 2, "--engine", "cpsat", stdin=subprocess.PIPE
    ) as running:
        for line in (EXAMPLES / "games.jsonl").read_bytes().splitlines(keepends=True) * 2:
            running.stdin.write(line)
            running.stdin.flush()
            assert json.loads(running.stdout.readline())["id"] == json.loads(line)["id"]
        running.communicate()
    assert running.returncode == 0


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_stopping_leaves_no_process_behind(stop, status):
    with start("batch", LOGBOOK, "--json", "--jobs", 2, "--engine", "cpsat") as running:
        for _ in range(40):
            running.stdout.readline()
        workers = psutil.Process(running.pid).children(recursive=True)
        send = os.killpg if stop == signal.SIGINT else os.kill  # Ctrl-C reaches the whole group.
        send(running.pid, stop)
        _, errors = running.communicate(timeout=60)
    _, alive = psutil.wait_procs(workers, timeout=1)
    assert len(workers) >= 2 and running.returncode == status and b"Traceback" not in errors
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)


def test_a_closed_pipe_is_no_verdict():
    with start("solve", LOGBOOK, "--verdict-only") as running:
        running.stdout.readline()
        running.stdout.close()
        assert b"Traceback" not in running.stderr.read()
    assert running.returncode == 141


def test_the_version_says_how_the_search_runs():
    assert "compiled search" in crew("--version").stdout


def test_a_job_that_kills_every_worker_ends_the_run_plainly():
    with LocalPool(1) as pool, pytest.raises(WorkerError, match="keep dying"):
        pool.submit(partial(os._exit, 1)).result()


def test_the_error_of_a_job_reaches_the_caller():
    with LocalPool(1) as pool, pytest.raises(ValueError, match="nine"):
        pool.submit(partial(int, "nine")).result()
