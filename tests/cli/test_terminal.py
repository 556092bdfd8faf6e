"""`play` and `new`, typed at through a terminal."""

import shutil

import pexpect
import pytest

from crew_solver import DealOptions, hint, read_game, solve
from crew_solver.game.json_form import game_data
from crew_solver.game.position import Position
from running import crew, in_terminal
from table_forms import played_game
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
    assert read_game(file.with_name("game-played.yaml")).ending.won
    assert read_game(file) == game


def test_play_to_a_loss_past_a_warning(tmp_path):
    text, _, _ = (EXAMPLES / "lost-at-the-table.yaml").read_text().partition("played:")
    (tmp_path / "game.yaml").write_text(text)
    cards = read_game(EXAMPLES / "lost-at-the-table.yaml").played
    terminal = in_terminal("play", tmp_path / "game.yaml", "--warn")
    for card in cards:
        answer(terminal, ("to play", card))
        if card == "G1":
            answer(terminal, ("Green 1 loses the mission", "y"))
    terminal.expect_exact("The mission was lost in trick 7")
    answer(terminal, ("Take back", "n"))
    assert finish(terminal) == 0
    assert read_game(tmp_path / "game-played.yaml").played == cards


def test_a_doubter_can_try_a_line_of_a_lost_game_and_ask_why(tmp_path):
    game = tmp_path / "game.yaml"
    game.write_text((EXAMPLES / "lost-for-an-entry.yaml").read_text())
    terminal = in_terminal("play", game)
    terminal.expect_exact("This game cannot be won")
    answer(terminal, ("to play", "Y7"), ("to play", "R1"), ("to play", "why"))
    terminal.expect_exact("Unwinnable from here.")
    terminal.expect_exact("green 7")
    answer(terminal, *[("to play", "undo")] * 3, ("to play", "why"), ("The plan", "quit"))
    assert finish(terminal) == 0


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
    if leave == "quit":
        terminal.sendline("quit")
    else:
        getattr(terminal, leave)()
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
        ("Review it now", ""),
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
    assert read_game(file).hands["Ada"][0] == "P2" and list(tmp_path.iterdir()) == [file]


def test_new_goes_from_the_tricks_to_the_card_that_lost(tmp_path):
    terminal = in_terminal("new", tmp_path / "game.yaml")
    answer(
        terminal,
        ("Mission", "mission 22"),
        ("players clockwise", "North, East, South and West"),
        ("start from its tricks", ""),
        ("the commander", "east"),
        ("Trick 1, from East", "G6 G7 G8 G2"),
        ("Trick 2, from West", "Y7 Y9 R3 G6"),
        ("G6 was played in trick 1", "Y7 Y9 R4 Y6 P1"),
        ("has 5 cards", "Y7 R4 R3 Y6"),
        ("North plays R4", "North Y9, East R3, South Y6, West Y7"),
        ("Trick 3, from East", "R4 B6"),
        ("Trick 3 has R4 and B6 so far", "P4 R2"),
        ("Trick 4, from East", "Y1 P6 G1 P9"),
        ("East did not follow yellow in trick 2", "P1 P6 G1 P9"),
        ("Trick 5, from North", ""),
        ("North has left", "P57 B89 G9"),
        ("should have 6", "P57 B89 G9 Y4"),
        ("East has left", "P8 B247 G3 R1"),
        ("South has left", "P2 B135 G5 Y8"),
        ("West plays G1, but has to follow pink", "P23 B13 G5 Y8"),
        ("The 5 tasks", "G9> P5>> B2>>> G4>>>> G6"),
        ("Who took G9", ""),
        *(("Who took", seat) for seat in "nesew"),
        ("Review it now", ""),
    )
    terminal.expect_exact("Lost in trick 4, when West played green 1")
    assert finish(terminal) == 0
    assert (
        read_game(tmp_path / "game.yaml").hands
        == read_game(EXAMPLES / "lost-at-the-table.yaml").hands
    )


@pytest.mark.parametrize(
    ("mission", "crew_size", "cards"),
    [(1, 3, 39), (1, 3, 20), (12, 5, 40), (12, 4, 9), (5, 2, 3), (12, 2, 39), (1, 2, 17)],
)
def test_new_works_out_any_deal_from_its_tricks(tmp_path, mission, crew_size, cards):
    game = played_game(DealOptions(mission=mission, crew=crew_size, owners="blind"), 1, cards)
    left, size = Position.after(game, game.played), len(game.seats)
    no_challenge_deck = ["n"] if size == 3 else []
    replies = [mission, ", ".join(game.seats), *no_challenge_deck, "", game.commander]
    for start in range(0, cards, size):
        replies.append(" ".join(game.played[start : start + size]))
        replies += [" ".join(game.draws.values())] if game.draws and not start else []
    people = [seat for seat in game.seats if seat != "JARVIS"]
    if not left.over:
        replies.append("")
        if crew_size == 2:
            columns = {card: card for card in left.cards_of("JARVIS")}
            for cover, card in left.face_down.items():
                if cover in columns:
                    columns[cover] += f"/{columns.pop(card)}"
            replies.append(" ".join(columns.values()))
        replies += [" ".join(left.hands[seat]) for seat in people[:-1]]
    elif crew_size == 3:
        replies += left.holders().values()
    if crew_size == 2 and cards > size:
        replies.append(game_data(game)["hands"]["JARVIS"])
    if game.tasks:
        replies.append(" ".join(f"{t.card}({t.token})" if t.token else t.card for t in game.tasks))
    replies += [*(task.owner for task in game.tasks), *game.roles.values()]
    done = crew("new", tmp_path / "game.yaml", stdin="".join(f"{reply}\n" for reply in replies))
    assert done.returncode == 0, done.stderr
    read = read_game(tmp_path / "game.yaml")
    assert (read.played, read.face_down) == (game.played, game.face_down)
    assert all(read.hands[seat] == game.hands[seat] for seat in people)


def test_in_turkish_the_seats_are_turkish_and_still_answer_to_english(tmp_path):
    replies = "1\n4\nP2467 B5 G7 Y369 R3\nB789 G1345 Y1 R24\nP1589 B12 G6 Y48 R1\nG5\neast\nh\n"
    crew("new", tmp_path / "game.yaml", "--lang", "tr", stdin=replies)
    game = read_game(tmp_path / "game.yaml")
    assert game.seats == ("Kuzey", "Doğu", "Güney", "Batı") and game.tasks[0].owner == "Doğu"
