"""Clauses on the cards that one seat can play to the tricks of several tasks."""

from typing import assert_never

from crew_solver.analysis.reasons.words.parts import because, kept_apart, with_causes, worded_flaws
from crew_solver.prover import facts
from crew_solver.wording import Either, Phrase, say, say_count


def harmless_clause(fact: facts.HarmlessFact) -> Phrase:
    match fact:
        case facts.OnlyFollower():
            return _only_follower(fact)
        case facts.TooFewHarmless(playable):
            return because(_only_these(playable), _why_no_other(playable))
        case facts.SetAside():
            return _set_aside(fact)
        case facts.ForTheLast(playable):
            return because(_for_the_last(playable), _why_no_other(playable, is_one_trick=True))
        case _:
            assert_never(fact)


def _only_follower(fact: facts.OnlyFollower) -> Phrase:
    clause = say(
        "{seat} cannot keep {follower} past the trick of {card}",
        seat=fact.seat,
        follower=fact.follower,
        card=fact.card,
    )
    suit = fact.follower.suit
    if not fact.flaws:
        return because(clause, [say("it has no other {suit} card to follow with", suit=suit)])
    cause = say("it would have to follow with a {suit} card that spoils it", suit=suit)
    return because(clause, [with_causes(cause, worded_flaws(fact.flaws))])


def _only_these(playable: facts.Playable) -> Phrase:
    return say(
        "{cards} need {count} separate tricks, and {seat} has only {harmless} to play to them",
        cards=playable.tasks,
        count=len(playable.tasks),
        seat=playable.seat,
        harmless=playable.harmless,
    )


def _set_aside(fact: facts.SetAside) -> Phrase:
    clause = with_causes(_only_these(fact.playable), _why_no_other(fact.playable))
    if fact.needed == len(fact.playable.harmless):
        return say("{clause}, so it needs each of those cards for them", clause=clause)
    return say_count(
        "{clause}, so it needs a {suit} card for them",
        "{clause}, so it needs {count} {suit} cards for them",
        fact.needed,
        clause=clause,
        suit=fact.cards[0].suit,
    )


def _for_the_last(playable: facts.Playable) -> Phrase:
    seat, tasks = playable.seat, playable.tasks
    if not playable.harmless:
        return say(
            "{seat} has no harmless card left for whichever of {tasks} comes last",
            seat=seat,
            tasks=tasks,
        )
    return say(
        "{seat} has to keep {harmless} for whichever of {tasks} comes last",
        seat=seat,
        harmless=Either(playable.harmless),
        tasks=tasks,
    )


def _why_no_other(playable: facts.Playable, is_one_trick: bool = False) -> list[Phrase]:
    causes = []
    if playable.gone:
        causes += worded_flaws([facts.Flaw(facts.Trouble.GONE_BY_THEN, playable.gone)])
    if playable.spoilers and is_one_trick:
        causes.append(say("{cards} would spoil that trick", cards=Either(playable.spoilers)))
    elif playable.spoilers:
        causes.append(say("{cards} would spoil them", cards=Either(playable.spoilers)))
    if cards := playable.others:
        causes.append(
            say_count(
                "{cards} has to go in another trick",
                "{cards} have to go in other tricks",
                len(cards),
                cards=cards,
            )
        )
    return kept_apart(causes)
