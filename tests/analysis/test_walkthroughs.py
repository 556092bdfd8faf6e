import re
from dataclasses import replace
from math import inf

import pytest

from crew_solver import (
    DealOptions,
    Winnable,
    deal,
    parse_game,
    puzzle,
    read_game,
    solve,
    walk_through,
)
from crew_solver.analysis.conflict import demands_of, without
from crew_solver.analysis.walkthrough.calls import suggested_calls
from crew_solver.analysis.walkthrough.losing import what_goes_wrong
from crew_solver.analysis.walkthrough.notes import notes_on, worth_showing
from crew_solver.analysis.walkthrough.plan import plan_of
from crew_solver.analysis.walkthrough.purposes import choices_that_matter
from crew_solver.analysis.walkthrough.story import Story
from crew_solver.engines import deciding
from crew_solver.game.cards import cards_in
from crew_solver.game.choices import token_layouts
from crew_solver.game.describing import describe_choices
from crew_solver.game.logbook import Rule
from crew_solver.game.position import Position
from crew_solver.game.setup import Setup
from exhaustive import can_be_won, setups, wins
from tables import EXAMPLES, cards, crowded_game, small_game, table


def line_of(walkthrough):
    return tuple(card for trick in walkthrough.tricks for card in trick.cards)


@pytest.mark.parametrize("mission", range(1, 51))
def test_every_mission_gets_a_noted_line_and_legal_calls(mission):
    games = [deal(DealOptions(mission=mission, crew=crew), 1) for crew in (2, 3, 4, 5)]
    outcomes = [(game, solve(game)) for game in games]
    won_games = [(game, won) for game, won in outcomes if isinstance(won, Winnable)]
    assert len(won_games) >= 2
    for game, won in won_games:
        walkthrough = walk_through(game, won)
        played = replace(game.under(walkthrough.setup), played=line_of(walkthrough))
        assert can_be_won(played) and played.ending.trick == len(walkthrough.tricks)
        assert_the_notes_fit(played, walkthrough)
        assert_the_calls_are_true(played, walkthrough.radio)


def assert_the_notes_fit(played, walkthrough):
    """A note names every task in the trick that holds it, and names no card played earlier."""
    gone = set()
    for trick, notes in zip(walkthrough.tricks, walkthrough.notes, strict=True):
        named = {card for note in notes for card in cards_in(note)}
        assert named >= {task.card for task in played.tasks if task.card in trick.cards}
        assert named.isdisjoint(gone)
        gone.update(trick.cards)


def assert_the_calls_are_true(played, calls):
    assert len({call.seat for call in calls} - {"JARVIS"}) == len(calls)
    for call in calls:
        before = replace(played, played=played.played[: (call.before - 1) * len(played.seats)])
        ranks = [c.rank for c in before.position.hands[call.seat] if c.suit is call.card.suit]
        fitting = {"lowest": [min(ranks)], "highest": [max(ranks)], "only": ranks}
        if call.claim:
            assert fitting[call.claim] == [call.card.rank]
        else:
            assert call.card.rank in (min(ranks), max(ranks))
        assert (call.claim is None) == (played.mission in (6, 14, 21, 25, 29, 39))
        assert call.before >= {18: 2, 30: 2, 19: 3, 28: 3, 38: 3}.get(played.mission, 1)


@pytest.mark.parametrize("rules", [(), (Rule.ONE_WINS,), (Rule.NO_NINES,), (Rule.ROCKETS_WIN,)])
def test_shortest_and_critical_agree_with_exhaustive_play(rules):
    for game in filter(
        can_be_won, (small_game(seed, rules, under_way=False) for seed in range(30))
    ):
        walkthrough = walk_through(game, solve(game, engine="cpsat"), shortest=True, critical=True)
        assert walkthrough.shortest and len(walkthrough.tricks) == min(
            len(end.tricks) for end in wins(game)
        )
        set_up, line = game.under(walkthrough.setup), line_of(walkthrough)
        for index, card in enumerate(line):
            legal = Position.after(set_up, line[:index]).legal_cards()
            good = [c for c in legal if can_be_won(replace(set_up, played=(*line[:index], c)))]
            assert (card in walkthrough.critical) == (len(good) == 1 < len(legal))


def walk(game):
    return walk_through(game, solve(game))


def words(phrases):
    return " ".join(map(str, phrases))


def test_the_plan_names_the_hard_task_its_obstacles_and_what_to_keep():
    plan = words(walk(read_game(EXAMPLES / "mission-22.yaml")).plan)
    assert "The hard task is blue 1." in plan
    assert "East's blue 5, blue 6 and blue 7; South's blue 8; West's blue 9" in plan
    assert "draw blue 5, blue 6, blue 8 and blue 9 from East, South and West" in plan
    assert "blue 7 on green, which by then it cannot follow" in plan
    assert " keeps " in plan
    assert plan.endswith(": blue 1 wins.")


@pytest.mark.parametrize("seed", range(12))
def test_the_steps_of_a_plan_come_in_the_order_of_play(seed):
    game = deal(DealOptions(mission=31, crew=4), seed)
    starts = (re.match(r"(?:Tricks?|For trick) (\d+)", str(each)) for each in walk(game).plan)
    numbers = [int(start[1]) for start in starts if start]
    assert numbers and numbers == sorted(numbers)


@pytest.mark.parametrize(("south", "ducks"), [("P9 P1", True), ("P2 P1", False)])
def test_the_others_stay_under_only_where_they_could_win(south, ducks):
    rule = {"rules": "one-trick", "roles": {"chosen": "North"}}
    game = table(North="P8 B1", East="P3 B2", South=south, **rule)
    plan = words(plan_of(story_of(game, f"P8 P3 P1 B1 B2 {south[:2]}")))
    assert "North takes trick 1 with pink 8" in plan
    assert ("and the others stay under" in plan) == ducks


def test_only_a_seat_that_has_a_suit_runs_out_of_it():
    has_one = table(North="Y4 Y8 R4", East="B2 Y9 R3", South="B3 B7 Y6", tasks="B7:East:1 Y9:East")
    assert "South, once out of yellow, discards blue 7" in words(walk(has_one).plan)
    has_none = table(North="P6 B3 G1 R1", East="B1 G3 G5 G8", South="P2 P4 B2 G9", tasks="B1:South")
    assert "East, with no pink card, discards blue 1" in words(walk(has_none).plan)
    no_rocket = table(North="R4 P1", East="P9 G1", South="G3 G2", tasks="P1:North")
    assert "pink 9 on rockets, which it cannot follow" in words(walk(no_rocket).plan)


def test_a_note_gives_a_reason_for_a_choice_and_none_for_a_forced_card():
    game = table(North="P1 R4 B1", East="P9 G1 B2", South="G3 G2 B3", tasks="P1:North")
    walkthrough = walk(game)
    assert line_of(walkthrough)[:2] == cards("R4 P9")
    assert "to get pink 9 out of the way of pink 1; blue 1 would lose" in words(
        walkthrough.notes[0]
    )
    forced = walk(table(North="P9 P1", East="P8 G1", South="P2 G2", tasks="P1:North"))
    assert words(forced.notes[0]) == "This gets pink 8 and pink 2 out of the way of pink 1."


def test_a_note_says_what_goes_wrong_after_the_card_that_would_lose():
    game = table(North="P1 R4 B1", East="P9 G1 B2", South="G3 G2 B3", tasks="P1:North")
    assert (
        "blue 1 would lose (then South is left on lead, with nothing to lead that lets North win "
        "pink 1)."
    ) in words(walk(game).notes[0])


def test_a_loss_that_a_note_cannot_explain_is_marked_as_the_solvers_word():
    hands = {"North": "B2 B5 B7 R3", "East": "P3 P4 P6 P7", "South": "P1 P2 B6 B9"}
    story = story_of(table(**hands, tasks="P3:East P7:East"), "B7 P4 B9 P1 B2 P7 P3 P2 B5")
    assert "; the solver proves that blue 6 would lose." in words(notes_on(story)[0])


def test_the_plan_ends_the_hard_task_with_its_trick():
    hands = {"North": "Y4 Y8 R4", "East": "B2 Y9 R3", "South": "B3 B7 Y6"}
    plan = [str(each) for each in walk(table(**hands, tasks="B7:East:1 Y9:East")).plan]
    assert any(each.endswith("; then blue 7 is won in trick 2.") for each in plan)


def test_with_no_short_argument_a_note_names_the_tasks_that_could_not_all_be_won():
    hands = {"North": "P7 G2 Y1 Y3", "East": "P8 B4 G3 Y2", "South": "B1 B5 B8 G6"}
    game = table(**hands, tasks="Y3:North G2:South P7:East")
    first, *_ = notes_on(story_of(game, "P7 P8 B5 Y2 B8 Y3 G2 G3 G6"))
    assert "would lose (then yellow 3 and green 2 cannot both be won)." in words(first)
    after = table(**hands, tasks="Y3:North G2:South", played="P7 P8 G6")
    assert not can_be_won(after)
    assert all(can_be_won(replace(after, tasks=(task,))) for task in after.tasks)


def test_a_hand_over_names_a_task_that_the_taker_ends_up_with():
    game = deal(DealOptions(mission=28, crew=5), 1)
    commander, *others = game.position.from_seat(game.commander)
    owners = [others[-1], commander, *others]
    tasks = tuple(replace(t, owner=seat) for t, seat in zip(game.tasks, owners, strict=True))
    assert str(describe_choices(game, Setup(tasks))[-1]) == (
        f"That uses the one hand-over that five players have: {commander} first gets the task "
        f"{tasks[0].card.worded()}, and passes it to {others[-1]}."
    )


def test_a_seat_that_has_the_task_already_just_hands_it_over():
    game = deal(DealOptions(mission=28, crew=5, owners="blind"), 1)
    first, *rest = game.tasks
    taker = game.position.from_seat(game.commander)[-1]
    assert words(describe_choices(game, Setup((replace(first, owner=taker), *rest)))) == (
        f"{first.owner} hands its task {first.card.worded()} over to {taker}, as five players may "
        "do once."
    )


def test_the_plan_says_whose_task_is_in_the_way():
    hands = {"North": "G4 G9", "East": "P9 R3", "South": "G3 G7", "West": "B9 G2"}
    story = story_of(table(**hands, tasks="G2:North G9:East"), "G4 P9 G3 G2 G9 R3 G7 B9")
    assert "West's green 2 (it has to go to North, so it may not be trumped)" in words(
        plan_of(story)
    )


def test_the_plan_has_the_obstacles_and_the_discard_of_a_seat_that_gives_a_task_to_the_hard_trick():
    game = table(North="P6 Y4 Y7", East="P5 P7 G9", South="P2 B5 G5", tasks="P5:East Y7:East")
    plan = words(plan_of(story_of(game, "P6 P7 P2 P5 B5 Y7")))
    assert "In its way: North's pink 6." in plan
    assert "North, once out of pink, discards yellow 7 under East's pink 5." in plan


def test_the_plan_gives_the_tricks_of_each_step_and_tells_a_task_that_clears_the_way_once():
    game = table(North="G9 P5 B1", East="P8 B2 B3", South="P6 G1 B4", tasks="P8:North P6:South")
    plan = words(plan_of(story_of(game, "G9 P8 G1 P5 B2 P6")))
    assert "East discards pink 8 (North's task) on green, which it cannot follow (trick 1)" in plan
    assert plan.count("discards") == 1


def test_the_plan_names_a_seat_that_has_to_stay_under():
    game = table(North="R2 G1", East="P8 G2", South="R1 R3", tasks="P8:North")
    plan = words(plan_of(story_of(game, "R2 P8 R1")))
    assert "North's rocket 2 can win the trick if South does not beat it." in plan


def test_a_note_says_why_the_lead_has_to_pass():
    game = table(North="P5 P6 P1", East="P8 B7 B2", South="P7 B6 G1", tasks="B2:East")
    first, *_ = notes_on(story_of(game, "P5 P8 P7 B7 B6 P6 B2 G1 P1"))
    assert words(first) == (
        "East takes the lead with pink 8: this line goes on with a blue lead, and North has none "
        "to lead."
    )


def test_a_card_that_could_not_beat_the_winner_is_shed_for_a_void_and_is_not_in_the_way():
    game = table(North="P7 B8 G5", East="P9 B1 B4", South="P8 B6 R4", tasks="B6:East")
    first, _ = notes_on(story_of(game, "G5 B1 P8 P7 P9 B6"))
    assert (
        "leads green so that South plays pink 8, to be out of pink and play blue 6 in trick 2;"
        in words(first)
    )


def test_a_card_is_not_said_to_be_kept_for_a_trick_that_a_spare_one_wins_as_well():
    game = table(North="P4 P8 B2", East="P2 B5 B6", South="P5 G1 G7", tasks="G1:North B6:East")
    first, _ = notes_on(story_of(game, "B2 B6 P5 P2 G1 P4"))
    assert not can_be_won(game.play("P4")) and "keeps pink 4" not in words(first)


def test_a_note_tells_of_the_first_step_to_a_void():
    game = table(North="P6 G3 G9", East="P1 P8 B1", South="G4 G5 G7", tasks="P6:South")
    first, *_ = notes_on(story_of(game, "G9 P8 G4 G3 P1 G5 G7 P6 B1"))
    assert words(first) == "North is a card nearer to being out of green for pink 6 in trick 3."


def test_a_note_names_the_winning_card_that_an_obstacle_would_beat():
    game = table(North="P4 G9", East="B3 G5", South="P5 B2", tasks="B3:North")
    first, _ = notes_on(story_of(game, "G9 G5 P5 P4 B3 B2"))
    assert "pink 5 out of the way of pink 4 (which is to win blue 3)" in words(first)


def test_the_plan_names_the_suit_of_a_trick_that_is_trumped():
    game = table(North="P4 B4", East="P7 R4", South="P8 G8", tasks="P8:East")
    plan = words(plan_of(story_of(game, "B4 R4 P8")))
    assert "discards pink 8 on a blue trick that East trumps with rocket 4" in plan


def test_a_seat_that_loses_a_suit_in_the_draw_is_not_said_to_run_out_of_it():
    hands = {"North": "G1 B6 P2", "East": "G9 B1 Y1", "South": "G2 B9 Y2"}
    draws = {"North": "B6", "East": "Y1", "South": "Y2"}
    game = table(**hands, tasks="P2:South", rules="draw", draws=draws)
    plan = words(plan_of(story_of(game, "G1 G9 G2 B1 B9 P2")))
    assert "North, with no blue card after the draw, discards pink 2" in plan


def test_a_discard_in_the_trick_of_another_task_gets_its_note():
    hands = {"North": "G9 G8 Y3", "East": "Y9 P1 P2", "South": "G2 G3 Y1"}
    game = table(**hands, tasks="G2:North Y3:North")
    first, _ = notes_on(story_of(game, "G9 Y9 G2 Y3 P1 Y1"))
    assert words(first).endswith("The trick also gets yellow 9 out of the way of yellow 3.")


def test_with_nothing_to_clear_the_plan_names_a_low_card_that_has_to_be_kept():
    game = table(North="G5 G9", East="G1 G7", South="G6 G8", tasks="G9:North G5:East")
    plan = words(plan_of(story_of(game, "G9 G1 G8 G5 G7 G6")))
    assert "South keeps green 6 to play under green 7" in plan


def test_a_rocket_of_jarvis_needs_only_the_face_up_cards_of_a_suit_gone():
    game = table(North="B1 B2 R4", East="B5 B6 B7", JARVIS="R1/B4 G1/G2", rules="rockets-win")
    assert "rocket 1 when JARVIS has no blue card face up" in words(walk(game).plan)


def test_all_that_would_beat_a_card_is_named_as_in_its_way():
    game = table(North="Y1 R4 G1", East="Y5 B1 G2", South="Y7 G3 G4", tasks="Y1:North B1:North")
    plan = words(plan_of(story_of(game, "R4 Y5 Y7 Y1 B1 G3")))
    assert "In its way: East's yellow 5; South's yellow 7." in plan


def test_no_card_is_said_to_lose_just_because_it_rules_out_the_draws():
    draws = {"North": "G1", "East": "B2", "South": "G3"}
    game = table(
        North="P1 R4 B1 G1",
        East="P9 G4 B2 G5",
        South="G3 G2 B3 B4",
        tasks="P1:North",
        rules="draw",
        draws=draws,
    )
    first, *_ = notes_on(story_of(game, "R4 P9 G2 P1 G4 B3"))
    assert "would lose" not in words(first)


def test_jarvis_is_not_said_to_run_out_of_a_suit_that_it_has_face_down():
    game = table(North="R4 P1 P2", East="P8 P9 G1", JARVIS="B8/P5 G5/R3", tasks="B8:North")
    assert "JARVIS, with no rocket card face up, discards blue 8" in words(walk(game).plan)


@pytest.mark.parametrize("rules", [(), (Rule.NO_NINES,), (Rule.NO_TRICKS,), (Rule.BALANCE,)])
def test_the_card_that_a_note_says_would_lose_does_lose(rules):
    checked = 0
    for game in filter(can_be_won, (small_game(seed, rules) for seed in range(80))):
        won = solve(game)
        story = Story(game.under(won.setup), won.tricks)
        for choice in choices_that_matter(story):
            index = won.cards.index(choice.card)
            assert index >= len(game.played)
            assert not can_be_won(replace(story.game, played=(*won.cards[:index], choice.loser)))
            checked += 1
    assert checked


def test_a_card_that_wins_its_trick_is_not_said_to_be_got_rid_of():
    for mission in (22, 40, 43):
        walkthrough = walk(deal(DealOptions(mission=mission, crew=5), 2))
        for trick, notes in zip(walkthrough.tricks, walkthrough.notes, strict=True):
            assert f"rid of {trick.winning_card.worded()}" not in words(notes)


@pytest.mark.parametrize(
    ("mission", "idea"),
    [
        (5, "The danger is that"),
        (16, "A 9 is safe only"),
        (29, "to its turns: they let it win with"),
        (44, "Two rockets must never meet"),
        (48, "For the last trick the seats keep"),
        (50, "takes tricks 1, 2, 3 and 4 with"),
    ],
)
def test_a_special_mission_has_a_plan_of_its_own(mission, idea):
    assert idea in words(walk(deal(DealOptions(mission=mission), 4)).plan)


def test_a_line_that_needs_a_face_down_card_says_so():
    game = table(North="P2 B1", East="P3 B2", JARVIS="P1/B9", tasks="B1:JARVIS")
    assert (
        "face-down cards, which nobody at the table can see, above all blue 9 under pink 1"
        in words(walk(game).plan)
    )


def story_of(game, line):
    return Story(game, replace(game, played=cards(line)).tricks)


@pytest.mark.parametrize(
    ("task", "line", "warns"),
    [("B1", "P2 P3 P1 B2 B9 B1", False), ("G1", "P2 P3 P1 G2 B9 G1", True)],
)
def test_a_line_depends_on_a_turned_up_card_if_another_might_have_had_to_follow(task, line, warns):
    owner = "East" if warns else "JARVIS"
    game = table(North="P2 B1 G1", East="P3 B2 G2", JARVIS="P1/Y1 B9", tasks=f"{task}:{owner}")
    assert ("which cards JARVIS turns up" in words(plan_of(story_of(game, line)))) == warns


def test_a_note_tells_of_the_void_that_lets_a_9_go():
    game = table(North="R3 R4 G1", East="R2 B9 B1", South="B2 G2 G3", rules="no-nines")
    first, _ = notes_on(story_of(game, "R3 R2 B2 R4 B9 G2"))
    assert "East is now out of rockets, so it can play blue 9" in words(first)


def test_a_lead_that_gives_an_owed_trick_to_another_seat_is_not_blamed_on_a_later_trick():
    hands = {"North": "B2 R4 P1", "East": "B4 R1 P5", "South": "B3 P2 G1"}
    game = table(**hands, rules="first-and-last", roles={"chosen": "East"})
    story = story_of(game, "B2 B4 B3 R1 G1 R4 P1 P5 P2")
    assert story.keep_of(*cards("R4"))
    assert "B2" not in [choice.card for choice in choices_that_matter(story)]


def test_a_radio_call_says_what_it_tells_whom():
    game = table(North="P9 B1", East="P1 B2", South="P2 B3", tasks="P1:North")
    assert str(walk(game).radio_notes[0]).endswith("That tells North where its task is.")


def test_only_a_seat_with_a_higher_card_is_told_that_those_must_go_first():
    hands = {"North": "P3 B2 B9", "East": "P2 P7 B3", "South": "P4 P8 B4", "West": "P9 G1 G2"}
    game = table(**hands, tasks="P3:East P8:South")
    assert "That tells West that South has to win with this card" in words(walk(game).radio_notes)


def test_the_plan_says_who_discards_a_task_though_nothing_has_to_be_cleared():
    game = table(North="R4 G1", East="B9 Y7", South="R2 G2", tasks="B9:North")
    assert "East, with no rocket card, discards blue 9 under North's rocket 4." in words(
        walk(game).plan
    )


def test_the_plan_clears_the_way_for_a_second_hard_card_too():
    hands = {"North": "B1 Y1 P9 P8", "East": "B5 Y5 G1 G2", "South": "G3 G4 G5 G6"}
    plan = words(walk(table(**hands, tasks="B1:North Y1:North")).plan)
    assert "East discards blue 5" in plan and "East discards yellow 5" in plan


def test_the_plan_names_the_tasks_of_one_trick_in_the_order_of_their_tokens():
    game = table(North="P9 B1", East="P1 B2", South="P2 B3", tasks="P1:North:2 P2:North:1 B3:South")
    assert "in this order: P2(1), P1(2) and B3." in words(walk(game).plan)


def test_the_lead_passes_to_nobody_after_the_last_trick():
    game = table(North="P2", East="P3", South="P1", rules="no-tricks", roles={"chosen": "South"})
    assert words(walk(game).notes[-1]) == "East takes the trick."


def test_open_draws_come_with_their_odds():
    game = table(North="P9 B9 G1", East="P1 B1 G9", South="P2 B2 G2", tasks="B9:East", rules="draw")
    walkthrough = walk_through(game, solve(game))
    begun = replace(game, played=walkthrough.tricks[0].cards)
    outcomes = [
        can_be_won(begun.under(setup))
        for setup in setups(begun)
        if set(setup.draws.values()).isdisjoint(begun.played)
    ]
    low, high = walkthrough.luck.interval
    assert 0 < low < sum(outcomes) / len(outcomes) < high < 1
    assert "rests on luck" in str(walkthrough.choices[-1])


@pytest.mark.parametrize(("mission", "crew"), [(5, 2), (9, 3), (12, 4), (13, 4), (22, 5), (46, 4)])
def test_at_most_half_of_a_puzzles_leads_win(mission, crew):
    options = DealOptions(mission=mission, crew=crew, owners="blind")
    made = puzzle(options, seed=1)
    leads = made.game.legal_cards
    after = {lead: solve(made.game.play(lead), engine="cpsat").verdict for lead in leads}
    good = [lead for lead in leads if after[lead] == "winnable"]
    assert 0 < len(good) <= len(leads) / 2
    assert good == list(made.winning_leads) and made == puzzle(options, seed=1)


@pytest.mark.parametrize(("mission", "owners"), [(22, "blind"), (41, "blind"), (13, "open")])
def test_a_puzzle_is_the_same_whichever_engine_gives_the_verdicts(mission, owners, monkeypatch):
    options = DealOptions(mission=mission, crew=5, owners=owners)
    made = puzzle(options, seed=1, difficulty=0.3)
    monkeypatch.setattr(deciding, "SEARCH_NODES", 0)
    again = puzzle(options, seed=1, difficulty=0.3, seconds=inf)
    assert (again.game, again.winning_leads) == (made.game, made.winning_leads)


def test_a_radio_call_does_not_say_of_a_winning_card_that_it_must_lose():
    hands = {"North": "G3 Y4", "East": "P3 G9", "South": "G1 G7 Y6"}
    game = table(**hands, rules="one-trick", roles={"chosen": "South"})
    assert "Y6" in [trick.winning_card for trick in solve(game).tricks]
    warnings = [str(note) for note in walk(game).radio_notes if "led with care" in str(note)]
    assert not any("yellow 6" in warning for warning in warnings)


def test_a_radio_call_warns_of_a_card_that_could_win_a_trick_too_many():
    game = table(
        North="P9 B9", East="P8 B1", South="P2 B2", rules="no-tricks", roles={"chosen": "East"}
    )
    warning = "this card must not win, so another seat has to be ready to beat it."
    assert any(str(note).endswith(warning) for note in walk(game).radio_notes)


def test_a_seat_that_discards_a_task_runs_out_of_the_suit_and_is_in_nobodys_way():
    game = table(North="P2 P7 B1", East="P3 G5 B2", South="P5 P6 B3", tasks="G5:North P3:South")
    plan = words(plan_of(story_of(game, "P2 P3 P6 P5 P7 G5")))
    assert "East, once out of pink, discards green 5 under North's pink 7." in plan
    assert "way of" not in plan


@pytest.mark.parametrize(("spare", "is_told"), [("Y1", True), ("Y8", False)])
def test_the_plan_keeps_no_card_for_which_another_would_do(spare, is_told):
    hands = {"North": "P9 Y3 B1", "East": f"B4 Y7 {spare}", "South": "P1 Y2 B2"}
    game = table(**hands, tasks="P1:North Y3:East")
    plan = words(plan_of(story_of(game, "P9 B4 P1 Y3 Y7 Y2")))
    assert ("East keeps yellow 7 to win yellow 3" in plan) == is_told


def test_the_plan_keeps_no_card_that_could_not_be_played_sooner():
    hands = {"North": "P9 Y3 B1", "East": "P1 Y7 Y1", "South": "P2 Y2 B2"}
    game = table(**hands, tasks="P1:North Y3:East")
    assert "keeps" not in words(plan_of(story_of(game, "P9 P1 P2 Y3 Y7 Y2")))


def test_a_call_to_wait_with_a_task_is_for_the_seat_that_holds_it():
    game = table(North="G9 B6 Y1", East="G1 B8 Y2", South="B9 P1 P2", tasks="B6:East")
    sentences = words(note for _, note in suggested_calls(story_of(game, "G9 G1 B9 B6 B8 P1")))
    assert "tells North to wait with blue 6 until South is rid of that card." in sentences


def test_a_call_to_wait_says_so_if_the_task_is_a_card_of_jarvis():
    game = table(North="G9 B1 R4", JARVIS="G1 B6 Y2", East="B9 P1 P2", tasks="B6:JARVIS")
    sentences = words(note for _, note in suggested_calls(story_of(game, "G9 G1 B9 B1 B6 P1")))
    assert "tells North to wait with JARVIS's blue 6 until East" in sentences


def test_a_note_on_turns_says_who_has_to_win_next():
    game = table(North="P9 B1 G1", East="P1 B9 G2", South="P2 B2 G9", rules="balance")
    first, second, _ = notes_on(story_of(game, "P9 P1 P2 B1 B9 B2 G2 G9 G1"))
    assert words(first) == "The next trick has to go to East or South."
    assert words(second).endswith("The next trick has to go to South.")


def test_a_note_that_only_names_the_winner_is_not_shown():
    game = table(
        North="P2 B9", East="P3 B8", South="P1 B2", rules="no-tricks", roles={"chosen": "South"}
    )
    story = story_of(game, "B9 B8 B2 P2 P3 P1")
    notes = notes_on(story)
    assert words(notes[0]) == "North takes the trick."
    assert worth_showing(list(story.tricks.values()), notes) == [(), ()]


def test_a_rocket_that_clears_the_way_trumps_and_is_no_discard():
    game = table(North="Y4 R4 P9", East="R1 G1 P1", South="Y2 P3 P4", tasks="G1:North Y4:East")
    plan = words(plan_of(story_of(game, "Y4 R1 Y2 P1 P3 P9 R4 G1 P4")))
    assert (
        "which it cannot follow, with rocket 1, and so wins yellow 4 (trick 1); then green 1 is "
        "won in trick 3."
    ) in plan
    assert plan.count("East trumps yellow") == plan.count("rocket 1") == 1


def test_a_trick_that_makes_the_void_for_shedding_an_obstacle_says_so():
    game = table(North="B9 B8 Y1", East="B1 B2 Y2", South="B3 Y7 G1", tasks="Y2:East")
    first, *_ = notes_on(story_of(game, "B9 B1 B3 B8 B2 Y7 Y1 Y2 G1"))
    assert words(first) == (
        "South is now out of blue, so it can play yellow 7 on the blue lead in trick 2."
    )


def test_a_card_is_not_in_the_way_if_the_winner_has_a_spare_that_beats_it():
    hands = {"North": "G9 Y6 Y8", "East": "Y7 P1 P2", "South": "G1 Y2 P3"}
    story = story_of(table(**hands, tasks="Y2:North"), "G9 Y7 G1 Y6 P1 Y2")
    assert words(plan_of(story)) == "In this line no suit has to be cleared first."


def test_of_two_low_cards_of_a_suit_the_first_is_the_hard_one():
    hands = {"North": "B9 B8 G2 G5", "East": "G8 G9 P1 P2", "South": "G7 G1 B1 P3"}
    story = story_of(
        table(**hands, tasks="G2:North G5:North"), "B9 G8 B1 B8 G9 G7 G2 P1 G1 G5 P2 P3"
    )
    assert str(plan_of(story)[0]) == "The hard task is green 2."


def test_a_discard_towards_a_void_is_noted_beside_what_its_trick_achieves():
    hands = {"North": "B9 Y9 P1", "East": "Y1 G1 P2", "South": "B1 Y2 P3"}
    story = story_of(table(**hands, tasks="B1:North G1:North"), "B9 Y1 B1 Y9 G1 Y2")
    assert words(notes_on(story)[0]).endswith(
        "East plays yellow 1, to be out of yellow and play green 1 in trick 2."
    )


def test_a_seat_is_not_out_of_a_suit_until_the_draw_has_taken_its_last_card():
    game = table(
        North="Y9 Y8 P1",
        East="Y1 Y2 G1",
        South="Y3 P2 P3",
        tasks="G1:North",
        rules="draw",
        draws={"North": "P1", "East": "Y2", "South": "P2"},
    )
    first, _ = notes_on(story_of(game, "Y9 Y1 Y3 Y8 G1 Y2"))
    assert words(first).startswith("East is out of yellow after the draw, so it can play green 1")


def test_the_last_trick_takes_no_card_out_of_the_game():
    game = table(North="P1 P2", East="B9 G9", South="B1 G1", rules="no-nines")
    first, last = notes_on(story_of(game, "P1 B9 B1 P2 G9 G1"))
    assert "East discards blue 9 safely." in words(first) and "safely" not in words(last)


def test_a_card_is_not_said_to_be_kept_for_one_task_if_playing_it_loses_another():
    game = table(North="P6 B1 B8", East="P1 P8 G4", South="B5 B9 R1", tasks="P1:East B8:South")
    choices = choices_that_matter(story_of(game, "P6 P8 B5 P1 B9 B1 G4 R1 B8"))
    assert [choice.card for choice in choices] == ["P6"]


def test_a_task_that_is_given_away_is_not_told_again_as_what_another_needs():
    game = table(
        North="G9 G8 P1 B1",
        East="G1 G2 P6 B9",
        South="G3 P4 Y1 Y2",
        West="G4 G5 P2 P7",
        tasks="P4:North P6:East",
    )
    story = story_of(game, "G9 G1 G3 G4 G8 G2 P4 G5 P1 P6 Y1 P2")
    assert "For pink 6 to win" not in words(plan_of(story))


def test_a_card_that_the_lead_is_meant_to_get_rid_of_is_not_told_twice():
    game = table(North="P1 R4 B1", East="P9 G1 B2", South="G3 G2 B3", tasks="P1:North")
    first, _ = notes_on(story_of(game, "R4 P9 G2 P1 G1 G3"))
    assert words(first).startswith("North leads rockets to get pink 9 out of the way of pink 1;")
    assert len(first) == 1


def test_a_trick_that_clears_the_way_and_gives_an_entry_says_both():
    game = table(South="Y1 Y2", North="Y7 G1", East="G9 B1", tasks="G1:North")
    first, _ = notes_on(story_of(game, "Y1 Y7 G9 G1 B1 Y2"))
    assert "green 9" in words(first)
    assert words(first).endswith("North wins with yellow 7, to get the lead and then lead green 1.")


def test_a_suit_that_nobody_can_lead_is_no_danger_to_a_seat_that_has_to_lose():
    game = table(
        North="P8 P9", East="Y9 Y8", South="P1 P2", rules="no-tricks", roles={"chosen": "East"}
    )
    story = story_of(game, "P9 Y9 P1 P8 Y8 P2")
    assert "safely" not in words(notes_on(story)[0]) and "danger" not in words(plan_of(story))


def test_the_plan_tells_the_discards_on_one_suit_together():
    game = table(North="P1 P2", East="B9 G9", South="B1 G1", rules="no-nines")
    plan = words(plan_of(story_of(game, "P1 B9 B1 P2 G9 G1")))
    assert "blue 9 and green 9 are discarded on pink in tricks 1 and 2" in plan


def test_a_face_down_card_that_jarvis_leads_is_named():
    hands = {"North": "P1 G1 B9", "JARVIS": "P9/G2 B1", "East": "P2 G9 B2"}
    story = story_of(table(**hands, tasks="G9:East"), "P1 P9 P2 G2 G9 G1")
    assert "above all green 2 under pink 9" in words(plan_of(story))
    assert "JARVIS turns up green 2, to play it in trick 2." in words(notes_on(story)[0])


def test_the_lead_is_no_entry_for_a_card_that_wins_whoever_leads():
    game = table(North="P1 G1", East="P8 R4", South="P2 B5", tasks="B5:East")
    story = story_of(game, "P1 P8 P2 R4 B5 G1")
    assert "the lead" not in words([*plan_of(story), *notes_on(story)[0]])


def test_a_discard_that_makes_a_void_is_noted_beside_another_achievement():
    game = table(North="R4 G2", East="P9 G4", South="G8 B9", rules="no-nines")
    first, _ = notes_on(story_of(game, "R4 P9 G8 G2 G4 B9"))
    assert "South is now out of green, so it can play blue 9 on the green lead" in words(first)


def test_the_plan_accounts_for_a_higher_card_that_is_not_in_the_way():
    game = table(North="R4 B4 P1", East="B9 G1 G2", South="B2 B3 B7", tasks="B4:North")
    plan = words(plan_of(story_of(game, "R4 B9 B2 B4 G1 B3")))
    assert "East's blue 9. South starts with blue 7 too, but can stay under with blue 3" in plan


def test_the_plan_does_not_present_its_choice_of_a_colour_1_as_forced():
    game = table(North="R4 G1 P1", East="G9 B1 B2", South="Y2 Y3 P2", rules="one-wins")
    plan = words(plan_of(story_of(game, "R4 G9 Y2 G1 B2 Y3")))
    assert plan.startswith("Any colour 1 counts for the mission; this line uses green 1.")


@pytest.mark.parametrize("crew", [3, 4])
def test_where_seats_take_turns_no_later_purpose_rests_on_a_rival_that_loses_at_once(crew):
    games = (deal(DealOptions(mission=34, crew=crew), 409, number) for number in range(8))
    wins = [(game, won) for game in games if isinstance(won := solve(game), Winnable)]
    choices = [
        (story.trick_of[choice.card], str(choice.failure))
        for story in (Story(game.under(won.setup), won.tricks) for game, won in wins)
        for choice in choices_that_matter(story)
    ]
    assert choices
    assert not [failure for trick, failure in choices if f"takes trick {trick}," in failure]


def test_the_plan_for_taking_turns_says_how_many_tricks_each_seat_wins():
    game = table(North="P9 B1 G1 Y9", East="P1 B9 G2 Y1", South="P2 B2 G9 Y2", rules="balance")
    plan = words(plan_of(story_of(game, "P9 P1 P2 B1 B9 B2 G2 G9 G1 Y2 Y9 Y1")))
    assert "So one seat wins 2 of the tricks, and each other seat 1." in plan


def test_the_plan_names_each_task_that_is_discarded_in_a_trick():
    game = table(North="B7", East="Y4", South="G6", tasks="Y4:North G6:North")
    plan = words(plan_of(story_of(game, "B7 Y4 G6")))
    assert "discards yellow 4 under" in plan and "South's green 6 is discarded there too." in plan


def test_a_task_with_nothing_in_its_way_is_not_called_hard_for_the_sake_of_a_discard():
    hands = {"North": "Y4 B9 P2 G9", "East": "Y2 B1 G1 Y9", "South": "Y3 P1 G2 G3"}
    game = table(**hands, tasks="Y4:North P1:North G2:North")
    plan = words(plan_of(story_of(game, "B9 B1 Y3 Y4 Y2 P1 G9 G1 G2")))
    assert plan.startswith("In this line pink 1 takes the most preparing.")


def test_a_higher_card_that_goes_early_by_chance_is_accounted_for():
    game = table(North="P4 P8 B9 G1", East="P9 B1 B2 G2", South="P7 P2 P3 B3", tasks="P4:North")
    plan = words(plan_of(story_of(game, "P8 P9 P7 B1 B3 B9 P4 B2 P2")))
    assert "South starts with pink 7 too, but can stay under with pink 2." in plan


def test_a_higher_card_is_accounted_for_even_if_its_seat_has_a_card_to_keep():
    game = table(North="P4 P8 B9", East="P9 B1 B2", South="P7 P2 B3", tasks="P4:North")
    plan = words(plan_of(story_of(game, "P8 P9 P7 B1 B3 B9 P4 B2 P2")))
    assert "South starts with pink 7 too, but can stay under with pink 2." in plan
    assert plan.count("pink 2") == 1


@pytest.mark.parametrize(("crew", "has_a_spare_card"), [(3, True), (4, False)])
def test_a_nine_can_be_left_over_only_where_a_card_is(crew, has_a_spare_card):
    plan = words(walk(deal(DealOptions(mission=16, crew=crew), 4)).plan)
    assert ("under a rocket, or left over" in plan) == has_a_spare_card


def test_a_discard_of_a_suit_that_no_leader_has_is_not_called_safe():
    hands = {"North": "B9 B8", "East": "P1 P2", "South": "P9 G1"}
    game = table(**hands, rules="no-tricks", roles={"chosen": "East"})
    assert "safely" not in words(notes_on(story_of(game, "B9 P2 G1 B8 P1 P9"))[0])


def test_the_plan_names_both_colour_1s_that_win():
    game = table(North="P8 B1 G1", East="P1 G3 Y6", South="P9 G5 Y4", rules="two-ones-win")
    assert "this line uses blue 1 and green 1." in words(plan_of(Story(game, solve(game).tricks)))


def test_two_discards_in_one_trick_name_it_once():
    game = table(North="B7", East="P9", South="Y9", rules="no-nines")
    assert "are discarded on blue in trick 1." in words(plan_of(story_of(game, "B7 P9 Y9")))


def test_a_seat_that_has_to_lose_tricks_is_relieved_of_the_lead():
    hands = {"North": "G3 B1", "East": "G9 B5", "South": "G4 B2"}
    game = table(**hands, rules="no-tricks", roles={"chosen": "North"})
    first, _ = notes_on(story_of(game, "G3 G9 G4 B5 B2 B1"))
    assert words(first) == "East takes the lead off North with green 9."


def test_a_token_that_is_moved_says_where_it_comes_from():
    game = deal(DealOptions(mission=40, crew=4), 1, 0)
    *_, layout = token_layouts(game)
    old = {task.token: task.card for task in game.tasks}
    (new,) = (task for task in layout if task.token and old[task.token] != task.card)
    first, *_ = describe_choices(game, Setup(tasks=layout))
    assert str(first).endswith(f"moves from {old[new.token].worded()} to {new.card.worded()}.")


def test_what_is_kept_for_the_hard_task_is_told_before_the_other_tasks():
    hands = {"North": "P4 P8 B9 G9", "East": "P9 B1 B2 Y1", "South": "P1 P2 B3 G2"}
    game = table(**hands, tasks="P4:North Y1:North")
    plan = words(plan_of(story_of(game, "G9 Y1 G2 P8 P9 P1 B1 B3 B9 P4 B2 P2")))
    assert plan.index("North keeps blue 9") < plan.index("Trick 1: East")


@pytest.mark.parametrize(
    ("game", "failure"),
    [
        (
            table(North="G7 P1", East="G1 P2", South="G2 P3", tasks="G2:South", played="G7"),
            "South has to play green 2 to trick 1, where it loses to North's green 7",
        ),
        (
            table(North="G7 P1", East="G1 P2", South="G2 P3", tasks="G1:South", played="G7"),
            "East has to play green 1 to trick 1, where South cannot beat North's green 7",
        ),
        (
            table(North="G7 P1", East="G1 P2", South="P3 P4", tasks="G1:South", played="G7"),
            "East has to play green 1 to trick 1, where South can only discard",
        ),
        (
            table(North="G1 P1", East="G7 P2", South="G2 P3", tasks="G1:South", played="G1 G7"),
            "green 1 goes to the wrong seat, since South cannot beat East's green 7",
        ),
        (
            table(North="G5 P1", East="G7 G9", South="P3 P4", tasks="G5:North"),
            "East cannot get rid of green 7 and green 9 in time for green 5",
        ),
        (
            table(
                North="G6 Y2 Y5",
                East="G5 G9 Y3",
                South="G2 G7 Y7",
                tasks="Y5:South:> G5:North:>>",
                played="G6",
            ),
            "South has no safe lead after yellow 5, given that green 5 has to be won too",
        ),
    ],
)
def test_what_goes_wrong_is_said_in_cards(game, failure):
    assert str(what_goes_wrong(game)) == failure


def test_the_tasks_that_a_failure_names_are_enough_to_lose():
    checked = 0
    for game, _ in map(crowded_game, range(300)):
        lost = game.play(game.legal_cards[0])
        failure = None if can_be_won(lost) else what_goes_wrong(lost)
        if failure and "the other tasks" not in str(failure):
            demands = demands_of(game)
            for task in game.tasks:
                if task.card not in cards_in(failure):
                    demands = without(demands, task.card)
            assert not can_be_won(lost, demands), str(failure)
            checked += 1
    assert checked > 50


def test_a_task_that_falls_too_soon_is_told_with_the_one_that_it_waits_for():
    game = table(
        North="P9 B9", East="P1 B1", South="P2 B2", tasks="B1:North:1 P1:North", played="P9"
    )
    assert str(what_goes_wrong(game)) == "pink 1 falls too soon, before blue 1 is won"


def test_apart_from_the_hard_task_a_plan_goes_through_the_line_in_order():
    hands = {"North": "P1 P9 B1 G1", "East": "R1 B9 G2 G3", "South": "B2 Y1 Y2 G9"}
    game = table(**hands, tasks="B2:East G2:South Y1:North")
    plan = words(plan_of(story_of(game, "P1 R1 Y2 B9 B2 B1 G2 G9 G1")))
    assert re.findall(r"For trick (\d)", plan) == ["2", "3"]


def test_a_call_says_that_a_task_of_another_suit_has_to_be_discarded():
    game = table(North="P9 B8", East="P1 G1", South="P2 B1", tasks="G1:North")
    calls = suggested_calls(story_of(game, "P9 P1 P2 B8 G1 B1"))
    assert "green 1 can be discarded under it" in words(sentence for _, sentence in calls)


def test_of_several_hand_overs_that_would_do_the_one_that_is_the_move_is_named():
    game = deal(DealOptions(mission=36, crew=5, owners="blind"), 414, 868)
    tasks = tuple(replace(t, owner="East") if t.owner == "North" else t for t in game.tasks)
    assert str(describe_choices(game, Setup(tasks))[-1]) == (
        "North hands its task yellow 3 over to East, as five players may do once."
    )


def test_a_card_that_is_kept_for_a_lead_is_not_said_to_be_played_under_another():
    hands = {"North": "B1 B8 G2 G9", "East": "B4 B6 G4 G7", "South": "B7 B9 G8 R3"}
    story = story_of(table(**hands, tasks="B7:South G8:North"), "G9 G4 G8 B1 B4 B7")
    assert "North keeps blue 1 to lead it to South's blue 7." in words(plan_of(story))


def test_a_seat_that_discards_is_not_said_to_stay_low():
    hands = {"North": "B6 B9 G7 Y1", "East": "G4 G6 G9 Y5", "South": "Y4 Y7 Y9 R2"}
    story = story_of(table(**hands, tasks="G6:East Y5:South"), "G7 G9 Y4 G6 Y7 B6 Y5 Y9 Y1")
    assert "South does not trump, to leave the lead to East;" in words(notes_on(story)[0])


def test_a_task_is_not_said_to_be_won_with_itself():
    hands = {"North": "P9 B1", "East": "B4 G1", "South": "P2 G2"}
    story = story_of(table(**hands, tasks="P9:North B4:North"), "P9 B4 P2")
    assert words(notes_on(story)[0]) == (
        "North wins with its own task, pink 9, and takes blue 4 too."
    )


def test_a_lead_that_loses_at_once_names_the_seat_with_no_safe_card():
    game = table(South="P8 B1", West="P3 B2", North="P2 P9", tasks="P2:North P9:West", played="P8")
    assert str(what_goes_wrong(game)) == (
        "North has to play pink 2 or pink 9, and each of them spoils trick 1"
    )


def test_a_long_clearing_gets_a_sentence_for_each_step():
    hands = {"North": "P7 P8 P9 Y1", "East": "P1 G1 G2 Y5", "South": "P2 P3 G3 Y6"}
    game = table(**hands, West="P4 G4 G5 Y7", tasks="Y1:North")
    plan = list(
        map(str, plan_of(story_of(game, "P7 P1 P2 P4 P8 Y5 P3 Y7 P9 G1 Y6 G4 Y1 G2 G3 G5")))
    )
    assert plan[-2:] == [
        "Trick 3, to prepare yellow 1: South discards yellow 6 on pink, which by then it cannot "
        "follow.",
        "Trick 4: yellow 1 wins.",
    ]


def test_nobody_is_told_about_a_task_that_is_face_down_and_jarvis_sheds_nothing_first():
    game = parse_game(
        "hands: {North: P246 B1347 G4 Y679 R23, East: P158 B59 G128 Y1358 R4,"
        " JARVIS: P3/Y4 P7/G7 P9/G9 B8/B2 G3/R1 G6/G5 Y2/B6}\n"
        "tasks: {North: P3(>>), East: B6(>) B4, JARVIS: B1(>>>)}"
    )
    story = story_of(game, "R4 Y2 R2 B9 B6 B4 Y8 P3 Y9 B1 B5 B8")
    assert "blue 6" not in words(sentence for _, sentence in suggested_calls(story))
    discard = "Trick 1, to prepare pink 3: JARVIS discards yellow 2 on rockets, which it cannot"
    assert discard in words(plan_of(story))


def test_a_task_trick_that_makes_voids_says_which_trick_needs_them():
    game = table(North="P9 P5", East="P1 G7", South="P2 R1", tasks="P1:North G7:South")
    story = story_of(game, "P9 P1 P2 P5 G7 R1")
    assert (
        "One pink trick leaves East and South out of pink, and North wins pink 1 on the way "
        "(trick 1)"
    ) in words(plan_of(story))
    assert words(notes_on(story)[0]) == (
        "North wins pink 1 with pink 9. "
        "This trick leaves East and South out of pink, as trick 2 needs."
    )


def test_of_two_tasks_in_one_trick_the_hard_one_is_that_which_others_would_beat():
    game = table(North="B1 G3", East="B9 G2", South="G7 P9", tasks="P9:North G3:North")
    plan = words(plan_of(story_of(game, "B1 B9 G7 G2 P9 G3")))
    assert plan.startswith("North has to win with green 3 itself")
    assert "South, once out of green, discards pink 9 under North's green 3" in plan


def test_a_trick_whose_discarded_tasks_all_clear_the_way_is_not_told_twice():
    game = table(North="B9 P2", East="P5 G1", South="P6 G2", tasks="P2:North P5:North P6:North")
    plan = words(plan_of(story_of(game, "B9 P5 P6 P2 G1 G2")))
    assert plan.count("discards pink 5") == plan.count("discards pink 6") == 1
    assert "discarded there too" not in plan


def test_rounds_do_not_leave_a_seat_out_of_a_suit_that_it_still_has_to_discard():
    game = table(North="P9 B9 P5", East="P1 P3 G7", South="P2 B1 B2", tasks="G7:North")
    story = story_of(game, "P9 P1 P2 B9 P3 B1 P5 G7 B2")
    assert "One pink trick draws pink 1 from East" in words(plan_of(story))


@pytest.mark.parametrize(("east", "is_told"), [("B9 G1 Y1", True), ("B9 B2 Y1", False)])
def test_the_plan_says_that_a_lead_would_draw_a_hard_task_that_is_alone(east, is_told):
    game = table(North="Y9 Y8 B1", East=east, South="Y2 Y3 B3", tasks="B9:North")
    plan = words(plan_of(story_of(game, "Y9 Y1 Y2 Y8 B9 Y3")))
    assert "discards blue 9" in plan
    assert ("Blue 9 is East's only blue card, so an earlier blue lead" in plan) == is_told


def test_a_seat_does_not_stay_under_with_the_task_that_it_has_to_play():
    game = table(North="P8 P3 G1", East="P9 G2 G3", South="P5 P6 G9", tasks="P3:South")
    plan = words(plan_of(story_of(game, "P8 P9 P5 G2 G9 G1 P6 P3 G3")))
    assert "North starts with pink 8 too, but plays the task pink 3 to that trick." in plan


def test_a_low_card_that_has_become_the_highest_is_named_as_a_danger():
    hands = {"North": "R4 B9 B8 Y2", "East": "Y5 Y1 G1 G2", "South": "Y8 Y7 B1 B2"}
    game = table(**hands, rules="no-tricks", roles={"chosen": "East"})
    story = story_of(game, "R4 G1 Y8 B9 G2 B1 B8 Y5 B2 Y2 Y1 Y7")
    assert "danger" not in words(plan_of(story))  # South still has yellow 7 in trick 3.
    hands["South"] = "Y8 Y7 G8 G9"
    game = table(**hands, rules="no-tricks", roles={"chosen": "East"})
    story = story_of(game, "R4 G1 Y8 B9 G2 Y7 B8 Y5 G8 Y2 Y1 G9")
    assert "become a danger: yellow 5 is discarded on blue in trick 3." in words(plan_of(story))
    assert words(notes_on(story)[2]) == (
        "East discards yellow 5, by now higher than every yellow card of the others."
    )


@pytest.mark.parametrize(("spare", "has_to_wait"), [("B2", True), ("G3", False)])
def test_a_call_says_if_a_task_can_be_discarded_only_once_a_suit_is_gone(spare, has_to_wait):
    game = table(North="R4 B9", East=f"{spare} P1", South="G2 B3", tasks="P1:North")
    story = story_of(game, f"R4 {spare} G2 B9 P1 B3")
    calls = words(note for _, note in suggested_calls(story))
    assert "pink 1 can be discarded under it" in calls
    assert ("once East is out of blue" in calls) == has_to_wait


def test_a_card_that_jarvis_turns_up_is_said_to_win_its_trick():
    hands = {"North": "P1 G1 B9", "JARVIS": "P9/G9 B1", "East": "P2 G2 B2"}
    story = story_of(table(**hands, tasks="G2:JARVIS"), "P1 P9 P2 G9 G2 G1")
    assert "JARVIS turns up green 9, which wins trick 2." in words(notes_on(story)[0])


def test_a_card_that_is_in_the_way_and_also_an_entry_is_told_as_both():
    hands = {"North": "Y4 Y1 P1", "East": "Y9 G7 P2", "South": "Y2 Y6 G8"}
    game = table(**hands, tasks="G7:South Y1:South")
    first, *_ = notes_on(story_of(game, "Y4 Y9 Y2 G7 G8 P1 Y6 Y1 P2"))
    assert "yellow 9 out of the way of yellow 6" in words(first)
    assert "East wins with yellow 9, to get the lead and then lead green 7." in words(first)


def test_rounds_that_draw_an_obstacle_and_make_a_void_say_both():
    game = table(North="G9 G7 B1", East="G2 Y7 B2", South="G8 B3 B4", tasks="Y7:North")
    plan = words(plan_of(story_of(game, "G9 G2 G8 G7 Y7 B3")))
    assert "draws green 2 and green 8 from East and South, leaving East out of green" in plan


def test_a_void_is_noted_though_its_last_card_was_in_the_way_of_another_task_too():
    hands = {"North": "B2 B5 B9 G1", "East": "B8 Y1 P7 G2", "South": "B1 B3 G3 G4"}
    game = table(**hands, tasks="B1:North B3:North P7:North")
    first, *_ = notes_on(story_of(game, "B9 B8 B1 B5 Y1 B3 B2 P7 G3"))
    assert "This trick leaves East out of blue, as trick 3 needs." in words(first)


def test_a_taker_with_no_card_of_a_suit_is_not_said_to_lack_a_higher_one():
    game = table(North="G9 G8", East="G1 B4", South="G2 P1", tasks="B4:North")
    plan = words(plan_of(story_of(game, "G9 G1 G2 G8 B4 P1")))
    assert "North has no blue card; instead East, once out of green, discards blue 4" in plan


def test_a_call_of_a_seat_that_may_win_few_tricks_names_the_trick():
    hands = {"North": "B2 G9 P1", "East": "B4 G1 P9", "South": "B3 G2 P2"}
    game = table(**hands, rules="first-and-last", roles={"chosen": "East"})
    calls = suggested_calls(story_of(game, "B2 B4 B3 G1 G2 G9 P1 P9 P2"))
    assert "a high card to take trick 3 with, on a pink lead" in words(note for _, note in calls)


def test_the_plan_says_that_a_higher_card_stays_face_down():
    game = table(North="R4 Y1 P1 P2", East="Y7 G1 G2 G3", JARVIS="B1 G5/Y6 B2", tasks="Y1:North")
    plan = words(plan_of(story_of(game, "R4 Y7 B1 Y1 G1 B2")))
    assert "East's yellow 7. JARVIS's yellow 6 stays face down until then." in plan


def test_nobody_is_told_to_get_rid_of_higher_cards_that_are_gone():
    game = table(North="Y9 Y6 Y3", East="Y7 Y2 P2", South="G1 G2 G3", tasks="Y6:North")
    calls = suggested_calls(story_of(game, "Y9 Y7 G1 Y3 Y2 G2 Y6 P2 G3"))
    assert "Y6" not in [call.card for call, _ in calls]


def test_a_lower_card_in_the_way_is_told_with_its_owner():
    game = table(North="B1 G6 P9", East="B9 P2 P3", South="G5 Y2 Y3", tasks="G6:North G5:East")
    plan = words(plan_of(story_of(game, "B1 B9 G5 P2 Y2 P9 G6 P3 Y3")))
    assert "South's green 5 (lower, but it has to go to East)" in plan


@pytest.mark.parametrize(
    ("east", "line", "need"),
    [
        ("P9 G1", "B1 P9 B2", "East is looking for a chance to discard it."),
        ("P9 B3", "P1 P9 R1", "another seat has to be ready to trump it."),
    ],
)
def test_a_radio_call_on_a_nine_says_what_help_it_needs(east, line, need):
    game = table(North="P1 B1", East=east, South="B2 R1", rules="no-nines")
    ((_, sentence),) = suggested_calls(story_of(game, line))
    assert str(sentence).endswith(f"this card must not win, so {need}")


def test_a_radio_call_that_all_should_hear_names_no_seats():
    game = table(North="B1 P1", East="P9 G1", South="B2 G2", West="B3 G3", rules="no-nines")
    ((_, sentence),) = suggested_calls(story_of(game, "B1 P9 B2 B3"))
    assert "That tells the others that" in str(sentence)


def test_a_radio_call_does_not_ask_for_a_task_to_be_thrown_away():
    game = table(North="B1 B2 P2", East="B9 G1 P5", South="P6 G2 G3", tasks="P6:East P5:East")
    calls = words(note for _, note in suggested_calls(story_of(game, "B1 B9 P6 P5 G2 P2")))
    assert "so every higher pink card has to stay out of that trick." in calls
    assert "get rid" not in calls


def test_a_lead_is_not_held_against_one_that_ruins_its_own_trick():
    hands = {"North": "B1 B5 G4 G5", "East": "P2 B9 G6 R4", "South": "P4 P5 P6 G7"}
    game = table(**hands, tasks="G6:East B1:South G4:East")
    first, *_ = notes_on(story_of(game, "B5 B9 G7 G6 P4 G4 P2 P5 B1"))
    assert not can_be_won(game.play(*cards("G5")))
    assert "green 7 out of the way of green 6" in words(first)
    assert "green 5" not in words(first)


def test_the_notes_warn_of_a_card_only_once_for_one_reason():
    game = table(North="P2 P5 B1", East="P6 R1 R3", South="B4 G4 R4", tasks="G4:South")
    notes = notes_on(story_of(game, "B1 R1 B4 R3 R4 P2 G4 P5 P6"))
    assert words(map(words, notes)).count("pink 6 would lose") == 1


def test_a_card_is_kept_to_play_under_where_the_other_low_one_is_a_task():
    game = table(North="P1 P2 P8", East="P3 P4 B1", South="B9 G2 G3", tasks="P4:East P1:South")
    plan = words(plan_of(story_of(game, "P8 P3 G2 P2 P4 G3 B1 B9 P1")))
    assert "North keeps pink 2 to lead it to East's pink 4" in plan


def test_the_plan_says_from_when_a_seat_that_may_not_win_only_discards():
    hands = {"North": "P9 B4 G3 G8", "East": "P1 P4 P7 P8", "South": "P2 B5 G1 G2"}
    game = table(**hands, rules="no-tricks", roles={"chosen": "East"})
    plan = words(plan_of(story_of(game, "P9 P8 P2 G3 P7 G1 G8 P4 G2 B4 P1 B5")))
    assert "From trick 2 on East is safe: the others lead only what it cannot follow." in plan


def test_the_plan_says_that_an_owed_trick_waits_for_the_higher_cards_to_go():
    hands = {"North": "P3 B4", "East": "P8 B1", "South": "P9 G1"}
    game = table(**hands, rules="one-trick", roles={"chosen": "East"})
    plan = words(plan_of(story_of(game, "B4 B1 P9 P3 P8 G1")))
    assert "East takes trick 2 with pink 8, once the higher pink cards of the others are" in plan


def test_a_note_does_not_say_that_a_card_is_won_with_itself():
    game = table(North="B1 P2", East="P9 G2", South="P8 B9", rules="all-pink")
    _, second = notes_on(story_of(game, "B1 P9 B9 P8 P2 G2"))
    assert words(second) == "South wins with pink 8, and takes pink 2 too."


def test_a_note_names_a_nine_that_jarvis_turns_up():
    game = table(North="B5 B7", East="B2 B3", JARVIS="B1/P9", rules="no-nines")
    first, _ = notes_on(story_of(game, "B5 B2 B1 B7 B3 P9"))
    assert "JARVIS turns up pink 9, to play it in trick 2." in words(first)


@pytest.mark.parametrize(("other", "verb"), [("G1", "means to"), ("G2", "has to")])
def test_a_call_on_one_of_several_ones_only_proposes_it(other, verb):
    game = table(North="P1 R4", East="P9 G5", South=f"{other} G3", rules="one-wins")
    calls = suggested_calls(story_of(game, f"R4 P9 G3 P1 G5 {other}"))
    assert f"That tells East that North {verb} win with this card" in words(s for _, s in calls)


def test_a_seat_that_never_had_a_suit_is_not_said_to_run_out_of_it():
    game = table(North="P1 B1 R2", East="B2 G1 R1", South="P2 G2 G3", rules="rockets-win")
    plan = words(plan_of(story_of(game, "P1 R1 P2 G1 G2 R2")))
    assert "rocket 1 on a pink lead, as East has none" in plan


def test_what_is_in_the_way_of_a_card_is_told_before_the_others_in_its_trick():
    game = table(North="Y4 Y9", East="Y5 G7", South="Y1 Y2", tasks="Y4:North G7:North")
    plan = words(plan_of(story_of(game, "Y9 Y5 Y1 Y4 G7 Y2")))
    assert "In its way: East's yellow 5. In the trick of yellow 4: East" in plan


def test_the_plan_says_which_card_stays_face_down_so_that_jarvis_can_discard():
    game = table(North="P9 G8 Y1", JARVIS="P1 B4/G1 Y5", East="P2 G2 Y2", tasks="Y5:North")
    plan = words(plan_of(story_of(game, "P9 P1 P2 G8 Y5 G2")))
    assert "For trick 2, green 1 under blue 4 stays face down, so that JARVIS need not" in plan


def test_a_call_does_not_wait_for_a_suit_that_jarvis_has_only_face_down():
    game = table(North="G2 Y1 P9", JARVIS="B4/G1 Y5", East="G8 Y2 P2", tasks="Y5:East")
    calls = words(sentence for _, sentence in suggested_calls(story_of(game, "G2 Y5 G8")))
    assert "yellow 5 can be discarded under it." in calls


def test_where_seats_take_turns_the_plan_counts_the_turns_that_rockets_take():
    game = parse_game(
        "hands: {North: P147 G378 Y249 R1234, East: P89 B26 G12469 Y1356, South: rest}\nmission: 29"
    )
    plan = words(walk_through(game, solve(game)).plan)
    assert "North's rockets take 4 of its turns" in plan
