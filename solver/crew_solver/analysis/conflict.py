"""The smallest share of a game's demands that already cannot be met."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from crew_solver.engines.clock import OutOfTime, check
from crew_solver.engines.deciding import Engine, decide
from crew_solver.engines.outcomes import Winnable
from crew_solver.engines.search.restarts import Search
from crew_solver.game.cards import Card
from crew_solver.game.choices import token_layouts
from crew_solver.game.game import Game
from crew_solver.game.logbook import Rule
from crew_solver.game.problem import lower
from crew_solver.game.rules import Part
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
    def of(cls, parts: Collection[Part], minimal: bool = True) -> "Conflict":
        return cls(
            tuple(part for part in parts if isinstance(part, Card)),
            tuple(part for part in parts if isinstance(part, tuple)),
            tuple(part for part in parts if isinstance(part, Rule)),
            minimal,
        )

    @property
    def parts(self) -> list[Part]:
        return [*self.tasks, *self.order, *self.rules]


def parts_of(game: Game) -> list[Part]:
    """All that can be dropped. The draw is not among them: it moves cards in any case."""
    pairs = [pair for layout in token_layouts(game) for pair in token_pairs(layout)]
    rules = [rule for rule in game.all_rules if rule is not Rule.DRAW]
    return [*(task.card for task in game.tasks), *dict.fromkeys([*pairs, *game.order]), *rules]


def without(parts: Sequence[Part], dropped: Part) -> list[Part]:
    """A task takes its pairs with it."""
    return [p for p in parts if p != dropped and not (isinstance(p, tuple) and dropped in p)]


class ConflictFinder:
    """For a game that is proved lost.

    Wins are cheap and proofs are dear. So a set that a brief search cannot win is taken as a
    suspect and shrunk by more brief searches, and only what remains goes to CP-SAT.
    """

    def __init__(self, game: Game, deadline: float) -> None:
        self.game, self.deadline = game, deadline
        self._won: list[frozenset[Part]] = []
        self._unsettled: set[frozenset[Part]] = set()
        self._smallest = parts_of(game)
        self._missed = 0
        """How often CP-SAT has won what the search could not."""

    def find(self) -> Conflict:
        try:
            return self._with_the_draw(self._find())
        except OutOfTime:
            draw = [Rule.DRAW] * (Rule.DRAW in self.game.all_rules)
            return Conflict.of([*self._smallest, *draw], minimal=False)

    def _find(self) -> list[Part]:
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

    def _small_suspects(self, parts: list[Part]) -> Iterator[list[Part]]:
        """Up to three tasks and rules, with their pairs. Fewer suits are easier to tell."""
        units = [part for part in parts if not isinstance(part, tuple)]
        for size in range(1, min(4, len(units))):
            for chosen in sorted(combinations(units, size), key=_suits_among):
                pairs = [p for p in parts if isinstance(p, tuple) and set(p) <= set(chosen)]
                if self._seems_lost(suspect := [*chosen, *pairs]):
                    yield suspect

    def _shrunk(self, parts: list[Part], is_lost: Callable[[list[Part]], bool]) -> list[Part]:
        for part in sorted(parts, key=lambda part: isinstance(part, tuple)):
            if part in parts and is_lost(fewer := without(parts, part)):
                parts = fewer
        return parts

    def _seems_lost(self, parts: list[Part]) -> bool:
        chosen = frozenset(parts)
        if any(chosen <= won for won in self._won):
            return False
        if chosen not in self._unsettled:
            check(self.deadline)
            ways = lower(self.game, chosen).with_and_without_signal()
            if any(Search(way).run(_QUICK_NODES * (1 + way.may_signal * 10)) for way in ways):
                self._won.append(chosen)
                return False
            self._unsettled.add(chosen)
        return True

    def _is_lost(self, parts: list[Part], engine: Engine = Engine.AUTO) -> bool:
        if not self._seems_lost(parts):
            return False
        if isinstance(decide(self.game, self.deadline, frozenset(parts), engine), Winnable):
            self._won.append(frozenset(parts))
            self._missed += 1
            return False
        self._smallest = min(self._smallest, parts, key=len)
        return True

    def _with_the_draw(self, parts: list[Part]) -> Conflict:
        """The draw is in the conflict if the rest could be won without it."""
        game = self.game
        if Rule.DRAW not in game.all_rules:
            return Conflict.of(parts)
        if len(game.played) <= len(game.hands):
            rules = tuple(rule for rule in game.all_rules if rule is not Rule.DRAW)
            plain = replace(game, mission=None, rules=rules, draws=None)
            if not isinstance(decide(plain, self.deadline, frozenset(parts)), Winnable):
                return Conflict.of(parts)
        return Conflict.of([*parts, Rule.DRAW])


def _suits_among(parts: Sequence[Part]) -> int:
    return len({part.suit for part in parts if isinstance(part, Card)})
