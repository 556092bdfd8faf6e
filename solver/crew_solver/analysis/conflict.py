"""A conflict: a few of a game's demands that already cannot all be met."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, islice

from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.deciding import Engine, decide
from crew_solver.engines.outcomes import Winnable
from crew_solver.engines.search.restarts import Search
from crew_solver.game.cards import Card
from crew_solver.game.choices import token_layouts
from crew_solver.game.game import Game
from crew_solver.game.logbook import Rule
from crew_solver.game.problem import lower
from crew_solver.game.rules import Demand
from crew_solver.game.tasks import OrderPair, token_pairs

_NODES = 200
_NODES_WITH_A_SIGNAL = 2200
_LARGEST_SMALL_SUSPECT = 3
_SMALL_SUSPECTS_TO_PROVE = 3
_MOST_WRONG_SUSPECTS = 6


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


def demands_of(game: Game) -> list[Demand]:
    """The tasks, order pairs and rules. The draw is left out, since it cannot be dropped."""
    pairs = [pair for layout in token_layouts(game) for pair in token_pairs(layout)]
    rules = [rule for rule in game.all_rules if rule is not Rule.DRAW]
    return [*(task.card for task in game.tasks), *dict.fromkeys([*pairs, *game.order]), *rules]


def without(demands: Sequence[Demand], dropped: Demand) -> list[Demand]:
    """If a task is dropped, so are the order pairs that name it."""
    return [p for p in demands if p != dropped and not (isinstance(p, tuple) and dropped in p)]


class ConflictFinder:
    """Finds a minimal conflict of a game that is proved lost.

    Wins are cheap to find and losses are dear to prove. So a set of demands that a brief search
    cannot win is a *suspect*. It is shrunk by more brief searches, and only then goes to CP-SAT.
    """

    def __init__(self, game: Game, budget: Budget, lost: list[Demand] | None = None) -> None:
        """The conflict is sought among `lost`, if these demands alone are proved to lose."""
        self.game, self.budget = game, budget
        self._won: list[frozenset[Demand]] = []
        self._suspects: set[frozenset[Demand]] = set()
        self._smallest_lost = lost or demands_of(game)
        self._wrong_suspects = 0
        """How often CP-SAT has won what the brief search could not."""

    def find(self) -> Conflict:
        try:
            return self._with_the_draw(self._find())
        except OutOfTime:
            draw = [Rule.DRAW] if Rule.DRAW in self.game.all_rules else []
            return Conflict.of([*self._smallest_lost, *draw], minimal=False)

    def _find(self) -> list[Demand]:
        for small in islice(self._small_suspects(self._smallest_lost), _SMALL_SUSPECTS_TO_PROVE):
            suspect = self._shrunk(small, self._seems_lost)
            if self._is_lost(suspect, Engine.CPSAT):
                return suspect
        # Each round either proves a smaller set lost, or learns a win that the search had missed.
        while True:
            suspect = self._shrunk(self._smallest_lost, self._seems_lost)
            if suspect == self._smallest_lost or self._is_lost(suspect, Engine.CPSAT):
                return self._smallest_lost
            if self._wrong_suspects >= _MOST_WRONG_SUSPECTS:
                return self._shrunk(self._smallest_lost, self._is_lost)

    def _small_suspects(self, demands: list[Demand]) -> Iterator[list[Demand]]:
        """A few tasks and rules, with their pairs. Those in fewer suits are easier to explain."""
        pairs = [demand for demand in demands if isinstance(demand, tuple)]
        others = [demand for demand in demands if demand not in pairs]
        for size in range(1, min(_LARGEST_SMALL_SUSPECT + 1, len(others))):
            for chosen in sorted(combinations(others, size), key=_suits_among):
                suspect = [*chosen, *(pair for pair in pairs if set(pair) <= set(chosen))]
                if self._seems_lost(suspect):
                    yield suspect

    def _shrunk(
        self, demands: list[Demand], is_lost: Callable[[list[Demand]], bool]
    ) -> list[Demand]:
        """Without each demand that is not needed for the loss. The pairs are tried last."""
        for demand in sorted(demands, key=lambda demand: isinstance(demand, tuple)):
            fewer = without(demands, demand)
            if demand in demands and is_lost(fewer):
                demands = fewer
        return demands

    def _seems_lost(self, demands: list[Demand]) -> bool:
        chosen = frozenset(demands)
        if any(chosen <= won for won in self._won):
            return False
        if chosen not in self._suspects:
            self.budget.check()
            for problem in lower(self.game, chosen).with_and_without_signal():
                if Search(problem).run(_NODES_WITH_A_SIGNAL if problem.with_signal else _NODES):
                    self._won.append(chosen)
                    return False
            self._suspects.add(chosen)
        return True

    def _is_lost(self, demands: list[Demand], engine: Engine = Engine.AUTO) -> bool:
        if not self._seems_lost(demands):
            return False
        if isinstance(decide(self.game, self.budget, frozenset(demands), engine), Winnable):
            self._won.append(frozenset(demands))
            self._wrong_suspects += 1
            return False
        self._smallest_lost = min(self._smallest_lost, demands, key=len)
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
