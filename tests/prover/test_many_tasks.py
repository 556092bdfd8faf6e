"""Cases that pay only in a whole deal with many tasks."""

from crew_solver import language, parse_game, solve


def steps_of(text):
    loss = solve(parse_game(text))
    assert loss.argument.kind == "direct" and len(loss.reasons) <= 15
    return loss, " ".join(reason.text for reason in loss.reasons)


def test_a_seat_that_is_not_on_lead_first_has_to_win_on_anothers_lead():
    loss, steps = steps_of(
        "hands: {North: P4 B12347 Y13, East: P6 B6 G24 Y67 R24, South: P578 B8 G8 Y2 R13,"
        " West: P123 B9 G56 Y58, Centre: rest}\n"
        "tasks: {North: B9, East: P1 G5, South: G4, West: Y2, Centre: P5}"
    )
    assert "on another seat's lead it can win a trick only with pink 4 or blue 7." in steps
    assert "If North first wins with pink 4, " in steps
    assert "If North first wins with blue 7, " in steps
    assert "North cannot safely win a first trick" in str(loss.argument.idea)
    with language("tr"):
        assert any("North ilk elini pembe 4 ile alırsa" in each.text for each in loss.reasons)


def test_a_seat_with_two_suits_to_discard_from_gets_a_case_for_each():
    loss, steps = steps_of(
        "hands: {North: P489 B25 G5 Y56, East: P567 B89 G2 Y3 R3, South: P3 B13 G79 Y27 R4,"
        " West: P12 B7 G134 Y4 R1, Centre: rest}\n"
        "tasks: {North: G4 P3, East: P1 B1, South: B5 P6, West: P4 B7, Centre: G9 G6}"
    )
    assert str(loss.argument.idea).startswith("Whatever South plays to the trick of green 6, ")
    assert "If South plays blue 3 to the trick of green 6, " in steps
    assert "If South plays yellow 2 or yellow 7 to the trick of green 6, " in steps


def test_a_lone_card_that_is_led_after_a_task_starts_the_first_round_of_its_suit():
    _, steps = steps_of(
        "hands: {North: P2 B37 G269 Y13 R13, East: P5 B169 G17 Y2567,"
        " South: P147 B258 G4 Y48 R4, West: rest}\n"
        "tasks: {North: B8 B1, East: G3 P5, South: G4 P6 P3, West: Y5 G2}"
    )
    assert (
        "Between West's win of green 2 and the trick of pink 5, West can lead only yellow" in steps
    )


def test_the_ways_of_a_task_are_not_told_if_the_hands_show_which_cards_spoil_it():
    _, steps = steps_of(
        "hands: {North: P6 B89 G39 Y169, East: P9 B36 G158 Y2 R1, South: P7 B124 G7 Y48 R3,"
        " West: P348 B7 G6 Y5 R24, Centre: rest}\n"
        "tasks: {North: P7(>>>) Y8, East: B6 B3, South: G1, West: G9(>) P8, Centre: B7(>>) G5}"
    )
    assert "pink 7, green 9 and yellow 8 need 3 separate tricks" in steps
    assert "North can win yellow 8 only" not in steps


def test_a_seat_that_is_to_trump_is_not_said_to_keep_a_card_to_follow_with():
    game = parse_game(
        "hands: {North: P78 B289 G56 Y49 R2, East: P135 B15 G89 Y18 R1,"
        " South: P9 B47 G237 Y257 R3, West: rest}\n"
        "tasks: {North: G5(>>>), East: P7(>>), South: Y6, West: B9(>) B5(>>>>)}"
    )
    loss = solve(game)
    assert loss.argument.kind == "direct"
    assert not any("one to follow with" in reason.text for reason in loss.reasons)
