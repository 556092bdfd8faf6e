"""Each answer says what was proved, and no more."""

import json
import re
from dataclasses import replace

import pytest

from crew_solver import DealOptions, deal, read_game, review, solve, walk_through
from crew_solver.analysis import hints
from crew_solver.game.json_form import game_data
from crew_solver.game.position import Position
from crew_solver.game.referee import task_fates
from exhaustive import wins
from running import answers, crew
from tables import EXAMPLES, cards, small_game, table

PLAYED = EXAMPLES / "lost-at-the-table.yaml"


def as_text(game):
    return json.dumps(game_data(game))


def test_picks_that_are_not_settled_are_not_called_unsafe():
    arguments = "draft", EXAMPLES / "draft-for-five.yaml", "--time-limit", 0
    (answer,) = answers(*arguments)
    assert answer["safe"] == [] and answer["unknown_picks"] == list(answer["owners"])
    text = crew(*arguments).stdout
    assert "perhaps safe" in text and "no pick is safe" not in text and "NO" not in text


def test_the_advice_on_a_role_names_its_key():
    dealt = as_text(deal(DealOptions(mission=41), 2))
    text = crew("draft", "-", stdin=dealt).stdout
    assert "`chosen: NAME` under `roles:`" in text and "`tasks:`" not in text


def test_a_review_keeps_its_loss_when_time_runs_out_afterwards(monkeypatch):
    game, decide = read_game(PLAYED), hints.decide
    whole = review(game).mistake

    def until_the_first_proof(game, budget):
        result = decide(game, budget)
        if isinstance(result, str):
            budget.cancel()
        return result

    monkeypatch.setattr(hints, "decide", until_the_first_proof)
    found = review(game)
    assert (found.verdict, found.mistake.card) == ("unwinnable", whole.card)
    assert found.mistake.better and found.mistake.unknown
    assert set(found.mistake.better) <= set(whole.better)
    assert set(whole.better) <= {*found.mistake.better, *found.mistake.unknown}


def test_a_review_with_no_time_keeps_what_the_table_saw_and_blames_nothing():
    (answer,) = answers("review", PLAYED, "--time-limit", 0)
    assert (answer["verdict"], answer["complete"]) == ("unwinnable", False)
    assert "first_loss" not in answer
    assert "from the deal" not in crew("review", PLAYED, "--time-limit", 0).stdout


def test_play_says_when_a_warning_was_not_settled(tmp_path):
    (tmp_path / "game.yaml").write_text((EXAMPLES / "won-in-four.yaml").read_text())
    card = solve(read_game(tmp_path / "game.yaml")).cards[0]
    done = crew("play", tmp_path / "game.yaml", "--warn", "--time-limit", 0, stdin=f"{card}\nn\n")
    assert done.stderr.count("not settled in time") == 2


def test_the_fewest_tricks_are_not_claimed_over_a_signal_that_wins_sooner():
    game = deal(DealOptions(mission=4, owners="blind", distress=True))
    walkthrough = walk_through(game, solve(game), shortest=True)
    assert (
        not walkthrough.shortest
        and walkthrough.shortest_without_signal
        and walkthrough.signal_wins_sooner
    )
    text = crew("solve", "-", "--shortest", stdin=as_text(game)).stdout
    assert "the fewest without a distress signal" in text and "time ran out" not in text


def test_with_a_signal_allowed_the_claim_agrees_with_exhaustive_play():
    claims = set()
    for game in (small_game(seed, distress=True, under_way=False) for seed in range(25)):
        if fewest := min((len(end.tricks) for end in wins(game)), default=0):
            walkthrough = walk_through(game, solve(game), shortest=True)
            assert walkthrough.shortest == (len(walkthrough.tricks) == fewest)
            claims.add(walkthrough.shortest)
    assert claims == {True, False}


@pytest.mark.parametrize(
    ("tasks", "rules", "kept"),
    [
        ("P9:North", "", True),
        ("P9:East", "", False),
        ("P9:North:2 B9:East:1", "", False),
        ("P9:North:omega", "omega-last", False),
        ("P9:North", "no-nines", False),
        ("P9:North", "one-wins", True),
    ],
)
def test_a_task_is_done_only_if_its_trick_kept_all_that_is_asked_of_it(tasks, rules, kept):
    game = table(North="P9 B1", East="P1 B9", South="P2 B2", tasks=tasks, rules=rules)
    assert task_fates(game, Position.after(game, cards("P9 P1 P2"))) == {"P9": (kept, 1)}


def test_a_task_won_out_of_order_gets_no_tick_in_any_view(tmp_path):
    game = table(
        North="P9 B1", East="P1 B9", South="P2 B2", tasks="P9:North:2 B9:East:1", played="P9 P1 P2"
    )
    assert "P9(2)✗" in crew("solve", "-", stdin=as_text(game)).stdout
    text = crew(
        "review", "-", "--markdown", "--html", tmp_path / "page", stdin=as_text(game)
    ).stdout
    assert "| 1 | North | **P9** P1 P2 | North |  |" in text
    as_played = (tmp_path / "page").read_text().split('class="replay')[1]
    assert "task P failed" in as_played and "task P done" not in as_played


def test_only_a_seats_own_task_is_called_so():
    game = table(
        North="R4 R3 P8 B9",
        East="P1 G1 G3 B1",
        South="P9 G2 G4 B2",
        tasks="B9:North",
        rules="all-pink",
        played="R4 P1 P9 P8 G1 G2",
    )
    notes = [str(note) for notes in walk_through(game, solve(game)).notes for note in notes]
    assert "Pink 8 wins its trick." in notes
    assert [note for note in notes if "own task" in note] == [
        "North wins with its own task, blue 9."
    ]


def test_a_review_shows_the_unfinished_trick_that_it_blames(tmp_path):
    game = read_game(PLAYED)
    game = replace(game, played=game.played[:15])
    text = crew("review", "-", "--html", tmp_path / "page", stdin=as_text(game)).stdout
    assert "4  East    P1 P6 G1!" in text
    as_played = (tmp_path / "page").read_text().split('class="replay')[1]
    assert as_played.count("<template ") == 1 + 15 and 'data-at="15"' in as_played


def test_turkish_text_has_turkish_seats_and_percentages():
    arguments = "puzzle", "--mission", 22, "--crew", 5, "--seed", 1, "--solution", "--lang", "tr"
    done = crew(*arguments)
    assert "Kuzey" in done.stdout and "North" not in done.stdout + done.stderr
    assert re.search(r"%\d\d", done.stdout) and not re.search(r"\d%", done.stdout)
    assert "North" in answers(*arguments)[0]["hands"]
