"""For a loss with no short proof: the part that can be argued, and one step by the solver."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from crew_solver.analysis.conflict import Conflict, without
from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.inquiry import Inquiry
from crew_solver.game.cards import FULL_DECK, Card
from crew_solver.game.game import Game
from crew_solver.game.problem import lower
from crew_solver.prover.cases import BetweenTricks
from crew_solver.prover.facts import MustShed
from crew_solver.prover.masks import cards_of
from crew_solver.prover.next_trick import NextTrick
from crew_solver.prover.proof import Step, Support, facts_behind
from crew_solver.prover.rules.entries import entries_for
from crew_solver.prover.start import start

_MOST_FACTS = 5
_MOST_QUESTIONS = 3


class Need(NamedTuple):
    """What one card of the conflict plainly needs."""

    card: Card
    gone_first: tuple[Card, ...]
    """Other cards that have to be played in earlier tricks."""
    steps: tuple[Step, ...]
    must_lead: tuple[Step, ...]
    """Who has to lead to its trick, if few seats can."""


def needs_of(game: Game, conflict: Conflict) -> list[Need]:
    """The greatest first. There are none while roles or tokens are still open."""
    node = start(game, conflict.demands)
    opening: Support = ()
    if isinstance(node, NextTrick) and not node.contradiction:
        opening, ((_, node),) = next(node.splits())
    if not isinstance(node, BetweenTricks) or node.plain_contradiction:
        return []
    store, needs = node.store, []
    for trick in store.tricks.values():
        cards: list[Card] = []
        steps: tuple[Step, ...] = ()
        for card in cards_of(trick.before.mask):
            more = (*steps, *trick.before.why(1 << card.number))
            is_in_the_way = any(isinstance(step.fact, MustShed) for step in more[len(steps) :])
            if is_in_the_way and len(facts_behind(more)) <= _MOST_FACTS:
                cards.append(card)
                steps = more
        entries = entries_for(store, trick)
        must_lead = tuple(entries.needs[:1]) if entries else ()
        if len(facts_behind(steps + must_lead)) > _MOST_FACTS + 1:
            must_lead = ()
        if cards or must_lead:
            needs.append(Need(FULL_DECK[trick.card], tuple(cards), opening + steps, must_lead))
    return sorted(needs, key=lambda need: -len(need.gone_first))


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
