"""The cards that a problem wants played before another, in the form that suits the models.

Mostly a seat has to run out of a suit. Then it does not matter which of those cards falls when.
"""

from typing import NamedTuple

from crew_solver.game.cards import Card, Suit, of_suit
from crew_solver.game.problem import Problem


class Void(NamedTuple):
    """All of a seat's cards of a suit."""

    seat: str
    suit: Suit
    length: int


def going_first(problem: Problem) -> list[tuple[Card | Void, Card]]:
    """The pairs of `strictly_before`, with one pair for the cards that make up a void."""
    position, pairs = problem.position, problem.strictly_before
    if not pairs or problem.with_signal or position.draw_ahead:
        return list(pairs)
    holders = position.holders()
    found: list[tuple[Card | Void, Card]] = []
    for early, late in pairs:
        holding = of_suit(position.cards_of(holders[early]), early.suit)
        is_whole = all((card, late) in pairs for card in holding)
        found.append((Void(holders[early], early.suit, len(holding)) if is_whole else early, late))
    return list(dict.fromkeys(found))


def cards_to_track(problem: Problem) -> frozenset[Card]:
    """Those of which it matters in which trick they fall."""
    ordered = (each for pair in going_first(problem) for each in pair if isinstance(each, Card))
    return problem.named_cards.union(ordered)
