"""The commands, the code and the games that the manual shows."""

import doctest
import re
import shlex
import shutil

import pytest

import crew_solver
from builds import ROOT
from crew_solver.game.logbook import Rule
from running import crew
from tables import EXAMPLES

PAGES = [*ROOT.glob("README*.md"), *sorted(ROOT.glob("docs/*.md"))]
LOST = "solve examples/lost", "solve examples/unknown-cards/forgotten"
SLOW_TO_RUN = {"atlas.md", "performance.md"}


def blocks(language, pages=PAGES):
    fence = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [block for page in pages for block in fence.findall(page.read_text("utf-8"))]


@pytest.fixture
def in_a_clone(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "command",
    re.findall(
        r"\bcrew (.*)", "".join(blocks("sh", [p for p in PAGES if p.name not in SLOW_TO_RUN]))
    ),
)
def test_a_command(in_a_clone, command):
    done = crew(*shlex.split(command))
    assert done.stdout and done.returncode == command.startswith(LOST)


@pytest.mark.parametrize(
    "command",
    re.findall(
        r"^crew (survey .*)",
        "".join(blocks("sh", [p for p in PAGES if p.name in SLOW_TO_RUN])).replace("\\\n", ""),
        re.MULTILINE,
    ),
)
def test_a_long_survey_with_one_deal_a_row(in_a_clone, command):
    assert crew(*shlex.split(command.partition(">")[0]), "--count", 1).returncode == 0


@pytest.mark.parametrize("block", blocks("console"))
def test_shown_output_is_real(in_a_clone, block):
    command, *lines = block.splitlines()
    printed = crew(*shlex.split(command.removeprefix("$ crew "))).stdout.splitlines()
    assert lines and [line for line in lines if line not in ("...", *printed)] == []


@pytest.mark.parametrize("block", blocks("yaml"))
def test_a_game(block):
    done = crew("convert", "-", stdin=block)
    assert done.returncode == 0 and not done.stderr


def test_the_library_page(in_a_clone):
    page = ROOT / "docs" / "library.md"
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed
    assert all(f"`{name}" in page.read_text("utf-8") for name in crew_solver.__all__)


def test_every_rule_is_in_the_manual_and_the_schema():
    for path in (ROOT / "docs" / "rules.md", ROOT / "solver" / "crew_solver" / "game.schema.json"):
        assert [rule for rule in Rule if rule not in path.read_text("utf-8")] == []


def test_links_lead_somewhere():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    ]
    assert links and [link for page, link in links if not (page.parent / link).exists()] == []
