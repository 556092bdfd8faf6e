"""What a review says of the card that lost."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from crew_solver import DealOptions, Winnable, deal, language, parse_game, review, solve
from crew_solver.analysis.advice.hindsight import JudgedCard
from crew_solver.analysis.advice.in_plain_sight import loses_in_plain_sight
from crew_solver.analysis.review import with_a_line_from
from crew_solver.budget import Budget
from crew_solver.game.logbook import Rule
from crew_solver.reports.blocks import Line, Sentences, Steps
from crew_solver.reports.hindsight import could_it_be_known
from crew_solver.reports.review import ReviewReport
from exhaustive import can_be_won
from tables import cards, small_game, table


@pytest.mark.parametrize(
    ("game", "cost", "gain"),
    [
        (
            table(
                North="P1 B9 Y5",
                East="P3 B4 B6",
                South="P4 Y8 R2",
                tasks="P1:East B6:South",
                played="B9 B6",
            ),
            "With blue 6 in it, South had to take that trick, which the winning line below leaves "
            "to North.",
            "By playing blue 4, East would have kept blue 6",
        ),
        (
            table(
                North="B2 B4 Y5",
                East="P6 B7 R3",
                South="P9 B1 R1",
                tasks="B4:North P6:North",
                played="B2",
            ),
            "The blue lead drew out South's only blue card, blue 1.",
            "After yellow 5, South can keep blue 1 to lead for blue 4 and pink 6",
        ),
        (
            table(North="B1 R4", East="B2 G1", South="G3 R1", rules="rockets-win", played="R4"),
            "After rocket 4, South had to play rocket 1, and that trick could only end in a loss.",
            "By playing blue 1, North would have kept rocket 4",
        ),
        (
            table(
                North="P3 P5 G4 G8",
                East="P6 B1 G5 G6",
                South="B6 G2 Y5 Y6",
                tasks="G6:South G5:South",
                played="G4",
            ),
            "After green 4, East had to play green 5 or green 6, and that trick could only end in "
            "a loss.",
            "With pink 3, as in the winning line below, East wins the trick",
        ),
        (
            table(North="B1 G1", East="G2 G9", South="P4 R4", rules="one-wins", played="G1"),
            "That held back blue 1, which had to go in this trick.",
            "With blue 1, as in the winning line below, blue 1 wins the trick.",
        ),
        (
            table(
                North="G9 P9 B9",
                East="P1 B2 Y1",
                South="P2 B3 G1",
                tasks="P1:North:> B2:North:>>",
                played="G9 B2",
            ),
            "That played blue 2, which had to wait for pink 1.",
            "East would have kept blue 2 to discard it under North's",
        ),
        (
            table(
                North="P9 B1 Y1 R4",
                East="P1 B8 G1 Y2",
                South="P2 B2 G9 Y3",
                rules="balance",
                played="P9 P1 P2 R4",
            ),
            "Nobody could beat rocket 4, so North was stuck with that trick.",
            "With blue 1, as in the winning line below, East wins the trick",
        ),
        (
            table(
                East="G4 G3",
                South="G6 G7",
                West="G2 G5",
                North="G1 G9",
                tasks="G2:South G9:North",
                played="G4 G6 G2 G9",
            ),
            "Green 9 was too high for South to win the trick with green 6.",
            "With green 1, as in the winning line below, South wins green 2",
        ),
        (
            table(North="P9 P2", East="P1 P3", South="P4 P8", tasks="P1:South", played="P9 P1"),
            "That put pink 1 into a trick that South could not win.",
            "By playing pink 3, East would have kept pink 1 to play under South's pink 8",
        ),
        (
            table(North="G2 G5", East="G1 B1", South="G3 B2", tasks="G1:North", played="G2"),
            "Green 2 was too low a lead: South has to follow with a higher card.",
            "With green 5, as in the winning line below, North wins green 1.",
        ),
        (
            table(
                North="P2 B2 B3 B5",
                JARVIS="P8/B4 B9/P5",
                South="P6 B1 B6 B8",
                tasks="B2:North",
                played="P2 P8 P6 B4",
            ),
            "Blue 4 was too low a lead: South can beat it with blue 6.",
            "With blue 9, as in the winning line below, JARVIS wins the trick",
        ),
        (
            table(
                North="P1 P5",
                East="P6 B1",
                South="P3 P8",
                tasks="P1:South B1:North",
                played="P1 P6 P3",
            ),
            "Pink 3 let the trick go: it does not beat pink 6.",
            "With pink 8, as in the winning line below, South wins pink 1.",
        ),
        (
            table(
                North="P2 G5 G6",
                East="P1 G3 B4",
                South="P3 B1 B2",
                tasks="P1:North",
                played="P2",
            ),
            "The pink lead drew out East's only pink card, pink 1.",
            "East can keep pink 1 to discard it under North's green 6, as in trick 2 of the "
            "winning line",
        ),
        (
            table(North="R4 P1", East="P9 G1", South="G3 G2", tasks="P1:North", played="R4 G1"),
            "Green 1 used up a chance for East to get rid of pink 9.",
            "East has to be rid of pink 9 before pink 1.",
        ),
        (
            table(North="B2 G5", East="B9 B1", South="B4 G2", rules="no-nines", played="B2 B9"),
            "Nobody could beat blue 9, which may not win.",
            "East would have kept blue 9 as a discard",
        ),
        (
            table(
                North="R1 R4 P2",
                East="R3 P1 G3",
                South="R2 P4 P5",
                rules="no-tricks",
                roles={"chosen": "East"},
                played="R1",
            ),
            "After rocket 1, East was stuck with that trick.",
            "as in the winning line below",
        ),
        (
            table(
                North="G9 P9 B1",
                East="P1 B2 Y1",
                South="P2 B3 G1",
                tasks="P1:North:> B2:South:>>",
                played="G9 B2",
            ),
            "That played blue 2, which had to wait for pink 1.",
            "East would have kept blue 2 to play under South's blue 3",
        ),
        (
            table(
                North="P2 G5 G6",
                East="P3 B1 B2",
                JARVIS="P1/G3 B4/P7",
                tasks="P1:North",
                played="P2",
            ),
            "The pink lead drew out JARVIS's only face-up pink card, pink 1.",
            "With green 5, as in the winning line below, North wins pink 1.",
        ),
        (
            table(
                North="P8 G1",
                East="P7 P9",
                South="P1 G2",
                tasks="P8:North P7:North",
                played="P8 P9",
            ),
            "Pink 9 was too high for North to win the trick with pink 8.",
            "With pink 7, as in the winning line below, North wins pink 8",
        ),
        (
            table(North="B4 G1", East="G8 P2", South="P5 P8", rules="balance", played="B4 G8"),
            "That used up green 8, East's last green card.",
            "East would have kept green 8 to win the lead",
        ),
        (
            table(
                North="B2 G1 P4", East="G2 G4 G5", South="B5 P1 P5", tasks="P1:South", played="G1"
            ),
            "Green 1 gave the lead to East; with South on lead next, the game could still have "
            "been won.",
            "South wins the trick and can",
        ),
        (
            table(
                North="G2 P7 P9",
                East="B3 G3 G7",
                South="B7 G1 G5",
                tasks="P9:North:> G3:East:>>",
                played="G2",
            ),
            "That used up a green trick, which the winning line below saves for green 3.",
            "North wins the trick and can then lead pink 9.",
        ),
        (
            table(
                North="B9 P2 R1", East="G1 P4 P9", South="G5 G8 P8", tasks="P9:South", played="B9"
            ),
            "The blue lead used up a trick that was needed for another suit.",
            "With rocket 1, as in the winning line below",
        ),
        (
            table(
                North="P1 P2 P3",
                East="R1 B1 B2",
                South="R2 G1 G2",
                rules="rockets-win",
                played="P1 R1 R2",
            ),
            "That beat rocket 1, which had to win its trick.",
            "as in the winning line below, rocket 1 wins the trick.",
        ),
        (
            table(
                North="B9 Y4 Y7 Y8",
                East="B1 G1 G2 G3",
                South="B2 Y2 Y9 G4",
                tasks="Y7:North:1 Y9:South:2",
                played="Y4",
            ),
            "That passed up the chance for yellow 7 to win this trick.",
            "With yellow 7, as in the winning line below, North wins yellow 7.",
        ),
        (
            table(
                North="P8 B3 B5 B6",
                East="B2 B4 B9 G4",
                South="P2 P6 G1 G9",
                tasks="G1:North B2:South",
                played="P8",
            ),
            "That passed up the chance for South to discard green 1 on a trick of North.",
            "North wins green 1.",
        ),
    ],
)
def test_what_the_card_cost_and_what_a_better_one_does(game, cost, gain):
    found = review(game).mistake
    assert str(found.cost[0]) == cost and gain in str(found.cost[1])


@pytest.mark.parametrize(
    ("game", "says_so"),
    [
        (
            table(
                North="B1 G2 P2", East="B2 P1 P5", South="B3 B5 G3", tasks="P1:East", played="G2"
            ),
            True,
        ),
        (table(North="G9 B1", East="G5 B2", South="P1 B3", tasks="G5:North", played="B1"), False),
    ],
)
def test_a_review_says_so_if_the_safer_card_would_have_lost_too(game, says_so):
    lists = [each for each in ReviewReport(game, Budget()).blocks() if isinstance(each, Sentences)]
    text = " ".join(str(sentence) for each in lists for sentence in each.sentences)
    assert ("The risk was avoidable" if says_so else "Yes, it was avoidable") in text
    assert ("blue 1 would have lost too, while pink 2, which wins, had odds" in text) == says_so


def test_what_a_seat_could_have_known_is_said_in_words_before_any_figure():
    game = table(North="G9 B1", East="G5 B2", South="P1 B3", tasks="G5:North", played="B1")
    lists = [each for each in ReviewReport(game, Budget()).blocks() if isinstance(each, Sentences)]
    known = next(each for each in lists if str(each.heading) == "Could North have known?")
    assert str(known.sentences[0]) == (
        "Yes, it was avoidable: by what North knew, blue 1 was a gamble, and green 9 was sure to "
        "keep the game winnable."
    )


@pytest.mark.parametrize("mission", range(1, 51, 3))
def test_a_review_of_random_play_shows_each_trick_once(mission):
    random = Random(mission)
    deals = (deal(DealOptions(mission=mission, crew=2 + mission % 4), 0, n) for n in range(50))
    for game in deals:
        won = solve(game)
        if isinstance(won, Winnable):
            game = replace(game.under(won.setup), played=won.cards[: len(won.cards) // 2])
            while not game.ending:
                game = game.play(random.choice(game.legal_cards))
            if not game.ending.won:
                break
    report = ReviewReport(game, Budget())
    mistake = report.review.mistake
    played, *made_up = [block for block in report.blocks() if isinstance(block, Line)]
    assert played.first_shown == 1
    assert all(line.first_shown >= mistake.trick for line in made_up)
    assert made_up[-1].cards[mistake.index] in mistake.better
    with language("tr"):
        assert "the" not in " ".join(map(str, mistake.cost)).split()


def test_what_jarvis_could_have_known_is_asked_of_the_commander():
    game = table(North="G2 P1", JARVIS="G9 G1", East="G3 P2", rules="no-nines", played="G2 G9")
    blocks = ReviewReport(game, Budget()).blocks()
    headings = [str(each.heading) for each in blocks if isinstance(each, Sentences)]
    assert "Could North, who plays for JARVIS, have known?" in headings


def test_a_card_that_loses_its_own_trick_is_not_blamed_for_a_later_one():
    hands = {"North": "G5 G8 P7", "East": "G7 G2 P2", "South": "G1 P5 P6"}
    game = table(**hands, tasks="G1:East P5:North", played="G8")
    cost, _ = review(game).mistake.cost
    assert str(cost) == "Green 8 was too high for East to win the trick with green 7."


def test_a_task_is_lost_in_its_trick_though_the_card_that_takes_it_is_still_in_a_hand():
    hands = {"North": "G1 G9 B9", "East": "Y4 B1 B2", "South": "G6 G2 B3"}
    cost, _ = review(table(**hands, tasks="Y4:North", played="G1 Y4")).mistake.cost
    assert str(cost) == "That put yellow 4 into a trick that North could not win."


def test_the_loss_on_the_table_is_told_before_a_later_one():
    game = table(
        South="B3 Y5 Y6",
        West="P1 Y2 Y9",
        Centre="R4 G4 Y3",
        North="B4 B8 Y1",
        East="B1 B5 Y4",
        tasks="Y3:East P1:North",
        played="B3 P1 R4",
    )
    assert solve(game).conflict.tasks == cards("P1")


def sentences_under(heading, game):
    blocks = (each for each in ReviewReport(game, Budget()).blocks() if isinstance(each, Sentences))
    return [str(s) for each in blocks if heading in str(each.heading) for s in each.sentences]


def test_the_card_with_the_best_odds_is_bad_luck_and_is_held_against_one_that_wins():
    game = table(North="P1 B5", East="P2 P3", South="B7 G5", tasks="P2:East", played="B5")
    judgement, figures, *_ = sentences_under("have known?", game)
    assert judgement == "No, it was bad luck: no card that wins looked as good as blue 5."
    assert figures.endswith("67% of the deals that fit what it knew, and after pink 1 in 50%.")


def test_a_bad_card_after_the_one_that_lost_is_said_to_come_too_late_to_matter():
    game = table(North="B1 G7", East="P4 R1", South="P2 P8", tasks="B1:North", played="G7 R1")
    north, east, _ = sentences_under("worst", game)
    assert north == "North: green 7 in trick 1, which lost the game."
    assert east.startswith("East: rocket 1 in trick 1, when the real deal was lost already. ")


def test_a_bad_card_before_the_one_that_lost_is_said_to_have_cost_nothing():
    hands = {"North": "B2 B4 R3", "East": "B8 G7 R4", "South": "G2 G3 G8"}
    game = table(**hands, tasks="G8:South", played="R3 R4 G2 B8 G8")
    assert sentences_under("worst", game)[0] == (
        "North: rocket 3 in trick 1, a risk, though the real deal could still be won. "
        "After it 90% of the deals "
        "that fit what North knew can be won, against 95% after blue 2."
    )


@pytest.mark.parametrize(
    ("exact", "did_worse", "words"),
    [
        (True, "P1", "pink 1 has the better odds with perfect play, but did worse when"),
        (False, "", "pink 1 is ahead in the sample, but that may be chance."),
    ],
)
def test_a_guess_against_the_odds_says_why_they_do_not_settle_it(exact, did_worse, words):
    game = table(North="P1 B5", East="P2 P3", South="B7 G5", tasks="P2:East", played="B5")
    played, other = cards("B5 P1")
    chances = {played: 0.7, other: 0.9}
    judged = JudgedCard(1, "North", played, 0, chances, 10, exact, None, cards(did_worse))
    hindsight = SimpleNamespace(known=judged, best_that_wins=other)
    (block,) = could_it_be_known(game, hindsight, review(game).mistake, with_a_call=False)
    assert words in str(block.sentences[0])


def test_a_card_that_loses_in_plain_sight_is_not_proved_to_lose_once_more():
    hands = {"North": "G8 P1", "East": "G1 G9", "South": "G5 P2"}
    blocks = ReviewReport(table(**hands, tasks="G8:North", played="G8 G9"), Budget()).blocks()
    assert not any(isinstance(block, Steps) for block in blocks)


def test_a_mistake_is_not_called_avoidable_if_the_winning_card_looked_no_better():
    game = table(North="B8 G2 P5", East="B3 B5 G3", South="G1 G9 P2", tasks="B3:East", played="P5")
    judgement, *_, last = sentences_under("have known?", game)
    assert judgement.startswith("No card that wins looked better. Still, by what North knew, ")
    assert last.endswith("while blue 8, which wins, had odds of 30%.")


def test_a_seat_that_had_a_higher_card_is_not_said_to_fail_with_a_low_one():
    hands = {"North": "B2 G1", "East": "B1 B9", "South": "B4 B7"}
    cost, _ = review(table(**hands, tasks="B2:South", played="B2 B9")).mistake.cost
    assert str(cost) == "Blue 9 was too high: after it South could not win the trick."


def test_a_cover_that_turns_up_the_wrong_suit_is_blamed_for_that():
    hands = {"North": "P9 B6 G1", "JARVIS": "Y8/B8 Y2 G7", "East": "P1 B1 Y1"}
    cost, gain = review(table(**hands, tasks="G7:North", played="P9 Y8")).mistake.cost
    assert str(cost) == "That turned up blue 8, with which JARVIS has to follow suit."
    assert "blue 8 stays face down, so JARVIS can play green 7 on the blue lead" in str(gain)


def test_a_loss_that_the_table_saw_at_once_is_not_told_again_as_its_own_reason():
    game = table(North="B2 G1", East="G4 P1", South="R1 Y1", tasks="B2:North", played="B2 G4 R1")
    blocks = ReviewReport(game, Budget()).blocks()
    assert not [block for block in blocks if isinstance(block, Steps)]
    assert review(game).loss.reasons


def test_the_mistake_the_odds_and_the_line_speak_of_the_same_better_card():
    game = table(North="P4 P8 G8", East="P2 G5 R1", South="P7 B5 B8", tasks="P4:East", played="P4")
    assert review(game).mistake.better == cards("P8 G8")
    assert "green 8 had clearly better odds" in sentences_under("have known?", game)[0]
    assert "green 8" in sentences_under("The card that lost", game)[1]
    *_, line = (each for each in ReviewReport(game, Budget()).blocks() if isinstance(each, Line))
    assert str(line.cards[0]) == "G8"


def test_a_seat_that_knew_every_card_is_not_given_odds():
    hands = {"North": "B9 Y3 Y7", "East": "B4 B6 R1 R4", "South": "B2 Y2 Y8"}
    game = table(**hands, rules="rockets-win", played="Y3 R4 Y2 B6 B2 B9 Y7 B4 Y8")
    assert sentences_under("have known?", game)[1:] == [
        "By then East could work out where every card was."
    ]


def test_a_lead_that_only_gives_the_lead_away_is_blamed_for_that():
    hands = {"East": "P9 B1 Y3", "South": "G4 Y4 Y8", "North": "P6 P7 G2"}
    cost, _ = review(table(**hands, tasks="B1:East", played="Y3")).mistake.cost
    assert str(cost) == (
        "Yellow 3 gave the lead to South; with East on lead next, the game could still have been "
        "won."
    )


def test_a_seat_that_wastes_its_own_task_is_not_said_to_be_unable_to_win_the_trick():
    hands = {"North": "B6 B1", "East": "B4 B9", "South": "G1 G2"}
    cost, _ = review(table(**hands, tasks="B4:East", played="B6 B4")).mistake.cost
    assert str(cost) == "East's own task, blue 4, could not win that trick."


def test_a_seat_that_may_win_no_trick_is_blamed_for_winning_one_and_not_for_who_lost_it():
    hands = {"North": "P5 B9", "East": "P7 B1", "South": "P6 P9"}
    game = table(**hands, rules="no-tricks", roles={"chosen": "South"}, played="P5 P7 P9")
    assert list(map(str, review(game).mistake.cost)) == [
        "Nobody could beat pink 9, so South was stuck with that trick.",
        "With pink 6, as in the winning line below, East wins the trick instead.",
    ]


def test_a_card_with_only_slightly_better_odds_makes_a_close_call():
    game = table(North="B3 G4 P3", East="B5 B9 G5", South="G2 P4 P6", rules="balance", played="G4")
    assert sentences_under("have known?", game)[0].startswith("It was avoidable, but a close call")


def test_a_card_that_is_on_top_but_bound_to_be_beaten_is_called_too_low():
    hands = {"South": "B3 G9", "West": "B4 B8", "North": "G6 G7", "East": "B7 G4"}
    cost, _ = review(table(**hands, tasks="G9:West", played="B3 B4")).mistake.cost
    assert str(cost) == "Blue 4 was too low: after it West could not win the trick."


def test_a_losing_card_that_won_in_the_whole_sample_is_not_left_at_100_percent():
    game = parse_game(
        "mission: 46\nhands: {North: P28 B5 G2357 Y234, East: P5 B234 G9 Y7 R1234,"
        " South: P3467 B689 G4 Y89, West: rest}\n"
        "played: G9 G4 G8 G5 P5 P6 P1 P8 G2 B2 P3 G1 G7 B3 Y8"
    )
    blocks = ReviewReport(game, Budget(), explain=False).blocks()
    said = [str(s) for each in blocks if isinstance(each, Sentences) for s in each.sentences]
    assert "The sample missed the deals in which yellow 8 loses, such as this one." in said


def test_a_task_that_overtakes_its_owner_is_not_said_to_fall_in_a_lost_trick():
    hands = {"North": "P4 R4", "East": "P1 G1", "South": "P2 P9"}
    cost, _ = review(table(**hands, tasks="P9:North", played="P4 P1 P9")).mistake.cost
    assert str(cost) == "Pink 9 had to go to North, but it overtook North's pink 4."


def test_a_card_that_takes_the_lead_from_the_seat_that_needs_it_is_too_high_and_not_used_up():
    hands = {
        "South": "R3 G2 Y2 Y3",
        "West": "R2 R4 B9 G6",
        "North": "B4 B7 G5 G7",
        "East": "B3 G1 G8 R1",
    }
    game = table(**hands, tasks="G6:South:> B3:West:>>", played="R3 R4")
    cost, _ = review(game).mistake.cost
    assert str(cost) == "Rocket 4 was too high for South to win the trick with rocket 3."


def test_if_only_one_discard_wins_the_fault_is_in_keeping_that_one():
    hands = {"North": "B4 P3 P4 P9", "East": "B5 G5 G9 R1", "South": "B3 B6 B9 P7"}
    cost, _ = review(table(**hands, rules="balance", played="P4 G9")).mistake.cost
    assert str(cost).startswith("That held on to blue 5, which East had to play in this trick: ")


@pytest.mark.parametrize(
    ("tasks", "played"),
    [
        ("P6:North", "P2 P1 P6"),
        ("P5:North", "P2 P5"),
        ("B2:North:> P2:South:>>", "P2"),
        ("B9:North:> P8:North:>>", "P8"),
    ],
)
def test_a_card_that_loses_in_plain_sight_is_not_judged_by_a_sample(tasks, played):
    hands = {"North": "P2 P8 B9", "East": "P1 P5 B1", "South": "P6 P7 B2"}
    game = table(**hands, tasks=tasks, played=played)
    (judgement,) = sentences_under("have known?", game)
    assert judgement.endswith("lost wherever the other cards lay.")


def test_no_game_can_be_won_after_a_card_that_loses_in_plain_sight():
    games = [small_game(seed, under_way=True) for seed in range(400)]
    games += [small_game(seed, [Rule.ROCKETS_IN_ORDER], under_way=True) for seed in range(100)]
    games += [small_game(seed, [Rule.ROCKETS_WIN], under_way=True) for seed in range(100)]
    lost = [
        game.play(card)
        for game in games
        if not game.ending
        for card in game.legal_cards
        if loses_in_plain_sight(game, card)
    ]
    assert len([game for game in lost if not game.ending]) > 30
    assert not any(map(can_be_won, lost))


def test_a_card_that_may_not_win_is_blamed_for_being_kept():
    hands = {"North": "B1 G1 R1", "East": "P7 B6 G9", "South": "Y1 Y6 Y7"}
    game = table(**hands, rules="no-nines", played="R1 B6 Y1 B1 P7")
    cost, _ = review(game).mistake.cost
    assert str(cost) == "That passed up a chance for East to get rid of green 9."


def test_a_rocket_on_the_trick_of_a_task_that_is_still_to_fall_is_blamed_for_trumping():
    hands = {"North": "P1 G1", "East": "B3 R2", "South": "P6 G9"}
    cost, _ = review(table(**hands, tasks="B3:South P6:South", played="P1 R2")).mistake.cost
    assert str(cost) == "Rocket 2 trumped a trick that South could have won with pink 6."


def test_the_table_is_told_which_card_has_failed_to_win():
    hands = {"North": "P9 Y4 R4", "East": "P8 Y3 Y7", "South": "P1 Y2 R1"}
    game = table(**hands, rules="rockets-win", played="R4 Y3 R1")
    assert game.ending.reason.endswith(": rocket 1 had to win a trick, and now cannot.")
    game = table(North="P1", East="P2", South="B1", rules="one-wins", played="P1 P2 B1")
    assert "none of pink 1 and blue 1 has won a trick" in game.ending.reason


def test_a_rocket_that_is_overtrumped_is_not_called_a_discard():
    hands = {"North": "Y7 Y8 Y9", "East": "R2 G1 G2", "South": "R1 R3 P3", "West": "R4 B1 B2"}
    game = table(**hands, rules="no-tricks", roles={"chosen": "South"}, played="Y7 G1 R1")
    _, gain = review(game).mistake.cost
    assert "kept rocket 1 to play under rocket 2" in str(gain)


def test_a_card_that_wins_a_later_task_is_used_up_even_if_an_own_task_would_lose_too():
    hands = {"East": "P4 P5 P8 B1", "North": "P3 P7 Y5 B5", "South": "G1 G2 G3 G4"}
    game = table(**hands, tasks="P4:East P7:North Y5:East", played="P8")
    assert str(review(game).mistake.cost[0]).startswith("That used up pink 8")


def test_a_seat_that_had_to_win_the_trick_is_told_that_its_card_was_too_low():
    hands = {"North": "P5 B1 B2", "East": "P1 G1 G2", "South": "P3 P6 B9"}
    game = table(**hands, tasks="P1:South P3:South", played="P5 P1 P3")
    assert str(review(game).mistake.cost[0]) == "Pink 3 let the trick go: it does not beat pink 5."


@pytest.mark.parametrize(
    "game",
    [
        table(North="R2 P1", East="R1 P2", South="P3 P4", rules="rockets-in-order"),
        table(North="Y9 P1", JARVIS="Y7 P2", East="B3 P3", tasks="B3:JARVIS:1 Y7:North:2"),
        table(
            North="P1 P2",
            East="P3 P4",
            South="P5 P6",
            tasks="P1:East P2:East",
            extra={"order": (cards("P2 P1"),)},
        ),
    ],
)
def test_a_lead_that_plainly_breaks_the_order_is_no_matter_of_odds(game):
    first, second = game.hands["North"]
    assert loses_in_plain_sight(game, first) and not loses_in_plain_sight(game, second)


def test_a_task_that_is_drawn_and_won_by_its_owner_is_not_the_harm():
    hands = {"East": "B8 Y5 R4", "South": "B7 Y2 Y6", "West": "G8 Y4 Y7", "North": "B1 B4 B9"}
    game = table(**hands, tasks="B7:East B9:South Y5:West", played="B8")
    assert "drew out" not in str(review(game).mistake.cost[0])


def test_a_card_that_the_line_only_throws_away_is_not_said_to_be_used_up():
    hands = {"North": "B2 B3 Y4 R4", "East": "P1 B4 Y2 R2", "South": "P3 Y7 Y8 R1"}
    game = table(**hands, tasks="B2:South", played="B3 B4 P3 Y2 Y8 Y4 Y7 R4 P1")
    assert str(review(game).mistake.cost[0]) == (
        "That held on to rocket 2, which East had to play in this trick."
    )


def test_a_suit_is_not_blamed_if_another_lead_of_it_wins():
    hands = {"North": "B1 B8 G9", "East": "B2 G1 G2", "South": "B4 G3 G4"}
    game = table(**hands, tasks="B2:South", played="B8")
    found = with_a_line_from(*cards("G9"), game, review(game), Budget())
    assert set(found.mistake.better) == set(cards("B1 G9"))
    assert str(found.mistake.cost[0]).startswith("After blue 8, East had to play blue 2, ")


def test_a_card_that_comes_too_soon_names_all_that_it_had_to_wait_for():
    hands = {"North": "R3 P1 P2", "East": "R1 B1 B2", "South": "G1 G2 R2"}
    game = table(**hands, rules="rockets-in-order", played="R3")
    assert str(review(game).mistake.cost[0]) == (
        "That played rocket 3, which had to wait for rocket 1 and rocket 2."
    )


def test_a_task_is_not_said_to_be_passed_up_if_a_plain_discard_wins_too():
    game = parse_game(
        "hands: {North: P189 B13 G478 Y1 R2, East: P367 B246 Y348 R3,"
        " South: P245 B579 G125 Y9, West: rest}\n"
        "tasks: {North: G9 G4, East: Y9 G6, South: P7 G8, West: G5 B8}\nplayed: R1 R2 R3 B7"
    )
    assert sentences_under("The card that lost", game)[0].startswith("That used up blue 7")


def test_a_loss_in_the_trick_on_the_table_is_explained_and_not_a_later_one():
    game = parse_game(
        "leader: South\n"
        "hands: {North: P15 G13, East: P24 B1 Y1, South: P6 G5 Y4 R4, West: B3 G4 Y67,"
        " Centre: B2 G269}\ntasks: {West: Y6, Centre: Y1, North: G2}\nplayed: G5 G4 G2"
    )
    loss = solve(game)
    assert loss.conflict.tasks == cards("G2")
    assert loss.reasons[0].text == "Green 2 is on the table, so North has to win this trick."


def test_a_worse_risk_of_the_same_seat_does_not_hide_the_card_that_lost():
    game = parse_game(
        "hands: {North: P47 B26 G8 Y126 R34, East: P12 B89 G139 Y58 R2,"
        " South: P8 B13457 G24 Y49, West: rest}\n"
        "tasks: {North: Y3(1) P4, South: P6(2), East: G7(3) B7, West: Y4}\n"
        "played: B2 B8 B1 P5 R2 B3 R1 R3 R4 G1 B4 Y3 P7 P1 P8 P6 B7 G7 B6 B9 G9 G2 G6 G8"
        " G3 G4 G5 Y2 Y7 Y6 Y5 Y9"
    )
    south = sentences_under("worst", game)[2]
    assert south.startswith("South: blue 7 in trick 5")
    assert south.endswith("That gave away more of the deals than yellow 9, which lost the game.")


@pytest.mark.parametrize(
    ("jarvis", "is_plain"), [("B5 R1", True), ("B9 P1", False), ("P1 R1", False)]
)
def test_a_task_of_jarvis_under_a_card_that_it_cannot_beat_loses_in_plain_sight(jarvis, is_plain):
    game = table(East="B8 P2", North="B2 B4", JARVIS=jarvis, tasks="B2:JARVIS", played="B8")
    assert loses_in_plain_sight(game, *cards("B2")) == is_plain


def test_of_two_equal_cards_of_jarvis_the_one_below_is_blamed():
    game = parse_game(
        "mission: 34\nhands: {North: P237 B245 G149 Y36 R12, East: P456 B1789 G2 Y279 R34,"
        " JARVIS: Y8/B6 G8/Y1 G7/P1 P9/G5 G6/G3 B3/Y4 Y5/P8}\n"
        "played: Y9 Y8 Y6 P4 P9 P7 G8 G9 G2 G4 B7 G7 B6 B4 B8 B1 B3 B5 G1 B9 G6 G5 R2 Y2 Y3 Y7 Y4"
    )
    assert sentences_under("The card that lost", game) == [
        "Yellow 4 was as good as yellow 5 in that trick: the difference lay in the face-down "
        "cards.",
        "With yellow 5, pink 8 turns up, as in the winning line below.",
    ]


def test_a_nine_that_draws_a_task_is_not_said_to_be_needed_elsewhere():
    hands = {"West": "P9 G2 G9 R3", "Centre": "B3 G7 Y7 R4", "North": "B2 B7 R1 R2"}
    others = {"East": "B8 B9 G8 Y1", "South": "G3 G4 G6 Y4"}
    game = table(**hands, **others, tasks="G7:Centre", rules="no-nines", played="G9")
    assert sentences_under("The card that lost", game)[0] == (
        "After green 9, Centre had to play green 7, and that trick could only end in a loss."
    )


@pytest.mark.parametrize(
    ("north", "east", "played", "is_plain"),
    [
        ("P9 B1 R1", "P2 B2 B4", "", True),
        ("P9 B1 B4", "P2 B2 R1", "", False),
        ("P9 G1 G2", "P2 B2 B4", "G1 B2 G5 B3", False),
    ],
)
def test_a_nine_loses_in_plain_sight_if_it_is_on_top_and_no_rocket_is_out(
    north, east, played, is_plain
):
    game = table(North=north, East=east, South="P3 B3 G5", rules="no-nines", played=played)
    assert loses_in_plain_sight(game, *cards("P9")) == is_plain


def test_better_odds_that_are_no_certainty_are_not_called_knowledge():
    game = parse_game(
        "mission: 27\nhands: {North: P189 B4 G123 Y125, East: P236 B59 G6 Y47 R34,"
        " South: P7 B12368 G7 Y689, West: rest}\ntasks: {North: Y7 G4 Y6}\n"
        "played: G6 G7 G8 G1 G5 G2 P6 Y8 G9 G3 P2 Y9 R1 P1 R3 B1 B5 B6 B7 B4 Y3 Y2 Y7 Y6"
    )
    assert sentences_under("have known?", game)[0] == (
        "Not for certain, but it was avoidable: by what West knew, rocket 2 had clearly better "
        "odds than yellow 3."
    )


def test_a_seat_whose_task_is_on_the_table_is_first_told_that_it_let_the_trick_go():
    hands = {"North": "P4 Y1", "East": "P5 Y6", "South": "Y2 R4"}
    game = table(**hands, tasks="P4:South Y2:East", played="P4 P5 Y2")
    assert (
        str(review(game).mistake.cost[0]) == "Yellow 2 let the trick go: it does not beat pink 5."
    )


def test_a_close_call_whose_better_card_loses_too_is_only_an_avoidable_risk():
    game = parse_game(
        "mission: 14\nhands: {North: P189 B156 G37 Y46, East: P4 B24 G1249 Y125,"
        " South: P236 B789 Y3 R134, West: rest}\n"
        "tasks: {East: G7(>), South: B1(>>), West: G3(>>>), North: Y7}\n"
        "played: P6 P5 P8 P4 P1 G4 P2 P7 R2 Y4 B2 R4 P3 G6"
    )
    assert sentences_under("have known?", game)[0].startswith("The risk was avoidable, but a close")


def test_a_small_risk_is_not_called_a_guess_if_another_card_was_sure():
    game = parse_game(
        "hands: {North: P3458 B47 G49 Y5679 R2, East: P269 B36 G13568 Y38 R3, South: rest}\n"
        "tasks: {North: B1 Y9, East: P8 Y7, South: G7 G9}\n"
        "played: P7 P8 P9 B3 B1 B4 Y7 Y8 Y4 G5 G7 G4 Y1 Y9 Y3 R2 R3 R1 B6 B8 B7 B2 P5 P2 G2"
    )
    assert sentences_under("have known?", game)[0] == (
        "Hardly: green 2 was only a small risk, though rocket 4 was sure to keep the game winnable."
    )


def test_a_card_that_was_kept_is_blamed_if_it_beats_the_entry_of_another_seat():
    hands = {"North": "B9 G3 P1", "East": "B1 G4 Y4", "South": "G5 P2 P3"}
    game = table(**hands, tasks="Y4:East", played="B9 B1 P2")
    assert list(map(str, review(game).mistake.cost)) == [
        "Pink 2 used up a chance for South to get rid of green 5.",
        "Green 5 would have taken that chance: in the winning line below, South has to be rid of "
        "it before East gets the lead with green 4 in trick 2.",
    ]


def test_a_card_that_is_sure_to_be_played_is_named_before_one_of_several():
    hands = {"South": "P7 G1", "North": "P2 G2", "East": "P8 P9"}
    reasons = solve(table(**hands, tasks="P7:North", played="P7")).reasons
    assert reasons[-1].text.endswith("is pink 2, and South's pink 7 beats that.")


@pytest.mark.parametrize(
    ("others", "is_plain"),
    [
        ({"East": "R2 B2 B4", "South": "P3 B3 G5"}, True),
        ({"East": "P2 B2 B4", "South": "P3 B3 G5"}, False),
        ({"East": "P2 B2 B4", "JARVIS": "P3/R2 G5"}, False),
    ],
)
def test_a_rocket_that_has_to_win_is_plainly_lost_if_it_draws_another(others, is_plain):
    game = table(North="R1 P1 B1", **others, rules="rockets-win")
    assert loses_in_plain_sight(game, *cards("R1")) == is_plain


@pytest.mark.parametrize(("east", "is_plain"), [("B8", True), ("B1", False)])
def test_an_own_task_is_plainly_lost_if_it_is_led_to_higher_cards_alone(east, is_plain):
    game = table(North="B3 P1", East=f"{east} P2", South="B9 P3", tasks="B3:North")
    assert loses_in_plain_sight(game, *cards("B3")) == is_plain


def test_a_colour_1_that_is_spent_is_blamed_beside_those_that_were_lost_before():
    hands = {"North": "G9 G8 G7", "East": "P1 B1 R1", "South": "G2 G3 G4"}
    cost, _ = review(table(**hands, rules="one-wins", played="G9 B1 G2 G8 P1")).mistake.cost
    assert str(cost).endswith("as blue 1 has fallen without winning one.")


def test_a_risk_with_the_same_figures_is_not_called_the_greater():
    game = parse_game(
        "hands: {North: P1679 B4568 G13 Y249 R1, East: P2 B2379 G2569 Y6 R234, South: rest}\n"
        "tasks: {East: B9(1) Y5(2), North: G2 P6 B4, South: Y2 G1}\n"
        "played: B9 B1 B8 R2 Y5 R1 B2 G7 B4 Y2 Y6 Y7 Y1 Y4 G2 G1 G5 G8 P3 P1 P2 Y8 Y9 R4 B7 P8 B6"
        " B3 P4 B5 G3 G9 G4 R3 P5 P9 G6 Y3 P7"
    )
    north = sentences_under("worst", game)[0]
    assert north.endswith("That gave away as many of the deals as green 3, which lost the game.")


@pytest.mark.parametrize(("lead", "is_plain"), [("R4", True), ("R2", False)])
def test_a_task_under_a_card_that_nothing_can_beat_loses_in_plain_sight(lead, is_plain):
    hands = {"North": "R2 R4", "East": "Y8 G2", "South": "R3 B1"}
    game = table(**hands, tasks="Y8:South", played=lead)
    assert loses_in_plain_sight(game, *cards("Y8")) == is_plain


def test_a_task_for_the_last_trick_is_blamed_for_coming_too_soon():
    hands = {"North": "G5 P9", "East": "G6 P1", "South": "G3 P2"}
    game = table(**hands, tasks="G5:East:omega", rules="omega-last", played="G5")
    cost, _ = review(game).mistake.cost
    assert str(cost) == "That played green 5, which had to wait for the last trick."


@pytest.mark.parametrize(
    ("tasks", "was_missed"), [("Y6:South", True), ("Y6:South B1:North", False)]
)
def test_a_review_names_a_card_that_would_have_won_on_the_spot(tasks, was_missed):
    hands = {"North": "Y3 Y4 B2 B9", "East": "Y1 P1 P2 P3", "South": "Y2 Y6 B1 G1"}
    game = table(**hands, tasks=tasks, played="Y4 Y1 Y2 B9 P1 B1 B2 P2 Y6")
    missed = "In trick 1, yellow 6 from South would have won the mission on the spot."
    assert review(game).mistake.trick == 3
    assert (missed in sentences_under("", game)) == was_missed


def test_a_review_says_which_card_was_left_face_down():
    hands = {"JARVIS": "B6/Y2 G9", "North": "P4 Y8", "East": "P1 P2"}
    game = table(**hands, tasks="Y8:North", played="G9")
    assert list(map(str, review(game).mistake.cost)) == [
        "That left yellow 2 face down, under blue 6.",
        "By playing blue 6, JARVIS would have turned up yellow 2 to lead for yellow 8, as in trick "
        "2 of the winning line below.",
    ]


def test_a_task_that_had_to_wait_for_another_seats_is_blamed_for_that():
    hands = {"South": "G9 P2 B1", "North": "G1 G6 B9", "East": "G2 G8 B5"}
    game = table(**hands, tasks="B5:North:1 G6:East", played="G9 G6")
    assert str(review(game).mistake.cost[0]) == "That played green 6, which had to wait for blue 5."


def test_a_task_that_is_thrown_under_the_winner_of_an_earlier_one_went_to_the_wrong_seat():
    hands = {"North": "B9 P2", "East": "P7 Y9", "South": "G1 P9"}
    game = table(**hands, tasks="G1:North:1 P7:South", played="B9 P7")
    assert str(review(game).mistake.cost[0]) == (
        "That put pink 7 into a trick that South could not win."
    )


def test_a_card_that_has_to_win_is_told_who_had_to_beat_it():
    hands = {"North": "R1 B3 G1", "East": "R2 B9 P9", "South": "B1 P1 G9"}
    game = table(**hands, rules="rockets-win", played="R1")
    assert str(review(game).mistake.cost[0]) == (
        "Rocket 1 had to win its trick, but East had to follow with rocket 2."
    )


@pytest.mark.parametrize(("chance", "verdict"), [(0.94, "a guess"), (0.9, "bad luck")])
def test_a_card_that_looked_only_a_point_better_is_a_guess(chance, verdict):
    game = table(North="P1 B5", East="P2 P3", South="B7 G5", tasks="P2:East", played="B5")
    played, other = cards("B5 P1")
    judged = JudgedCard(1, "North", played, 0, {played: 0.95, other: chance}, 100, True, None, ())
    hindsight = SimpleNamespace(known=judged, best_that_wins=other)
    (block,) = could_it_be_known(game, hindsight, review(game).mistake, with_a_call=False)
    assert str(block.sentences[0]).startswith(f"No, it was {verdict}")
