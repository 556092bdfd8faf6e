"""The tasks and one seat's rockets can take every trick, and leave none for anything else."""

import pytest

from crew_solver import language
from crew_solver.analysis.reasons.idea import main_idea
from crew_solver.prover.rules.counts import are_all_plainly_apart
from crew_solver.prover.start import start
from exhaustive import can_be_won
from prover_checks import by_the_rules_alone, check_every_winning_line
from tables import cards, table

NO_ENTRY = table(North="P2 P8 B7", East="P6 R1 R2", South="P5 B6 G5", tasks="P8:South B7:East")
LOSSES = {
    "East needs 2 more for rocket 2 and rocket 4, which it has to play and which would spoil such "
    "a trick: that makes 4, and only 3 tricks are left": table(
        North="P6 B1 R3", East="B9 R2 R4", South="B3 G5 G6", tasks="P6:South B1:South"
    ),
    "that is all 3 tricks, with none to spare. But South cannot win pink 8 as North's discard "
    "under a blue or green card, since only South could lead blue or green for that (North has to "
    "play pink 8 to that trick), and with no trick to spare, it cannot win the one just "
    "before.": NO_ENTRY,
    "Pink 8, pink 9 and blue 3 need a trick each (any two of them go to different seats or lie in "
    "one hand): that is all 3 tricks": table(
        North="P3 P9 R1", East="P2 P8 B3", South="P5 B6 G5", tasks="P9:South B3:North P8:East"
    ),
    "with none to spare, so yellow 1 has to fall in the trick of blue 5.": table(
        North="B1 Y1 Y8", East="G8 Y9 R3", South="B5 G6 Y6", tasks="B5:South Y1:South Y9:East"
    ),
    "win the one just before (blue 3 is won only after blue 6)": table(
        North="G2 G4 R2", East="B5 G1 G8", South="P2 B3 B6", tasks="B3:South B6:South"
    ),
    "win the one just before (another task has to come between blue 1 and blue 6)": table(
        North="B3 B8 G4 G7",
        East="P1 P4 B2 B6",
        South="B1 G5 G6 R3",
        tasks="B1:North:1 G6:South:2 B6:East:3",
    ),
}
WINS = {
    "a higher rocket is the entry": table(
        North="R1 R2 B7", East="P6 R3 G2", South="P5 B6 G5", tasks="G2:East G5:East"
    ),
    "a rocket is left over": table(
        North="P2 B7 R1 R2", East="P6 B1 G1", South="P5 B9 G5", tasks="P2:East B7:South G1:South"
    ),
    "a rocket falls under a higher one": table(
        North="R1 R2", East="R3 R4", South="P5 B6", tasks="P5:East B6:East"
    ),
}


@pytest.mark.parametrize("step", LOSSES)
def test_the_argument_counts_the_tricks_aloud(step):
    assert not can_be_won(LOSSES[step])
    assert step in by_the_rules_alone(LOSSES[step])


def test_the_main_idea_is_the_lack_of_a_spare_trick():
    assert str(main_idea(start(NO_ENTRY).contradiction)) == (
        "There is no trick to spare for passing the lead, so no seat that could lead for pink 8 "
        "can safely get the lead in time."
    )


def test_they_are_counted_in_turkish_too():
    with language("tr"):
        assert "boşta el kalmaz" in by_the_rules_alone(NO_ENTRY)


@pytest.mark.parametrize("name", WINS)
def test_a_game_that_only_just_fits_keeps_all_its_lines(name):
    check_every_winning_line(WINS[name])


def test_tasks_that_only_a_case_keeps_apart_are_not_said_to_be_plainly_so():
    game = table(North="P9 P8 B1", East="P1 P3 B9", South="P2 P4 B4", tasks="P1:North P2:North")
    root = start(game)
    assert not root.contradiction
    (_, case), _ = next(root.by_first_of([card.number for card in cards("P1 P2")])).cases
    tricks = list(case.store.tricks.values())
    assert case.store.why_apart(*tricks) == ()
    assert not are_all_plainly_apart(case.store, tricks)
