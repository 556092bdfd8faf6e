"""The rules on the rounds of a suit before one trick, beside what other tricks need."""

import pytest

from exhaustive import can_be_won
from prover_checks import by_the_rules_alone, check_every_winning_line
from tables import table

STEPS = {
    "South cannot follow to an earlier green trick with green 6, which it has to keep, or with "
    "green 8, which can be won only on another suit, so no green trick can come before "
    "green 6.": table(
        North="B2 B9 G7 Y5",
        East="B5 G3 G5 Y3",
        South="B1 B8 G6 G8",
        tasks="G8:North Y3:North G6:South",
    ),
    "Only one pink trick can come before blue 5 (one more would draw a card that South has to "
    "keep, pink 1 or pink 3), and pink 6 needs one of them, so no pink trick can come before "
    "pink 6.": table(
        North="B3 B5 B7 B8 P9",
        East="B9 P2 P4 P6 P7",
        South="B1 B2 B4 P1 P3",
        tasks="P6:East:1 B5:South",
    ),
    "and pink 4 needs one of them, from the trick of yellow 1 on, so only 2 yellow tricks can come "
    "before yellow 1.": table(
        North="P3 P4 P6 P7 Y4",
        East="P1 P5 Y3 Y5 Y6",
        South="P2 Y1 Y2 Y7 Y9",
        tasks="Y1:South:1 P4:South:2 P6:South",
    ),
    "No green trick can come before blue 3, and the same holds for green 8, which is "
    "earlier.": table(
        North="G1 G8 G9 Y3",
        East="B1 G2 Y1 Y5",
        South="B3 B7 Y2 Y4",
        tasks="G8:East:1 B3:North:2 Y4:North",
    ),
    "so by then East will have no blue card left, apart from blue 5, which it has to keep.": table(
        North="B7 G2 G7 G8",
        East="B3 B5 G4 G5",
        South="B1 G1 G3 G9",
        tasks="B3:East B5:East G7:North",
    ),
    "so a pink trick comes first, which leaves South out of pink, apart from pink 9, which it has "
    "to keep.": table(
        North="B9 Y3 Y9", East="B5 P2 P7", South="P5 P9 Y8", tasks="B5:East:1 P9:South:2"
    ),
    "no pink trick can come first (it would draw South's pink 3, given what South must "
    "discard)": table(
        North="B1 B3 B9 P4", East="B2 B5 B7 P1", South="B6 B8 P3 P7", tasks="P7:North:1 P3:South"
    ),
}


@pytest.mark.parametrize("step", STEPS, ids=range(len(STEPS)))
def test_the_argument_says_what_the_other_tricks_need(step):
    assert not can_be_won(STEPS[step])
    assert step in by_the_rules_alone(STEPS[step])


def test_a_third_card_of_the_suit_gives_the_round_back():
    hands = {"North": "B2 B9 G7 Y5", "East": "B5 G3 G5 Y3", "South": "B1 G2 G6 G8"}
    check_every_winning_line(table(**hands, tasks="G8:North G6:South"))


def test_two_tasks_that_share_a_trick_need_only_one_round():
    hands = {"North": "P9 P3 P2", "East": "P1 P4 B2", "South": "P5 P6 B1"}
    check_every_winning_line(table(**hands, tasks="P4:North:> P5:North:>> P3:South:>>>"))
