"""For a loss with no short proof: the part that can be argued, and one step by the solver."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from crew_solver.analysis.conflict import Conflict, without
from crew_solver.analysis.reasons.near_miss import NearMiss
from crew_solver.analysis.reasons.reason import Reason
from crew_solver.analysis.reasons.reporter import report_steps
from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.inquiry import Inquiry
from crew_solver.game.cards import FULL_DECK, Card
from crew_solver.game.game import Game
from crew_solver.game.problem import lower
from crew_solver.prover.cases import BetweenTricks
from crew_solver.prover.facts import MustShed, TricksTaken
from crew_solver.prover.masks import SUIT_OF, cards_of
from crew_solver.prover.next_trick import NextTrick
from crew_solver.prover.proof import Step, Support, facts_behind
from crew_solver.prover.rules.counts import are_all_plainly_apart, mask_of_tricks, separate_tricks
from crew_solver.prover.rules.entries import entries_for
from crew_solver.prover.rules.tempo import how_late
from crew_solver.prover.start import start
from crew_solver.prover.store import Store, Trick

_MOST_FACTS = 5
_MOST_FACTS_ON_WAYS = 3
_MOST_FACTS_OF_A_NEED = 6
_MOST_QUESTIONS = 3
_MOST_WINNERS_TO_SPARE = 3
_MOST_TRICKS_TO_SPARE = 2


class Need(NamedTuple):
    """What one card of the conflict plainly needs."""

    card: Card
    gone_first: tuple[Card, ...]
    """Other cards that have to be played in earlier tricks."""
    why_gone: Support
    steps: Support
    """All that is worth telling: also its few ways, how late it comes, and who has to lead."""


class Needs(NamedTuple):
    of_cards: Sequence[Need] = ()
    """The greatest first."""
    of_the_game: Support = ()
    """Which cards can win the tricks that a rule asks for, and how few tricks are to spare."""


def needs_of(game: Game, conflict: Conflict) -> Needs:
    """There are none while roles or tokens are still open."""
    node = start(game, conflict.demands)
    opening: Support = ()
    if isinstance(node, NextTrick) and not node.contradiction:
        opening, ((_, node),) = next(node.splits())
    if not isinstance(node, BetweenTricks) or node.plain_contradiction:
        return Needs()
    needs = []
    for trick in node.store.tricks.values():
        cards, why_gone = _in_the_way(trick)
        steps = why_gone
        for more in _further_steps(node.store, trick):
            if len(facts_behind(steps + more)) <= _MOST_FACTS_OF_A_NEED:
                steps += more
        if steps:
            needs.append(Need(FULL_DECK[trick.card], cards, opening + why_gone, opening + steps))
    needs.sort(key=lambda need: -len(need.gone_first))
    of_the_game = (*_few_winners(node.store), *_few_spare_tricks(node.store))
    return Needs(needs, opening + of_the_game if of_the_game else ())


def _few_winners(store: Store) -> Iterator[Step]:
    for fact in store.wanted_winners:
        if (
            len(fact.able) < len(fact.cards)
            and len(fact.able) - fact.needed <= _MOST_WINNERS_TO_SPARE
        ):
            yield Step(fact)


def _few_spare_tricks(store: Store) -> Iterator[Step]:
    tricks, why = separate_tricks(store, list(store.tricks.values()))
    left = store.situation.tricks_left
    if len(tricks) > 2 and left - len(tricks) <= _MOST_TRICKS_TO_SPARE and not why:
        cards = cards_of(mask_of_tricks(tricks))
        yield Step(TricksTaken(cards, None, (), left, are_all_plainly_apart(store, tricks)))


def _in_the_way(trick: Trick) -> tuple[tuple[Card, ...], Support]:
    cards: list[Card] = []
    steps: Support = ()
    for card in cards_of(trick.before.mask):
        why = trick.before.why(1 << card.number)
        is_in_the_way = why and all(isinstance(step.fact, MustShed) for step in why)
        if is_in_the_way and len(facts_behind(steps + why)) <= _MOST_FACTS:
            cards.append(card)
            steps += why
    return tuple(cards), steps


def _further_steps(store: Store, trick: Trick) -> Iterator[Support]:
    if _has_no_plain_way(trick) and len(facts_behind(trick.why_these_ways)) <= _MOST_FACTS_ON_WAYS:
        yield trick.why_these_ways
    if late := how_late(store, trick):
        yield (late,)
    if entries := entries_for(store, trick):
        yield tuple(entries.needs[:1])


def _has_no_plain_way(trick: Trick) -> bool:
    """Its taker cannot simply play a higher card of the suit."""
    return bool(trick.winners) and (SUIT_OF[trick.card], False) not in trick.winners


def worth_telling(needs: Needs, near_miss: NearMiss | None) -> tuple[Reason, ...]:
    """The needs of the card that the foul is for, of the hardest card, and of the whole game."""
    tricks = near_miss.tricks[near_miss.foul.trick - 1 :] if near_miss else ()
    after_the_foul = [n for trick in tricks for n in needs.of_cards if n.card in trick.cards]
    hardest = [need for need in needs.of_cards[:1] if need.gone_first or not after_the_foul]
    told = [*after_the_foul[:1], *hardest]
    return report_steps([*(step for need in told for step in need.steps), *needs.of_the_game])


def forbidden_need(
    game: Game, conflict: Conflict, needs: Sequence[Need], inquiry: Inquiry, budget: Budget
) -> Need | None:
    """One that the solver proves to be met by no line that wins the rest of the conflict.

    There are such lines, because the conflict is minimal.
    """
    if not conflict.minimal:
        return None
    candidates = [need for need in needs if need.gone_first and need.card in conflict.tasks]
    with suppress(OutOfTime):
        for need in candidates[:_MOST_QUESTIONS]:
            rest = lower(game, frozenset(without(conflict.demands, need.card)))
            pairs = [(card, need.card) for card in need.gone_first]
            if not inquiry.line_by_the_models(replace(rest, strictly_before=pairs), budget):
                return need
    return None
