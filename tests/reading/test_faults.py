import json

import pytest

from crew_solver import InputError, parse_game
from crew_solver.reading import limits
from crew_solver.reading.files import documents_in, read_document
from tables import EXAMPLES

HANDS = """\
hands:
  North: P2467 B5 G7 Y369 R3
  East:  B789 G1345 Y1 R24
  South: P1589 B12 G6 Y48 R1
  West:  P3 B346 G289 Y257
"""
GAME = HANDS + "tasks:\n  East: G5\n  South: G7\n"
ENDGAME = "leader: North\nhands: {North: P9 B1, East: P1 B9, South: P2 B2}\n"


def faults(text):
    with pytest.raises(InputError) as caught:
        parse_game(text)
    return caught.value.faults


def entries(tmp_path, content):
    (tmp_path / "file").write_bytes(content if isinstance(content, bytes) else content.encode())
    with (tmp_path / "file").open("rb") as stream:
        return [read_document(document) for document in documents_in(stream)]


@pytest.mark.parametrize(
    ("text", "kind", "line", "words"),
    [
        (GAME.replace("B789", "B589"), "dealt-twice", 3, "B5 East North B7"),
        (GAME.replace("B789", "B89"), "hand-size", 3, "East 9 10 B7"),
        (GAME.replace("R3", "R5"), "no-such-card", 2, "R5"),
        (GAME.replace("B5", "blu 5"), "no-such-card", 2, "blu blue"),
        (GAME.replace("B5", "M5"), "no-such-card", 2, "M5 Turkish"),
        (GAME.replace("P2467", "P2-7"), "no-such-card", 2, "range"),
        (GAME.replace("P2467 B5", "pink 2 4 6, 7, 5 blue,"), "ambiguous", 2, "before after"),
        (GAME.replace("South: P", "North: P"), "repeated", 4, "North"),
        (GAME.replace("East: G5", "Esat: G5"), "unknown-seat", 7, "Esat East"),
        (GAME.replace("East: G5", "East: R2"), "rocket-task", 7, "East R2"),
        (GAME.replace("East: G5", "East: G7"), "repeated", 8, "G7"),
        (GAME.replace("East: G5", "East: G5 1"), "ambiguous", 7, "token"),
        (GAME.replace("East: G5", "East: green 5 1"), "ambiguous", 7, "token"),
        (GAME.replace("East: G5", "East: G5 #1"), "ambiguous", 7, "comment"),
        (GAME.replace("East: G5", "East: B9 >G5"), "ambiguous", 7, "which card"),
        (GAME.replace("  West:  P3 B346 G289 Y257\n", ""), "missing", 1, "whole hand P3"),
        (GAME + "played:\n  1. B9 B1 B3\n  2. G1 G6\n", "trick-size", 10, "3 4"),
        (GAME + "chosen: East\n", "shape", 9, "roles"),
        (GAME.replace("East: G5", "East: G5(2)"), "token", 7, "G5 2 1"),
        (GAME.replace("East: G5", "East: G5(>) G4(>)"), "token", 7, "G5 G4"),
        (GAME.replace("East: G5", "East: G5(6)"), "token", 7, "(6)"),
        (GAME.replace("tasks", "taks"), "unknown-key", 6, "taks tasks"),
        ("misson: 2\n" + GAME, "unknown-key", 1, "misson mission"),
        ("Mission 2\n" + GAME, "ambiguous", 1, "title"),
        ("mission: 51\n" + GAME, "no-such-mission", 1, "51 50"),
        ("mission: 6\n" + GAME, "mission", 1, "3 >>"),
        (GAME + "tasks: P1\n", "repeated", 9, "tasks"),
        (GAME + "order: [[G5, P1]]\n", "order", 9, "P1"),
        (GAME + "rules: no-nine\n", "unknown-word", 9, "no-nine no-nines"),
        (GAME + "played:\n  - G1 G6 G2 G7\n  - P2 B7 B1\n", "illegal-card", 11, "trick 2 South P1"),
        (GAME + "draws: {North: P2, East: B7, South: P1, West: P3}\n", "draws", 9, "12"),
        (
            GAME
            + "distress: {direction: left, cards: {North: R3, East: B7, South: P1, West: P3}}\n",
            "distress",
            9,
            "R3",
        ),
        (HANDS + "tasks: G5\nplayed: G1\n", "open-setup", 6, "G5 owner"),
        (HANDS + "mission: 5\nplayed: G1\n", "open-setup", 7, "chosen"),
        (HANDS + "tasks: [{card: G5, owner: West}, G7]\n", "shares", 6, "West 1"),
        (ENDGAME + "mission: 29\n", "needs-history", 3, "balance history"),
        (HANDS + "  - oops\n", "syntax", 6, "indentation"),
        ("", "empty", 1, "no game"),
    ],
)
def test_a_fault_names_its_place_and_cause(text, kind, line, words):
    fault = faults(text)[0]
    assert (fault.kind, fault.line) == (kind, line)
    assert all(word in str(fault) for word in words.split()), str(fault)


def test_all_faults_come_from_one_reading_with_their_places_marked():
    found = faults(
        GAME.replace("B789", "B589").replace("East: G5", "Eats: G5").replace("G7\n", "R1\n")
    )
    assert [fault.excerpt[slice(*fault.mark)] for fault in found] == ["B589", "Eats", "R1"]
    assert found[0].cards == ("B5", "B7")


def test_a_fault_in_json_has_its_line():
    text = (EXAMPLES / "mission-22.json").read_text().replace('"owner": "West"', '"owner": "Wets"')
    (fault,) = faults(text)
    assert "Wets" in text.split("\n")[fault.line - 1] and "Wets" in fault.excerpt


def test_y_beside_turkish_words_could_be_either_colour():
    hands = "kartlar: {A: pembe 1, B: yeşil 2, C: sarı 2}\nleader: A\n"
    assert "yellow or yeşil" in str(faults(hands + "hedefler: {A: Y2}")[0])


@pytest.mark.parametrize(
    ("mission", "call", "why"),
    [
        ("", "North, card: P7, claim: highest, before: 1", None),
        ("", "North, card: G7, claim: only, before: 1", None),
        ("", "South, card: P1, claim: lowest, before: 2", None),
        ("", "North, card: G7, claim: highest, before: 1", "only"),
        ("", "North, card: P4, claim: lowest, before: 1", "neither"),
        ("", "North, card: R3, claim: only, before: 1", "rocket"),
        ("", "North, card: B5, claim: only, before: 2", "does not hold"),
        ("", "North, card: G7, claim: only, before: 3", "does not reach"),
        (
            "",
            "East, card: Y1, claim: only, before: 1}, {seat: East, card: G1, claim: lowest, "
            "before: 1",
            "second time",
        ),
        ("6 G5(>) G7(>>) P2", "North, card: G7, before: 1", None),
        ("6 G5(>) G7(>>) P2", "North, card: G7, claim: only, before: 1", "dead zone"),
        ("18 G5 G7 P2 P4 P6", "North, card: G7, claim: only, before: 1", "disrupted"),
        ("18 G5 G7 P2 P4 P6", "North, card: G7, claim: only, before: 2", None),
        ("11 G5(1) G7 P2 P4", "West, card: P3, claim: only, before: 1", "no radio"),
    ],
)
def test_radio_calls(mission, call, why):
    number, _, tasks = mission.partition(" ")
    text = f"{HANDS}mission: {number}\ntasks: {{East: {tasks or 'G5'}}}\nroles: {{silent: West}}\n"
    text += f"played: B7 B1 B3 B5\nradio: [{{seat: {call}}}]\n"
    if why:
        assert why in str(faults(text)[0])
    else:
        assert len(parse_game(text).radio) == 1


def test_an_impossible_share_out_stands_with_a_warning(tmp_path):
    (entry,) = entries(tmp_path, GAME.replace("South: G7", "West: G7"))
    assert entry.game and [warning.kind for warning in entry.warnings] == ["shares"]


def test_sorted_compass_seats_get_a_warning(tmp_path):
    game = json.loads((EXAMPLES / "mission-22.json").read_text())
    (entry,) = entries(tmp_path, json.dumps(game, sort_keys=True))
    assert "seating" in [warning.kind for warning in entry.warnings]


def test_a_bad_game_does_not_stop_the_next(tmp_path):
    first, second, *_ = (EXAMPLES / "games.jsonl").read_text().splitlines()
    found = entries(tmp_path, "\n".join([first, second[:90], first.replace("R4", "R5"), second]))
    assert [[f.line for f in entry.faults[:1]] for entry in found] == [[], [2], [3], []]


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (
            "x-a: &a [x, x, x, x, x, x, x, x, x]\n"
            + "".join(
                f"x-{b}: &{b} [{', '.join(['*' + a] * 9)}]\n"
                for a, b in zip("abcdefgh", "bcdefghi", strict=True)
            ),
            "limit",
        ),
        ("[" * 150_000, "limit"),
        ("hands: " + "[" * 150_000, "limit"),
        ('{"hands": ' + "[" * 5000 + "]" * 5000 + "}", "limit"),
        (GAME.replace("B5", "B5 " * limits.GAME_CHARACTERS), "limit"),
        (GAME.replace("B5", "B5 " * 10_000), "limit"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "binary"),
    ],
    ids=["aliases", "brackets", "nested value", "nested json", "huge hand", "long hand", "binary"],
)
def test_past_a_limit_the_refusal_is_short(tmp_path, content, kind):
    (entry,) = entries(tmp_path, content)
    assert (
        entry.faults[0].kind == kind and len(str(entry.faults[0]) + entry.faults[0].excerpt) < 250
    )
