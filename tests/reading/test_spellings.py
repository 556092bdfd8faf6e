"""Whatever way a game is written or saved, it reads as itself."""

import json
import unicodedata
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crew_solver import (
    DealOptions,
    InputError,
    Winnable,
    deal,
    language,
    parse_game,
    read_game,
    read_games,
    solve,
    walk_through,
)
from crew_solver.game.json_form import game_data
from crew_solver.reading.vocabulary import GAME_KEYS
from crew_solver.writing.yaml_text import game_yaml
from spelling import typed
from tables import EXAMPLES, GAME_FILES


def same(a, b):
    def comparable(game):
        return replace(game, tasks=frozenset(game.tasks), id=0), game.seats

    return comparable(a) == comparable(b)


@st.composite
def games(draw):
    crew = draw(st.integers(2, 5))
    options = DealOptions(
        mission=draw(st.integers(1, 50)),
        crew=crew,
        owners=draw(st.sampled_from(["open", "blind"])),
        challenge_deck=crew < 4 and draw(st.booleans()),
        distress=draw(st.booleans()),
    )
    return deal(options, draw(st.integers(0, 999)))


@settings(max_examples=60)
@given(games(), st.integers(0, 20))
def test_what_is_written_reads_back(game, cards):
    won = solve(game)
    if cards and isinstance(won, Winnable):
        walkthrough = walk_through(game, won)
        played = [card for trick in walkthrough.tricks for card in trick.cards][:cards]
        radio = tuple(
            call for call in walkthrough.radio if (call.before - 1) * len(game.hands) <= len(played)
        )
        game = replace(game.under(walkthrough.setup), played=tuple(played), radio=radio)
    assert parse_game(json.dumps(game_data(game))) == game
    for code in ("en", "tr"):
        with language(code):
            assert same(parse_game(game_yaml(game)), game)


NAMES = st.text(
    st.characters(exclude_categories=["C", "Z", "M"]), min_size=1, max_size=12
) | st.sampled_from(
    [
        "No",
        "on",
        "007",
        "null",
        "~",
        "P1",
        "card",
        "rest",
        "open",
        "O’Brien",
        "a: b",
        "#1",
        "</script><b>[red]x",
    ]
)


@given(
    st.lists(
        NAMES, min_size=4, max_size=4, unique_by=lambda name: unicodedata.normalize("NFKC", name)
    )
)
def test_any_printable_name_stays_as_it_is(names):
    names = [unicodedata.normalize("NFC", name) for name in names]
    game = deal(DealOptions(mission=10, owners="blind"))
    new = dict(zip(game.seats, names, strict=True))
    game = replace(
        game,
        hands={new[seat]: hand for seat, hand in game.hands.items()},
        tasks=tuple(replace(task, owner=new[task.owner]) for task in game.tasks),
    )
    assert same(parse_game(game_yaml(game)), game)
    assert parse_game(json.dumps(game_data(game), ensure_ascii=False)) == game


@settings(max_examples=300)
@given(st.sampled_from([7, 22, 28, 49]), st.integers(2, 5), st.integers(0, 10**6))
def test_any_spelling_reads_as_the_game_meant(mission, crew, seed):
    game = deal(DealOptions(mission=mission, crew=crew, owners="blind"), seed)
    assert same(parse_game(typed(game, Random(seed))), game)


ANYWHERE = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-be"),
    "windows-1254": lambda text: text.encode("cp1254"),
    "no last newline": lambda text: text.rstrip().encode(),
    "blank lines": lambda text: text.replace("\n", "\n\n").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "tabs": lambda text: (
        text.replace("\n  ", "\n\t").replace("\t  ", "\t\t").replace("\t  ", "\t\t").encode()
    ),
    "one tab": lambda text: text.replace("\n  ", "\n\t", 1).encode(),
    "hard spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "no space after a colon": lambda text: text.replace(": ", ":").encode(),
    "curly quotes": lambda text: "".join(p + "“”"[n % 2] for n, p in enumerate(text.split('"')))[
        :-1
    ].encode(),
    "a title": lambda text: f"Friday night: third attempt\n\n{text}".encode(),
    "a code fence": lambda text: f"Look at this!\n```yaml\n{text}```\nAny ideas?\n".encode(),
    "no indentation": lambda text: "\n".join(line.lstrip() for line in text.split("\n")).encode(),
}


@pytest.mark.parametrize("change", ANYWHERE)
@pytest.mark.parametrize("name", ["mission-22.yaml", "mission-22.json", "games.jsonl"])
def test_files_as_editors_and_chat_programs_leave_them(tmp_path, name, change):
    text = (EXAMPLES / name).read_text().replace("North", "Doğu")
    (tmp_path / "plain").write_text(text, "utf-8")
    (tmp_path / "game.txt").write_bytes(ANYWHERE[change](text))
    assert list(read_games(tmp_path / "game.txt")) == list(read_games(tmp_path / "plain"))


SMALL = "leader: A\nhands:\n  A: P1 G2\n  B: B1 B2\n  C: Y1 R1\n"


@pytest.mark.parametrize(
    "hand",
    [
        "\n    pink: 1\n    blue: -\n    green: 2\n    rocket: - # none",
        "{pink: 1, blue: -, green: 2, rocket: -}",
        "pink 1, blue -, green 2, yellow –",
        "P1 B- G2 Y- R-",
    ],
)
def test_a_dash_is_a_void(hand):
    assert parse_game(SMALL.replace("P1 G2", hand)) == parse_game(SMALL)


@pytest.mark.parametrize(
    "tasks",
    [
        "{A: P1(<) G2(<<), B: -}",
        "{A: P1< G2<<}",
        "{A: P1 < G2 <<}",
        "[{card: P1, owner: A, token: <}, {card: G2, owner: A, token: <<}]",
    ],
)
def test_arrows_may_point_left(tasks):
    assert [task.token for task in parse_game(f"{SMALL}tasks: {tasks}").tasks] == [">", ">>"]


def test_r_beside_t_could_be_red():
    with pytest.raises(InputError, match="red or a rocket"):
        parse_game("leader: A\nhands: {A: R3, B: T2, C: G1}")


def test_less_than_between_two_tasks_is_not_guessed():
    with pytest.raises(InputError, match="token or mean `before`"):
        parse_game(SMALL + "tasks: {A: P1 < G2}")


@pytest.mark.parametrize(
    ("word", "direction"),
    [
        ("clockwise", "left"),
        ("anticlockwise", "right"),
        ("Anti-clockwise", "right"),
        ("counterclockwise", "right"),
        ("counter clockwise", "right"),
    ],
)
def test_the_direction_of_a_signal(word, direction):
    cards = "{North: P2, East: B7, South: P1, West: P3}"
    text = (EXAMPLES / "lost-in-order.yaml").read_text()
    game = parse_game(f"{text}distress: {{direction: {word}, cards: {cards}}}")
    assert game.distress.direction == direction


def test_players_named_after_colours_survive_lost_indentation():
    game = parse_game("leader: Red\nhands:\nRed: P1\nBlack:\nred: 2\nblue: -\nT: P3\n")
    assert game.hands == {"Red": ("P1",), "Black": ("P2",), "T": ("P3",)}


def test_an_arrow_token_needs_no_quotes():
    plain = read_game(EXAMPLES / "lost-in-order.yaml")
    hands = (EXAMPLES / "lost-in-order.yaml").read_text().partition("tasks:")[0]
    tasks = "tasks:\n  - card: G5\n    owner: east\n    token: >\n"
    tasks += "  - {card: G7, owner: North, token: >>}\n"
    assert parse_game(hands + tasks) == plain


@pytest.mark.parametrize(
    "join",
    [
        "\n".join,
        lambda games: f"[{','.join(games)}]",
        lambda games: "[\n" + ",\n".join(games) + "\n]",
        "\n---\n".join,
        lambda games: "".join(f"- {game}\n" for game in games),
    ],
)
def test_a_file_of_many_games(tmp_path, join):
    (tmp_path / "many").write_text(join((EXAMPLES / "games.jsonl").read_text().splitlines()))
    assert list(read_games(tmp_path / "many")) == list(read_games(EXAMPLES / "games.jsonl"))


SAMPLES = [path.read_text() for path in GAME_FILES]
JUNK = st.text(max_size=3) | st.sampled_from(
    [
        *"[]{}:,\"'\n#&*!-/()>",
        "null",
        "[]",
        "{}",
        "\n  ",
        "rest",
        "\nleader: North\n",
        "\nplayed: R4\n",
        "\nradio: [{}]\n",
    ]
)


@settings(max_examples=1000)
@given(
    st.sampled_from(SAMPLES),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), JUNK), min_size=1, max_size=3),
)
def test_mangled_text_is_a_game_or_an_input_error(text, edits):
    for where, length, junk in edits:
        at = int(where * len(text))
        text = text[:at] + junk + text[at + length :]
    try:
        game = parse_game(text)
    except InputError as error:
        assert error.faults and all(fault.line >= 1 and str(fault) for fault in error.faults)
    else:
        assert len(set(game.cards)) == len(game.cards)


VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 60)
    | st.floats()
    | st.sampled_from(["North", "P1", "G5 G7", "left", "1", "", "allowed", "draw"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(
                [
                    "North",
                    "East",
                    "card",
                    "owner",
                    "token",
                    "cards",
                    "direction",
                    "seat",
                    "before",
                    "chosen",
                    "pink",
                    "task_type",
                    "karten",
                ]
            ),
            inner,
            max_size=4,
        )
    ),
    max_leaves=8,
)
KEYS = [*dict.fromkeys(GAME_KEYS.values()), "curr_leader", "karten"]


@settings(max_examples=600)
@given(st.dictionaries(st.sampled_from(KEYS), VALUES, min_size=1, max_size=2))
def test_any_value_under_any_key_is_a_game_or_an_input_error(changes):
    try:
        game = parse_game(
            json.dumps(json.loads((EXAMPLES / "mission-22.json").read_text()) | changes)
        )
    except InputError as error:
        assert error.faults
    else:
        assert solve(game).verdict in ("winnable", "unwinnable")
