"""Statements about a line, as constraints that make them true or false."""

from crew_solver.engines.model.formula import Literal
from crew_solver.engines.model.variables import Play
from crew_solver.game.cards import Card
from crew_solver.game.statements import Earlier, Statement, Winners


def impose(play: Play, statement: Statement, truth: bool) -> None:
    formula = play.formula
    if isinstance(statement, Winners):
        wins = [won for card in statement.cards for won in play.card_wins(card)]
        formula.count(wins, *((statement.count, len(wins)) if truth else (0, statement.count - 1)))
        return
    if isinstance(statement, Earlier):
        holds = formula.all_of(*(_earlier(play, card, statement.card) for card in statement.cards))
    else:
        falls = play.falls(statement.card)
        holds = formula.any_of(
            formula.all_of(falls[r], rows[card][r])
            for card in statement.cards
            for rows in play.wins_with.values()
            if card in rows
            for r in play.rounds
        )
    formula.either(holds if truth else ~holds)


def _earlier(play: Play, early: Card, late: Card) -> Literal:
    """Both are played, and `early` in an earlier round."""
    formula, first, second = play.formula, play.falls(early), play.falls(late)
    holds = formula.new()
    formula.either(~holds, *first)
    formula.either(~holds, *second)
    for a in play.rounds:
        for b in play.rounds:
            formula.either(~first[a], ~second[b], ~holds, play.before[a][b])
            formula.either(~first[a], ~second[b], holds, ~play.before[a][b])
    return holds
