import csv
import os
import signal

import psutil
import pytest

from crew_solver import DealOptions
from crew_solver.analysis.rates import wilson_interval
from crew_solver.bulk.survey import survey
from crew_solver.bulk.survey_file import SurveyFileError
from running import answers, crew, start, wait_for_lines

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


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda text: text.replace('"seed": 0', '"seed": 1'), "other options"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "version 2"),
        (lambda text: text.replace('"deal": 2', '"deal": 1'), "line 3"),
        (lambda text: text.replace('"count": 3', '"count": 4'), "can only be raised"),
        (lambda text: "my notes", "not a survey file"),
    ],
)
def test_another_file_is_refused_and_left_alone(tmp_path, change, why):
    survey(CELLS, 3, out=tmp_path / "out")
    text = change((tmp_path / "out").read_text())
    (tmp_path / "out").write_text(text)
    with pytest.raises(SurveyFileError, match=why):
        survey(CELLS, 3, out=tmp_path / "out")
    assert (tmp_path / "out").read_text() == text


def test_a_killed_survey_goes_on_where_it_stopped(tmp_path):
    command = "survey", "--mission", 22, "--owners", "blind", "--count", 300, "--out"
    with start(*command, tmp_path / "killed") as running:
        wait_for_lines(tmp_path / "killed", 30)
        running.kill()
    assert answers(*command, tmp_path / "killed") == answers(*command, tmp_path / "whole")
    assert (tmp_path / "killed").read_text() == (tmp_path / "whole").read_text()


def test_a_higher_count_gives_the_file_of_a_fresh_survey(tmp_path):
    whole = survey(CELLS, 5, out=tmp_path / "whole")
    survey(CELLS, 2, out=tmp_path / "raised")
    assert survey(CELLS, 5, out=tmp_path / "raised") == whole
    assert (tmp_path / "raised").read_bytes() == (tmp_path / "whole").read_bytes()


@pytest.mark.parametrize("stop_at", range(4, 11))
def test_raising_the_count_can_be_interrupted(tmp_path, stop_at):
    def interrupt(done, total):
        if done == stop_at:
            raise KeyboardInterrupt

    survey(CELLS, 5, out=tmp_path / "whole")
    survey(CELLS, 2, out=tmp_path / "raised")
    with pytest.raises(KeyboardInterrupt):
        survey(CELLS, 5, out=tmp_path / "raised", progress=interrupt)
    reports = []
    survey(CELLS, 5, out=tmp_path / "raised", progress=lambda done, total: reports.append(done))
    assert reports[0] == stop_at
    assert (tmp_path / "raised").read_bytes() == (tmp_path / "whole").read_bytes()


def test_two_surveys_cannot_share_a_file(tmp_path):
    def start_another(done, total):
        survey(CELLS, 1, out=tmp_path / "out")

    with pytest.raises(SurveyFileError, match="another survey"):
        survey(CELLS, 1, out=tmp_path / "out", progress=start_another)


def test_a_survey_outlives_a_hangup_under_nohup_and_the_death_of_its_workers(tmp_path):
    def as_nohup_does():
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    command = "survey", "--mission", 22, "--owners", "blind", "--count", 500, "--jobs", 2, "--out"
    with start(*command, tmp_path / "hit", preexec_fn=as_nohup_does) as running:
        workers = []
        while len(workers) < 2:
            children = psutil.Process(running.pid).children()
            workers = [child for child in children if "spawn_main" in " ".join(child.cmdline())]
        os.killpg(running.pid, signal.SIGHUP)
        wait_for_lines(tmp_path / "hit", 100)
        for worker in workers:
            worker.kill()
        assert (tmp_path / "hit").read_text().count("\n") < 500
        _, errors = running.communicate(timeout=120)
    assert (running.returncode, errors) == (0, b"")
    crew(*command, tmp_path / "calm")
    assert (tmp_path / "hit").read_text() == (tmp_path / "calm").read_text()


def test_table_csv_and_chart(tmp_path):
    options = "survey", "--tasks", 1, "--tasks", 2, "--crew", 3, "--count", 10
    assert crew(*options, "--plot", tmp_path / "chart.png").stdout.count("100.0%") == 2
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")
    rows = list(csv.DictReader(crew(*options, "--csv").stdout.splitlines()))
    assert [(row["tasks"], row["winnable"]) for row in rows] == [("1", "10"), ("2", "10")]
