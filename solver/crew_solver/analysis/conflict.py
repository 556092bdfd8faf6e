"""A conflict: a few of a game's demands that already cannot all be met."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, islice
from math import inf

from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.inquiry import Inquiry
from crew_solver.engines.outcomes import Winnable
from crew_solver.engines.search.restarts import COMPILED, Search
from crew_solver.game.cards import Card
from crew_solver.game.choices import token_layouts
from crew_solver.game.game import Game
from crew_solver.game.logbook import Rule
from crew_solver.game.problem import lower
from crew_solver.game.rules import Demand
from crew_solver.game.tasks import OrderPair, token_pairs
from crew_solver.wording import Phrase, say

_MOST_TASKS_TO_NAME = 3
_LARGEST_SMALL_SET = 3
_MOST_SMALL_SETS = 200
_NODES_FOR_A_SMALL_SET = 150 if COMPILED else 30


@dataclass(frozen=True)
class Conflict:
    """These alone lose the game. If `minimal`, it can be won without any one of them."""

    tasks: tuple[Card, ...] = ()
    order: tuple[OrderPair, ...] = ()
    rules: tuple[Rule, ...] = ()
    minimal: bool = True

    @classmethod
    def of(cls, demands: Collection[Demand], minimal: bool = True) -> "Conflict":
        return cls(
            tuple(demand for demand in demands if isinstance(demand, Card)),
            tuple(demand for demand in demands if isinstance(demand, tuple)),
            tuple(demand for demand in demands if isinstance(demand, Rule)),
            minimal,
        )

    @property
    def demands(self) -> list[Demand]:
        return [*self.tasks, *self.order, *self.rules]

    def in_few_words(self, game: Game) -> Phrase | None:
        """A clause. None if it has a special rule, or too many tasks."""
        cards = self.tasks
        if self.rules or not 0 < len(cards) <= _MOST_TASKS_TO_NAME:
            return None
        if len(cards) == 1:
            (owner,) = (task.owner for task in game.tasks if task.card in cards)
            if not owner:
                return say("{card} cannot be won", card=cards[0])
            return say("{seat} has no way to win {card}", seat=owner, card=cards[0])
        failure = say("{cards} cannot all be won", cards=cards)
        if len(cards) == 2:
            failure = say("{cards} cannot both be won", cards=cards)
        return say("{failure} in the right order", failure=failure) if self.order else failure


def demands_of(game: Game) -> list[Demand]:
    """The tasks, order pairs and rules. The draw is left out, since it cannot be dropped."""
    pairs = [pair for layout in token_layouts(game) for pair in token_pairs(layout)]
    rules = [rule for rule in game.all_rules if rule is not Rule.DRAW]
    return [*(task.card for task in game.tasks), *dict.fromkeys([*pairs, *game.order]), *rules]


def without(demands: Sequence[Demand], dropped: Demand) -> list[Demand]:
    """If a task is dropped, so are the order pairs that name it."""
    return [p for p in demands if p != dropped and not (isinstance(p, tuple) and dropped in p)]


class ConflictFinder:
    """Finds a minimal conflict of a game that is proved lost, and a small one if that is cheap."""

    def __init__(
        self, game: Game, inquiry: Inquiry, budget: Budget, lost: list[Demand] | None = None
    ) -> None:
        """The conflict is sought among `lost`, if these demands alone are proved to lose."""
        self.game, self.inquiry, self.budget = game, inquiry, budget
        self._won: list[frozenset[Demand]] = []
        self._smallest_lost = lost or demands_of(game)

    def find(self) -> Conflict:
        try:
            self._smallest_lost = self.small_lost_set() or self._smallest_lost
            return self._with_the_draw(self.shrink())
        except OutOfTime:
            draw = [Rule.DRAW] if Rule.DRAW in self.game.all_rules else []
            return Conflict.of([*self._smallest_lost, *draw], minimal=False)

    def shrink(self) -> list[Demand]:
        """To some minimal conflict, with no search for a small one. Raises `OutOfTime`.

        The pairs are tried last.
        """
        self._drop_what_is_not_needed([d for d in self._smallest_lost if not isinstance(d, tuple)])
        self._keep_the_pairs_that_lines_break()
        self._drop_what_is_not_needed([d for d in self._smallest_lost if isinstance(d, tuple)])
        return self._smallest_lost

    def _drop_what_is_not_needed(self, candidates: Sequence[Demand]) -> None:
        for demand in candidates:
            fewer = without(self._smallest_lost, demand)
            if _is_implied(demand, fewer) or not self._is_won(fewer):
                self._smallest_lost = fewer

    def _keep_the_pairs_that_lines_break(self) -> None:
        """A win is found far sooner than a loss is proved, so the pairs come back one by one."""
        left_out = [demand for demand in self._smallest_lost if isinstance(demand, tuple)]
        while left_out:
            kept = [demand for demand in self._smallest_lost if demand not in left_out]
            won = self._win_of(kept)
            if not won:
                self._smallest_lost = kept
                return
            when = {card: n for n, trick in enumerate(won.tricks) for card in trick.cards}
            broken = [(a, b) for a, b in left_out if when.get(b, inf) < when.get(a, inf)]
            left_out.remove((broken or left_out)[0])

    def small_lost_set(self) -> list[Demand] | None:
        """A few tasks and rules, with their pairs, if a brief search shows that they lose.

        Those in fewer suits come first, since they are easier to explain. Raises `OutOfTime`.
        """
        pairs = [demand for demand in self._smallest_lost if isinstance(demand, tuple)]
        others = [demand for demand in self._smallest_lost if demand not in pairs]
        sizes = range(1, min(_LARGEST_SMALL_SET + 1, len(others)))
        sets = (
            each for size in sizes for each in sorted(combinations(others, size), key=_suits_among)
        )
        for chosen in islice(sets, _MOST_SMALL_SETS):
            demands = [*chosen, *(pair for pair in pairs if set(pair) <= set(chosen))]
            if self._is_quickly_lost(demands):
                return demands
        return None

    def _is_quickly_lost(self, demands: list[Demand]) -> bool:
        """False proves nothing."""
        self.budget.check()
        problem = lower(self.game, frozenset(demands))
        search = Search(problem)
        if search.run(_NODES_FOR_A_SMALL_SET):
            self._won.append(frozenset(demands))
        return search.exhausted and (not self.game.may_signal or not self._is_won(demands))

    def _is_won(self, demands: list[Demand]) -> bool:
        chosen = frozenset(demands)
        return any(chosen <= won for won in self._won) or self._win_of(demands) is not None

    def _win_of(self, demands: list[Demand]) -> Winnable | None:
        won = self.inquiry.win_with_any_signal(lower(self.game, frozenset(demands)), self.budget)
        if won:
            self._won.append(frozenset(demands))
        return won

    def _with_the_draw(self, demands: list[Demand]) -> Conflict:
        """The draw is in the conflict if the rest could be won without it."""
        game = self.game
        if Rule.DRAW not in game.all_rules:
            return Conflict.of(demands)
        if len(game.played) <= len(game.hands):
            rules = tuple(rule for rule in game.all_rules if rule is not Rule.DRAW)
            mission = None if Rule.DRAW in game.logbook_entry.rules else game.mission
            plain = replace(game, mission=mission, rules=rules, draws=None)
            if not self.inquiry.win_with_any_signal(lower(plain, frozenset(demands)), self.budget):
                return Conflict.of(demands)
        return Conflict.of([*demands, Rule.DRAW])


def _is_implied(demand: Demand, others: Sequence[Demand]) -> bool:
    """An order pair is, if the others put some task between its two."""
    if not isinstance(demand, tuple):
        return False
    early, late = demand
    return any((early, between) in others and (between, late) in others for between in others)


def _suits_among(demands: Sequence[Demand]) -> int:
    return len({demand.suit for demand in demands if isinstance(demand, Card)})
