"""Two cases that differ only in which of two cards they are about, such as two low entries."""

from collections.abc import Set
from dataclasses import astuple

from crew_solver.game.cards import Card
from crew_solver.prover import facts
from crew_solver.prover.proof import Case


def are_twins(one: Case, other: Case) -> bool:
    """Both are proved. This decides only whether the second is worth telling."""
    cards = {_subject(one), _subject(other)} - {None}
    if len(cards) < 2 or len(one.proof.facts) != len(other.proof.facts):
        return False
    return _outline(one, cards) == _outline(other, cards)


def _subject(case: Case) -> Card | None:
    match case.supposition:
        case (
            facts.IfWins(card)
            | facts.IfPlays(card=card)
            | facts.IfOrder(card)
            | facts.IfLast(card)
            | facts.IfSaves(cards=(card,))
        ):
            return card
        case _:
            return None


def _outline(case: Case, cards: Set[Card | None]) -> set[object]:
    return {(type(fact), _blanked(astuple(fact), cards)) for fact in case.proof.facts}


def _blanked(value: object, cards: Set[Card | None]) -> object:
    """With a blank in place of each of the cards."""
    if not isinstance(value, tuple):
        return None if value in cards else value
    if all(isinstance(part, Card) for part in value):  # Their order is only that of the deck.
        return len(value), frozenset(value) - cards
    return tuple(_blanked(part, cards) for part in value)
