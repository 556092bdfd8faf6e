"""`play` and `new`, typed at through a terminal."""

import shutil

import pexpect
import pytest

from crew_solver import hint, read_game, solve
from crew_solver.game.referee import ending_of
from running import crew, in_terminal
from tables import EXAMPLES


@pytest.fixture
def file(tmp_path):
    return shutil.copy(EXAMPLES / "won-in-four.yaml", tmp_path / "game.yaml")


def answer(terminal, *exchanges):
    for question, reply in exchanges:
        terminal.expect_exact(question)
        terminal.sendline(reply)


def finish(terminal):
    terminal.expect(pexpect.EOF)
    terminal.close()
    return terminal.exitstatus


def test_play_to_a_win_with_slips_a_hint_and_an_undo(file):
    game = read_game(file)
    first, *others = solve(game).cards
    terminal = in_terminal("play", file)
    answer(terminal, ("to play", "purple"), ("is not a card", others[0]), ("'s turn", "hint"))
    answer(terminal, ("Keeps the mission alive", first), ("to play", "undo"))
    answer(terminal, *(("to play", card.lower()) for card in (first, *others)))
    terminal.expect_exact("The mission is won")
    assert finish(terminal) == 0
    assert ending_of(read_game(file.with_name("game-played.yaml"))).won
    assert read_game(file) == game


def test_play_to_a_loss_past_a_warning(tmp_path):
    text, _, _ = (EXAMPLES / "lost-at-the-table.yaml").read_text().partition("played:")
    (tmp_path / "game.yaml").write_text(text)
    cards = read_game(EXAMPLES / "lost-at-the-table.yaml").played
    terminal = in_terminal("play", tmp_path / "game.yaml", "--warn")
    for card in cards:
        answer(terminal, ("to play", card), *[("Green 1 loses the mission", "y")] * (card == "G1"))
    terminal.expect_exact("The mission was lost in trick 7")
    answer(terminal, ("Take back", "n"))
    assert finish(terminal) == 0
    assert read_game(tmp_path / "game-played.yaml").played == cards


def test_the_solver_plays_the_other_seats_to_a_win(file):
    terminal = in_terminal("play", file, "--seat", "west")
    while terminal.expect_exact(["West to play", "The mission is won"]) == 0:
        terminal.sendline("save")
        terminal.expect_exact("West to play")
        terminal.sendline(hint(read_game(file.with_name("game-played.yaml"))).good[0])
    assert finish(terminal) == 0


@pytest.mark.parametrize("leave", ["sendintr", "sendeof", "quit"])
def test_leaving_loses_nothing_and_damages_nothing(file, leave):
    card = solve(read_game(file)).cards[0]
    file.with_name("game-played.yaml").write_text("precious")
    terminal = in_terminal("play", file)
    answer(terminal, ("to play", card), ("to play", f"save {file}"), ("Overwrite", "n"))
    terminal.expect_exact("to play")
    terminal.sendline("quit") if leave == "quit" else getattr(terminal, leave)()
    assert finish(terminal) == (130 if leave == "sendintr" else 0)
    assert (
        file.with_name("game-played.yaml").read_text() == "precious" and not read_game(file).played
    )
    assert read_game(file.with_name("game-played-2.yaml")).played == (card,)


def test_new_checks_each_answer_and_works_out_the_last_hand(tmp_path):
    (tmp_path / "game.yaml").write_text("precious")
    terminal = in_terminal("new", tmp_path / "game.yaml")
    answer(
        terminal,
        ("Overwrite", ""),
        ("Mission", "51"),
        ("no mission 51", "3"),
        ("players clockwise", "4"),
        ("North's hand", "P2467 B5 G7 Y369"),
        ("North has 9 cards", "P2467 B5 G7 Y368 R3"),
        ("East's hand", "undo"),
        ("North's hand", "P2467 B5 G7 Y369 R3"),
        ("East's hand", "B589 G1345 Y1 R24"),
        ("North already has B5", "blue 7 8 9, green 1 3 4 5, yellow 1, rocket 2 4"),
        ("South's hand", "p1589 b12 g6 y48 r1"),
        ("leaves for West: P3", "G5 G7"),
        ("mission 3 needs", "G5(1) G7(2)"),
        ("Who took G5", "e"),
        ("Who took G7", "south"),
        ("Enter the cards", "y"),
        ("Trick 1", "B7 P1"),
        ("has to follow blue", "B7 B1 B3 B5"),
        ("Trick 2", ""),
        ("Solve it now", ""),
    )
    terminal.expect_exact("Game 1: mission 3")
    assert finish(terminal) == 0
    game = read_game(tmp_path / "game-2.yaml")
    assert game.hands == read_game(EXAMPLES / "lost-in-order.yaml").hands and len(game.played) == 4
    assert (tmp_path / "game.yaml").read_text() == "precious"


def test_new_goes_on_where_the_input_ended(tmp_path):
    file = tmp_path / "game.yaml"
    assert crew("new", file, stdin="1\nAda Ben Cem Dee\nP2467 B5 G7 Y369 R3\n").returncode == 2
    assert (
        crew("new", file, stdin="y\nB789 G1345 Y1 R24\nP1589 B12 G6 Y48 R1\nG5\n\n").returncode == 0
    )
    assert read_game(file).hands["Ada"][0] == "P2" and [*tmp_path.iterdir()] == [file]
