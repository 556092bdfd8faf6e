"""Builds the model, and reads the line out of a solution."""

from crew_solver.budget import Budget
from crew_solver.engines.model import late_cards, tricks, what_if
from crew_solver.engines.model.backend import Assignment, solve
from crew_solver.engines.model.formula import Formula
from crew_solver.engines.model.goals import GoalConstraints
from crew_solver.engines.model.holdings import Holding
from crew_solver.engines.model.variables import Variables
from crew_solver.game.cards import Card
from crew_solver.game.problem import Problem, Solution
from crew_solver.game.setup import Direction, Distress

RULES = (
    tricks.every_card_goes_somewhere,
    tricks.one_card_from_each_seat,
    tricks.a_signal_changes_the_lengths,
    tricks.the_best_card_wins,
    tricks.the_first_lead,
    tricks.the_table_stands,
    tricks.touching_cards_go_in_order,
    tricks.follow_the_led_suit,
    tricks.rounds_keep_their_order,
    tricks.no_circle_of_rounds,
    tricks.the_winner_leads_next,
    late_cards.a_cover_goes_first,
    late_cards.the_draw_follows_the_first_trick,
    what_if.at_most_one_foul,
    what_if.some_cards_go_first,
)


def decide(problem: Problem, budget: Budget) -> Solution | None:
    """A line to the final trick, or None if there is none."""
    asks_more = problem.table or problem.with_signal or problem.strictly_before
    if not problem.variants[0].goals and not asks_more:
        return Solution(problem.variants[0], (), {})
    # One model for both directions of a signal is slower than one for each.
    for direction in tuple(Direction) if problem.with_signal else (None,):
        if solution := _decide(problem, direction, budget):
            return solution
    return None


def _decide(problem: Problem, direction: Direction | None, budget: Budget) -> Solution | None:
    variables = Variables(Formula(), problem, direction)
    goals = GoalConstraints(variables)
    for rule in RULES:
        rule(variables)
    holds = solve(variables.formula, budget)
    return _solution(variables, goals, holds) if holds else None


def _solution(variables: Variables, goals: GoalConstraints, holds: Assignment) -> Solution:
    problem, holdings = variables.problem, variables.holdings

    def picked(by_seat: dict[str, Holding]) -> dict[str, Card]:
        return {s: card for s, cards in by_seat.items() for card in cards if holds(cards[card])}

    variant = next(
        v for v, chosen in zip(problem.variants, goals.chosen, strict=True) if holds(chosen)
    )
    owners = {
        card: variables.seats[list(map(holds, takers)).index(True)]
        for card, takers in goals.owners.items()
    }
    distress = Distress(holdings.direction, picked(holdings.passes)) if holdings.direction else None
    draws = picked(holdings.loses) if problem.draws_open else None
    return Solution(variant, _cards(variables, holds), owners, distress, draws)


def _cards(variables: Variables, holds: Assignment) -> list[Card]:
    discards = {
        seat: [card for card, discarded in cards.items() if holds(discarded)]
        for seat, cards in variables.discarded.items()
    }
    used = [r for r in variables.rounds if holds(variables.used[r])]
    line, leader = [], variables.position.leader
    for r in sorted(used, key=lambda r: sum(holds(variables.before[a][r]) for a in used)):
        if not holds(variables.follows[leader][r]):  # Another seat leads out of turn.
            leader = next(seat for seat in variables.seats if holds(variables.follows[seat][r]))
        for seat in variables.position.from_seat(leader):
            card = next((c for c, row in variables.plays[seat].items() if holds(row[r])), None)
            if card is None:
                card = next(c for c in discards[seat] if holds(variables.discards[seat][c.suit][r]))
                discards[seat].remove(card)
            line.append(card)
        leader = next(seat for seat in variables.seats if holds(variables.wins[seat][r]))
    return line
