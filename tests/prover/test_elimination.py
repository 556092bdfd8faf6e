"""One question after another is settled, and only those that the proof needs are told."""

from crew_solver import language, parse_game, solve
from crew_solver.analysis.reasons.reporter import report
from crew_solver.budget import Budget
from crew_solver.prover.deadlock import deadlocks
from crew_solver.prover.elimination import Eliminator
from crew_solver.prover.start import start
from exhaustive import can_be_won
from tables import crowded_game, table

TWO_QUESTIONS = table(
    North="B7 B9 G7", East="B1 G4 G8", South="G5 G6 R4", tasks="G5:North G6:South"
)


def steps_of(game):
    assert not can_be_won(game)
    return report(Eliminator(start(game)).prove(Budget()))


def test_a_second_question_is_settled_in_the_case_that_the_first_leaves():
    assert not deadlocks(start(TWO_QUESTIONS), Budget())
    cases = [
        (step.depth, step.text.split(",")[0])
        for step in steps_of(TWO_QUESTIONS)
        if step.opens_a_case
    ]
    assert cases == [
        (1, "If North wins green 5 with green 7"),
        (1, "If North wins green 5 as South's discard under blue 7 or blue 9"),
        (2, "If green 5 comes before green 6"),
        (2, "If green 6 comes before green 5"),
    ]


def test_with_no_time_there_is_no_proof():
    assert Eliminator(start(TWO_QUESTIONS)).prove(Budget(seconds=0)) is None


def test_a_game_that_can_be_won_has_no_proof():
    games = [crowded_game(seed)[0] for seed in range(20)]
    assert not any(Eliminator(start(game)).prove(Budget()) for game in games)


def test_a_way_is_closed_if_its_winner_has_to_go_before_another_task():
    hands = {"North": "P2 B4 B7", "East": "P4 P8 Y6", "South": "B6 B9 Y2"}
    game = table(**hands, tasks="Y6:North P8:East B7:East")
    assert (
        "North cannot win yellow 6 as East's discard under pink 2: that card has to be played "
        "before pink 8, and in a trick that early East would have to be out of pink before yellow "
        "6, but it has to keep pink 8 until then"
    ) in " ".join(step.text for step in steps_of(game))
    with language("tr"):
        assert any("o kadar erken bir elde" in step.text for step in steps_of(game))


def test_a_whole_deal_that_takes_three_questions_has_a_short_argument():
    game = parse_game(
        "hands: {North: P358 B58 G67 Y259, East: P1 B23 G359 Y48 R12,"
        " South: P9 B47 G48 Y136 R34, West: rest}\n"
        "tasks: {South: P7 B3 G3, West: G4 Y6, North: P1 G8, East: B2 G9}"
    )
    loss = solve(game)
    assert loss.argument.kind == "direct" and len(loss.reasons) <= 15
