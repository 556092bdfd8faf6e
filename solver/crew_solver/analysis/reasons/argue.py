"""The argument that a loss is explained with: a proof in cards, or else the nearest thing to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from crew_solver.analysis.conflict import Conflict, without
from crew_solver.analysis.reasons.idea import main_idea
from crew_solver.analysis.reasons.near_miss import NearMiss, find_near_miss
from crew_solver.analysis.reasons.needs import Need, Needs, forbidden_need, needs_of, worth_telling
from crew_solver.analysis.reasons.proving import Attempt
from crew_solver.analysis.reasons.reason import Reason
from crew_solver.analysis.reasons.reporter import report, report_steps
from crew_solver.budget import Budget
from crew_solver.engines.inquiry import Inquiry
from crew_solver.game.describing import describe_demands
from crew_solver.game.game import Game
from crew_solver.game.logbook import Rule
from crew_solver.game.rules import Demand
from crew_solver.prover.proof import Proof
from crew_solver.wording import Phrase, say

_MOST_DEMANDS_TO_REPEAT = 2


class Kind(StrEnum):
    DIRECT = "direct"
    """Every step can be checked against the hands."""
    LEMMA = "lemma"
    """One step rests on a solver."""
    NONE = "none"
    """The reasons say only what is needed, and the solver that it cannot all be had."""


@dataclass(frozen=True)
class Argument:
    kind: Kind
    idea: Phrase
    reasons: tuple[Reason, ...]
    near_miss: NearMiss | None = None
    also_uses: tuple[Demand, ...] = ()
    """Tasks and order pairs that are not in the conflict, and that make the argument shorter."""


def argue(game: Game, attempt: Attempt, inquiry: Inquiry, budget: Budget) -> Argument:
    conflict, proof = attempt.conflict, attempt.proof
    if game.ending:
        return Argument(Kind.DIRECT, game.ending.phrase, (Reason(game.ending.phrase),))
    if proof and not game.may_signal:
        return _in_cards(attempt, proof)
    needs = Needs() if proof else needs_of(game, conflict)
    hardest = needs.of_cards[0].card if needs.of_cards else None
    near_miss = find_near_miss(game, conflict.demands, budget, hardest)
    if proof:
        no_signal = say(
            "That is without a distress signal, and the solver proves that no signal helps."
        )
        direct = _in_cards(attempt, proof)
        reasons = _ending_with(direct.reasons, no_signal)
        return replace(direct, kind=Kind.LEMMA, reasons=reasons, near_miss=near_miss)
    if need := forbidden_need(game, conflict, needs.of_cards, inquiry, budget):
        reasons = _ending_with(report_steps(need.why_gone), _lemma(game, conflict, need))
        return Argument(Kind.LEMMA, _idea_of(near_miss, need), reasons, near_miss)
    start = worth_telling(needs, near_miss)
    last = _the_solvers_word(conflict, budget)
    if start and not budget.is_spent:
        last = say("That is only a start. {rest}", rest=last)
    return Argument(Kind.NONE, _idea_of(near_miss), _ending_with(start, last), near_miss)


def _in_cards(attempt: Attempt, proof: Proof) -> Argument:
    more: tuple[Demand, ...] = (*attempt.also_uses, *attempt.more_of_the_order)
    return Argument(Kind.DIRECT, main_idea(proof), report(proof), also_uses=more)


def _the_solvers_word(conflict: Conflict, budget: Budget) -> Phrase:
    if budget.is_spent:
        return say("The solver proves the loss, but the time ran out before an argument was found.")
    if conflict.minimal and len(conflict.tasks) > 1:
        return say(
            "These {count} tasks fail only together: without any one of them, the others can be "
            "done. The solver proves that no line does them all.",
            count=len(conflict.tasks),
        )
    return say(
        "The solver proves that no line does it all, but no short argument in cards turned up."
    )


def _idea_of(near_miss: NearMiss | None, unmet: Need | None = None) -> Phrase:
    """If the steps are about another card than the foul, it names that card first."""
    if not near_miss:
        return say("The loss is proved, but not in a few sentences.")
    if unmet and unmet.card not in near_miss.wins:
        return say(
            "The way cannot be cleared for {card} without losing the mission, and {shortage}.",
            shortage=near_miss.shortage,
            card=unmet.card,
        )
    return say("{clause}.", clause=near_miss.shortage)


def _ending_with(reasons: Sequence[Reason], by_solver: Phrase) -> tuple[Reason, ...]:
    used = {number for reason in reasons for number in reason.uses}
    uses = tuple(number for number in range(1, len(reasons) + 1) if number not in used)
    return (*reasons, Reason(by_solver, uses=uses, by_solver=True))


def _lemma(game: Game, conflict: Conflict, need: Need) -> Phrase:
    rest = without(without(conflict.demands, need.card), Rule.DRAW)
    if not rest:
        return say(
            "But the solver proves that no line gets rid of {cards} before {card}.",
            cards=need.gone_first,
            card=need.card,
        )
    demands = describe_demands(rest, game)
    lines = say("There are lines in which {demands}", demands=demands)
    if len(demands) > _MOST_DEMANDS_TO_REPEAT:
        lines = say("There are lines that do all the rest")
    return say(
        "{lines}, but the solver proves that none of them gets rid of {cards} before {card}.",
        lines=lines,
        cards=need.gone_first,
        card=need.card,
    )
