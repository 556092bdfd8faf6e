"""Why a near miss needs its foul: an argument in cards, from a point that it reaches legally.

It covers every way to play on from there, and says nothing of lines that start in another way.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from crew_solver.analysis.reasons.idea import main_idea
from crew_solver.analysis.reasons.near_miss import NearMiss
from crew_solver.analysis.reasons.reason import Reason
from crew_solver.analysis.reasons.reporter import report
from crew_solver.budget import Budget
from crew_solver.game.game import Game
from crew_solver.game.rules import Demand
from crew_solver.prover.cases import BetweenTricks
from crew_solver.prover.proof import Node
from crew_solver.prover.search import Prover
from crew_solver.prover.start import start
from crew_solver.wording import Phrase

_NODES = 15
_MOST_FACTS = 12
_LONGEST = 7
_MOST_TASKS_FOR_CASES = 3
"""With more still to be won, cases are dear, and hardly ever give so short an argument."""


@dataclass(frozen=True)
class DeadEnd:
    game: Game
    """With the first cards of the near miss played."""
    idea: Phrase
    reasons: tuple[Reason, ...]


def find_dead_end(
    game: Game, conflict: Sequence[Demand], near_miss: NearMiss, budget: Budget
) -> DeadEnd | None:
    """Goes back from the foul for as long as the argument stays short."""
    earliest = None
    for stopped in _stops(game, near_miss):
        if budget.is_spent:
            break
        root = start(stopped, conflict)
        proof = Prover(root, _MOST_FACTS).run(_nodes_for(root), budget)
        if not proof:
            break
        reasons = report(proof)
        if len(reasons) > _LONGEST:
            break
        earliest = DeadEnd(stopped, main_idea(proof), reasons)
    return earliest


def _nodes_for(root: Node) -> int:
    if not isinstance(root, BetweenTricks):
        return _NODES  # Within a trick, no rule applies before the first cases.
    return _NODES if root.situation.mission.to_be_won.bit_count() <= _MOST_TASKS_FOR_CASES else 0


def _stops(game: Game, near_miss: NearMiss) -> Iterator[Game]:
    """Just before the foul, and then before each earlier trick that the solver has made up.

    Only in the first half of the tricks left: a later position says little about the deal.
    """
    cards = tuple(card for trick in near_miss.tricks for card in trick.cards)
    set_up, foul = game.under(near_miss.setup), cards.index(near_miss.foul.card)
    middle = (len(game.tricks) + game.position.tricks_left / 2) * len(game.seats)
    for count in range(foul, len(game.played), -1):
        if count < middle and (count == foul or count % len(game.seats) == 0):
            yield replace(set_up, played=cards[:count])
