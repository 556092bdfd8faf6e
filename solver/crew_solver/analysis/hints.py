"""Which cards keep a mission alive."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from crew_solver.analysis.solving import solve
from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.deciding import decide
from crew_solver.engines.judging import judge_cards
from crew_solver.engines.outcomes import Proof, Verdict, Winnable
from crew_solver.game.cards import Card
from crew_solver.game.game import Game
from crew_solver.game.position import Position
from crew_solver.game.problem import lower
from crew_solver.game.touching import touching_pairs

Played = tuple[Card, ...]
Spoilers = Literal["none", "one", "all"]


@dataclass(frozen=True)
class Hint:
    verdict: Verdict
    seat: str | None
    """Who is to play. None when no card can be played."""
    cards: Mapping[Card, Verdict]
    """The verdict after each card, if no distress signal is sent."""
    lucky: bool = False
    """The draws are open, and a card counts as good if some draw wins."""
    needs_signal: bool = False
    """The game can be won, but only with a distress signal."""

    @property
    def good(self) -> list[Card]:
        return [card for card, verdict in self.cards.items() if verdict is Verdict.WINNABLE]


def hint(game: Game, budget: Budget, cards: Spoilers = "all") -> Hint:
    found = Advisor(game).hint(game.played, budget, cards)
    if found.verdict is Verdict.UNWINNABLE and game.may_signal:
        verdict = solve(game, budget).verdict
        return replace(found, verdict=verdict, needs_signal=verdict is Verdict.WINNABLE)
    return found


class Advisor:
    """Answers about the positions of one game, and remembers what each answer showed."""

    def __init__(self, game: Game) -> None:
        game.check()
        self.game = replace(game, distress_allowed=False, played=())
        self._wins: list[Winnable] = []
        self._losses: dict[Played, Proof] = {}
        self._named = {
            card
            for variant in lower(self.game).variants
            for goal in variant.goals
            for card in goal.named_cards
        }

    def remember(self, won: Winnable) -> None:
        self._wins.append(won)

    def line(self, played: Played, budget: Budget) -> Winnable | None:
        """A win that starts with these cards, or None if there is none. Raises `OutOfTime`."""
        for won in self._wins:
            if won.cards[: len(played)] == played:
                return won
        if any(played[: len(lost)] == lost for lost in self._losses):
            return None
        result = decide(replace(self.game, played=played), budget)
        self._learn(played, result)
        return result if isinstance(result, Winnable) else None

    def proof(self, played: Played) -> Proof:
        """What proved that these cards lose. `line` must have solved exactly this position."""
        return self._losses[played]

    def verdict(self, played: Played, budget: Budget) -> Verdict:
        try:
            return Verdict.WINNABLE if self.line(played, budget) else Verdict.UNWINNABLE
        except OutOfTime:
            return Verdict.UNKNOWN

    def hint(self, played: Played, budget: Budget, cards: Spoilers = "all") -> Hint:
        position, verdict = Position.after(self.game, played), self.verdict(played, budget)
        legal = position.legal_cards()
        won = self.line(played, budget) if verdict is Verdict.WINNABLE else None
        found: dict[Card, Verdict] = {}
        if cards == "all":
            found = self.verdict_of_each_card(played, budget)
        elif cards == "one" and won and legal:
            rest_of_the_line = won.cards[len(played) :]  # Empty if the mission is already won.
            found = {rest_of_the_line[0] if rest_of_the_line else legal[0]: verdict}
        return Hint(verdict, position.turn if legal else None, found, bool(won and won.lucky))

    def is_only_card(self, played: Played, card: Card, budget: Budget) -> bool:
        """Whether there was a choice, and every other card loses. Raises `OutOfTime`."""
        others = [c for c in Position.after(self.game, played).legal_cards() if c is not card]
        return bool(others) and not any(wins for _, wins in self.judge(played, others, budget))

    def judge(
        self, played: Played, cards: Sequence[Card], budget: Budget
    ) -> Iterator[tuple[Card, bool]]:
        """Whether each card keeps the game winnable, the easiest first. Raises `OutOfTime`.

        Touching cards have the same verdict, so only the lowest of them is solved.
        """
        game = replace(self.game, played=played)
        alike = {card: [card] for card in cards}
        for low, high in reversed(list(touching_pairs(game.position, self._named))):
            if low in alike and high in alike:
                alike[low] += alike.pop(high)
        unknown = []
        for lowest, group in alike.items():
            known = [self._known((*played, card)) for card in group]
            if True in known or False in known:
                yield from ((card, True in known) for card in group)
            else:
                unknown.append(lowest)
        if not unknown:
            return
        for lowest, outcome in judge_cards(game, unknown, budget):
            self._learn((*played, lowest), outcome)
            yield from ((card, isinstance(outcome, Winnable)) for card in alike[lowest])

    def verdict_of_each_card(self, played: Played, budget: Budget) -> dict[Card, Verdict]:
        legal = Position.after(self.game, played).legal_cards()
        verdicts = dict.fromkeys(legal, Verdict.UNKNOWN)
        with suppress(OutOfTime):
            for done, (card, wins) in enumerate(self.judge(played, legal, budget), 1):
                verdicts[card] = Verdict.WINNABLE if wins else Verdict.UNWINNABLE
                budget.report_progress(done, len(legal))
        return verdicts

    def _known(self, played: Played) -> bool | None:
        """Whether these cards keep the game winnable, if an earlier answer shows it."""
        if any(won.cards[: len(played)] == played for won in self._wins):
            return True
        return False if any(played[: len(lost)] == lost for lost in self._losses) else None

    def _learn(self, played: Played, outcome: Winnable | Proof) -> None:
        if isinstance(outcome, Winnable):
            self.remember(outcome)
        else:
            self._losses[played] = outcome
