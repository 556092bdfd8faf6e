"""One question, all of whose answers fail by the rules alone."""

import pytest

from crew_solver import language, parse_game, solve
from crew_solver.analysis.reasons.idea import main_idea
from crew_solver.analysis.reasons.reporter import report
from crew_solver.budget import Budget
from crew_solver.prover.forks import NARROW, WIDE
from exhaustive import can_be_won
from prover_checks import with_forks
from tables import crowded_game, table

KEEPING = table(North="P3 G2 G3", East="P4 B5 B7", South="P8 B4 G7", tasks="B4:North G2:South")
TWO_WINNERS = table(
    North="P7 B3 G2 G5", East="P3 P9 B6 G3", South="P8 B8 B9 G7", tasks="P9:North B8:South"
)


def first_fork(game):
    assert not can_be_won(game)
    return next(with_forks(game).proofs(NARROW, Budget()))


def conditions(reasons):
    return [reason.text.split(",")[0] for reason in reasons if reason.opens_a_case]


def test_a_seat_keeps_a_suit_until_a_task_or_plays_it_before():
    proof = first_fork(KEEPING)
    assert conditions(report(proof)) == [
        "If North keeps green 2 or green 3 until the trick of blue 4",
        "If North plays green 2 and green 3 before blue 4",
    ]
    assert str(main_idea(proof)).startswith("Whether or not North keeps green 2 or green 3 until")
    with language("tr"):
        assert "saklasa da saklamasa da" in str(main_idea(proof))


def test_a_task_with_one_way_is_won_by_one_card_or_the_other():
    assert conditions(report(first_fork(TWO_WINNERS))) == [
        "If North plays green 5 to the trick of pink 9 (and likewise if North plays green 2 to the "
        "trick of pink 9)",
    ]


def test_with_no_time_there_is_no_proof():
    assert not list(with_forks(KEEPING).proofs(WIDE, Budget(seconds=0)))


def test_a_game_that_can_be_won_has_no_proof():
    games = [crowded_game(seed)[0] for seed in range(20)]
    assert not any(any(with_forks(game).proofs(WIDE, Budget())) for game in games)


@pytest.mark.parametrize(
    ("text", "first_case"),
    [
        (
            """hands: {North: P9 B23 G7 Y8 R124, East: P35 B457 G38 Y9, South: P148 B9 Y3567,
                       West: P6 B168 G2459, Centre: rest}
tasks: {North: G7 B5, East: B1 B7, South: Y6 P8, West: P5, Centre: B8 B6}""",
            "If a rocket wins the trick of blue ",
        ),
        (
            """hands: {North: P6 B37 G4689 Y45 R2, East: P4 B458 G27 Y89 R14,
                       South: P378 B16 G35 Y36 R3, West: rest}
tasks: {North: G8, East: P1 B8, South: P5, West: P2}
order: [[P2, P1], [P1, G8], [P1, B8], [P1, P5]]""",
            "If East keeps rocket 1 or rocket 4 until the trick of pink ",
        ),
        (
            """hands: {North: P1 B23589 G9 Y24 R3, East: P2368 G356 Y168,
                       South: B17 G1247 Y357 R4, West: rest}
tasks: {North: G5, East: Y3(3), South: G7(1) G4, West: G6(2) Y6}""",
            "If blue 1 gives South the lead (and likewise if blue 7",
        ),
    ],
)
@pytest.mark.usefixtures("usual_rules_only")
def test_a_whole_deal_that_only_a_fork_explains_has_a_short_argument(text, first_case):
    loss = solve(parse_game(text))
    assert loss.argument.kind == "direct" and len(loss.reasons) <= 8
    assert conditions(loss.reasons)[0].startswith(first_case)


def test_a_seat_plays_one_card_or_another_to_a_task_and_twins_are_named_together():
    hands = {"North": "P2 P7 B7 G1 G7", "East": "P3 B1 B4 G2 G9", "South": "P1 P6 P8 B8 G5"}
    proofs = with_forks(table(**hands, tasks="B4:East G1:North")).proofs(NARROW, Budget())
    assert [
        "If South plays pink 1 to the trick of blue 4 (and likewise if South plays pink 6 or pink "
        "8 to the trick of blue 4)",
        "If South plays green 5 to the trick of blue 4",
    ] in [conditions(report(proof)) for proof in proofs]
