"""Whole deals that are lost for want of discards, of time or of the lead, and what is said."""

import pytest

from crew_solver import language, parse_game, solve
from crew_solver.analysis.reasons.idea import main_idea
from crew_solver.prover.start import start
from exhaustive import can_be_won
from prover_checks import before_pruning, by_the_rules_alone
from tables import table

DEALS = {
    "shared discards": """
        hands: {North: P13 B16 G25 Y257 R3, East: P248 B5 G478 Y46 R2,
                South: P67 B348 G39 Y19 R1, West: rest}
        tasks: {North: G2 G3, East: G8}""",
    "a shortened suit": """
        hands: {North: P236 B147 Y468 R1, East: P178 B8 G137 Y13 R2,
                South: P5 B256 G258 Y59 R4, West: rest}
        tasks: {East: Y1, South: B9, West: B8}""",
    "stuck on lead": """
        hands: {North: P6 G4578 R234, East: P7 B349 G23 Y37, South: P238 B56 G6 Y15,
                West: P5 B78 G1 Y4689, Centre: rest}
        tasks: {West: G1}""",
    "no trick to spare": """
        hands: {North: P57 B46 G247 Y6, East: P12 B78 G1 Y279, South: B19 G36 Y145 R1,
                West: P68 B3 G589 Y3 R3, Centre: rest}
        tasks: {Centre: P9, North: B7, East: G1}
        order: [[G1, P9]]""",
}


def loss_of(name):
    return solve(parse_game(DEALS[name].replace("\n        ", "\n")))


@pytest.mark.parametrize(
    ("name", "step"),
    [
        ("shared discards", "South has to discard green 3 and green 9 before green 8"),
        ("shared discards", "so 3 pink tricks come first"),
        (
            "a shortened suit",
            "2 cards left for yellow tricks, so there are at most 2 such tricks in all",
        ),
        ("stuck on lead", "North has to keep pink 6 for the trick of green 1"),
        ("stuck on lead", "so the lead stays with North"),
        ("no trick to spare", "which leaves just the last 2 tricks"),
        ("no trick to spare", "East wins green 1, and so has to lead to the trick of pink 9"),
    ],
)
def test_the_argument_is_short_and_has_the_step_that_a_player_would_make(name, step):
    loss = loss_of(name)
    assert loss.argument.kind == "direct" and len(loss.reasons) <= 10
    assert any(step in reason.text for reason in loss.reasons)


@pytest.mark.parametrize("name", DEALS)
def test_each_of_them_can_be_told_in_turkish(name):
    loss = loss_of(name)
    with language("tr"):
        assert not any(" the " in reason.text for reason in loss.reasons)


def first_four(north):
    return table(
        North=north,
        East="P1 P2 B1 B9 Y9 R4",
        South="P3 P4 B2 B3 B4 G9",
        rules="split-tricks",
        roles={"first_four": "North", "last": "East"},
    )


def test_a_seat_that_is_owed_four_tricks_needs_four_winners():
    loss = solve(first_four("P8 P9 B7 B8 G1 Y1"))
    assert loss.idea == "North cannot win the next 4 tricks."
    assert "can win at most 3, with pink 9, pink 8 and blue 8:" in loss.reasons[0].text
    assert loss.reasons[0].text.endswith(
        "(East's blue 9 beats blue 7; South's green 9 beats green 1; East's yellow 9 beats yellow "
        "1)."
    )


def test_a_rival_that_can_discard_its_stopper_does_not_end_the_run():
    game = table(
        North="P7 P8 P9 B8 G1 Y1",
        East="P1 P2 B9 G2 Y2 R4",
        South="P3 P4 B2 B3 B4 G9",
        rules="split-tricks",
        roles={"first_four": "North", "last": "East"},
    )
    assert solve(game).verdict == "winnable"
    assert start(game).contradiction is None


def test_discards_are_counted_aloud():
    game = table(
        North="P7 P8 B6 G8 Y3", East="P1 B1 G5 G7 Y9", South="P5 B2 B4 B5 Y5", tasks="B6:South"
    )
    counted = (
        "at most one discard (green can be led at most 2 times and it holds 1; blue cannot be led"
    )
    assert counted in by_the_rules_alone(game)


def test_a_card_that_nobody_on_lead_can_lead_to_ends_the_argument():
    game = table(North="P6 G9 Y3", East="B5 B6 G8", South="B9 G3 Y4", tasks="B6:East Y3:East")
    proof = start(game).contradiction
    assert (
        str(main_idea(proof))
        == "North is left on lead, with nothing to lead that lets East win blue 6."
    )
    assert by_the_rules_alone(game).endswith(
        "so the lead stays with North. But East's own blue 6 has to win a blue trick, and North "
        "is on lead and has no blue card that it could lead for that."
    )


def test_the_quickest_way_to_shed_has_no_round_that_would_draw_a_kept_card():
    game = table(North="B1 B3 B5", East="P8 P9 B4", South="P7 B2 Y1", tasks="B3:South")
    assert (
        "at best 2 blue tricks for one discard and one yellow trick for one discard"
    ) in by_the_rules_alone(game)


def test_ways_that_fail_alike_say_how_many_cards_can_be_shed():
    game = table(North="P7 P8 B2 Y3", East="P2 G3 Y4 Y7", South="P3 P4 B9 Y9", tasks="Y9:North")
    counted = (
        "in time: South has 2 pink cards, and gets only one pink trick first, and no discard; "
        "South has one blue card, and no chance to play one first (the suit can be led only once, "
        "and the card needs that round)."
    )
    assert counted in by_the_rules_alone(game)


def test_a_discard_that_only_one_way_of_a_suit_allows_is_not_denied_of_both():
    game = table(
        North="P3 P6 B5 B9 R4", East="P1 P2 P5 B3 B7", South="P7 P8 B2 B4 R1", tasks="B7:South"
    )
    counted = (
        "if a pink card is to win, East has 3 pink cards, and gets only one pink trick and one "
        "discard on rockets first (South has to keep pink 7 or pink 8); if a rocket is to win, "
        "East has 3 pink cards, and gets only 2 pink tricks first, and no discard."
    )
    assert counted in by_the_rules_alone(game)


def test_a_card_that_would_do_no_harm_is_accounted_for_if_another_has_to_be_played():
    game = parse_game(
        "hands: {North: P59 B23 G678 Y269, East: P12368 B57 Y137, South: B6 G245 Y58 R1234,"
        " West: rest}\ntasks: {North: Y8 Y2, East: B9 G8, South: B6, West: P8 P1}"
    )
    assert "green 8 has to be played in place of pink 5" in by_the_rules_alone(game)


def test_a_seat_that_keeps_a_task_and_a_low_card_is_said_to_need_both():
    game = parse_game(
        "hands: {North: P2459 B2347 G349 Y79, East: P136 B89 G28 Y12346 R23, South: rest}\n"
        "tasks: {North: P5(1) Y5 B5, East: P6}"
    )
    kept = "East has to keep 2 of pink 1, pink 3 and pink 6: one to follow with"
    assert kept in by_the_rules_alone(game)


COUNTS = {
    "then blue 5 needs a trick: that makes 5, and only 4 tricks are left.": table(
        North="B2 G3 G5 G8", East="P1 P3 G7 G9", South="P5 P8 P9 B5", tasks="B5:North G7:South"
    ),
    "only one pink trick can come first (the suit can be led only 2 times, and the card needs one "
    "of those rounds)": table(
        North="P4 P6 B2 G3", East="P2 P9 B4 G2", South="P7 P8 B1 G6", tasks="P6:North"
    ),
    "only blue can give it any (pink cannot be led often enough without drawing pink 8": table(
        North="P9 B4 B5 G3 G9",
        East="P1 P7 B6 B7 G2",
        South="P8 G4 G6 G7 R2",
        tasks="B6:North:> G3:North:>> B5:North",
    ),
}


@pytest.mark.parametrize("step", COUNTS)
def test_a_count_says_where_its_numbers_come_from(step):
    assert step in " ".join(reason.text for reason in solve(COUNTS[step]).reasons)


def test_discards_that_need_rounds_of_several_suits_are_counted_in_one_sentence():
    game = parse_game(
        "hands: {North: P17 B579 G47 Y78 R3, East: P6 B1468 G256 Y35,"
        " South: P348 B2 G18 Y129 R2, West: rest}\ntasks: {South: Y2(>), East: Y1(>>), West: B3}"
    )
    assert (
        "North needs at least 3 discards before blue 3 and can get at most 1 on pink, 1 on green "
        "and 1 on rockets, so 3 pink tricks come first, which leaves North, East, South and West "
        "out of pink; 3 green tricks come first, which leaves North, East, South and West out of "
        "green."
    ) in [reason.text for reason in before_pruning(game)]


def test_a_seat_that_could_take_the_lead_with_a_kept_card_is_not_just_said_to_be_unable():
    hands = {"North": "P8 B3 B8", "East": "P3 G9 R1", "South": "P2 P9 B2"}
    game = table(**hands, tasks="B2:East P9:East B3:East G9:North")
    stuck = (
        "South cannot safely win any of those tricks (bear in mind that East has to keep rocket 1"
    )
    assert stuck in " ".join(reason.text for reason in before_pruning(game))


def test_a_lead_that_would_let_another_seat_in_is_said_to_be_kept():
    game = table(
        North="B9 G6 Y5 Y8 R1",
        East="P9 B2 G2 G3 G7",
        South="B3 B5 B7 G4 Y2",
        West="B1 B4 B8 G1 G5",
        Centre="P4 P7 B6 Y7 Y9",
        tasks="B9:East G4:South Y8:West",
    )
    assert not can_be_won(game)
    assert "and North has to keep yellow 5), so the lead stays" in by_the_rules_alone(game)


def test_a_card_that_another_seat_keeps_is_named_where_it_bars_an_entry():
    game = table(North="P1 P7 B8", East="P2 P5 P8", South="P9 B2 G4", tasks="P7:North G4:East")
    assert not can_be_won(game)
    assert by_the_rules_alone(game).endswith("would beat pink 8; South has to keep blue 2).")


def test_the_cards_that_are_not_harmless_are_listed_in_full_or_not_at_all():
    game = parse_game(
        "hands: {North: B3679 G248 Y69 R4, East: P356 B1 G79 Y258 R3,"
        " South: P1289 G156 Y34 R2, West: rest}\n"
        "tasks: {East: B3(1) P9, West: Y8(2) B4, South: P1(3) B2, North: G3 B7}"
    )
    loss = solve(game)
    flaws = (
        "its only harmless blue card (blue 8 would beat blue 7, and blue 2 and blue 4 would go to "
        "the wrong seat,"
    )
    assert flaws in " ".join(reason.text for reason in loss.reasons)


def test_a_round_that_a_follower_cannot_spare_is_accounted_for():
    hands = {"North": "P7 P8 Y5", "East": "P5 Y1 R3", "South": "P3 Y3 R2", "West": "P2 Y8 Y9"}
    words = by_the_rules_alone(table(**hands, tasks="Y3:East:> P7:North:>>"))
    assert "first (North has to keep pink 7 and pink 8: one to follow with, and the rest" in words


def test_a_limit_that_comes_from_taking_turns_says_so():
    hands = {"North": "B8 Y4 Y7", "East": "B4 B5 B7", "South": "B1 R3 R4"}
    words = by_the_rules_alone(table(**hands, rules="balance"))
    assert (
        "as no seat may get two tricks ahead of another, it can have only 1 of the tricks"
    ) in words


def test_a_suit_that_cannot_be_led_first_names_the_card_that_it_would_draw():
    hands = {"North": "B1 B8 Y5 R3", "East": "B3 B4 Y7 Y8 R2", "South": "B9 Y2 R1 R4"}
    words = by_the_rules_alone(table(**hands, tasks="Y7:North:> Y2:East:>>"))
    assert "no chance to play one first (North has to keep rocket 3)" in words


def test_a_count_of_tricks_names_the_card_that_bars_the_quicker_way():
    hands = {"North": "P1 G3 G4 Y3", "East": "P6 G2 G6 Y5", "South": "P4 P7 Y6 Y8"}
    loss = solve(table(**hands, tasks="Y3:North"))
    assert loss.idea == (
        "Too few tricks are left to get rid of yellow 5, yellow 6 and yellow 8 before yellow 3."
    )
    assert (
        "at best 2 pink tricks, in which East can discard one card; 2 green tricks, in which South "
        "can discard 2 cards; any quicker way leads yellow so often that it draws yellow 3"
    ) in loss.reasons[-1].text


def test_a_count_that_allows_for_a_discard_on_this_trick_is_given_as_the_least():
    hands = {"North": "P5 G1 G7 R3", "East": "P3 P7 G4 G6", "South": "P8 P9 G5 G8"}
    loss = solve(table(**hands, tasks="P8:East", played="R3 G4"))
    assert "it still has at least one to get rid of" in loss.reasons[-1].text


def test_a_card_on_the_table_is_not_spoken_of_as_a_choice():
    hands = {"North": "P3 G2 G8 R2", "East": "P1 P6 P7 Y6", "South": "P8 G9 Y8 R4"}
    loss = solve(table(**hands, tasks="Y8:North Y6:South", played="P3 P1 P8 Y8"))
    assert "may not take trick 2 with the yellow 8 that it has played" in loss.reasons[-1].text


def test_a_seats_only_card_of_a_suit_is_not_called_its_only_harmless_one():
    hands = {"North": "P4 B2 R2", "East": "B3 G7 R3", "South": "P2 B9 G3"}
    loss = solve(table(**hands, tasks="G7:South P2:East P4:East"))
    assert any("has to keep blue 2, its only blue card" in reason.text for reason in loss.reasons)


def test_a_seat_with_no_exit_has_each_of_its_suits_counted():
    hands = {"North": "P6 G5 G7 R2", "East": "B8 G1 G6 R1", "South": "B1 B3 G3 R4"}
    loss = solve(table(**hands, tasks="B1:North:1 B3:North:2 G3:East:3"))
    step = "only green or rockets to lead, and no further trick of any of these suits can be spared"
    assert any(step in reason.text for reason in loss.reasons)


def test_a_seat_with_no_discard_is_told_which_of_its_suits_are_too_long():
    game = table(North="Y1 B1 G1", East="Y5 B2 G2", South="Y7 B3 G3", tasks="Y1:North")
    assert (
        solve(game)
        .reasons[-1]
        .text.endswith("(no other seat has more blue or green cards than it).")
    )


def test_a_card_that_the_mission_bars_is_not_said_to_be_beaten():
    hands = {"North": "B2 G5", "East": "B6 B7", "South": "G4 R2 R4"}
    (reason,) = solve(table(**hands, rules="first-and-last", roles={"chosen": "South"})).reasons
    assert reason.text.endswith("and only green 4 can (rocket 2 and rocket 4 may not win a trick).")


def test_a_suit_that_limits_the_count_is_not_said_to_be_barred():
    game = parse_game(
        "hands: {North: P19 B16 G68 Y8 R3, East: B59 G29 Y12 R14, South: B238 G34 Y359,"
        " West: P257 B47 G15 Y7, Centre: rest}\n"
        "tasks: {West: Y6(1), East: G2(2), North: G9(3), South: P9(4), Centre: Y5(5)}"
    )
    assert "leads green or yellow so often that it draws" in solve(game).reasons[-1].text
