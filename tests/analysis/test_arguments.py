"""What a player is told of a loss. That each step is true is tested in `tests/prover`."""

import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

import plain_rules
from crew_solver import Card, Unwinnable, language, parse_game, read_game, solve
from crew_solver.analysis.conflict import Conflict, demands_of, without
from crew_solver.analysis.reasons.argue import _lemma
from crew_solver.analysis.reasons.dead_end import find_dead_end
from crew_solver.analysis.reasons.near_miss import find_near_miss
from crew_solver.analysis.reasons.needs import forbidden_need, needs_of
from crew_solver.analysis.reasons.proof_finder import FEW_NODES, ProofFinder
from crew_solver.analysis.reasons.reporter import report
from crew_solver.analysis.reasons.twins import are_twins
from crew_solver.analysis.reasons.words.clauses import clause
from crew_solver.analysis.reasons.words.order import order_clauses
from crew_solver.analysis.reasons.words.shedding import tricks_to_shed
from crew_solver.budget import Budget
from crew_solver.engines.inquiry import Inquiry
from crew_solver.engines.model.kept import KeptModels
from crew_solver.game.cards import Suit
from crew_solver.game.errors import IllegalPlay
from crew_solver.game.logbook import Rule
from crew_solver.game.problem import lower
from crew_solver.game.referee import check_near_miss
from crew_solver.game.setup import Setup
from crew_solver.prover import facts
from crew_solver.prover.cases import BetweenTricks
from crew_solver.prover.facts import Ordered
from crew_solver.prover.proof import Case, Step
from crew_solver.prover.rules.entries import first_win_of
from crew_solver.prover.search import Prover
from crew_solver.prover.start import start
from crew_solver.reports.blocks import Sentences
from crew_solver.reports.loss import the_argument
from crew_solver.reports.solve import SolveReport
from crew_solver.wording import say
from exhaustive import first_hands, wins
from prover_checks import before_pruning, by_the_rules_alone
from running import crew
from tables import EXAMPLES, cards, small_game, table

RULE_SETS = [(), (), *((rule,) for rule in Rule)]
NO_SHORT_ARGUMENT = (
    "hands: {North: B578 G1 Y67 R12, East: P689 G23468, South: P1 B346 Y189 R4,"
    " West: P237 B9 G59 Y23, Centre: rest}\ntasks: {North: G1, East: B6}"
)


def sentences(game):
    return [reason.text for reason in solve(game).reasons]


def small_losses(rules, count=25):
    outcomes = ((game, solve(game)) for game in (small_game(seed, rules) for seed in range(count)))
    return [(game, loss) for game, loss in outcomes if isinstance(loss, Unwinnable)]


def test_the_trick_in_progress():
    game = table(South="P2 G1", North="P7 B4", East="P1 G8", tasks="P7:East", played="P2")
    assert sentences(game) == [
        "Pink 7 is the only pink card that North has for trick 1, so it falls there and East has "
        "to win the trick.",
        "But the best that East can play is pink 1, and North's pink 7 beats that.",
    ]


def test_a_card_that_is_beaten_on_the_table_is_not_blamed_on_a_later_seat():
    game = table(East="G5 P1", South="G8 P2", North="G9 P3", tasks="G8:East", played="G5 G8")
    assert sentences(game)[-1] == "But East has played green 5, and South's green 8 beats that."


def test_nobody_leads_after_the_last_trick():
    game = table(North="Y6 R4", East="Y8", South="G7", rules="rockets-win", played="Y6")
    first, second = sentences(game)
    assert first.startswith("East wins the last trick (")
    assert second == "But rocket 4 needs a trick, and no trick is left."


def test_the_seats_that_are_too_low_are_told_what_they_cannot_beat():
    hands = {"North": "P3 P5 G4 G8", "East": "P6 B1 G5 G6", "South": "B6 G2 Y5 Y6"}
    game = table(**hands, tasks="G6:South G5:South", played="G4")
    assert sentences(game)[-1] == (
        "But in trick 1 North and South cannot beat green 5, the lowest that East can play (North "
        "has already played green 4)."
    )
    game = table(North="G4 G8", East="G9 P1", South="B6 G2", rules="no-nines", played="G4")
    assert sentences(game)[-1] == "But in trick 1 North and South cannot beat East's green 9."


def test_a_seat_that_cannot_use_its_rocket_is_said_to_follow_suit():
    game = table(North="G4 G8", East="G9 P1", South="G2 R1", rules="no-nines", played="G4")
    assert sentences(game)[-1].endswith("(South has to follow suit, and so cannot play a rocket).")


def test_colour_ones_of_which_none_can_win_are_not_called_too_few():
    game = table(North="P1 B1", East="P3 P4", South="B2 B3", rules="one-wins")
    assert solve(game).idea == "Pink 1 and blue 1 can no longer win a trick."


def test_the_steps_of_another_case_are_cited_where_they_are_used(monkeypatch):
    # Those cases give this game a shorter argument, in which nothing is said twice.
    monkeypatch.setattr(BetweenTricks, "_by_harmless_card", lambda node, trick: ())
    game = parse_game(
        "hands: {North: P5 B1479 G7 Y57 R34, East: P24 B5 G68 Y168 R12,"
        " South: P1689 B368 G29 Y9, West: rest}\n"
        "tasks: {North: Y9 Y6 Y4, East: G1 P5, South: Y7 G2, West: Y2 B2}"
    )
    reasons = solve(game).reasons
    first, second = [number for number, each in enumerate(reasons, 1) if each.opens_a_case]
    assert all(number < first for number in reasons[second - 1].uses)
    assert reasons[-1].repeats == (second - 2, second - 1)
    assert reasons[-2].uses == (second - 3,)  # The others hold there alone.
    assert reasons[-1].uses == (*reasons[-1].repeats, len(reasons) - 1)


def test_a_case_that_differs_only_in_its_card_is_not_told_again():
    game = table(North="P4 P8 G1 G3", East="P5 B3 G2 G6", South="P6 G7 G8 R2", tasks="B3:East")
    (case,) = [reason.text for reason in solve(game).reasons if reason.opens_a_case]
    assert case.startswith(
        "If green 2 gives East the lead (and likewise if green 6 gives East the lead), "
    )


def test_cases_that_fail_in_different_ways_are_no_twins():
    def case(card, beaten_by):
        flaw = facts.Flaw(facts.Trouble.BEATS, cards(beaten_by), Card(card))
        end = facts.Entries(Card(card), ("East",), (), (flaw,))
        return Case(facts.IfWins(Card(card), "East", None), Step(end))

    assert are_twins(case("G2", "G7"), case("G6", "G7"))
    assert not are_twins(case("G2", "G5"), case("G6", "G7"))


def test_the_search_goes_on_where_many_suppositions_fail_at_once():
    game = parse_game(
        "hands: {North: P9 B34 G569 Y4 R2, East: P12345 B67 Y9, South: B29 G347 Y57 R4,"
        " West: P678 B158 G8 Y2, Centre: rest}\n"
        "tasks: {Centre: G2 Y8, West: B5 B8, South: G4, North: P2, East: G6}"
    )
    assert not ProofFinder(game, Budget()).by_search(demands_of(game), FEW_NODES)
    loss = solve(game)
    assert loss.argument.kind == "direct" and len(loss.reasons) <= 15


def test_near_the_end_a_long_case_gets_a_second_look():
    game = table(
        West="B9 Y1 Y9",
        Centre="B4 Y3 R3",
        North="P6 G3 G8",
        East="P3 B1 R4",
        South="P5 P7 R2",
        tasks="P7:North",
    )
    first = Prover(start(game), longest=30).run(500, Budget())
    assert len(sentences(game)) < len(report(first))


def test_a_card_that_may_not_share_a_trick_is_not_just_said_to_come_too_early():
    game = table(North="R2 P1", East="R3 G1", South="B1 B2", rules="rockets-in-order", played="R2")
    assert "rocket 3 may come only in a later trick than rocket 2" in " ".join(sentences(game))


@pytest.mark.usefixtures("usual_rules_only")
def test_the_order_stands_before_the_cases_and_every_task_that_is_used_is_named():
    game = parse_game(
        "hands: {North: P469 B19 G689 Y1 R4, East: P7 B678 G235 Y567,"
        " South: P15 B45 G17 Y289 R3, West: rest}\n"
        "tasks: {North: B3 G2, East: Y5(>>) B6, South: B4(>) G1, West: P2(>>>)}"
    )
    reasons = solve(game).reasons
    assert [n for n, each in enumerate(reasons) if "may not come before" in each.text] == [0]
    unpruned = before_pruning(game)
    assert any(
        ("harmless blue card (blue 3 would go to the wrong seat)") in each.text for each in unpruned
    )


def test_when_every_1_is_gone_the_argument_says_so():
    game = table(
        North="Y1 Y9", East="P1 B1", South="P6 R1", rules="one-wins", played="Y9 P1 R1 P6 Y1"
    )
    assert sentences(game)[-1] == (
        "But no card is left that could win the trick that the mission still needs."
    )


def test_of_two_seats_that_beat_a_card_the_higher_is_named():
    game = table(East="P4 G1", North="P8 B4", South="P6 G8", tasks="P4:East", played="P4")
    assert sentences(game)[-1] == "But East has played pink 4, and North's pink 8 beats that."


def test_a_higher_card_that_would_have_done_is_accounted_for():
    hands = {"North": "P9 G2 G7 G9 R4", "East": "P5 P6 P7 P8 G3", "South": "P3 G4 G6 G8 R2"}
    assert before_pruning(table(**hands, tasks="P3:North P9:East"))[-1].text == (
        "So North has no way left to win pink 3 (of the cards it might win with, pink 9 has to go "
        "to East)."
    )


def test_a_seat_with_no_entry_is_told_what_is_wrong_with_each_card():
    game = table(
        North="G9 R2 R3",
        East="G4 G7 R1",
        South="P8 B3 Y3",
        West="B4 B8 Y8",
        Centre="P1 G5 R4",
        tasks="B8:South P8:Centre",
    )
    assert sentences(game)[-1].endswith(
        "(yellow 3 has to be kept for later; pink 8 has to go to Centre; blue 4 and blue 8 "
        "would beat blue 3)."
    )


def test_cards_that_cannot_win_are_told_what_beats_them():
    game = table(North="P1 P2", East="B1 B2", South="R1 R2", rules="one-wins")
    assert sentences(game)[-1].endswith("(rocket 1 and rocket 2 would beat pink 1 and blue 1).")


def test_the_order_is_told_from_first_to_last_and_nothing_twice():
    pairs = ["G1 Y1", "P1 G1", "B1 G1", "G1 Y2", "P1 B1"]
    clauses = order_clauses([Ordered(*cards(pair)) for pair in pairs])
    assert list(map(str, clauses)) == [
        "blue 1 may not come before pink 1",
        "green 1 may not come before blue 1",
        "yellow 1 and yellow 2 may not come before green 1",
    ]


def test_a_rule_that_the_argument_does_without_is_not_blamed():
    game = table(
        South="P7 B3 G4 G5",
        West="P6 B5 G1 G8",
        Centre="B4 B7 G2 G7",
        North="P2 B2 G3 Y2",
        East="B8 B9 G6 R3",
        tasks="G1:Centre",
        rules="no-nines",
        played="G4 G1 G2",
    )
    loss = solve(game)
    assert loss.conflict.tasks == cards("G1") and not loss.conflict.rules


def test_the_idea_of_a_near_miss_names_the_task_that_the_foul_wins():
    loss = solve(parse_game(NO_SHORT_ARGUMENT))
    foul = loss.near_miss.tricks[loss.near_miss.trick - 1]
    (task,) = set(foul.cards) & set(loss.conflict.tasks)
    assert loss.idea.endswith(f"of the line below (the trick of {say('{card}', card=task)}).")


def test_the_foul_comes_late_and_in_the_trick_of_a_task_wherever_it_can():
    kinds = set()
    for game, loss in small_losses((), 120):
        demands, halfway = loss.conflict.demands, game.position.last_trick // 2
        near_miss = find_near_miss(game, demands, Budget())
        if near_miss and not game.played:
            problem = replace(lower(game, frozenset(demands)), foul=near_miss.kind)
            problem = replace(problem, foul_with=loss.conflict.tasks, foul_after=halfway)
            it_can = KeptModels().line(problem, Budget()) is not None
            assert (bool(near_miss.wins) and near_miss.trick > halfway) == it_can
            kinds.add(it_can)
    assert kinds == {True, False}


def test_the_foul_is_in_the_trick_of_the_card_that_the_steps_are_about():
    loss = solve(read_game(EXAMPLES / "lost-by-one-discard.yaml"))
    assert loss.near_miss.wins == cards("P2") and "pink 2" in loss.reasons[0].text
    assert loss.idea.startswith("The crew is one discard short")


def test_where_it_cannot_be_the_steps_start_on_the_card_of_the_foul():
    game = parse_game(
        "hands: {North: P3 B68 G178 Y13, East: P59 B2 G4 Y78 R12, South: P124 B147 Y2 R4,"
        " West: B59 G59 Y4569, Centre: rest}\ntasks: {North: P3(>), South: Y7(>>), West: P5}"
    )
    loss = solve(game)
    assert loss.idea.startswith("The crew is one change of lead short")
    assert loss.idea.endswith("(the trick of yellow 7).")
    about = [card for r in loss.reasons for card in cards("Y7 P3") if card in r.cards]
    assert about[0] is cards("Y7")[0] and cards("P3")[0] in about


def test_with_no_short_argument_the_steps_say_how_tight_the_tasks_are():
    game = parse_game(
        "hands: {North: P4 B4569 Y368, East: P23 B7 G19 Y59 R3, South: P57 B3 G37 Y12 R2,"
        " West: P169 G468 Y4 R4, Centre: rest}\n"
        "tasks: {North: G5 Y9, East: B2 G2, South: P6, West: Y8 Y6, Centre: Y5 P5}"
    )
    *_, count, last = solve(game).reasons
    assert count.text.endswith(
        "need a trick each (any two of them go to different seats or lie in one hand): "
        "that is 7 of the 8 tricks."
    )
    assert "These 9 tasks fail only together" in last.text
    assert last.by_solver and not count.by_solver


def test_a_loss_of_the_colour_ones_says_what_became_of_those_that_are_gone():
    hands = {"North": "P1 B2 G1", "East": "Y1 B3 G2", "South": "Y2 B4 G3"}
    game = table(**hands, rules="two-ones-win", played="P1 Y1 Y2")
    blocks = [block for block in the_argument(game, solve(game)) if isinstance(block, Sentences)]
    assert ["So far pink 1 has won a trick.", "Yellow 1 fell without winning a trick."] in [
        list(map(str, block.sentences)) for block in blocks
    ]


def test_with_no_short_argument_the_steps_count_how_late_the_hard_task_comes():
    late = sentences(parse_game(NO_SHORT_ARGUMENT))[1]
    assert late.startswith("Getting rid of green 2, green 3, green 4, green 6 and green 8 takes")
    assert late.endswith("at least 5 tricks, so green 1 cannot be won before trick 6 of 8.")


def test_with_no_short_argument_the_steps_say_how_the_task_of_the_foul_can_be_won():
    game = parse_game(
        "hands: {North: P2 B7 G89 Y1567, East: B12 G12456 Y3, South: P3589 B568 Y9,"
        " West: P14 B4 G7 Y2 R123, Centre: rest}\ntasks: {Centre: G8, East: P7, South: B9}"
    )
    loss = solve(game)
    assert loss.near_miss.wins[0] in loss.reasons[0].cards
    assert "'s discard under a" in loss.reasons[0].text


def test_a_stuck_lead_says_which_task_has_to_wait():
    hands = {"North": "G3 Y1 Y2 Y4", "East": "G2 Y5 Y6 R2", "South": "G6 G8 G9 Y3"}
    argument = by_the_rules_alone(table(**hands, tasks="Y1:North G9:South"))
    assert "or East; South therefore cannot win green 9 before yellow 1." in argument


def test_a_higher_card_that_would_not_have_helped_is_accounted_for_too():
    game = table(
        North="P5 G1 G3", East="P8 B7 G2", South="B2 G5 G6", tasks="B2:South B7:North G3:East"
    )
    assert "cannot win blue 7 as East's discard under green 1 or green 3" in by_the_rules_alone(
        game
    )


def test_the_one_discard_that_cannot_be_had_is_counted_aloud():
    game = table(North="P5 B7 G6", East="P3 B1 G2", South="P2 P4 G9", tasks="B7:East P2:North")
    assert "no pink trick can come first (it would draw pink 3" in by_the_rules_alone(game)


def test_a_card_that_cannot_be_led_to_a_rocket_is_named():
    game = table(North="G3 Y8 R4", East="P4 G4 R3", South="P6 B2 Y3", tasks="G3:North B2:East")
    assert (
        "led by a seat other than East or South, and none has a green card that it could safely "
        "lead (green 3 would go to the wrong seat)" in by_the_rules_alone(game)
    )


def test_the_tasks_of_one_seat_are_named_together():
    game = table(
        North="P3 P4 B7", East="P5 B1 R1", South="P2 B2 G2", tasks="B2:East P3:South G2:East"
    )
    assert "blue 2 and green 2 have to go to East" in by_the_rules_alone(game)


@pytest.mark.usefixtures("no_playing_out")
def test_a_step_that_refers_further_up_names_all_that_it_uses():
    game = table(
        North="P6 B2 G6",
        East="P1 P5 G3",
        South="B4 B5 G1",
        West="P7 P9 B6",
        tasks="G3:South B5:North",
    )
    loss = solve(game)
    _, why = the_argument(game, loss)
    assert [reason.uses for reason in loss.reasons[3:]] == [(3,), (1, 2, 4)]
    assert "With step" not in str(why.steps[3].sentence)
    assert str(why.steps[4].sentence).endswith("(With steps 1, 2 and 4.)")


def test_a_step_of_another_case_is_said_to_hold_in_this_one_too():
    game = table(North="B2 B8 R2", East="G2 G3 R3", South="B3 B5 G5", tasks="G3:East G5:North")
    _, why = the_argument(game, solve(game))
    assert str(why.steps[-1].sentence) == (
        "But every card that South could play to the trick of green 3 spoils it, since green 5 "
        "would beat green 3, and blue 3 and blue 5 have to be gone by then. (What it uses of step "
        "4 holds here too.)"
    )


def test_a_seat_that_cannot_get_the_lead():
    loss = solve(table(North="P9 P8 P7", East="G7 P1 P2", South="P3 P4 B1", tasks="G7:East"))
    assert loss.idea == "East can win no more tricks, and still needs green 7."
    assert loss.reasons[0].text.startswith("The lead never leaves North")


def test_an_entry_by_cases():
    game = table(
        West="Y6 P5 P6 R4",
        North="Y3 P2 P3 Y2",
        East="P1 G4 G7 R3",
        South="Y7 Y8 R1 R2",
        tasks="G7:East",
        played="Y6 Y3 P1",
    )
    loss = solve(game)
    assert loss.argument.kind == "direct" and len(loss.reasons) <= 12
    assert len([reason for reason in loss.reasons if reason.opens_a_case]) >= 2


def test_an_order_that_goes_in_a_circle():
    game = table(North="P5 P7", East="P1 P4", South="P3 P9", tasks="P5:South P3:North")
    loss = solve(replace(game, order=(cards("P3 P5"), cards("P5 P3"))))
    assert "would have to fall in one trick" in loss.reasons[-1].text


def test_more_open_tasks_than_the_tricks_can_hold():
    game = table(
        North="P1 P2 P3 P4",
        East="B1 B2 B3 B4",
        South="G1 G2 G3 G4",
        tasks="P1 P2 P3 P4 B1 B2 B3 B4 G1 G2 G3",
    )
    (reason,) = report(start(game).contradiction)
    assert "the seats need 5 tricks, and only 4 tricks are left" in reason.text


def test_a_game_that_the_table_has_lost():
    game = table(North="P9 B1", East="P1", South="P2", tasks="B1:North", played="P9 P1 P2")
    assert sentences(game) == [
        "The mission was lost in trick 1: blue 1 is left over, and nobody wins it."
    ]


def test_a_distress_signal_is_left_to_the_solver_and_marked():
    game = replace(read_game(EXAMPLES / "lost-to-a-rocket.yaml"), distress_allowed=True)
    loss = solve(game)
    assert loss.argument.kind == "lemma"
    assert [reason.by_solver for reason in loss.reasons] == [False, True]


@pytest.mark.parametrize("rules", RULE_SETS[1:])
def test_an_argument_is_a_tree_that_refers_only_backwards(rules):
    losses = small_losses(rules)
    assert losses
    for _, loss in losses:
        depth = 0
        for number, reason in enumerate(loss.reasons, 1):
            assert all(0 < used < number for used in reason.uses)
            assert reason.depth == depth or reason.opens_a_case
            assert reason.depth <= depth + 1
            assert reason.text.endswith(".") and "None" not in reason.text
            with language("tr"):
                assert not {"the", "has", "cannot", "and"} & set(reason.text.split())
            depth = reason.depth
        assert any(reason.by_solver for reason in loss.reasons) == (loss.argument.kind != "direct")


def fouls_in(game, tricks):
    """By the rules as `plain_rules` has them."""
    hands, leader, found = first_hands(game), plain_rules.commander(game), []
    for number, trick in enumerate(tricks, 1):
        if trick.leader != leader:
            found.append(("lead", number, trick.leader))
        seats = plain_rules.clockwise_from(game, trick.leader)
        for seat, card in zip(seats, trick.cards, strict=True):
            tops = [pile[0] for pile in hands[seat]]
            assert card in tops
            if card[0] != trick.cards[0][0] and any(top[0] == trick.cards[0][0] for top in tops):
                found.append(("follow", number, seat))
            piles = (pile[1:] if pile[0] == card else pile for pile in hands[seat])
            hands[seat] = tuple(filter(None, piles))
        leader = seats[trick.cards.index(plain_rules.winning_card(trick.cards))]
        assert leader == trick.winner
    return found


def test_a_near_miss_meets_the_conflict_with_exactly_one_foul():
    kinds = set()
    for rules in [(), (Rule.NO_NINES,), (Rule.OMEGA_LAST,), (Rule.ONE_TRICK,), (Rule.BALANCE,)]:
        for game, loss in small_losses(rules, 40):
            near_miss = find_near_miss(game, loss.conflict.demands, Budget())
            if near_miss:
                set_up, tricks = game.under(near_miss.setup), near_miss.tricks
                line = tuple(card for trick in tricks for card in trick.cards)
                assert fouls_in(set_up, tricks) == [
                    (near_miss.kind, near_miss.trick, near_miss.seat)
                ]
                assert plain_rules.Mission(set_up, loss.conflict.demands).result(tricks) is True
                assert line[: len(game.played)] == game.played
                kinds.add(near_miss.kind)
    assert kinds == {"lead", "follow"}


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("P9 P1 P3 B1 B3 B2 G7 G2 G1", "exactly once"),
        ("P9 P1 P3 G1 G7 G2", "exactly once"),
        ("P9 P1 P3", "does not win"),
    ],
)
def test_the_referee_refuses_a_near_miss_with_two_fouls_or_none(line, why):
    game = table(North="P9 B2 G1", East="P1 B1 G7", South="P3 B3 G2", tasks="G7:East")
    with pytest.raises(IllegalPlay, match=why):
        check_near_miss(game, Setup(game.tasks), cards(line), cards("G7"))


def test_a_dead_end_is_a_legal_start_of_the_near_miss_from_which_nothing_wins():
    is_before_the_foul = set()
    for game, loss in small_losses((), 60):
        demands = loss.conflict.demands
        near_miss = find_near_miss(game, demands, Budget())
        dead_end = near_miss and find_dead_end(game, demands, near_miss, Budget())
        if dead_end:
            line = [card for trick in near_miss.tricks for card in trick.cards]
            count, foul = len(dead_end.game.played), line.index(near_miss.foul.card)
            assert len(game.played) < count <= foul and list(dead_end.game.played) == line[:count]
            assert not any(wins(dead_end.game, demands))
            assert not any(reason.by_solver for reason in dead_end.reasons)
            is_before_the_foul.add(count < foul)
    assert is_before_the_foul == {True, False}


def test_a_dead_end_is_shown_with_its_hands_and_with_the_tasks_of_the_conflict_alone():
    game = read_game(EXAMPLES / "lost-by-one-discard.yaml")
    *_, stop, hands, steps = the_argument(game, solve(game))
    then = hands.game
    assert f"{then.turn} is to lead trick {len(then.tricks) + 1}" in str(stop.sentences[0])
    assert then.tricks and {task.card for task in then.tasks} == set(cards("P2 G9"))
    assert "no legal play wins" in str(steps.heading) and 0 < len(steps.steps) <= 7


def test_a_step_by_the_solver_is_true_and_is_about_lines_that_exist():
    checked = 0
    for game, loss in small_losses((), 250):
        conflict = loss.conflict
        need = forbidden_need(
            game, conflict, needs_of(game, conflict).of_cards, Inquiry(game), Budget()
        )
        lines = (
            list(wins(game, without(conflict.demands, need.card), to_the_end=True)) if need else ()
        )
        for line in lines:
            when = {card: n for n, trick in enumerate(line.tricks) for card in trick.cards}
            assert need.card not in when or any(
                when.get(card, 99) >= when[need.card] for card in need.gone_first
            )
        checked += bool(lines)
        assert lines or not need
    assert checked


def test_with_no_short_argument_people_see_a_near_miss_and_programs_keep_the_furthest_line(
    tmp_path,
):
    path = tmp_path / "game.yaml"
    path.write_text(NO_SHORT_ARGUMENT)
    data = json.loads(crew("solve", path, "--json").stdout)
    assert data["argument"] != "direct" and data["reasons"][-1]["by_solver"]
    assert {"kind", "trick", "seat", "tricks"} <= data["near_miss"].keys()
    assert ("furthest" in data) == (data["argument"] == "none")
    shown = crew("solve", path).stdout
    assert "A near miss" in shown and "Against the rules" in shown and "furthest" not in shown


@pytest.mark.parametrize(
    ("task", "token", "leaves_some"),
    [("East: B6", "", False), ("East: B6", "(1)", False), ("North: G1", "(1)", True)],
)
def test_a_near_miss_says_so_if_it_does_not_heed_a_token(tmp_path, task, token, leaves_some):
    path = tmp_path / "game.yaml"
    path.write_text(NO_SHORT_ARGUMENT.replace(task, task + token))
    shown = " ".join(crew("solve", path).stdout.split())
    assert "A near miss" in shown
    assert ("it ignores the rest of the order" in shown) == leaves_some
    assert "it leaves the rest of the mission aside" not in shown


def test_a_near_miss_says_so_if_it_leaves_a_task_aside(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(NO_SHORT_ARGUMENT.replace("East: B6", "East: B6, South: Y9"))
    shown = " ".join(crew("solve", path).stdout.split())
    assert "(it leaves the rest of the mission aside)" in shown


def test_a_task_that_is_done_is_not_said_to_be_left_aside(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(
        "hands: {North: P1259 B346 G2 Y58, East: P48 B12 G368 Y67 R1, South: B578 G5 Y249 R234,"
        " West: rest}\nmission: 17\ntasks: {West: P6, South: G3}\n"
        "played: R2 B9 P9 R1 R3 G9 Y8 G3 B5 G7 B6 B1 B4 B2 B8 G1 B7 G4 B3 P4"
    )
    shown = " ".join(crew("solve", path).stdout.split())
    assert "A near miss, made up by the solver Trick" in shown


def test_a_draw_that_has_happened_is_not_listed_as_a_demand():
    game = table(
        North="G9 P9 B1 B4",
        East="G1 P1 B2 B5",
        South="G2 P2 B3 B6",
        tasks="P9:East",
        rules="draw",
        draws={"North": "B1", "East": "B2", "South": "B3"},
        played="G9 G1 G2 P9",
    )
    assert Rule.DRAW in solve(game).conflict.rules
    lists = [
        block for block in SolveReport(game, Budget()).blocks() if isinstance(block, Sentences)
    ]
    (conflict,) = (block for block in lists if "cannot" in str(block.heading))
    assert [str(item) for item in conflict.sentences] == ["East wins pink 9."]


def test_a_task_that_only_shortens_the_argument_is_named_with_its_owner():
    game = "leader: North\nhands: {North: P2 B3 Y2, East: P1 Y6 Y8, South: P5 B5 R2}\n"
    printed = crew("solve", "-", stdin=game + "tasks: {East: P1, North: B5}").stdout
    assert "This cannot be done\n  - East wins pink 1.\n" in printed
    assert "steps below use more of the mission: North wins blue 5." in " ".join(printed.split())


def test_two_cards_that_could_each_win_but_not_both():
    game = table(
        Centre="B1 G2 Y3 Y4 Y7",
        North="P1 G1 Y2 R1 R3",
        East="P2 P6 Y1 Y6 R2",
        South="P3 P9 G4 G6 Y5",
        West="G3 G5 G7 G9 Y8",
        rules="two-ones-win",
        played="B1 G1 R2",
    )
    assert solve(game).argument.kind == "direct"
    assert "pink 1 has to win a trick of its own" in sentences(game)[-1]


def test_a_near_miss_where_only_the_draw_stands_in_the_way():
    game = table(
        North="P2 P9 G7",
        East="B3 G4 G8",
        JARVIS="P3 R4/B9",
        tasks="G7:North",
        rules="draw",
        draws={"North": "G7", "East": "G4", "JARVIS": "B9"},
        played="P2",
    )
    near_miss = solve(game).near_miss
    assert (near_miss.kind, near_miss.seat, near_miss.trick) == ("follow", "JARVIS", 1)


@pytest.mark.usefixtures("no_playing_out")
def test_a_seat_that_cannot_lead_a_suit_is_told_why():
    game = table(
        East="B2 B3 Y2", South="B5 B6 Y7", West="Y3 Y4 Y6", North="G1 G2 Y5", tasks="B2:West"
    )
    cause = "(East has to play blue 2 to that trick, and yellow 7 would beat yellow 6)"
    assert any(cause in sentence for sentence in sentences(game))


def test_nothing_can_fall_between_an_entry_and_its_task():
    hands = {"North": "B3 B4 G9 P6 P9", "East": "B7 G2 G7 P4 P7", "South": "B1 G1 P5 P8 R3"}
    assert sentences(table(**hands, tasks="B7:North:> B1:East:>> G2:South"))[-1] == (
        "So blue 7 would have to fall after pink 7 and before blue 1, and no trick lies between "
        "those two."
    )


def test_a_count_of_discards_names_the_card_that_limits_a_suit():
    hands = {"North": "B2 B9 G1 R1", "East": "B3 B6 B8 P5", "South": "G5 P7 P8 R2"}
    last = sentences(table(**hands, tasks="P8:South B9:East B6:North"))[-1]
    assert "(blue can be led only once without drawing blue 9, and it holds none)" in last


def test_a_low_task_is_in_the_way_because_its_seat_has_no_other_card_of_the_suit():
    hands = {"North": "B3 G5 P8", "East": "B9 P3 R1", "South": "G7 P2 P4"}
    text = by_the_rules_alone(table(**hands, tasks="B3:South:> G7:North:>> P3:East"))
    assert "pink 3 would go to the wrong seat (East has no other pink card to play)." in text


def test_the_idea_for_a_seat_that_needs_a_trick_names_none_of_the_cards_tried():
    hands = {"North": "B2 G9 P5", "East": "B1 G5 P4", "South": "B8 G2 G8"}
    loss = solve(table(**hands, rules="one-trick", roles={"chosen": "East"}))
    assert loss.idea == "Whichever card is tried, East ends up a trick short."


def test_a_missing_entry_among_many_cards_says_what_beats_the_highest_of_each_suit():
    hands = {"North": "B9 G6 P4 Y9 R2", "East": "G3 P2 P6 P9 Y8", "South": "B5 G2 P1 P3 Y1"}
    last = sentences(table(**hands, tasks="B5:East P1:South G3:North"))[-1]
    assert "no card to spare" in last and "pink 4 would beat pink 3" in last
    assert "would beat yellow 1" in last


def test_a_seat_that_may_not_take_a_trick_is_told_which_card_it_would_need():
    hands = {"North": "B4 P1", "East": "Y8 P2", "South": "B1 B8"}
    game = table(**hands, tasks="Y8:South B8:North", played="B4 Y8")
    assert sentences(game)[-1] == (
        "But South could take trick 1 only with blue 8, and blue 8 has to go to North."
    )


def test_a_twin_of_one_sentence_is_not_told_again():
    hands = {"North": "P1 P4 P5 P9", "East": "B3 G4 G5 P6", "South": "B1 G9 R1 R3"}
    reasons = solve(table(**hands, tasks="G5:East:> P1:North:>> P4:South")).reasons
    assert reasons[2].text.startswith(
        "If pink 6 gives East the lead (and likewise if blue 3 or green 4 gives East the lead), "
    )
    assert not any("blue 3 or green 4 gives" in reason.text for reason in reasons[3:])


def test_cases_on_the_winner_of_a_trick_do_not_say_that_it_may_be_any_seat():
    hands = {"North": "P4 G1 Y4", "East": "Y7 Y9 R1 R3", "South": "B9 Y6 R4"}
    game = table(**hands, tasks="G1:North Y7:South", played="P4")
    text = " ".join(reason.text for reason in solve(game).reasons)
    assert "If North wins trick 1, " in text and "can take trick" not in text


def test_a_card_that_is_only_the_safe_way_to_a_winner_is_not_called_the_only_way():
    hands = {"North": "P2 P5 P6 P7 P9", "East": "B7 B9 G5 G7 G9", "South": "B3 B4 B5 G6 P4"}
    text = " ".join(r.text for r in solve(table(**hands, tasks="P5:North B5:East")).reasons)
    assert "the mission survives that only if North plays pink 2" in text


def test_an_argument_that_uses_more_of_the_order_than_its_conflict_says_so():
    hands = {"North": "B4 G3 G5 P7", "East": "G2 G4 P1 P4", "South": "B1 B7 P2 R2"}
    loss = solve(table(**hands, tasks="P7:East:> P1:South:>> P4:East"))
    assert not loss.conflict.order and loss.argument.also_uses[-1] == cards("P7 P1")
    plain = solve(table(North="P1 P9", East="P2 P3", South="P4 P5", tasks="P9:East"))
    assert not plain.argument.also_uses


def test_the_seat_that_leads_next_is_named_once():
    first, second, *_ = solve(read_game(EXAMPLES / "lost-for-an-entry.yaml")).reasons
    assert (
        first.text == "South wins trick 1 and leads next; South then has only yellow and rockets."
    )
    assert second.text.startswith("On a yellow lead, ")


def test_with_one_trick_left_a_seat_is_not_said_to_be_locked_out_of_the_lead():
    game = table(North="G4", East="G9", South="B8", tasks="G9:South")
    assert by_the_rules_alone(game) == (
        "South has no card that beats the lead to the last trick, and needs green 9."
    )


def test_a_trick_that_is_owed_on_any_lead_is_named_before_the_cases():
    hands = {"North": "P2 B2 B3 B4", "East": "P5 P7 R2 R3", "South": "P4 P6 P8 B6"}
    game = table(**hands, rules="commander-first-and-last")
    owed, leads, *cases = solve(game).reasons
    assert owed.text == "The mission asks North to win trick 1."
    assert [case.depth for case in (owed, leads, *cases)] == [0, 0, 1, 1]


def test_a_seat_with_no_harmless_card_is_said_to_have_to_play_it():
    game = table(
        North="G7 Y1", East="G1 Y6", South="Y4 R1", tasks="Y4:East G1:South:omega", played="G7"
    )
    start = "East has to play green 1 to trick 1, though green 1 may "
    assert sentences(game)[0].startswith(start)


def test_a_seat_that_is_on_lead_too_early_is_not_said_to_lack_the_lead():
    game = table(North="P1 G5", East="P9 G8", South="Y1 Y2", tasks="P1:North")
    assert str(solve(game).argument.idea) == (
        "Pink 9 has to go before pink 1, and after that the lead cannot safely be with North."
    )


def test_a_near_miss_that_is_plainly_lost_only_late_has_no_dead_end():
    loss = solve(parse_game(NO_SHORT_ARGUMENT))
    assert loss.near_miss and not loss.dead_end


def test_a_spare_card_is_no_entry_for_the_last_trick():
    game = table(North="G8", East="G6", South="B4 R1", tasks="B4:South")
    assert by_the_rules_alone(game).endswith(
        "only the last trick is left, and South is not on lead."
    )


def test_a_trick_that_is_passed_over_says_why_no_task_is_won_in_it():
    hands = {"North": "P9 B1 Y1", "East": "B2 G1 G2", "South": "P1 Y5 Y6"}
    game = table(**hands, tasks="Y5:South:1 B2:North:2", played="P9")
    (trick,), _ = next(start(game).splits())
    assert (
        "(South has to play pink 1; it is too soon to win blue 2 there, as blue 2 may not come "
        "before yellow 5)"
    ) in str(clause(trick.fact))


def test_a_seat_on_lead_is_told_why_it_needs_the_lead_again():
    loss = solve(table(South="P2 G3", West="P3 Y3", North="G5 G6", East="B8 G4", tasks="P2:South"))
    assert loss.idea == (
        "Pink 3 has to go before pink 2, and after that the lead cannot safely be with South."
    )
    assert loss.reasons[1].text.startswith(
        "Pink 2 cannot be won at once, since pink 3, for one, has to go"
    )


@pytest.mark.usefixtures("usual_rules_only")
def test_the_main_idea_says_why_some_tasks_get_no_case():
    game = parse_game(
        "hands: {North: P5 B19 G13 Y138 R23, East: P1238 B48 G9 Y469, South: B27 G2678 Y27 R14,"
        " West: rest}\ntasks: {North: B5 P6, East: G3 P2, South: Y4 B2 Y7, West: Y6 Y5 P9}"
    )
    assert (
        "only pink 2, blue 2 or yellow 7 can be the last, as each of the rest" in solve(game).idea
    )


def test_a_leader_with_every_colour_is_said_to_have_no_rocket():
    colours = tuple(card.suit for card in cards("P1 B1 G1 Y1"))
    assert (
        str(clause(facts.Leads(7, ("East",), colours))) == "East leads trick 7, and has no rocket"
    )


def test_the_idea_does_not_tell_being_too_low_apart_from_not_winning_safely():
    game = parse_game(
        "mission: 41\nroles: {chosen: Centre}\n"
        "hands: {North: P6 B68 G27 Y379, East: P2589 B3 Y58 R4, South: P134 B59 G5 R23,"
        " West: P7 B127 G368 Y6, Centre: rest}"
    )
    idea = "Whatever is led to trick 1, Centre cannot safely take trick 1."
    assert str(solve(game).argument.idea) == idea


@pytest.mark.usefixtures("no_playing_out")
def test_the_order_of_the_rockets_is_no_addition_to_the_rule_that_sets_it():
    game = table(North="B8 R2", East="B6 R1", South="P2 G8", rules="rockets-in-order")
    loss = solve(game)
    assert loss.reasons[0].text == "Rocket 2 may not come before rocket 1."
    assert not loss.argument.also_uses


@pytest.mark.usefixtures("no_playing_out")
def test_a_trick_that_is_left_open_is_not_said_to_be_within_reach_of_every_seat():
    hands = {"North": "B2 B4 B6 B8", "East": "B1 B3 B9 G7", "South": "P2 P3 P4 B7"}
    reasons = solve(table(**hands, tasks="P3:South B2:North")).reasons
    assert reasons[1].text == "Whoever wins trick 1 leads next (South has to play blue 7)."


def test_a_proof_that_is_nearly_short_earns_a_longer_search():
    game = parse_game(
        "hands: {North: P37 B58 G1 Y5 R34, East: P6 B17 G3789 Y3, South: P258 B29 G4 Y8 R2,"
        " West: P14 G6 Y12679, Centre: rest}\n"
        "tasks: {East: G5 B1, North: P9 Y4, West: Y2, South: G2 B7, Centre: Y7}"
    )
    loss = solve(game)
    assert loss.argument.kind == "direct" and len(loss.reasons) <= 15


def test_a_count_of_tricks_allows_for_a_card_that_goes_in_the_trick_under_way():
    shedding = facts.Shedding(cards("P2 P3 P5"), (), (facts.Stint(Suit.BLUE, 2, ()),), 2, (), True)
    assert str(tricks_to_shed(shedding)) == (
        "getting rid of what is left of pink 2, pink 3 and pink 5 takes at least 2 tricks"
    )


def test_a_task_that_the_steps_name_only_as_a_card_is_not_said_to_be_used():
    hands = {"North": "P3 P6 B2 B6 B7", "East": "P1 P4 P5 B3 B4", "South": "B5 G4 G6 R1 R2"}
    loss = solve(table(**hands, tasks="P4:South B4:East P6:East B3:South P5:North"))
    assert "blue 3 or blue 4" in loss.reasons[0].text
    assert (loss.conflict.tasks, loss.argument.also_uses) == (cards("P6"), cards("P5"))


def test_cases_are_twins_wherever_their_cards_stand_in_a_list():
    hands = {"North": "P1 P2 B7 G9 R1", "East": "P7 B2 B3 B6 R2", "South": "P3 P5 B9 R3 R4"}
    game = table(**hands, tasks="P7:East B7:North B3:East G9:East B2:South")
    assert [each.split(", ")[0] for each in sentences(game)[3:]] == [
        "If pink 7 gives East the lead (and likewise if rocket 2 gives East the lead)",
        "If blue 2 gives East the lead (and likewise if blue 6 gives East the lead)",
    ]


def test_a_seat_that_is_short_of_harmless_cards_is_told_which_are_gone():
    hands = {"North": "B5 B8 G1 G4 G6", "East": "P9 B1 G7 R1 R3", "South": "P5 B4 B9 G5 G8"}
    *_, last = sentences(table(**hands, tasks="G6:East:1 P5:South:2 B8:North"))
    assert "since pink 9 and green 7 have to be gone by then, and rocket 1 or rocket 3" in last


def test_a_card_is_called_gone_only_where_a_step_has_shown_that():
    hands = {"North": "P9 B5 B6 B9 R3", "East": "P3 P5 B1 B4 R4", "South": "P1 P6 P8 B7 G9"}
    (only,) = sentences(table(**hands, tasks="B9:North P5:East P6:South P3:South P8:South"))
    assert "to play to them, since pink 9, blue 9 or rocket 3 would spoil them" in only


def test_too_many_tasks_are_told_why_they_share_no_trick():
    game = table(North="P9 B1", East="B9 G1", South="G9 P1", tasks="P1:North B1:East G1:South")
    assert [reason.text for reason in before_pruning(game)] == [
        "Pink 1, blue 1 and green 1 need a trick each (any two of them go to different seats or "
        "lie in one hand), and only 2 tricks are left."
    ]


def test_a_card_that_may_not_win_is_said_to_be_forced():
    game = table(South="Y2 P1", North="Y4 Y7", East="Y9 P4", rules="no-nines", played="Y2")
    assert sentences(game)[0] == (
        "East has to play yellow 9 to trick 1, and yellow 9 may not win a trick."
    )


def test_a_first_win_names_the_high_card_that_is_the_task_of_another():
    game = table(East="B1 B3 G1", North="B2 B4 P1", South="B7 G2 G3", tasks="B7:North B4:East")
    root = start(game)
    root.store.add_trick(Card.B7.number, game.seats.index("North"))
    root.store.add_trick(Card.B4.number, game.seats.index("East"))
    fact = first_win_of(root.store, game.seats.index("North"))
    assert str(clause(fact)).endswith("only with blue 2 (blue 4 has to go to East)")


def test_a_lemma_does_not_repeat_a_long_list_of_tasks():
    hands = {"North": "P1 B1 G1 Y1", "East": "P2 B2 G2 Y2", "South": "P3 B3 G3 Y3"}
    game = table(**hands, tasks="P1:North B1:East G1:South Y1:North")
    need = SimpleNamespace(card=Card.P1, gone_first=cards("P2 P3"))
    words = str(_lemma(game, Conflict.of(demands_of(game)), need))
    assert words.startswith("There are lines that do all the rest, but the solver proves that")


def test_two_seats_that_could_lead_to_the_last_trick_are_both_not_on_lead():
    game = table(North="G8", East="B2", South="B4", tasks="B4:South")
    fact = facts.Entries(Card.B4, game.seats[1:], (), is_last_trick=True)
    assert str(clause(fact)) == "only the last trick is left, and East and South are not on lead"
