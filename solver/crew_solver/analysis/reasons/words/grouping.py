"""Which steps a player would say in one breath."""

from collections.abc import Sequence
from dataclasses import replace

from crew_solver.prover import facts
from crew_solver.prover.facts import Fact
from crew_solver.prover.proof import Step

GIVEN = facts.Ordered | facts.KeptForTheEnd | facts.Covered
"""These only repeat the game."""


def in_sentences(steps: Sequence[Step], end: Step | None = None) -> list[list[Step]]:
    """The steps in their order, but with what is given first. Each list makes one sentence."""
    sentences: list[list[Step]] = []
    for step in steps:
        if isinstance(step.fact, GIVEN):
            continue
        if sentence := _sentence_for(step, sentences):
            sentence.append(step)
        elif own_card := _unused_own_card(step, sentences):
            sentences.remove(own_card)
            sentences.append([*own_card, step])
        else:
            sentences.append([step])
    given = [step for step in steps if isinstance(step.fact, GIVEN)]
    sentences = _with_own_cards_together(sentences) + ([[end]] if end else [])
    return ([given] if given else []) + _with_lead_ins(sentences)


def _sentence_for(step: Step, sentences: list[list[Step]]) -> list[Step] | None:
    """An earlier one that the step can join, since it rests on nothing that is said later."""
    for sentence in reversed(sentences):
        if _can_join(sentence, step):
            return sentence
        if _rests_on(step, sentence):
            break
    return None


def _unused_own_card(step: Step, sentences: list[list[Step]]) -> list[Step] | None:
    """A sentence that can wait for this step and open it, since nothing has needed it so far."""
    for number, sentence in enumerate(sentences):
        if _is_only_an_own_card(sentence) and _can_join(sentence, step):
            is_used = any(_uses(later, sentence[0]) for later in sentences[number + 1 :])
            return None if is_used else sentence
    return None


def _rests_on(step: Step, sentence: Sequence[Step]) -> bool:
    return any(said.fact in step.facts for said in sentence)


def _can_join(sentence: Sequence[Step], step: Step) -> bool:
    goes_on = _rests_on(step, sentence)
    match sentence[0].fact, step.fact:
        case facts.Ways(aim), facts.MustShed() as void if void.aim == aim:
            return goes_on and _is_of_a_bystander(void) == aim.is_own_colour_card
        case facts.MustShed() as first, facts.MustShed() as void:
            is_alike = (first.aim, first.suit) == (void.aim, void.suit)
            return is_alike and _is_of_a_bystander(first) == _is_of_a_bystander(void)
        case facts.KeepsTheLead(), facts.HasToWait():
            return sentence[0].fact == step.needs[0].fact
        case facts.TricksTaken(), facts.SharesATrick():
            return len(sentence) == 1 and {need.fact for need in step.needs} == {sentence[0].fact}
        case facts.MustLead(card), facts.Entries() as entries:
            return entries.card is card and bool(entries.entries) and not entries.on_lead
        case facts.DrainedByDiscards() as first, facts.DrainedByDiscards() as drain:
            need = first.shedder, first.needed, first.card
            return not goes_on and need == (drain.shedder, drain.needed, drain.card)
        case facts.MustDiscard() as first, facts.MustDiscard() as more:
            is_of_one_suit = first.cards[0].suit is more.cards[0].suit
            return is_of_one_suit and (first.card, first.chances) == (more.card, more.chances)
        case facts.CannotShed() as first, facts.CannotShed() as more if first.kept and more.kept:
            return first.aim == more.aim and not goes_on
        case facts.CannotPlay() as first, facts.CannotPlay() as more:
            return not goes_on and _spoilers(first) == _spoilers(more)
        case (facts.CannotShed() | facts.NoRoom()) as first, facts.CannotShed() | facts.NoRoom():
            return meet_one_obstacle(first, step.fact)
    return False


def _spoilers(fact: facts.CannotPlay) -> object:
    """The same for ways that one seat spoils with the same cards, whichever card is to win."""
    troubles = [(flaw.trouble, flaw.cards) for flaw in fact.flaws]
    return fact.aim, fact.seat, fact.has_to_follow, troubles


def meet_one_obstacle(
    one: facts.CannotShed | facts.NoRoom, other: facts.CannotShed | facts.NoRoom
) -> bool:
    is_of_one_suit = one.way.led is other.way.led
    return is_of_one_suit and one == replace(other, way=one.way, winners=one.winners)


def _with_lead_ins(sentences: list[list[Step]]) -> list[list[Step]]:
    """A step that means little until it is used moves to the start of the first that uses it."""
    kept = []
    for number, sentence in enumerate(sentences):
        if len(sentence) == 1:
            (step,) = sentence
            users = (later for later in sentences[number + 1 :] if _uses(later, step))
            user = next(users, [])
            if len(user) == 1 and _leads_in(step.fact, user[0]):
                user.insert(0, step)
                continue
        kept.append(sentence)
    return kept


def has_a_lead_in(sentence: Sequence[Step]) -> bool:
    return len(sentence) == 2 and _leads_in(sentence[0].fact, sentence[1])


def _uses(sentence: Sequence[Step], step: Step) -> bool:
    return any(step.fact in said.facts for said in sentence)


def _leads_in(first: Fact, step: Step) -> bool:
    match first, step.fact:
        case facts.OffLead() | facts.LeadsNext(), facts.CannotLead():
            return any(need.fact == first for need in step.needs)
        case facts.MustShed(aim, seat, flaws=()), facts.CannotShed(is_only_way=True) as stuck:
            return (aim, seat) == (stuck.aim, stuck.seat)
        case facts.MustShed(aim, seat, suit, flaws=()), facts.MustDiscard() as discards:
            return (aim.card, seat, suit) == (discards.card, discards.seat, discards.cards[0].suit)
    return False


def _is_of_a_bystander(fact: facts.MustShed) -> bool:
    return fact.seat not in (fact.aim.holder, fact.aim.taker)


def _with_own_cards_together(sentences: list[list[Step]]) -> list[list[Step]]:
    """Several cards of which no more is said than that each has to win its own trick."""
    alone = [sentence for sentence in sentences if _is_only_an_own_card(sentence)]
    together = [step for sentence in alone for step in sentence]
    return [
        together if sentence in alone else sentence
        for sentence in sentences
        if sentence not in alone[1:]
    ]


def _is_only_an_own_card(sentence: Sequence[Step]) -> bool:
    fact = sentence[0].fact
    is_an_own_card = isinstance(fact, facts.Ways) and fact.aim.is_own_colour_card
    return is_an_own_card and len(sentence) == 1 and not sentence[0].needs
