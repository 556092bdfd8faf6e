"""Clauses on which cards are played before which."""

from typing import assert_never

from crew_solver.prover import facts
from crew_solver.wording import Phrase, say


def order_clause(fact: facts.OrderFact) -> Phrase:
    match fact:
        case facts.Ordered(early, late):
            return say("{late} may not come before {early}", early=early, late=late)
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
