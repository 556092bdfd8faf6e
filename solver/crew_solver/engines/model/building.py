"""Puts a model together: the variables of play, the goals, and the rules."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from crew_solver.engines.model import what_if
from crew_solver.engines.model.by_round import late_cards
from crew_solver.engines.model.by_round import rules as round_rules
from crew_solver.engines.model.by_round.variables import ByRound
from crew_solver.engines.model.by_trick import rules as trick_rules
from crew_solver.engines.model.by_trick.variables import ByTrick
from crew_solver.engines.model.formula import Formula, Literal
from crew_solver.engines.model.goals import GoalConstraints
from crew_solver.engines.model.play import Play
from crew_solver.engines.model.question import Question
from crew_solver.game.problem import Problem, Solution
from crew_solver.game.setup import Direction

Builder = Callable[[Formula, Problem, Direction | None, Literal], Question]
AnyPlay = TypeVar("AnyPlay", bound=Play)

_FEW_TRICKS = 8

_RULES_BY_ROUND = (
    round_rules.every_card_goes_somewhere,
    round_rules.one_card_from_each_seat,
    round_rules.a_signal_changes_the_lengths,
    round_rules.the_best_card_wins,
    round_rules.the_first_lead,
    round_rules.a_seat_that_leads_out_of_turn_has_the_suit,
    round_rules.the_table_stands,
    round_rules.touching_cards_go_in_order,
    round_rules.follow_the_led_suit,
    round_rules.rounds_keep_their_order,
    round_rules.early_rounds_stay_early,
    round_rules.no_circle_of_rounds,
    round_rules.the_winner_leads_next,
    late_cards.a_cover_goes_first,
    late_cards.the_draw_follows_the_first_trick,
    what_if.at_most_one_foul,
)

_RULES_BY_TRICK = (
    trick_rules.every_card_goes_somewhere,
    trick_rules.one_card_from_each_seat,
    trick_rules.the_leader_sets_the_suit,
    trick_rules.the_table_stands,
    trick_rules.the_best_card_wins,
    trick_rules.the_best_card_wins_for_its_holder,
    trick_rules.follow_the_led_suit,
    trick_rules.jarvis_plays_what_is_face_up,
    what_if.at_most_one_foul,
)


def by_round(
    formula: Formula, problem: Problem, direction: Direction | None, asked: Literal
) -> Question:
    return _constrained(ByRound(formula, problem, direction), _RULES_BY_ROUND, asked)


def by_trick(
    formula: Formula, problem: Problem, direction: Direction | None, asked: Literal
) -> Question:
    return _constrained(ByTrick(formula, problem, direction), _RULES_BY_TRICK, asked)


def _constrained(
    play: AnyPlay, rules: Iterable[Callable[[AnyPlay], None]], asked: Literal
) -> Question:
    """The question comes first, since a rule may build on the variables that it asks for."""
    question = Question(GoalConstraints(play), play.problem, asked)
    for rule in rules:
        rule(play)
    return question


def builders_for(problem: Problem) -> list[Builder]:
    """Those that know all that the problem has. The likelier to be quick comes first."""
    if problem.position.draw_ahead:
        return [by_round]
    lengths_may_change = problem.with_signal or problem.position.face_down
    if lengths_may_change or problem.position.tricks_left <= _FEW_TRICKS:
        return [by_trick, by_round]
    return [by_round, by_trick]


def first_line(
    problem: Problem, line_for: Callable[[Direction | None], Solution | None]
) -> Solution | None:
    """From as many models as the problem needs: none if it asks nothing, and two for a signal.

    One model for both directions of a signal is slower than one for each.
    """
    asks_more = problem.table or problem.with_signal or problem.strictly_before
    if not problem.variants[0].goals and not asks_more:
        return Solution(problem.variants[0], (), {})
    for direction in tuple(Direction) if problem.with_signal else (None,):
        if solution := line_for(direction):
            return solution
    return None
