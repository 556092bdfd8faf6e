"""The words for steps that share a sentence."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TypeVar

from crew_solver.analysis.reasons.words.clauses import clause
from crew_solver.analysis.reasons.words.discards import (
    discards_for_a_void,
    discards_of_seats,
    rounds_for_discards,
)
from crew_solver.analysis.reasons.words.entries import cannot_lead, keeps_the_lead
from crew_solver.analysis.reasons.words.grouping import meet_one_obstacle
from crew_solver.analysis.reasons.words.order import order_clauses
from crew_solver.analysis.reasons.words.ways import (
    closed_alike,
    closed_by_kept_cards,
    own_cards,
    void_in_vain,
    voids_for,
    winners_of,
)
from crew_solver.prover import facts
from crew_solver.prover.facts import Fact
from crew_solver.prover.proof import Step
from crew_solver.wording import Either, Phrase, say, say_count

_Kind = TypeVar("_Kind")


def joined(sentence: Sequence[Step], supposed: Collection[facts.Supposition]) -> Phrase:
    said = [step.fact for step in sentence]
    first, last = said[0], said[-1]
    if len(said) == 1:
        return clause(first, supposed)
    match first, last:
        case facts.Ways(), facts.Ways():
            return own_cards([fact.aim for fact in _among(said, facts.Ways)])
        case _, facts.MustShed():
            ways = first if isinstance(first, facts.Ways) else None
            return voids_for(ways, _among(said, facts.MustShed))
        case _, facts.SharesATrick(card, host):
            return say(
                "{clause}, so {card} has to fall in the trick of {host}",
                clause=clause(first),
                card=card,
                host=host,
            )
        case _, facts.Entries(_, seats, entries):
            return say_count(
                "{clause}, which it can do only with {entries}",
                "{clause}, which they can do only with {entries}",
                len(seats),
                clause=clause(first),
                entries=Either(entries),
            )
        case _, facts.DrainedByDiscards():
            return rounds_for_discards(_among(said, facts.DrainedByDiscards))
        case facts.CannotPlay(), facts.CannotPlay():
            return clause(_as_one(_among(said, facts.CannotPlay)), supposed)
        case facts.MustDiscard(), facts.MustDiscard():
            return discards_of_seats(_among(said, facts.MustDiscard))
        case facts.MustShed(), facts.MustDiscard():
            return discards_for_a_void(clause(first), last)
        case facts.MustShed(), facts.CannotShed():
            return void_in_vain(first, last)
        case facts.KeepsTheLead(), facts.HasToWait():
            return keeps_the_lead(first, [clause(fact) for fact in said[1:]])
        case facts.OffLead() | facts.LeadsNext(), facts.CannotLead():
            return cannot_lead(last, supposed, first)
        case facts.CannotShed() | facts.NoRoom(), facts.CannotShed() | facts.NoRoom():
            if len(said) == 2 and meet_one_obstacle(first, last):
                return closed_alike([first, last], supposed)
            return closed_by_kept_cards(_among(said, facts.CannotShed))
    pairs = _among(said, facts.Ordered)
    others = [clause(fact, supposed) for fact in said if fact not in pairs]
    return say("{clauses:list}", clauses=[*order_clauses(pairs), *others])


def _as_one(spoiled: Sequence[facts.CannotPlay]) -> facts.CannotPlay:
    return replace(
        spoiled[0],
        ways=tuple(way for fact in spoiled for way in fact.ways),
        winners=winners_of(spoiled),
        flaws=tuple(flaw for fact in spoiled for flaw in fact.flaws),
    )


def _among(said: Sequence[Fact], kind: type[_Kind]) -> list[_Kind]:
    return [fact for fact in said if isinstance(fact, kind)]
