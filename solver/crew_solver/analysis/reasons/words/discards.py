"""Clauses on the cards that have to fall on other suits."""

from typing import assert_never

from crew_solver.analysis.reasons.words.parts import (
    cards_in_the_way,
    counted_discards,
    some_of,
    with_causes,
    worded_rounds,
)
from crew_solver.prover import facts
from crew_solver.wording import Phrase, say, say_count


def discard_clause(fact: facts.DiscardFact) -> Phrase:
    match fact:
        case facts.MustDiscard(seat, cards, count, card, chances):
            return say(
                "{seat} has to discard {cards} before {card}, since {rounds}",
                seat=seat,
                cards=some_of(cards, count),
                card=card,
                rounds=worded_rounds(cards[0].suit, chances),
            )
        case facts.FewerRounds(suit, 0, seats):
            return say(
                "apart from what {seats} must discard no seat has a {suit} card, so that suit can "
                "never be led",
                seats=seats,
                suit=suit,
            )
        case facts.FewerRounds(suit, rounds, seats):
            return say_count(
                "apart from what {seats} must discard no seat has more than one {suit} card, so "
                "there is at most one {suit} trick in all",
                "apart from what {seats} must discard no seat has more than {count} {suit} cards, "
                "so there are at most {count} {suit} tricks in all",
                rounds,
                seats=seats,
                suit=suit,
            )
        case facts.DrainedByDiscards():
            return _drained(fact)
        case facts.TooManyDiscards(seat, card, chances):
            when = say("before {card}", card=card) if card else say("in the whole game")
            return say_count(
                "{seat} needs a discard {when}, for {suits:all}, and {discards}",
                "{seat} needs {count} discards {when}, for {suits:all}, and {discards}",
                chances.spent,
                seat=seat,
                when=when,
                suits=chances.spent_on,
                discards=counted_discards(chances),
            )
        case _:
            assert_never(fact)


def _drained(fact: facts.DrainedByDiscards) -> Phrase:
    need = say_count(
        "{seat} needs a discard before {card}",
        "{seat} needs at least {count} discards before {card}",
        fact.needed,
        seat=fact.shedder,
        card=fact.card,
    )
    if fact.elsewhere:
        limit = say(
            "suits other than {suit:all} give it at most {count}",
            suit=fact.suit,
            count=fact.elsewhere,
        )
    else:
        limit = say("only {suit:all} can give it any", suit=fact.suit)
    return say_count(
        "{need} and {limit}, so a {suit} trick comes first, which leaves {seats} with none",
        "{need} and {limit}, so {count} {suit} tricks come first, which leaves {seats} with none",
        fact.rounds,
        need=need,
        limit=with_causes(limit, cards_in_the_way(fact.in_the_way)),
        suit=fact.suit,
        seats=fact.seats,
    )
