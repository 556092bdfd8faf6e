"""Files that must not be lost, and streams that fail."""

import shutil

import pytest

from running import crew, in_shell
from tables import EXAMPLES

GAME = (EXAMPLES / "won-in-four.yaml").read_text()
LONG_NAME = "x" * 300


@pytest.fixture
def folder(tmp_path):
    for name in ("a.yaml", "b.yaml", "b.png", "new.yaml.unfinished"):
        shutil.copy(EXAMPLES / "won-in-four.yaml", tmp_path / name)
    return tmp_path


@pytest.mark.parametrize(
    "line",
    [
        "crew solve a.yaml --html b.yaml",
        "crew solve - --html a.yaml < a.yaml",
        "crew review a.yaml --html b.yaml",
        "crew puzzle --mission 22 --html b.yaml",
        "crew survey --tasks 1 --count 1 --plot b.png",
        "crew survey --tasks 1 --count 1 --out b.yaml",
        "echo 1 | crew new new.yaml",
    ],
)
def test_no_output_replaces_a_file_of_another_kind(folder, line):
    before = list(folder.iterdir())
    assert in_shell(line, folder).returncode == 2
    assert all(path.read_text() == GAME for path in before)


@pytest.mark.parametrize(
    "line",
    [
        "crew solve a.yaml --html page",
        "crew survey --tasks 1 --count 1 --plot chart.svg",
        f"crew solve a.yaml --html {LONG_NAME[:250]}",
    ],
)
def test_an_output_replaces_its_own_kind(folder, line):
    assert in_shell(f"{line} && {line}", folder).returncode == 0


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("crew solve a.yaml > /dev/full", 74, "the disk is full"),
        ("crew solve a.yaml --json > /dev/full", 74, "the disk is full"),
        ("crew --help > /dev/full", 74, "the disk is full"),
        ("crew solve a.yaml --html /dev/full", 74, "the disk is full"),
        ("ulimit -f 1; crew survey --tasks 1 --jobs 1 --out s", 74, "cannot write s"),
        ("crew solve a.yaml >&-", 74, "the stream is closed"),
        ("crew deal --tasks 1 >&-", 74, "the stream is closed"),
        ("crew solve - <&-", 74, "the stream is closed"),
        (f"crew solve {LONG_NAME}", 2, "the name is too long"),
        (f"crew solve a.yaml --html {LONG_NAME}", 2, "the name is too long"),
        (f"crew new {LONG_NAME}", 2, "the name is too long"),
        (f"crew play {LONG_NAME}", 2, "the name is too long"),
        (f"crew survey --tasks 1 --out {LONG_NAME}", 2, "the name is too long"),
    ],
)
def test_a_failure_gets_one_line_and_is_no_verdict(folder, line, status, words):
    done = in_shell(line, folder)
    (message,) = done.stderr.splitlines()
    assert done.returncode == status and words in message


@pytest.mark.parametrize("redirection", ["2>&-", "2> /dev/full"])
def test_the_status_stands_when_errors_cannot_be_shown(folder, redirection):
    assert in_shell(f"crew solve nowhere.yaml {redirection}", folder).returncode == 2
    assert in_shell(f"crew solve a.yaml --html page {redirection}", folder).returncode == 0


@pytest.mark.parametrize("name", ["~nosuchuser/x.yaml", LONG_NAME])
def test_play_goes_on_after_a_save_that_fails(folder, name):
    done = crew("play", "a.yaml", stdin=f"save {name}\nsave kept.yaml\n", cwd=folder)
    assert done.returncode == 0 and f"cannot write {name}" in done.stderr
    assert (folder / "kept.yaml").exists()


@pytest.mark.parametrize("columns", ["0", "1", "-5", "wide"])
def test_any_width_shows_the_answer(folder, columns):
    assert "Winnable." in crew("solve", folder / "a.yaml", COLUMNS=columns).stdout
    assert "review" in crew("--help", COLUMNS=columns).stdout


@pytest.mark.parametrize(
    ("arguments", "stand_in"),
    [
        (["missions", 7], "omega"),
        (["survey", "--tasks", 1, "--count", 1], "####"),
        (["solve", EXAMPLES / "lost-at-the-table.yaml"], "G6+"),
        (["solve", EXAMPLES / "lost-in-order.yaml", "--lang", "tr"], "yesil 5"),
    ],
)
def test_an_encoding_that_lacks_a_character_gets_a_stand_in(arguments, stand_in):
    text = crew(*arguments, PYTHONIOENCODING="ascii").stdout
    assert stand_in in text and "?" not in text and "\\" not in text
