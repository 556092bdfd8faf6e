"""Statements about a line, as constraints that make them true or false."""

from crew_solver.engines.model.formula import Literal
from crew_solver.engines.model.variables import Play
from crew_solver.game.cards import Card
from crew_solver.game.statements import Earlier, FallsOn, RoundsBefore, Statement, Winners


def impose(play: Play, statement: Statement, truth: bool) -> None:
    formula = play.formula
    if isinstance(statement, Winners):
        wins = [won for card in statement.cards for won in play.card_wins(card)]
        formula.count(wins, *((statement.count, len(wins)) if truth else (0, statement.count - 1)))
        return
    if isinstance(statement, Earlier):
        holds = formula.all_of(*(_earlier(play, card, statement.card) for card in statement.cards))
    elif isinstance(statement, FallsOn):
        holds = formula.any_of(
            play.falls(statement.card)[r] for r in play.rounds_of[statement.suit]
        )
    elif isinstance(statement, RoundsBefore):
        past = sum(trick.cards[0].suit is statement.suit for trick in play.position.tricks)
        falls, needed = play.falls(statement.card), statement.count - past
        last = play.rounds_of[statement.suit][needed - 1 : needed]
        holds = formula.any_of(
            falls
            if needed <= 0
            else (formula.all_of(falls[r], play.before[a][r]) for a in last for r in play.rounds)
        )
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
