"""A seat that needs one of several cards of a suit for a trick stays in that suit until then."""

from exhaustive import can_be_won
from prover_checks import by_the_rules_alone, check_every_winning_line
from tables import table

HANDS = {"North": "G3 P3 Y2 Y3", "East": "G5 G6 Y1 Y5", "South": "P2 P5 R1 Y6"}


def test_a_seat_whose_harmless_cards_are_of_one_suit_cannot_run_out_of_it_earlier():
    game = table(**HANDS, tasks="G3:North Y3:North G6:North")
    assert not can_be_won(game)
    argument = by_the_rules_alone(game)
    assert "East has to keep yellow 1 or yellow 5 for the trick of green 3" in argument
    assert "before green 6, but it has to keep yellow 1 or yellow 5 until then" in argument
    assert "without drawing green 3 and the last of yellow 1 and yellow 5" in argument


def test_it_may_play_either_of_them_first():
    hands = {"North": "G3 Y8 Y9", "East": "G5 Y1 Y5", "South": "P2 P5 P6"}
    check_every_winning_line(table(**hands, tasks="G5:East Y1:North"))
    check_every_winning_line(table(**hands | {"North": "G3 P9 Y9"}, tasks="G3:North"))


def test_a_task_goes_before_another_if_all_of_its_winners_do():
    hands = {"North": "B7 B9 G5 R3", "East": "B3 B8 G2 G9", "South": "B4 B6 G7 G8"}
    game = table(**hands, tasks="B9:East B8:South")
    assert not can_be_won(game)
    argument = by_the_rules_alone(game)
    assert "East can win blue 9 only as North's discard under green 2 or green 9" in argument
    assert "But North needs a discard before blue 8, for blue" in argument
