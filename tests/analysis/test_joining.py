"""Facts that a player would say in one breath share a sentence."""

from itertools import pairwise

import pytest

from crew_solver import Card, parse_game, solve
from crew_solver.analysis.reasons.idea import main_idea
from crew_solver.analysis.reasons.words.clauses import condition
from crew_solver.prover import facts
from crew_solver.prover.proof import ByCases, Case, Step
from prover_checks import before_pruning
from tables import table

JOINED = {
    "South can win green 9 only as North's discard under pink 3 (it has no rocket), so North has "
    "to be out of pink by then.": table(
        North="G9 P1 P9", East="B4 B6 R2", South="G3 G7 P3", tasks="G9:South P9:North"
    ),
    "East holds blue 5, and South holds blue 7, so each of those cards has to win a trick of its "
    "own suit.": table(
        North="B9 G2 P5", East="B5 G5 G7", South="B7 G4 P3", tasks="B5:East B7:South"
    ),
    "South cannot win green 3 with green 5 or with rocket 2 on a green trick: East would have to "
    "be out of green before green 3 (green 2 would go to the wrong seat), but it has to keep green "
    "2 until then.": table(
        North="B3 G3 P8", East="B9 G2 R3", South="B6 G5 R2", tasks="B6:East G2:East G3:South"
    ),
    "Only East can lead blue to the trick of blue 3 without spoiling it, and has to win the trick "
    "before it, which it can do only with yellow 2.": table(
        North="B5 B6 G5", East="B3 B7 Y2", South="G2 P2 Y3", tasks="B3:East B7:North"
    ),
    "South cannot win green 3 with green 8 or as North's discard under pink 3 or pink 6: each of "
    "those needs a seat to be out of the led suit, but North has to keep pink 7 until then; East "
    "has to keep green 4 until then (green 5 would go to the wrong seat).": table(
        North="P7 G3 R4", East="P4 G4 G5", South="P3 P6 G8", tasks="P7:East G3:South G5:North"
    ),
    "Before blue 1, East has to discard blue 2 and blue 4, and North has to discard blue 7, since "
    "no blue trick can come first (it would draw blue 1, the only one that South has).": table(
        North="P1 P7 P9 B7 R4",
        East="P5 B2 B4 Y5 R3",
        South="P3 P6 B1 Y7 Y9",
        tasks="B1:South P3:South",
    ),
    "North cannot win green 3 with green 4 or as East's discard under yellow 1 or yellow 9: every "
    "card that South could play to the trick of green 3 spoils it, since rocket 2 and rocket 4 "
    "would beat green 4 and yellow 9, and yellow 5 would go to the wrong seat.": table(
        North="G4 Y1 Y9", East="G3 Y7 Y8", South="Y5 R2 R4", tasks="Y5:East G3:North"
    ),
}
LED_IN = {
    "and North, on lead after winning green 7, has no green card that it could lead": table(
        North="P5 Y1 Y5 Y8 Y9",
        East="P3 G7 Y2 Y6 Y7",
        South="P6 P8 G8 G9 Y3",
        tasks="G7:North G8:South",
    ),
    "South has to be out of blue before it can discard pink 7, and cannot be: it has 2": table(
        North="P6 B2 B6 R3", East="P1 B4 B5 B9", South="P7 B3 B7 R2", tasks="P7:East B9:South"
    ),
    "before it can discard green 4, and for that it has to discard blue 2, since": table(
        North="B1 B5 G5 G7 Y7",
        East="B7 B9 Y3 Y5 Y6",
        South="B2 G4 Y1 Y9 R3",
        tasks="B7:North G4:East",
    ),
}


@pytest.mark.parametrize("sentence", JOINED)
def test_one_sentence_says_them_all_and_none_cites_a_later_one(sentence):
    reasons = told(JOINED[sentence])
    assert sentence in [reason.text for reason in reasons]


@pytest.mark.parametrize("words", LED_IN)
def test_a_step_with_no_point_of_its_own_opens_the_sentence_that_uses_it(words):
    assert any(words in reason.text for reason in told(LED_IN[words]))


@pytest.mark.usefixtures("no_playing_out")
def test_such_a_step_is_said_anew_in_another_case():
    game = table(
        Centre="G4 G5 Y4",
        North="B5 G8 Y2",
        East="G2 G6 Y9",
        South="Y5 Y8 R2",
        West="P6 B7 G9",
        tasks="Y2:West Y4:East",
    )
    ends = [reason for reason in solve(game).reasons if "the one just before" in reason.text]
    assert [reason.uses for reason in ends] == [(2,), (2,)]
    assert "could lead pink" in ends[0].text and "could lead blue" in ends[1].text


def test_cases_that_are_told_as_one_share_their_condition():
    leads = [facts.IfLed(2, Card(card).suit) for card in ("P1", "B1")]
    assert str(condition(leads)) == "on a pink or blue lead"
    entries = [("G2", "East"), ("G6", "East"), ("R1", "West")]
    assert str(condition([facts.IfWins(Card(c), seat, Card("B3")) for c, seat in entries])) == (
        "if green 2 or green 6 gives East the lead or if rocket 1 gives West the lead"
    )


def test_the_idea_does_not_say_twice_that_every_way_fails():
    aim = facts.Aim(Card("Y9"), "East", "North")
    no_way = Step(facts.Ways(aim, (), (), False, False, ()))
    ways = [facts.IfWay(aim, facts.Way(Card(c).suit, False), (Card(c),)) for c in ("P8", "G7")]
    idea = main_idea(ByCases((), [Case(way, no_way) for way in ways]))
    assert str(idea) == "North has few ways to win yellow 9, and each of them fails."


def told(game):
    reasons = before_pruning(game)
    for number, reason in enumerate(reasons, start=1):
        assert all(used < number for used in reason.uses)
    return reasons


def test_that_a_seat_holds_its_own_task_waits_for_the_step_that_needs_it():
    game = table(
        South="P2 P8 B1 B2 B4 B5 G2 G5 G6 G8 Y2 Y3 R4",
        North="P4 P5 P6 P7 B3 B7 B8 G3 G7 G9 Y7 Y9 R1 R2",
        East="P1 P3 P9 B6 B9 G1 G4 Y1 Y4 Y5 Y6 Y8 R3",
        tasks="Y3:South P1:East Y2:South",
    )
    words = " ".join(reason.text for reason in solve(game).reasons)
    assert "until then. South's own yellow 3 has to win a trick, so East has to be out" in words


def test_that_a_case_fails_like_another_is_not_tacked_on_to_the_last_of_some_points():
    game = parse_game(
        "hands: {North: P1 B357 Y6 R124, East: P289 B12 G3 Y15, South: P5 G4567 Y349,"
        " West: P4 B469 G28 Y28, Centre: rest}\n"
        "tasks: {East: G2 P1, Centre: Y9, West: G8 Y5, North: Y2 B3, South: Y3 B8}"
    )
    before, again = next(pair for pair in pairwise(solve(game).reasons) if pair[1].repeats)
    assert len(before.phrase.in_points()) > 1
    assert again.text.startswith("So the crew fails as in step")
