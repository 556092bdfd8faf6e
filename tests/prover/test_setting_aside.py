"""A seat has to save its few harmless cards for the tricks of the tasks."""

from crew_solver.analysis.reasons.reporter import report
from exhaustive import can_be_won
from prover_checks import check_every_winning_line, with_all_rules
from tables import table

TWO_VOIDS = {"North": "B4 G5 G6 G9", "East": "P6 P9 B6 G3", "South": "P3 P8 B2 R1"}


def argument_on(game):
    assert not can_be_won(game)
    return " ".join(reason.text for reason in report(with_all_rules(game).contradiction))


def test_a_seat_that_has_to_be_out_of_two_suits_keeps_a_third_for_the_later_task():
    argument = argument_on(table(**TWO_VOIDS, tasks="P3:South G9:North B4:North"))
    assert (
        "East has to keep green 3 for whichever of pink 3 and blue 4 comes last, "
        "since pink 6, pink 9 and blue 6 have to be gone by then"
    ) in argument
    assert "a green lead would draw East's green 3" in argument


def test_it_may_keep_any_card_of_that_suit():
    hands = {"North": "P5 B2 B6 G2", "East": "P7 B3 B4 G5", "South": "P2 B1 G1 R1"}
    argument = argument_on(table(**hands, tasks="P5:North G2:North P2:North"))
    assert "East has to keep blue 3 or blue 4 for whichever of pink 5 and green 2" in argument


def test_a_seat_that_has_to_be_out_of_all_its_suits_spoils_the_last_task():
    hands = {"North": "P4 P6 G1 G6 R4", "East": "B1 B6 B7 R2 R3", "South": "P5 B8 G4 G5 G9"}
    argument = argument_on(table(**hands, tasks="P4:North B6:East G1:North"))
    assert "South has no harmless card left for whichever of pink 4, blue 6 and green 1" in argument


def test_either_of_the_two_tasks_may_come_last():
    hands = {"North": "P5 B5 Y9 Y8", "East": "P7 B7 G1 Y1", "South": "G2 G3 G4 G5"}
    check_every_winning_line(table(**hands, tasks="P5:North B5:North"))


def test_two_cards_that_two_tasks_need_are_of_no_use_to_a_third():
    hands = {"North": "B2 B7 G5 G8", "East": "B3 B9 G3 R2", "South": "P3 P9 B5 B8"}
    argument = argument_on(table(**hands, tasks="G8:North B8:South B5:South"))
    assert (
        "East has only blue 3 and green 3 to play to them (blue 9 or rocket 2 would spoil them), "
        "so it needs each of those cards for them"
    ) in argument
    assert "green 3 is needed for the trick of blue 5 or blue 8" in argument


def test_a_card_that_is_saved_for_a_trick_of_another_suit_shortens_its_own():
    hands = {"North": "B1 B2 G6 R2", "East": "P1 P2 P7 B3", "South": "B9 G5 G7 R4"}
    argument = argument_on(table(**hands, tasks="P7:East G7:South"))
    assert "so it needs a blue card for them" in argument
    assert "As North must discard blue, no seat has more than one card left" in argument


def test_a_seat_cannot_hold_back_the_only_card_with_which_it_can_follow_safely():
    hands = {"North": "P6 G1 G6 G8", "East": "P2 P8 G4 G7", "South": "B8 B9 G2 G5"}
    argument = argument_on(table(**hands, tasks="G7:East B9:South G5:North"))
    assert (
        "South cannot keep green 2 past the trick of green 7, since it would have to follow "
        "with a green card that spoils it (green 5 would go to the wrong seat)"
    ) in argument


def test_it_may_play_that_card_earlier():
    hands = {"North": "P9 P8 G7", "East": "G2 G9 B1", "South": "B2 B3 B4"}
    check_every_winning_line(table(**hands, tasks="G7:North"))
