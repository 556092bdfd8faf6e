"""Clauses on the cards that have to fall on other suits."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from crew_solver.analysis.reasons.words.parts import (
    apart_from_kept,
    cards_in_the_way,
    counted_discards,
    kept_apart,
    some_of,
    with_causes,
    worded_rounds,
)
from crew_solver.analysis.reasons.words.rounds import few_to_follow_with
from crew_solver.game.cards import SUITS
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
                "as {seats} must discard {suit:all}, no seat has a card left for a {suit} trick, "
                "so that suit can never be led",
                seats=seats,
                suit=suit,
            )
        case facts.FewerRounds(suit, rounds, seats):
            return say_count(
                "as {seats} must discard {suit:all}, no seat has more than one card left for "
                "{suit} tricks, so there is at most one such trick in all",
                "as {seats} must discard {suit:all}, no seat has more than {count} cards left for "
                "{suit} tricks, so there are at most {count} such tricks in all",
                rounds,
                seats=seats,
                suit=suit,
            )
        case facts.FewToFollowWith():
            return few_to_follow_with(fact)
        case facts.DrainedByDiscards():
            return rounds_for_discards([fact])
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


def discards_of_seats(needs: Sequence[facts.MustDiscard]) -> Phrase:
    """They are all held up by the same few rounds of one suit."""
    first = needs[0]
    clauses = [
        say("{seat} has to discard {cards}", seat=need.seat, cards=some_of(need.cards, need.count))
        for need in needs
    ]
    return say(
        "before {card}, {clauses}, since {rounds}",
        clauses=kept_apart(clauses),
        card=first.card,
        rounds=worded_rounds(first.cards[0].suit, first.chances),
    )


def discards_for_a_void(void: Phrase, need: facts.MustDiscard) -> Phrase:
    return say(
        "{void}, and for that it has to discard {cards}, since {rounds}",
        void=void,
        cards=some_of(need.cards, need.count),
        rounds=worded_rounds(need.cards[0].suit, need.chances),
    )


def rounds_for_discards(drains: Sequence[facts.DrainedByDiscards]) -> Phrase:
    """They are all about the discards of one seat before one card."""
    first = drains[0]
    need = say_count(
        "{seat} needs a discard before {card}",
        "{seat} needs at least {count} discards before {card}",
        first.needed,
        seat=first.shedder,
        card=first.card,
    )
    if len(drains) > 1:
        outlets = {outlet.suit: outlet for each in drains for outlet in each.elsewhere}
        limit = say("can get at most {shares}", shares=_by_suit(outlets.values()))
    elif first.elsewhere:
        limit = say(
            "apart from {suit:all} can get at most {shares}",
            suit=first.suit,
            shares=_by_suit(first.elsewhere),
        )
    else:
        limit = say("only {suit:all} can give it any", suit=first.suit)
    in_the_way = [cards for each in drains for cards in each.in_the_way]
    return say(
        "{need} and {limit}, so {results:list}",
        need=need,
        limit=with_causes(limit, cards_in_the_way(in_the_way)),
        results=list(map(_rounds_first, drains)),
    )


def _rounds_first(drain: facts.DrainedByDiscards) -> Phrase:
    clause = say_count(
        "a {suit} trick comes first, which leaves {seats} out of {suit:all}",
        "{count} {suit} tricks come first, which leaves {seats} out of {suit:all}",
        drain.rounds,
        suit=drain.suit,
        seats=drain.seats,
    )
    return apart_from_kept(clause, drain.kept)


def _by_suit(outlets: Iterable[facts.Outlet]) -> list[Phrase]:
    return [
        say("{count} on {suit:all}", count=facts.discards_from([outlet]), suit=outlet.suit)
        for outlet in sorted(outlets, key=lambda outlet: SUITS.index(outlet.suit))
    ]
