"""Clauses on how often a suit can be led before one trick, given what other tricks need."""

from crew_solver.analysis.reasons.words.parts import why_no_more_rounds, with_causes
from crew_solver.game.cards import Card, Suit
from crew_solver.prover import facts
from crew_solver.wording import Either, Phrase, say, say_count


def rounds_left(fact: facts.RoundsLeft) -> Phrase:
    suit, card, tasks, rounds = fact.suit, fact.card, fact.tasks, fact.chances.rounds
    limit = with_causes(_only_so_many(rounds, suit, fact.later), why_no_more_rounds(fact.chances))
    if not tasks:
        return say(
            "{limit}, and the same holds for {card}, which is earlier", limit=limit, card=card
        )
    need = say_count("{cards} needs one of them", "{cards} need one each", len(tasks), cards=tasks)
    if tasks != (card,):
        need = say("{need}, from the trick of {card} on", need=need, card=card)
    left = _only_so_many(rounds - len(tasks), suit, card)
    return say("{limit}, and {need}, so {left}", limit=limit, need=need, left=left)


def few_to_follow_with(fact: facts.FewToFollowWith) -> Phrase:
    suit = fact.kept[0].suit
    return say(
        "{seat} cannot follow to an earlier {suit} trick with {kept}, which it has to keep, or "
        "with {tasks}, which can be won only on another suit, so {limit}",
        seat=fact.seat,
        suit=suit,
        kept=Either(fact.kept),
        tasks=Either(fact.discarded),
        limit=_only_so_many(fact.rounds, suit, fact.card),
    )


def _only_so_many(count: int, suit: Suit, card: Card) -> Phrase:
    if not count:
        return say("no {suit} trick can come before {card}", suit=suit, card=card)
    return say_count(
        "only one {suit} trick can come before {card}",
        "only {count} {suit} tricks can come before {card}",
        count,
        suit=suit,
        card=card,
    )
