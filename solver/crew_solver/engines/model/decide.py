"""Builds the model, and reads the line out of a solution."""

from collections.abc import Mapping

from crew_solver.engines.model import late_cards, tricks
from crew_solver.engines.model.backend import Assignment, solve
from crew_solver.engines.model.formula import Formula
from crew_solver.engines.model.goals import GoalConstraints
from crew_solver.engines.model.holdings import Holding
from crew_solver.engines.model.statements import impose
from crew_solver.engines.model.variables import Play
from crew_solver.game.cards import Card
from crew_solver.game.game import Direction, Distress
from crew_solver.game.problem import Problem, Solution
from crew_solver.game.statements import Statement, cards_about

RULES = (
    tricks.every_card_goes_somewhere,
    tricks.one_card_from_each_seat,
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
)


def decide(
    problem: Problem, deadline: float, statements: Mapping[Statement, bool] | None = None
) -> Solution | None:
    """A line to the final trick in which the statements are true or false as asked; or None."""
    statements = statements or {}
    if not (problem.variants[0].goals or problem.table or problem.may_signal or statements):
        return Solution(problem.variants[0], (), {})
    play = Play(Formula(), problem, [card for each in statements for card in cards_about(each)])
    goals = GoalConstraints(play)
    for rule in RULES:
        rule(play)
    for statement, truth in statements.items():
        impose(play, statement, truth)
    holds = solve(play.formula, deadline)
    return _solution(play, goals, holds) if holds else None


def _solution(play: Play, goals: GoalConstraints, holds: Assignment) -> Solution:
    problem, holdings = play.problem, play.holdings

    def picked(by_seat: dict[str, Holding]) -> dict[str, Card]:
        return {s: card for s, cards in by_seat.items() for card in cards if holds(cards[card])}

    variant = next(
        v for v, chosen in zip(problem.variants, goals.chosen, strict=True) if holds(chosen)
    )
    owners = {
        card: play.seats[[*map(holds, takers)].index(True)] for card, takers in goals.owners.items()
    }
    distress = None
    if problem.may_signal:
        direction = Direction.LEFT if holds(holdings.leftwards) else Direction.RIGHT
        distress = Distress(direction, picked(holdings.passes))
    draws = picked(holdings.loses) if problem.draws_open else None
    return Solution(variant, _cards(play, holds), owners, distress, draws)


def _cards(play: Play, holds: Assignment) -> list[Card]:
    discards = {
        seat: [card for card, discarded in cards.items() if holds(discarded)]
        for seat, cards in play.discarded.items()
    }
    used = [r for r in play.rounds if holds(play.used[r])]
    line, leader = [], play.position.leader
    for r in sorted(used, key=lambda r: sum(holds(play.before[a][r]) for a in used)):
        for seat in play.position.from_seat(leader):
            card = next((c for c, row in play.plays[seat].items() if holds(row[r])), None)
            if card is None:
                card = next(c for c in discards[seat] if holds(play.discards[seat][c.suit][r]))
                discards[seat].remove(card)
            line.append(card)
        leader = next(seat for seat in play.seats if holds(play.wins[seat][r]))
    return line
