"""Ranks the picks of a draft by what the seat that picks can see."""

from crew_solver.analysis.advice.choosing import DEFAULT_EFFORT, Chooser
from crew_solver.analysis.advice.decisions import Kind, decisions_of
from crew_solver.budget import Budget
from crew_solver.game.cards import Card
from crew_solver.game.game import Game
from crew_solver.knowledge.knowledge import Knowledge


def pick_rates(game: Game, seat: str, budget: Budget) -> dict[Card, float]:
    """For each task on offer, the best first: the share of playouts won if the seat takes it."""
    known = Knowledge.of(game, seat)
    rates = {}
    for decision in decisions_of(known):
        if decision.kind is Kind.PICK and not budget.is_spent:
            tried = Chooser(known, 0, DEFAULT_EFFORT, budget).compare(decision, decision.options)
            tried.sort(key=lambda each: -each.rate())
            rates = {Card(str(each.option)): each.rate() for each in tried}
    return rates
