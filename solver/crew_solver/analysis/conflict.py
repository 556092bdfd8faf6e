"""The smallest share of a game's demands that already cannot be met."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from crew_solver.engines.budget import Budget, OutOfTime
from crew_solver.engines.deciding import Engine, decide
from crew_solver.engines.outcomes import Winnable
from crew_solver.engines.search.restarts import Search
from crew_solver.game.cards import Card
from crew_solver.game.choices import token_layouts
from crew_solver.game.game import Game
from crew_solver.game.logbook import Rule
from crew_solver.game.problem import lower
from crew_solver.game.rules import Demand
from crew_solver.game.tasks import Pair, token_pairs

_QUICK_NODES = 200
_MOST_SUSPECTS = 3


@dataclass(frozen=True)
class Conflict:
    """These alone lose the game. If `minimal`, it can be won without any one of them."""

    tasks: tuple[Card, ...] = ()
    order: tuple[Pair, ...] = ()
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


def demands_of(game: Game) -> list[Demand]:
    """All that can be dropped. The draw is not among them: it moves cards in any case."""
    pairs = [pair for layout in token_layouts(game) for pair in token_pairs(layout)]
    rules = [rule for rule in game.all_rules if rule is not Rule.DRAW]
    return [*(task.card for task in game.tasks), *dict.fromkeys([*pairs, *game.order]), *rules]


def without(demands: Sequence[Demand], dropped: Demand) -> list[Demand]:
    """A task takes its pairs with it."""
    return [p for p in demands if p != dropped and not (isinstance(p, tuple) and dropped in p)]


class ConflictFinder:
    """For a game that is proved lost.

    Wins are cheap and proofs are dear. So a set that a brief search cannot win is taken as a
    suspect and shrunk by more brief searches, and only what remains goes to CP-SAT.
    """

    def __init__(self, game: Game, budget: Budget) -> None:
        self.game, self.budget = game, budget
        self._won: list[frozenset[Demand]] = []
        self._not_won: set[frozenset[Demand]] = set()
        self._smallest = demands_of(game)
        self._missed = 0
        """How often CP-SAT has won what the search could not."""

    def find(self) -> Conflict:
        try:
            return self._with_the_draw(self._find())
        except OutOfTime:
            draw = [Rule.DRAW] * (Rule.DRAW in self.game.all_rules)
            return Conflict.of([*self._smallest, *draw], minimal=False)

    def _find(self) -> list[Demand]:
        everything = self._smallest
        for _, suspect in zip(
            range(_MOST_SUSPECTS), self._small_suspects(everything), strict=False
        ):
            if self._is_lost(suspect := self._shrunk(suspect, self._seems_lost), Engine.CPSAT):
                return suspect
        # Each round either proves a smaller set lost, or learns a win that the search had missed.
        while (suspect := self._shrunk(self._smallest, self._seems_lost)) != self._smallest:
            if self._is_lost(suspect, Engine.CPSAT):
                break
            if self._missed >= 2 * _MOST_SUSPECTS:
                return self._shrunk(self._smallest, self._is_lost)
        return self._smallest

    def _small_suspects(self, demands: list[Demand]) -> Iterator[list[Demand]]:
        """Up to three tasks and rules, with their pairs. Fewer suits are easier to tell."""
        units = [demand for demand in demands if not isinstance(demand, tuple)]
        for size in range(1, min(4, len(units))):
            for chosen in sorted(combinations(units, size), key=_suits_among):
                pairs = [p for p in demands if isinstance(p, tuple) and set(p) <= set(chosen)]
                if self._seems_lost(suspect := [*chosen, *pairs]):
                    yield suspect

    def _shrunk(
        self, demands: list[Demand], is_lost: Callable[[list[Demand]], bool]
    ) -> list[Demand]:
        for demand in sorted(demands, key=lambda demand: isinstance(demand, tuple)):
            if demand in demands and is_lost(fewer := without(demands, demand)):
                demands = fewer
        return demands

    def _seems_lost(self, demands: list[Demand]) -> bool:
        chosen = frozenset(demands)
        if any(chosen <= won for won in self._won):
            return False
        if chosen not in self._not_won:
            self.budget.check()
            ways = lower(self.game, chosen).with_and_without_signal()
            if any(Search(way).run(_QUICK_NODES * (1 + way.may_signal * 10)) for way in ways):
                self._won.append(chosen)
                return False
            self._not_won.add(chosen)
        return True

    def _is_lost(self, demands: list[Demand], engine: Engine = Engine.AUTO) -> bool:
        if not self._seems_lost(demands):
            return False
        if isinstance(decide(self.game, self.budget, frozenset(demands), engine), Winnable):
            self._won.append(frozenset(demands))
            self._missed += 1
            return False
        self._smallest = min(self._smallest, demands, key=len)
        return True

    def _with_the_draw(self, demands: list[Demand]) -> Conflict:
        """The draw is in the conflict if the rest could be won without it."""
        game = self.game
        if Rule.DRAW not in game.all_rules:
            return Conflict.of(demands)
        if len(game.played) <= len(game.hands):
            rules = tuple(rule for rule in game.all_rules if rule is not Rule.DRAW)
            mission = None if Rule.DRAW in game.logbook_entry.rules else game.mission
            plain = replace(game, mission=mission, rules=rules, draws=None)
            if not isinstance(decide(plain, self.budget, frozenset(demands)), Winnable):
                return Conflict.of(demands)
        return Conflict.of([*demands, Rule.DRAW])


def _suits_among(demands: Sequence[Demand]) -> int:
    return len({demand.suit for demand in demands if isinstance(demand, Card)})
