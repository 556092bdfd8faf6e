import csv
import os
import signal
import time

import pytest
from distributed import LocalCluster

from crew_solver import DealOptions
from crew_solver.analysis.rates import wilson_interval
from crew_solver.bulk.journal import JournalError
from crew_solver.bulk.survey import survey
from running import answers, crew, start
from tables import EXAMPLES, ROOT

CELLS = [DealOptions(mission=8, owners="blind"), DealOptions(tasks=3, crew=2)]


def test_wilson_intervals():
    assert wilson_interval(8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert wilson_interval(0, 0) == (0, 1)


def test_unknown_is_never_counted_as_lost():
    (tally,) = survey(CELLS[:1], 5, seconds=0)
    assert (tally.unknown, tally.unwinnable, tally.rate) == (5, 0, None)


def test_a_survey_counts_the_games_that_deal_gives_whatever_the_workers():
    options = "--mission", 23, "--owners", "blind", "--seed", 4, "--count", 60
    verdicts = [
        each["verdict"] for each in answers("batch", "-", stdin=crew("deal", *options).stdout)
    ]
    (alone,), (together,) = (answers("survey", *options, "--jobs", jobs) for jobs in (1, 3))
    assert alone == together and 0 < alone["unwinnable"] == verdicts.count("unwinnable")


def test_a_file_cut_at_any_point_is_continued(tmp_path):
    whole = survey(CELLS, 3, out=tmp_path / "whole")
    content = (tmp_path / "whole").read_bytes()
    for length in range(0, len(content) + 1, 7):
        (tmp_path / "cut").write_bytes(content[:length])
        assert survey(CELLS, 3, out=tmp_path / "cut") == whole
        assert (tmp_path / "cut").read_bytes() == content


def test_a_file_of_format_version_1_opens(tmp_path):
    """Its verdicts are taken as they stand, which shows that nothing is solved twice."""
    (tmp_path / "old").write_bytes(
        (ROOT / "tests" / "bulk" / "survey-version-1.jsonl").read_bytes()
    )
    (tally,) = survey(CELLS[:1], 3, out=tmp_path / "old")
    assert (tally.winnable, tally.unwinnable, tally.unknown) == (1, 1, 1)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda text: text.replace('"seed": 0', '"seed": 1'), "other options"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "version 2"),
        (lambda text: text.replace('"deal": 2', '"deal": 1'), "line 3"),
        (lambda text: "my notes", "not a survey file"),
    ],
)
def test_another_file_is_refused_and_left_alone(tmp_path, change, why):
    survey(CELLS, 3, out=tmp_path / "out")
    (tmp_path / "out").write_text(text := change((tmp_path / "out").read_text()))
    with pytest.raises(JournalError, match=why):
        survey(CELLS, 3, out=tmp_path / "out")
    assert (tmp_path / "out").read_text() == text


def wait_for_lines(path, count):
    while not path.exists() or path.read_text().count("\n") < count:
        time.sleep(0.02)


def test_a_killed_survey_goes_on_where_it_stopped(tmp_path):
    command = "survey", "--mission", 22, "--owners", "blind", "--count", 300, "--out"
    with start(*command, tmp_path / "killed") as running:
        wait_for_lines(tmp_path / "killed", 30)
        running.kill()
    assert answers(*command, tmp_path / "killed") == answers(*command, tmp_path / "whole")
    assert (tmp_path / "killed").read_text() == (tmp_path / "whole").read_text()


def test_a_cluster_that_loses_a_worker_gives_the_same_result(tmp_path):
    command = "survey", "--mission", 23, "--owners", "blind", "--count", 400, "--json", "--out"
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        scheduler = "--scheduler", cluster.scheduler_address
        with start(*command, tmp_path / "cluster", *scheduler) as running:
            wait_for_lines(tmp_path / "cluster", 20)
            os.kill(cluster.workers[0].pid, signal.SIGKILL)
            assert (tmp_path / "cluster").read_text().count("\n") < 400
            output, _ = running.communicate(timeout=120)
        assert len(answers("batch", EXAMPLES / "games.jsonl", *scheduler)) == 4
    assert output.decode() == crew(*command, tmp_path / "local").stdout
    assert (tmp_path / "cluster").read_text() == (tmp_path / "local").read_text()


def test_table_csv_and_chart(tmp_path):
    options = "survey", "--tasks", 1, "--tasks", 2, "--crew", 3, "--count", 10
    assert crew(*options, "--plot", tmp_path / "chart.png").stdout.count("100.0%") == 2
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")
    rows = [*csv.DictReader(crew(*options, "--csv").stdout.splitlines())]
    assert [(row["tasks"], row["winnable"]) for row in rows] == [("1", "10"), ("2", "10")]
