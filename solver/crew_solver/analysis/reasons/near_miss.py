"""A near miss: a line that meets a whole conflict with one foul. It shows what the crew lacks."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.model.formula import OutOfConflicts
from crew_solver.game.cards import ROCKET, Card, in_order, of_suit
from crew_solver.game.fouls import Foul, FoulKind
from crew_solver.game.game import Game
from crew_solver.game.goals import Take
from crew_solver.game.position import Position
from crew_solver.game.problem import Problem, Solution, lower
from crew_solver.game.referee import check_near_miss
from crew_solver.game.rules import Demand
from crew_solver.game.setup import Setup
from crew_solver.game.trick import Trick
from crew_solver.wording import Phrase, say

_MOST_CONFLICTS = 18_000
"""For each kind of foul."""


@dataclass(frozen=True)
class NearMiss:
    """The referee has accepted it."""

    foul: Foul
    tricks: tuple[Trick, ...]
    setup: Setup
    could_follow_with: tuple[Card, ...] = ()
    wins: tuple[Card, ...] = ()
    """The cards that the conflict asks for, and that are won in the trick with the foul."""

    @property
    def kind(self) -> FoulKind:
        return self.foul.kind

    @property
    def trick(self) -> int:
        return self.foul.trick

    @property
    def seat(self) -> str:
        return self.foul.seat

    @property
    def shortage(self) -> Phrase:
        """A clause."""
        kind, trick, seat, card = self.foul
        where = say("trick {trick} of the line below", trick=trick)
        if self.wins:
            where = say("{trick} (the trick of {cards})", trick=where, cards=self.wins)
        if kind is FoulKind.LEAD:
            return say(
                "the crew is one change of lead short: it could do all this if {seat} could get "
                "the lead for {trick}",
                seat=seat,
                trick=where,
            )
        lack = say("the crew is short of discards")
        if len(self.could_follow_with) == 1 and card.suit is not ROCKET:
            lack = say("the crew is one discard short")
        return say(
            "{lack}: it could do all this if {seat} did not have to follow {suit:all} in {trick}",
            lack=lack,
            seat=seat,
            suit=self.could_follow_with[0].suit,
            trick=where,
        )

    @property
    def note(self) -> Phrase:
        """On the trick with the foul."""
        kind, trick, seat, card = self.foul
        if kind is FoulKind.LEAD:
            return say(
                "Against the rules: {seat} leads, though {winner} won the trick before.",
                seat=seat,
                winner=self.tricks[trick - 2].winner,
            )
        return say(
            "Against the rules: {seat} plays {card}, though it still has {cards}.",
            seat=seat,
            card=card,
            cards=self.could_follow_with,
        )


def find_near_miss(
    game: Game, conflict: Sequence[Demand], budget: Budget, hardest: Card | None = None
) -> NearMiss | None:
    """A lead out of turn is tried first, since it says more. None if none turns up.

    The look is brief. A near miss is soon found, while it can take seconds to prove there is none.
    """
    problem = lower(game, frozenset(conflict))
    if not problem.variants:
        return None
    for kind in (FoulKind.LEAD, FoulKind.FOLLOW):
        if budget.is_spent:
            break
        if near_miss := _with_one_foul(replace(problem, foul=kind), conflict, hardest, budget):
            return near_miss
    return None


def _with_one_foul(
    problem: Problem, conflict: Sequence[Demand], hardest: Card | None, budget: Budget
) -> NearMiss | None:
    """If it can, the foul comes late, in the trick of the hardest card or else of any task."""
    from crew_solver.engines.model.kept import FIRST_CONFLICTS, KeptModels

    position, tasks = problem.position, _to_be_won(problem)
    halfway = len(position.tricks) + position.tricks_left // 2
    models, solution = KeptModels(), None
    with suppress(OutOfConflicts, OutOfTime):
        solution = models.line(problem, budget, _MOST_CONFLICTS)
    if not solution:
        return None
    near_miss = _refereed(problem, solution, conflict)
    for cards in [(hardest,), tasks] if hardest and len(tasks) > 1 else [tasks]:
        if near_miss.trick > halfway and (not cards or set(cards) & set(near_miss.wins)):
            break
        better = replace(problem, foul_with=cards, foul_after=halfway)
        with suppress(OutOfConflicts, OutOfTime):
            if solution := models.line(better, budget, FIRST_CONFLICTS):
                return _refereed(problem, solution, conflict)
    return near_miss


def _to_be_won(problem: Problem) -> tuple[Card, ...]:
    goals = (goal for variant in problem.variants for goal in variant.goals)
    return in_order({goal.card for goal in goals if isinstance(goal, Take)})


def _refereed(problem: Problem, solution: Solution, conflict: Sequence[Demand]) -> NearMiss:
    game, setup, cards = problem.game, problem.setup_of(solution), problem.cards_of(solution)
    tricks, foul = check_near_miss(game, setup, cards, conflict)
    tasks = _to_be_won(problem)
    wins = tuple(card for card in tricks[foul.trick - 1].cards if card in tasks)
    if foul.kind is FoulKind.LEAD:
        return NearMiss(foul, tricks, setup, wins=wins)
    position = Position.after(game.under(setup), cards[: cards.index(foul.card)])
    could_follow_with = of_suit(position.hands[foul.seat], position.table[0].suit)
    return NearMiss(foul, tricks, setup, could_follow_with, wins)
