"""What was written with version 1.0.0, or against it, keeps working.

The files beside this one were stored by that release, and must never be made anew.
"""

import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from crew_solver import DealOptions, deal, read_game
from crew_solver.bulk.survey import survey
from running import ENVIRONMENT, crew

HERE = Path(__file__).parent
GAME_FILES = ["dealt.yaml", "dealt-in-turkish.yaml", "puzzle.json", "dealt.json", "saved-play.yaml"]


def test_a_program_written_against_it_runs():
    subprocess.run([sys.executable, HERE / "program.py"], env=ENVIRONMENT, check=True)


@pytest.mark.parametrize(("line", "name"), list(enumerate(GAME_FILES)))
def test_a_game_file_reads_as_it_did(line, name):
    as_it_was_read = (HERE / "games-as-read.jsonl").read_text().splitlines()[line]
    assert read_game(HERE / name).to_dict() == json.loads(as_it_was_read)


def test_unfinished_answers_are_continued(tmp_path):
    shutil.copy(HERE / "new.yaml.unfinished", tmp_path)
    assert crew("new", tmp_path / "new.yaml", stdin="y\nCem\nn\nn\n").returncode == 0
    game = read_game(tmp_path / "new.yaml")
    assert [(str(task), task.owner) for task in game.tasks] == [("G5(1)", "Ben"), ("G7(2)", "Cem")]


def test_a_survey_file_is_taken_as_it_stands_and_can_grow(tmp_path):
    path, cells = (
        shutil.copy(HERE / "survey.jsonl", tmp_path),
        [DealOptions(mission=8, owners="blind")],
    )
    (tally,) = survey(cells, 3, out=path)
    assert (tally.winnable, tally.unwinnable, tally.unknown) == (1, 1, 1)
    (tally,) = survey(cells, 5, out=path)
    assert (tally.deals, tally.unknown) == (5, 1)


def test_a_seed_keeps_its_deal():
    digest = hashlib.sha256()
    for mission in range(1, 51):
        for size in (2, 3, 4, 5):
            game = deal(DealOptions(mission=mission, crew=size, owners="blind"), 7, mission)
            tasks = [(task.card, task.owner, task.token) for task in game.tasks]
            facts = game.hands, game.face_down, tasks, game.roles, game.draws
            digest.update(json.dumps(facts).encode())
    assert digest.hexdigest()[:16] == "e6236c61ac35a667"
