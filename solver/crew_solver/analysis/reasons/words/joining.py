"""Neighbouring facts that a player would say in one breath."""

from collections.abc import Collection, Sequence

from crew_solver.analysis.reasons.words.clauses import clause
from crew_solver.analysis.reasons.words.discards import rounds_for_discards
from crew_solver.analysis.reasons.words.order import order_clauses
from crew_solver.analysis.reasons.words.parts import because_of_voids
from crew_solver.game.cards import Card
from crew_solver.prover import facts
from crew_solver.prover.proof import Step
from crew_solver.wording import Phrase, say, say_count

GIVEN = facts.Ordered | facts.KeptForTheEnd | facts.Covered
"""These only repeat the game."""


def in_sentences(steps: Sequence[Step]) -> list[list[Step]]:
    """The steps in their order, but with what is given first. Each list makes one sentence."""
    given = [step for step in steps if isinstance(step.fact, GIVEN)]
    sentences = [given] if given else []
    for step in steps:
        if step in given:
            continue
        if sentences and _goes_on_with(sentences[-1][-1].fact, step.fact):
            sentences[-1].append(step)
        elif sentence := _on_the_same_discards(sentences, step):
            sentence.append(step)
        else:
            sentences.append([step])
    return sentences


def _on_the_same_discards(sentences: list[list[Step]], step: Step) -> list[Step] | None:
    """An earlier sentence that the step can join, since it rests on nothing that is said later."""
    fact = step.fact
    if not isinstance(fact, facts.DrainedByDiscards):
        return None
    for sentence in reversed(sentences):
        if any(said.fact in step.facts for said in sentence):
            return None
        other = sentence[0].fact
        if isinstance(other, facts.DrainedByDiscards) and _need_of(other) == _need_of(fact):
            return sentence
    return None


def _need_of(fact: facts.DrainedByDiscards) -> tuple[str, int, Card]:
    return fact.shedder, fact.needed, fact.card


def _goes_on_with(previous: facts.Fact, fact: facts.Fact) -> bool:
    return _waits_for_the_lead(previous, fact) or _clears_the_way(previous, fact)


def _waits_for_the_lead(previous: facts.Fact, fact: facts.Fact) -> bool:
    """A stuck lead, and the tasks that it holds up."""
    if not isinstance(fact, facts.HasToWait):
        return False
    if isinstance(previous, facts.HasToWait):
        return previous.until is fact.until
    return isinstance(previous, facts.KeepsTheLead) and previous.card is fact.until


def _clears_the_way(previous: facts.Fact, fact: facts.Fact) -> bool:
    """A card that has to win itself, and the seats that therefore have to be out of its suit."""
    if not isinstance(fact, facts.MustShed) or not _is_of_a_bystander(fact):
        return False
    if isinstance(previous, facts.MustShed):
        return _is_of_a_bystander(previous) and previous.aim == fact.aim
    is_of_this_card = isinstance(previous, facts.Ways) and previous.aim == fact.aim
    return is_of_this_card and fact.aim.is_own_colour_card


def _is_of_a_bystander(fact: facts.MustShed) -> bool:
    return fact.seat not in (fact.aim.holder, fact.aim.taker)


def joined(sentence: Sequence[Step], supposed: Collection[facts.Supposition]) -> Phrase:
    first = sentence[0].fact
    if drains := [step.fact for step in sentence if isinstance(step.fact, facts.DrainedByDiscards)]:
        return rounds_for_discards(drains)
    sheds = [step.fact for step in sentence if isinstance(step.fact, facts.MustShed)]
    if len(sentence) == 1 or not sheds:
        pairs = [step.fact for step in sentence if isinstance(step.fact, facts.Ordered)]
        others = [clause(step.fact, supposed) for step in sentence if step.fact not in pairs]
        return say("{clauses:list}", clauses=[*order_clauses(pairs), *others])
    aim, seats = sheds[0].aim, [fact.seat for fact in sheds]
    if isinstance(first, facts.Ways):
        need = say_count(
            "{seat}'s own {card} has to win a trick, so {seats} has to be out of {suit:all} by "
            "then",
            "{seat}'s own {card} has to win a trick, so {seats} have to be out of {suit:all} by "
            "then",
            len(seats),
            seat=aim.taker,
            card=aim.card,
            seats=seats,
            suit=sheds[0].suit,
        )
    else:
        need = say(
            "{seats} have to be out of {suit:all} before {card} is played",
            seats=seats,
            suit=sheds[0].suit,
            card=aim.card,
        )
    return because_of_voids(need, sheds)
