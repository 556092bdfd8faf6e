"""Clauses on which cards are played before which."""

from collections.abc import Sequence
from typing import assert_never

from crew_solver.game.cards import in_order
from crew_solver.prover import facts
from crew_solver.wording import Phrase, say


def order_clause(fact: facts.OrderFact) -> Phrase:
    match fact:
        case facts.Ordered():
            return order_clauses([fact])[0]
        case facts.KeptForTheEnd(card):
            return say("{cards} has to be kept for the last trick", cards=card)
        case facts.Covered(card, cover):
            return say(
                "{card} lies face down until {cover} has been played", card=card, cover=cover
            )
        case facts.Drawn(gains):
            drawn = [say("{seat} {card}", seat=seat, card=card) for seat, card in gains]
            return say(
                "a card that is drawn was not played in trick 1, so count it in the hand that it "
                "goes to: {drawn}",
                drawn=drawn,
            )
        case facts.Circle(early, late, True):
            return say(
                "each of {cards} would have to be played before the other", cards=[early, late]
            )
        case facts.Circle(early, late):
            return say(
                "{early} would have to be gone before {late}, and yet be kept until then",
                early=early,
                late=late,
            )
        case facts.NothingBetween(card, entry, later):
            return say(
                "{card} would have to fall after {entry} and before {later}, and no trick lies "
                "between those two",
                card=card,
                entry=entry,
                later=later,
            )
        case facts.CannotShare(cards, True):
            return say(
                "{cards} would have to fall in one trick, and they are in one hand", cards=cards
            )
        case facts.CannotShare(cards):
            return say(
                "{cards} would have to fall in one trick, and they go to different seats",
                cards=cards,
            )
        case facts.NeededTwice():
            return _needed_twice(fact)
        case _:
            assert_never(fact)


def order_clauses(given: Sequence[facts.Ordered]) -> list[Phrase]:
    """From the first card to the last, and without a pair that two others imply."""
    pairs = [(fact.early, fact.late) for fact in given]
    for early, late in list(pairs):
        if any((early, between) in pairs for between, last in pairs if last is late):
            pairs.remove((early, late))
    clauses = []
    while pairs:
        waiting = {late for _, late in pairs}
        first = next((early for early, _ in pairs if early not in waiting), pairs[0][0])
        later = in_order(late for early, late in pairs if early is first)
        clauses.append(say("{late} may not come before {early}", early=first, late=later))
        pairs = [pair for pair in pairs if pair[0] is not first]
    return clauses


def _needed_twice(fact: facts.NeededTwice) -> Phrase:
    if fact.needed in fact.cards:
        (other,) = (card for card in fact.cards if card is not fact.needed)
        return say(
            "{card} would have to fall in the trick of {other}, and it needs a trick of its own",
            card=fact.needed,
            other=other,
        )
    return say(
        "{card} is needed twice, since {cards} cannot share a trick",
        card=fact.needed,
        cards=fact.cards,
    )
