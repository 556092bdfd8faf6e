"""Clauses on cards that may not win a trick, and that block each other."""

from typing import assert_never

from crew_solver.analysis.reasons.words.parts import with_causes
from crew_solver.analysis.reasons.words.stuck import too_long
from crew_solver.game.cards import Card
from crew_solver.prover import facts
from crew_solver.wording import Phrase, say, say_count


def nine_clause(fact: facts.NineFact) -> Phrase:
    match fact:
        case facts.NinesWait(rounds):
            return say_count(
                "{cards} has to be discarded or trumped, and until it is played {limits} (one "
                "more round would draw it)",
                "{cards} have to be discarded or trumped, and until the first of them is played "
                "{limits} (one more round would draw the 9)",
                len(rounds),
                cards=list(dict(rounds)),
                limits=[_limit(card, count) for card, count in rounds],
            )
        case facts.NeverDiscards():
            return _never_discards(fact)
        case facts.NeverTrumped():
            return _never_trumped(fact)
        case facts.NineWins(cards, may_be_left_over):
            clause = say_count(
                "{cards} wins a trick when it is played, which the mission does not allow",
                "the first of {cards} to be played wins a trick, which the mission does not allow",
                len(cards),
                cards=cards,
            )
            if may_be_left_over:
                return with_causes(clause, [say("only one card is left over")])
            return clause
        case _:
            assert_never(fact)


def _limit(card: Card, rounds: int) -> Phrase:
    if not rounds:
        return say("{suit:all} cannot be led", suit=card.suit)
    return say_count(
        "{suit:all} can be led only once",
        "{suit:all} can be led at most {count} times",
        rounds,
        suit=card.suit,
    )


def _never_discards(fact: facts.NeverDiscards) -> Phrase:
    if not fact.to_trump:
        return say(
            "until then {seat} can follow to every lead, so it gets no discard", seat=fact.seat
        )
    card, holder, rounds = fact.to_trump
    return say(
        "until then {seat} gets no discard: it can fail to follow only if {suit:all} is led "
        "{count} times, and that would draw {holder}'s {card}, which nobody else can trump",
        seat=fact.seat,
        suit=card.suit,
        count=rounds,
        holder=holder,
        card=card,
    )


def _never_trumped(fact: facts.NeverTrumped) -> Phrase:
    if not fact.stuck:
        return say("{card} cannot be trumped, since no other seat has a rocket", card=fact.card)
    causes = [
        say("{seat} has a rocket, but {cause}", seat=seat, cause=too_long(_its_cards(stuck), stuck))
        for seat, stuck in fact.stuck
    ]
    return say(
        "nobody can be out of {suit:all} by then to trump {card}: {causes:points}",
        card=fact.card,
        suit=fact.card.suit,
        causes=causes,
    )


def _its_cards(stuck: facts.Stuck) -> Phrase:
    return say_count(
        "it has one {suit} card", "it has {count} {suit} cards", stuck.length, suit=stuck.suit
    )
