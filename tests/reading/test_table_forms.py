"""A game as the table has it after play: the tricks, and the cards left."""

import json
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crew_solver import DealOptions, InputError, parse_game, read_game
from crew_solver.game.position import Position
from crew_solver.reading.documents import Document
from crew_solver.reading.files import read_document
from table_forms import FORMS, hands_left, played_game
from tables import EXAMPLES

LOST = read_game(EXAMPLES / "lost-at-the-table.yaml")
DEALT = (EXAMPLES / "lost-at-the-table.yaml").read_text().partition("played:")[0]
LEFT = (EXAMPLES / "lost-from-the-tricks.yaml").read_text()


@st.composite
def played_games(draw, crews=(2, 3, 4, 5)):
    crew = draw(st.sampled_from(crews))
    options = DealOptions(
        mission=draw(st.just(12) | st.integers(1, 50)),
        crew=crew,
        owners="blind",
        challenge_deck=crew < 4 and draw(st.booleans()),
    )
    cards = draw(st.just(40) | st.integers(1, 40))
    return played_game(options, draw(st.integers(0, 9999)), cards, signal=draw(st.booleans()))


def error_of(text):
    with pytest.raises(InputError) as caught:
        parse_game(text if isinstance(text, str) else json.dumps(text))
    return caught.value.faults[0]


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=150)
@given(played_games())
def test_any_played_game_reads_back_from_each_form(form, game):
    read = parse_game(json.dumps(FORMS[form](game)))
    assert read == game and read.seats == game.seats


@settings(max_examples=150)
@given(played_games())
def test_without_its_commander_a_game_is_read_rightly_or_the_line_is_asked_for(game):
    data = hands_left(game)
    del data["commander"]
    try:
        assert parse_game(json.dumps(data)) == game
    except InputError as error:
        assert "`commander: NAME`" in str(error) and game.commander in str(error)


@settings(max_examples=150)
@given(played_games(crews=[2]))
def test_columns_as_they_are_left_are_read_rightly_or_asked_for_with_some_that_fit(game):
    position, data = Position.after(game, game.played), hands_left(game)
    covered = [position.face_down[card] for card in position.table if card in position.face_down]
    data["hands"]["JARVIS"] = [
        f"{card}/{position.face_down[card]}" if card in position.face_down else card
        for card in (*position.hands["JARVIS"], *covered)
    ]
    try:
        read = parse_game(json.dumps(data))
        assert (read.face_down, read.played) == (game.face_down, game.played)
    except InputError as error:
        data["hands"]["JARVIS"] = re.search("`JARVIS: (.*)`", str(error))[1]
        read = parse_game(json.dumps(data))
    assert sorted(read.cards_of("JARVIS")) == sorted(game.cards_of("JARVIS"))


@settings(max_examples=100)
@given(played_games(crews=[3, 4, 5]), st.integers(1, 9))
def test_an_endgame_whose_played_cards_have_left_the_hands(game, count):
    if game.draws or game.all_rules:
        game = played_game(DealOptions(tasks=1, crew=len(game.seats), owners="blind"), count, 40)
    start = Position.after(game, game.played[: len(game.played) // 10 * len(game.seats)])
    end = start.copy()
    played = game.played[len(start.trick_of) :][:count]
    for card in played:
        end.play(card)
    hands = {seat: " ".join(hand) for seat, hand in end.hands.items()}
    read = parse_game(json.dumps({"leader": start.leader, "hands": hands, "played": played}))
    assert read.hands == {seat: start.cards_of(seat) for seat in game.seats}
    assert read.played == played


def test_the_example_is_the_same_game():
    assert replace(parse_game(LEFT), id=LOST.id) == LOST


@pytest.mark.parametrize(
    "played",
    [
        "[East G6 South G7 West G8 North G2]",
        "\n  - East: G6, South: G7, West: G8, North: G2",
        "\n  - {North: G2, East: G6, South: G7, West: G8}",
        "\n  Trick 1: east leads green 6; south plays green 7; west - 8 green; NORTH 2G",
        "\n  - {seat: East, card: G6}\n  - South: G7\n  - West G8\n  - G2",
        "|\n  East G6\n  South G7\n  West G8\n  North G2",
    ],
)
def test_ways_to_name_the_players(played):
    assert parse_game(f"{DEALT}played: {played}").played == LOST.played[:4]


@pytest.mark.parametrize(
    ("names", "played"),
    [
        ("N E S W", "E G6, S G7, W G8, N G2"),
        ("Red Green Blue Black", "Green plays 6 green, Blue 7 green, Black G8, Red plays green 2"),
        ("P1 P2 P3 P4", "P2 plays G6, P3 plays G7, P4 plays G8, P1 plays G2"),
        ("Ann Ann-Marie Doğu İpek", "Ann-Marie G6, DOGU G7, ipek G8, Ann G2"),
    ],
)
def test_names_that_look_like_cards_or_like_each_other(names, played):
    text = DEALT
    for old, new in zip(LOST.seats, names.split(), strict=True):
        text = text.replace(old, new)
    assert parse_game(f"{text}played: {played}").played == LOST.played[:4]


def test_only_the_tricks_in_turkish_letters():
    game = played_game(DealOptions(mission=5, owners="blind"), 3, 40)
    played = " ".join(game.played).translate(str.maketrans("BGY", "MYS"))
    text = f"görev: 5\nroller: {{secilen: {game.roles['chosen']}}}\noynanan: {played}\n"
    text += f"oyuncular: North East South West\nkomutan: {game.commander}"
    assert parse_game(text).hands == game.hands


@pytest.mark.parametrize(
    ("old", "new", "kind", "words"),
    [
        ("commander: East", "commander: West", "commander", "West R4 East"),
        ("R4 B6 P4 R2", "B6 R4 P4 R2", "commander", "South R4 trick 3 order"),
        ("G6 G7 G8 G2", "G6 G7 G8", "trick-size", "trick 1 has 3"),
        ("B8 B4 B1 B5", "B8 B4 B1 B6", "dealt-twice", "B6 twice trick 3 B5 missing"),
        ("B8 B4 B1 B5", "B8 B4 B1 B9", "dealt-twice", "B9 North left B5 missing"),
        ("P5 B9 Y4", "P5 B9", "hand-size", "North 2 left played 7 Y4 missing"),
        ("B8 B4 B1 B5", "B8 B4 B5 B1 P5", "dealt-twice", "P5"),
        ("P7 P8 P2 Y5", "P7 P8 Y5 P2", "illegal-card", "trick 4 West follow pink P2"),
        ("G6 G7 G8 G2", "East G6 G7 G8 G2", "ambiguous", "every card"),
        ("G6 G7 G8 G2", "East G6, Suoth G7, West G8, North G2", "unknown-seat", "Suoth South"),
        ("G6 G7 G8 G2", "East G6, East G7, West G8, North G2", "illegal-card", "South's East G7"),
    ],
)
def test_a_slip_in_the_tricks_is_named(old, new, kind, words):
    fault = error_of(LEFT.replace(old, new))
    assert fault.kind == kind and all(word in str(fault) for word in words.split()), str(fault)


def test_a_commander_is_checked_against_the_hands():
    assert "East who was dealt R4" in str(error_of(DEALT + "commander: North"))


def test_each_doubt_names_the_line_that_settles_it():
    game = played_game(DealOptions(mission=1, crew=3, owners="blind"), 2, 40)
    data = FORMS["no_empty_hands"](game)

    def without(*keys):
        return str(error_of({key: value for key, value in data.items() if key not in keys}))

    assert "`seats: [" in without("seats", "hands")
    assert "`commander: NAME`" in without("commander", "hands")
    assert re.search(r"`hands: \{\w+: \w\d\}`", without("hands"))
    assert "add `hands:`" in str(error_of(data | {"hands": None, "played": game.played[:9]}))


def test_a_trick_that_starts_with_another_suit_than_its_lead_gets_a_warning():
    tricks = "played: [G6 G7 G8 G2, {}]"
    entry = read_document(Document(DEALT + tricks.format("R3 Y6 Y7 Y9"), 1))
    assert entry.game.played == LOST.played[:8]
    assert [warning.kind for warning in entry.warnings] == ["trick-order"]
    assert not read_document(Document(DEALT + tricks.format("Y9 R3 Y6 Y7"), 1)).warnings


def test_commander_may_still_be_a_name_or_start_a_title():
    text = DEALT.replace("North", "Commander")
    flat = "\n".join(line.strip() for line in text.split("\n"))
    assert parse_game(f"Commander Ada's last stand\n{flat}") == parse_game(text)
