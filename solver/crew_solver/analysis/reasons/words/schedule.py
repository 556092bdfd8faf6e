"""Clauses on a game whose special rule leaves one winner for each trick."""

from crew_solver.analysis.reasons.words.parts import kept_apart, with_causes
from crew_solver.prover import facts
from crew_solver.wording import Either, Phrase, say, say_count


def schedule_clause(fact: facts.ScheduleFact) -> Phrase:
    if isinstance(fact, facts.Stranded):
        return _stranded(fact)
    return say(
        "{runs}; a seat that leads and has to win must not be trumped, so a rocket can be played "
        "only on a rocket lead or in trick {tricks}",
        runs=list(map(_run, fact.runs)),
        tricks=Either(run.first for run in fact.runs),
    )


def _run(run: facts.Run) -> Phrase:
    if run.first == run.last:
        return say("{seat} has to win trick {trick}", seat=run.seat, trick=run.first)
    return say(
        "{seat} has to win tricks {first} to {last}", seat=run.seat, first=run.first, last=run.last
    )


def _stranded(fact: facts.Stranded) -> Phrase:
    causes = [_tricks_to_use(fact.tricks), _rocket_leads(fact)]
    if fact.drawn_from:
        causes.append(
            say_count(
                "that would leave {seat} no rocket to win the last trick against another",
                "so many would leave {seat} no rocket to win the last trick against another",
                fact.leads,
                seat=fact.drawn_from,
            )
        )
    if fact.may_be_left_over:
        causes.append(say("only one card is left over"))
    return say(
        "{seat} cannot get rid of {cards}: {causes:list}",
        seat=fact.seat,
        cards=fact.rockets,
        causes=causes,
    )


def _tricks_to_use(tricks: tuple[int, ...]) -> Phrase:
    if not tricks:
        return say("in each of those tricks it leads, has to follow, or would beat the winner")
    return say(
        "of those tricks it can use only {tricks}, as in any other it leads, has to follow, or "
        "would beat the winner",
        tricks=[say("trick {trick}", trick=trick) for trick in tricks],
    )


def _rocket_leads(fact: facts.Stranded) -> Phrase:
    leads = say("rockets cannot be led before the last trick")
    if fact.leads:
        leads = say_count(
            "rockets can be led only once before the last trick",
            "rockets can be led at most {count} times before the last trick",
            fact.leads,
        )
    blocks = [
        say("{seat}'s would lose to {rival}'s {cards}", seat=seat, rival=rival, cards=Either(cards))
        for seat, rival, cards in fact.blocks
    ]
    return with_causes(leads, kept_apart(blocks))
