"""Statements about a line, as constraints that make them true or false."""

from crew_solver.engines.model.formula import Literal
from crew_solver.engines.model.variables import Variables
from crew_solver.game.cards import Card
from crew_solver.game.statements import Earlier, FallsOn, RoundsBefore, Statement, Winners


def impose(variables: Variables, statement: Statement, truth: bool) -> None:
    formula = variables.formula
    if isinstance(statement, Winners):
        wins = [won for card in statement.cards for won in variables.card_wins(card)]
        formula.add_count(
            wins, *((statement.count, len(wins)) if truth else (0, statement.count - 1))
        )
        return
    if isinstance(statement, Earlier):
        holds = formula.all_of(
            *(_earlier(variables, card, statement.card) for card in statement.cards)
        )
    elif isinstance(statement, FallsOn):
        holds = formula.any_of(
            variables.falls(statement.card)[r] for r in variables.rounds_of[statement.suit]
        )
    elif isinstance(statement, RoundsBefore):
        past = sum(trick.cards[0].suit is statement.suit for trick in variables.position.tricks)
        falls, needed = variables.falls(statement.card), statement.count - past
        last = variables.rounds_of[statement.suit][needed - 1 : needed]
        holds = formula.any_of(
            falls
            if needed <= 0
            else (
                formula.all_of(falls[r], variables.before[a][r])
                for a in last
                for r in variables.rounds
            )
        )
    else:
        falls = variables.falls(statement.card)
        holds = formula.any_of(
            formula.all_of(falls[r], rows[card][r])
            for card in statement.cards
            for rows in variables.wins_with.values()
            if card in rows
            for r in variables.rounds
        )
    formula.add_clause(holds if truth else ~holds)


def _earlier(variables: Variables, early: Card, late: Card) -> Literal:
    """Both are played, and `early` in an earlier round."""
    formula, first, second = variables.formula, variables.falls(early), variables.falls(late)
    holds = formula.new()
    formula.add_clause(~holds, *first)
    formula.add_clause(~holds, *second)
    for a in variables.rounds:
        for b in variables.rounds:
            formula.add_clause(~first[a], ~second[b], ~holds, variables.before[a][b])
            formula.add_clause(~first[a], ~second[b], holds, ~variables.before[a][b])
    return holds
