import json
import re
import subprocess
import sys

import pytest
from markdown_it import MarkdownIt

from crew_cli.main import chosen_language
from running import ENVIRONMENT, answers, crew
from tables import EXAMPLES, GAME_FILES, table

WON, LOST = EXAMPLES / "won-in-four.yaml", EXAMPLES / "lost-in-order.yaml"
PLAYED = EXAMPLES / "lost-at-the-table.yaml"
COMMANDS = [
    "serve",
    "new",
    "solve",
    "review",
    "advise",
    "draft",
    "hint",
    "missions",
    "play",
    "puzzle",
    "deal",
    "batch",
    "survey",
    "convert",
]


@pytest.mark.parametrize(
    ("games", "options", "status"),
    [
        ([WON], [], 0),
        ([WON, LOST], [], 1),
        ([LOST, WON], ["--time-limit", 0], 3),
        ([LOST, None, WON], ["--time-limit", 0], 2),
    ],
)
def test_the_exit_status_of_solve(games, options, status):
    text = "---\n".join(path.read_text() if path else "hands: none\n" for path in games)
    done = crew("solve", "-", "--json", *options, stdin=text)
    assert done.returncode == status and len(done.stdout.splitlines()) == len(games)


@pytest.mark.parametrize("path", GAME_FILES, ids=lambda path: path.name)
def test_an_example_reads_well_through_a_pipe(path):
    done = crew("solve", path)
    assert done.returncode == (path.name.startswith("lost") or path.suffix == ".jsonl")
    assert "\x1b" not in done.stdout and max(map(len, done.stdout.splitlines())) <= 80
    assert all(line.startswith("warning: ") for line in done.stderr.splitlines())


def test_the_json_of_a_loss():
    (answer,) = answers("solve", LOST)
    assert answer["conflict"] == {
        "tasks": ["G5", "G7"],
        "order": [["G5", "G7"]],
        "rules": [],
        "minimal": True,
    }
    assert answer["reasons"][1]["cards"] == ["G5", "G7"]
    assert [repair["kind"] for repair in answer["repairs"]] == [
        "owner",
        "distress",
        "token",
        "drop",
    ]
    games = "\n".join(json.dumps(repair["game"]) for repair in answer["repairs"])
    assert {each["verdict"] for each in answers("batch", "-", stdin=games)} == {"winnable"}
    assert "conflict" not in answers("solve", LOST, "--no-explain")[0]
    assert answers("solve", LOST, "--engine", "cpsat")[0]["proof"] == "cp-sat"


def test_the_same_line_on_every_run():
    first, second = (
        crew("solve", EXAMPLES / "draft-for-five.yaml", PYTHONHASHSEED=s).stdout for s in "12"
    )
    assert "Trick" in first and first == second


def test_spoilers_are_a_choice():
    assert not re.search(r"\b[PBGYR]\d", crew("solve", WON, "--verdict-only").stdout)
    assert "cards" not in answers("hint", WON, "--verdict-only")[0]
    (one,), (every,) = answers("hint", WON, "--one"), answers("hint", WON)
    assert len(one["cards"]) == 1 and len(every["cards"]) == 10
    assert one["cards"].items() <= every["cards"].items()


def test_review():
    (answer,) = answers("review", PLAYED)
    assert answer["first_loss"] == {
        "trick": 4,
        "card": "G1",
        "better": ["B5", "Y1", "Y2", "Y3", "Y5"],
    }
    assert (answer["seat"], answer["ended"]) == ("West", 7)
    assert answers("review", LOST)[0]["first_loss"] == "deal"
    assert answers("review", WON)[0]["first_loss"] is None


def test_a_dealt_game_and_a_puzzle_can_be_solved():
    dealt = crew(
        "deal", "--mission", 12, "--crew", 2, "--seed", 1, "--count", 3, "--deck", "challenge"
    ).stdout
    assert [each["verdict"] for each in answers("batch", "-", stdin=dealt)] == ["winnable"] * 3
    made = crew("puzzle", "--mission", 22, "--crew", 5, "--seed", 1)
    assert "Trick" not in made.stdout + made.stderr
    assert crew("solve", "-", stdin=made.stdout).returncode == 0


def test_convert_goes_there_and_back():
    as_json = crew("convert", PLAYED, "--json").stdout
    assert crew("convert", "-", stdin=as_json).stdout == PLAYED.read_text().partition("\n")[2]


def test_missions():
    assert len(answers("missions")) == 50
    assert answers("missions", 34)[0]["rules"] == ["balance", "commander-first-and-last"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["solve", "nowhere.yaml"], "no such file"),
        (["solve", EXAMPLES], "folder"),
        (["solve", WON, "--html", WON], "the game itself"),
        (["solve", WON, "--html", "no/where.html"], "cannot write"),
        (["deal"], "either a mission"),
        (["deal", "--mission", 51], "1 to 50"),
        (["deal", "--tasks", 2, "--deck", "challenge"], "2 or 3 players"),
        (["missions", 0], "1 to 50"),
        (["survey"], "--logbook"),
        (["play", WON, "--seat", "Nobody"], "not a seat"),
    ],
)
def test_a_bad_request_is_a_short_error(arguments, words):
    done = crew(*arguments)
    assert done.returncode == 2 and words in done.stderr and "Traceback" not in done.stderr


def test_an_input_error_marks_the_place():
    done = crew("solve", "-", stdin=LOST.read_text().replace("East:  G5", "Eats:  G5"))
    assert "line 9: Eats is not a seat; did you mean East?" in done.stderr
    assert "    9 |   Eats:  G5(>)\n      |   ^^^^" in done.stderr


def test_markdown_keeps_superscripts_and_mentions_as_text():
    text = WON.read_text().replace("North:", '"@ada^2":')
    assert r"\@ada\^2" in crew("solve", "-", "--markdown", stdin=text).stdout


@pytest.mark.parametrize("form", [[], ["--markdown"]])
def test_a_face_down_card_is_shown_under_its_cover_on_the_table(form):
    game = table(
        JARVIS="P1/B4 G4", North="P2 B2 B8", East="P4 P6 B6", tasks="P1:North", played="P1"
    )
    shown = crew("solve", "-", *form, stdin=json.dumps(game.to_dict())).stdout
    assert "G4 (P1)/B4" in shown
    assert "(P1)/B4: pink 1 is on the table, and blue 4 turns up after this trick." in shown


@pytest.mark.parametrize("form", [[], ["--markdown"]])
@pytest.mark.parametrize(("hand", "has_a_key"), [("P1/B4 G4", True), ("P1 B4 G4", False)])
def test_the_hands_explain_a_column_of_jarvis(form, hand, has_a_key):
    game = table(North="P2 B2 B8", East="P4 P6 B6", JARVIS=hand, tasks="P1:East")
    shown = crew("solve", "-", *form, stdin=json.dumps(game.to_dict())).stdout
    assert "JARVIS" in shown
    assert ("P1/B4: blue 4 lies face down under pink 1." in shown) == has_a_key


def test_a_step_on_several_suits_has_a_line_for_each():
    game = table(North="B2 Y7 R3", East="B6 Y9 R1", South="B1 Y3 R4", tasks="Y9:South")
    text = json.dumps(game.to_dict())
    shown = crew("solve", "-", stdin=text).stdout
    assert "\n    (a) East has one blue card" in shown
    assert "\n    (b) East has one rocket card" in shown
    shown = crew("solve", "-", "--markdown", stdin=text).stdout
    assert "in time:\n  - East has one blue card" in shown
    assert ";\n  - East has one rocket card" in shown
    shown = crew("solve", "-", "--json", stdin=text).stdout
    assert "in time: East has one blue card" in shown


def test_a_name_is_never_markup():
    name = "</script><b>[red]x"
    text = WON.read_text().replace("North:", f'"{name}":')
    assert name in crew("solve", "-", stdin=text).stdout
    rendered = (
        MarkdownIt("commonmark")
        .enable("table")
        .render(crew("solve", "-", "--markdown", stdin=text).stdout)
    )
    assert "<td>&lt;/script&gt;&lt;b&gt;[red]x" in rendered and "<b>" not in rendered


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_an_example_and_takes_json(command):
    text = crew(command, "--help", COLUMNS="200").stdout
    assert f"Example: crew {command} " in text and ("--json" in text or command == "serve")
    assert "<bool>" not in text and "<list" not in text


def test_shell_completion():
    done = crew(_CREW_COMPLETE="complete_bash", COMP_WORDS="crew solve --sh", COMP_CWORD="2")
    assert done.stdout.split() == ["--shortest"]


def test_a_quick_win_does_not_import_or_tools():
    done = crew("solve", WON, PYTHONPROFILEIMPORTTIME="1")
    assert "crew_solver" in done.stderr and "ortools" not in done.stderr


@pytest.mark.parametrize(
    ("arguments", "environment", "code"),
    [
        ([], {}, "en"),
        ([], {"LANG": "tr_TR.UTF-8"}, "tr"),
        ([], {"LANG": "tr_TR.UTF-8", "LC_ALL": "de_DE"}, "en"),
        (["solve", "--lang", "en"], {"LANG": "tr_TR"}, "en"),
        (["--lang=tr", "solve"], {}, "tr"),
    ],
)
def test_the_language_comes_from_the_option_or_the_locale(arguments, environment, code):
    assert chosen_language(arguments, environment) == code


def test_turkish_changes_the_words_and_not_the_keys():
    (english,), (turkish,) = answers("solve", LOST), answers("solve", LOST, "--lang", "tr")
    assert english.keys() == turkish.keys() and turkish["verdict"] == "unwinnable"
    assert "yeşil 5" in turkish["reasons"][0]["text"] and turkish["reasons"][0]["cards"] == [
        "G5",
        "G7",
    ]


def test_the_verdict_is_out_before_the_explanation_is_begun():
    """The script ends the process, without flushing, at the first step of the explanation."""
    script = (
        "import os; from crew_solver.analysis.conflict import ConflictFinder;"
        "ConflictFinder.find = lambda self: os._exit(9); from crew_cli.main import main; main()"
    )
    command = [sys.executable, "-c", script, "solve", LOST]
    for form in ([], ["--markdown"]):
        done = subprocess.run([*command, *form], capture_output=True, text=True, env=ENVIRONMENT)
        assert done.returncode == 9 and "Unwinnable" in done.stdout
