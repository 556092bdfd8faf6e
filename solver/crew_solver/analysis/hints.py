"""Which cards keep a mission alive."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from time import monotonic
from typing import Literal

from crew_solver.analysis.progress import Progress, quietly
from crew_solver.analysis.solving import solve
from crew_solver.engines.clock import DEFAULT_SECONDS, OutOfTime, deadline_in
from crew_solver.engines.deciding import decide
from crew_solver.engines.outcomes import Proof, Verdict, Winnable
from crew_solver.game.cards import Card, of_suit
from crew_solver.game.game import JARVIS, Game
from crew_solver.game.goals import cards_named
from crew_solver.game.position import Position
from crew_solver.game.problem import lower

Played = tuple[Card, ...]
Spoilers = Literal["none", "one", "all"]


@dataclass(frozen=True)
class Hint:
    verdict: Verdict
    seat: str | None
    """Who is to play. None when no card can be played."""
    cards: Mapping[Card, Verdict]
    """These are played with no distress signal."""
    lucky: bool = False
    """The draws are open, and a card counts as good if some draw wins."""
    needs_signal: bool = False

    @property
    def good(self) -> list[Card]:
        return [card for card, verdict in self.cards.items() if verdict is Verdict.WINNABLE]


def hint(
    game: Game,
    *,
    cards: Spoilers = "all",
    seconds: float = DEFAULT_SECONDS,
    progress: Progress = quietly,
) -> Hint:
    """The verdict after the cards that could follow `played`: `all`, `one` good one, or `none`."""
    advisor, deadline = Advisor(game), deadline_in(seconds)
    found = advisor.hint(game.played, deadline, progress, cards)
    if found.verdict is Verdict.UNWINNABLE and game.may_signal:
        verdict = solve(game, seconds=deadline - monotonic()).verdict
        return replace(found, verdict=verdict, needs_signal=verdict is Verdict.WINNABLE)
    return found


class Advisor:
    """Answers about the positions of one game, and remembers what each answer showed."""

    def __init__(self, game: Game) -> None:
        self.game = replace(game, distress_allowed=False, played=())
        self._wins: list[Winnable] = []
        self._losses: dict[Played, Proof] = {}
        self._named = {
            card
            for variant in lower(self.game).variants
            for goal in variant.goals
            for card in cards_named(goal)
        }

    def remember(self, won: Winnable) -> None:
        self._wins.append(won)

    def line(self, played: Played, deadline: float) -> Winnable | None:
        """A win that starts with these cards, or None if there is none. Raises `OutOfTime`."""
        for won in self._wins:
            if won.cards[: len(played)] == played:
                return won
        if any(played[: len(lost)] == lost for lost in self._losses):
            return None
        result = decide(replace(self.game, played=played), deadline)
        if isinstance(result, Winnable):
            self.remember(result)
            return result
        self._losses[played] = result
        return None

    def proof(self, played: Played) -> Proof:
        """For the earliest position of a line that was found lost."""
        return self._losses[played]

    def verdict(self, played: Played, deadline: float) -> Verdict:
        try:
            return Verdict.WINNABLE if self.line(played, deadline) else Verdict.UNWINNABLE
        except OutOfTime:
            return Verdict.UNKNOWN

    def hint(
        self, played: Played, deadline: float, progress: Progress = quietly, cards: Spoilers = "all"
    ) -> Hint:
        position, verdict = Position.after(self.game, played), self.verdict(played, deadline)
        legal = position.legal_cards()
        won = self.line(played, deadline) if verdict is Verdict.WINNABLE else None
        found: dict[Card, Verdict] = {}
        if cards == "one" and won and legal:
            found[(won.cards[len(played) :] or legal)[0]] = verdict
        for done, card in enumerate(legal if cards == "all" else ()):
            progress(done, len(legal))
            if done and self._alike(position, legal[done - 1], card):
                found[card] = found[legal[done - 1]]
            else:
                found[card] = self.verdict((*played, card), deadline)
        return Hint(verdict, position.turn if legal else None, found, bool(won and won.lucky))

    def is_only_card(self, played: Played, card: Card, deadline: float) -> bool:
        """Whether there was a choice, and every other card loses. Raises `OutOfTime`."""
        others = [c for c in Position.after(self.game, played).legal_cards() if c is not card]
        return bool(others) and not any(self.line((*played, other), deadline) for other in others)

    def _alike(self, position: Position, low: Card, high: Card) -> bool:
        """Two unnamed cards of one hand with no live card between them have the same verdict."""
        if position.turn == JARVIS or position.draw_ahead or self._named & {low, high}:
            return False
        live: Sequence[Card] = of_suit([*position.holders(), *position.table], low.suit)
        return high in live and live.index(high) == live.index(low) + 1
