"""A program written against version 1.0.0, which uses all that its manual offered.

It has to run unchanged on every later release.
"""

import json
import subprocess
import sys
from pathlib import Path

import crew_solver as crew

EXAMPLES = Path(__file__).parent.parent.parent / "examples"
WON, LOST = EXAMPLES / "won-in-four.yaml", EXAMPLES / "lost-in-order.yaml"
PLAYED, OPEN = EXAMPLES / "lost-at-the-table.yaml", EXAMPLES / "draft-for-five.yaml"


def has(value, names):
    for name in names.split():
        getattr(value, name)


def answer(command, keys):
    line = [sys.executable, "-m", "crew_cli", *map(str, command), "--json"]
    done = subprocess.run(line, capture_output=True, text=True, check=False)
    data = json.loads(done.stdout.splitlines()[0])
    assert set(keys.split()) <= data.keys(), (command, data)
    return data


def use_the_library():
    game = crew.read_game(WON)
    assert game == crew.parse_game(WON.read_text()) == next(crew.read_games(WON))
    assert isinstance(game, crew.Game) and game.mission == 6 and game.played == ()
    has(game, "id seats hands commander")
    has(game.tasks[0], "card owner token")
    assert crew.Card("G5") == "G5" and (crew.Card.G5.suit, crew.Card.G5.rank) == ("G", 5)
    try:
        crew.parse_game(LOST.read_text().replace("R24", "R34"))
    except crew.InputError as error:
        assert error.faults[0].kind == "dealt-twice" and "R3" in error.faults[0].cards
        assert error.faults[0].line > 1
    else:
        raise AssertionError("a card was dealt twice")

    won = crew.solve(game, seconds=30, engine="cpsat")
    assert isinstance(won, crew.Winnable) and won.verdict == "winnable" and not won.lucky
    leader, cards, winner = won.tricks[0]
    assert leader == game.commander and cards == won.cards[:4] and winner in game.seats
    has(won.setup, "tasks roles distress draws")
    steps = []
    walkthrough = crew.walk_through(
        game, won, shortest=True, critical=True, seconds=30, progress=lambda *a: steps.append(a)
    )
    has(walkthrough, "tricks setup plan notes radio critical luck")
    assert walkthrough.shortest and steps and str(walkthrough.notes[0][0]).endswith(".")

    loss = crew.solve(crew.read_game(LOST))
    assert isinstance(loss, crew.Unwinnable) and loss.proof in ("search", "cp-sat")
    assert set(loss.conflict.tasks) == {"G5", "G7"} and loss.conflict.minimal
    has(loss.conflict, "order rules")
    has(loss.repairs[0], "kind text within_rules game setup tricks")
    with crew.language("tr"):
        assert any("yeşil 5" in reason.text and "G5" in reason.cards for reason in loss.reasons)
    unknown = crew.solve(game, seconds=0)
    assert isinstance(unknown, crew.Unknown) and unknown.seconds >= 0

    hint = crew.hint(game, cards="one", seconds=30)
    has(hint, "verdict seat cards lucky needs_signal")
    assert len(hint.good) == 1
    review = crew.review(crew.read_game(PLAYED), seconds=30)
    has(review, "verdict loss line ended")
    assert (review.mistake.trick, review.mistake.seat, review.mistake.card) == (4, "West", "G1")
    assert "B5" in review.mistake.better
    has(crew.draft(crew.read_game(OPEN), seconds=30), "verdict owners roles next_pick safe_picks")

    options = crew.DealOptions(
        mission=22, tasks=None, crew=5, owners="blind", challenge_deck=False, distress=False
    )
    assert crew.deal(options, seed=1, number=2).id == "m22-c5-s1-2-blind"
    puzzle = crew.puzzle(options, seed=1, number=1, difficulty=0.3, seconds=60)
    has(puzzle, "game leads winning_leads solution")
    assert puzzle.difficulty >= 0.3


def use_the_commands():
    won = "id seconds verdict setup tricks plan notes radio shortest critical"
    answer(["solve", WON, "--shortest", "--critical", "--engine", "cpsat", "--time-limit", 30], won)
    answer(
        ["solve", LOST, "--lang", "tr"], "proof conflict reasons argument repairs no_legal_choice"
    )
    answer(["solve", LOST, "--no-explain", "--verdict-only"], "verdict")
    answer(["review", PLAYED], "verdict first_loss seat ended instead proof reasons")
    answer(["hint", WON, "--one"], "verdict seat cards")
    answer(["draft", OPEN], "verdict owners roles next safe setup unknown")
    answer(["batch", EXAMPLES / "games.jsonl", "--jobs", 1], "id verdict seconds")
    answer(["convert", PLAYED], "id mission hands tasks played")
    answer(["missions", 41], "mission tasks tokens rules sharing text")
    answer(
        ["deal", "--tasks", 2, "--crew", 3, "--deck", "challenge", "--distress"], "deck distress"
    )
    answer(["puzzle", "--mission", 5, "--seed", 1, "--solution"], "x-puzzle x-solution")
    survey = "mission tasks crew owners deals winnable unwinnable unknown rate interval"
    answer(["survey", "--mission", 8, "--owners", "blind", "--count", 2, "--seed", 1], survey)


if __name__ == "__main__":
    use_the_library()
    use_the_commands()
