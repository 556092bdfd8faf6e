"""The commands that work from one hand alone."""

import json

import pytest

from crew_solver import DealOptions, advise, deal, read_game
from running import answers, crew, in_terminal
from tables import EXAMPLES

ONE_HAND = EXAMPLES / "unknown-cards" / "one-hand.yaml"
BOT = f"{EXAMPLES / 'own_hand_bot.py'}:choose"


def dealt(tmp_path, **options):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(deal(DealOptions(**options), 3).to_dict()))
    return file


def test_advise_answers_for_the_one_known_hand():
    (answer,) = answers("advise", ONE_HAND)
    assert (answer["seat"], answer["pick"], answer["radio"]) == ("North", None, None)
    assert answer["card"] == "G7" and list(answer["chances"]) == ["G1", "G4", "G7"]
    assert answer["deals"] >= 16 and not answer["exact"]
    text = crew("advise", ONE_HAND).stdout
    assert "North should play green 7" in text and "assume perfect" in text


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["advise", ONE_HAND, "--seat", "East"], "whole hand"),
        (["advise", ONE_HAND, "--seat", "Nobody"], "not a seat"),
        (["hint", ONE_HAND], "unknown cards"),
        (["play", EXAMPLES / "mission-22.yaml", "--blind"], "exactly one --seat"),
        (["survey", "--tasks", 1, "--bot", BOT], "--players own-hand"),
        (["survey", "--tasks", 1, "--players", "own-hand", "--bot", "no.py:f"], "cannot be loaded"),
        (["survey", "--tasks", 1, "--players", "own-hand", "--bot", "operator:eq"], "not one of"),
        (["survey", "--tasks", 1, "--players", "own-hand", "--bot", "math:pow"], "TypeError"),
    ],
)
def test_bad_input_gets_one_plain_message(arguments, words):
    done = crew(*arguments, COLUMNS="300")
    assert done.returncode == 2 and words in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize("command", ["solve", "batch"])
def test_unknown_cards_are_solved_in_every_place(command):
    (answer,) = answers(command, EXAMPLES / "unknown-cards" / "forgotten-cards.yaml")
    wanted = {"verdict": "unwinnable", "share": 0, "deals": 2, "exact": True}
    assert answer.items() >= wanted.items()


def test_the_one_deal_that_fits_is_explained_like_any_other():
    text = (EXAMPLES / "unknown-cards" / "forgotten-cards.yaml").read_text()
    (answer,) = answers("solve", "-", stdin=text.replace("B346 ?", "B346 G2"))
    assert answer["reasons"] and (answer["share"], answer["deals"], answer["exact"]) == (0, 1, True)


def test_blind_practice_tells_of_the_draw(tmp_path):
    file = dealt(tmp_path, mission=12, owners="blind")
    game = read_game(file)
    replies = f"\n{advise(game).card}\n"
    done = crew("play", file, "--seat", game.commander, "--blind", "--seed", 1, stdin=replies)
    draws = read_game(tmp_path / "game-played.yaml").draws
    assert f"draws {draws[game.commander].worded()} from you" in done.stderr


def test_a_review_says_what_the_seat_knew():
    (answer,) = answers("review", EXAMPLES / "lost-at-the-table.yaml")
    assert answer["known"]["judgement"] in ("avoidable", "guess")
    assert set(answer["known"]["chances"]) == {"G1", "G4", "B5", "Y1", "Y2", "Y3", "Y5"}
    assert list(answer["worst"]) == ["North", "East", "South", "West"]


def test_a_survey_of_players_is_the_same_on_two_cores_and_can_go_on(tmp_path):
    survey = "survey", "--tasks", 2, "--players", "own-hand", "--effort", 4
    (alone,) = answers(*survey, "--count", 8, "--jobs", 1)
    out = "--out", tmp_path / "survey.jsonl"
    answers(*survey, "--count", 3, *out)
    assert answers(*survey, "--count", 8, "--jobs", 2, *out) == [alone]
    (by_a_bot,) = answers(*survey, "--count", 8, "--bot", BOT)
    assert by_a_bot["won"] < alone["won"] == alone["winnable"]
    assert crew("survey", "--tasks", 2, "--count", 8, *out).returncode == 2


@pytest.mark.parametrize(("mission", "people"), [(2, 4), (20, 3), (5, 2)])
def test_blind_practice_shows_no_other_hand_until_the_review(tmp_path, mission, people):
    file = dealt(tmp_path, mission=mission, crew=people)
    game = read_game(file)
    seat = game.commander
    terminal = in_terminal("play", file, "--seat", seat, "--blind", COLUMNS="200")
    prompts = [
        r"Radio \(.*\):",
        r"(?:to play|a task|gets [^(]*) \((\w+)[^)]*\)[:?]",
        "The hands were",
    ]
    shown, has_asked = "", False
    while (prompt := terminal.expect(prompts)) != 2:
        shown += terminal.before
        terminal.sendline((terminal.match[1] if prompt else "") if has_asked else "advise")
        has_asked = True
    terminal.expect_exact("worst avoidable card")
    terminal.expect_exact("Saved as")
    assert read_game(tmp_path / "game-played.yaml").ending and "playouts" in shown
    tasks = {task.card for task in game.tasks}
    hidden = set(game.hands[next(s for s in game.seats if s not in (seat, "JARVIS"))]) - tasks
    assert not hidden & set(shown.split())


def test_a_draft_pick_by_pick(tmp_path):
    file = dealt(tmp_path, mission=4)
    first, second, third = (task.card for task in read_game(file).tasks)
    replies = f"R4\n{second}\nundo\n{first}\n{second}\n{third}\n"
    done = crew("draft", file, "--pick", stdin=replies)
    assert "choose one of" in done.stderr and "Won unseen" in done.stderr
    game = read_game(tmp_path / "game-drafted.yaml")
    owners = {task.card: task.owner for task in game.tasks}
    assert (owners[first], owners[second], owners[third]) == game.position.from_seat(
        game.commander
    )[:3]


def test_a_draft_ranks_the_safe_picks_first(tmp_path):
    (answer,) = answers("draft", dealt(tmp_path, mission=22))
    ranked = [(pick["card"] in answer["safe"], pick["playouts"]) for pick in answer["ranked"]]
    assert len(ranked) == 5 and ranked == sorted(ranked, reverse=True) and len(set(ranked)) > 2
