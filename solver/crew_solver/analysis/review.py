"""The post-mortem: the first card after which a game could no longer be won."""

from dataclasses import dataclass, replace
from time import monotonic

from crew_solver.analysis.hints import Advisor
from crew_solver.analysis.progress import Progress, quietly
from crew_solver.analysis.solving import Unwinnable, solve
from crew_solver.engines.clock import DEFAULT_SECONDS, OutOfTime, deadline_in
from crew_solver.engines.outcomes import Verdict, Winnable
from crew_solver.game.cards import Card
from crew_solver.game.game import Game
from crew_solver.game.position import Position
from crew_solver.game.referee import ending_of


@dataclass(frozen=True)
class Mistake:
    trick: int
    seat: str
    card: Card
    better: tuple[Card, ...]
    """Every card that would have kept the game winnable."""
    index: int
    """Its place in `played`, from 0."""


@dataclass(frozen=True)
class Review:
    verdict: Verdict
    """Of the game as it stands. If `unknown`, nothing else here is settled."""
    mistake: Mistake | None = None
    """None in a lost game means that it was lost from the deal."""
    loss: Unwinnable | None = None
    """Why it was lost, just after the mistake or at the deal."""
    line: Winnable | None = None
    """How play could have gone on: in place of the mistake, or from here."""
    ended: int | None = None
    """The trick in which the table saw the mission won or lost."""


def review(game: Game, *, seconds: float = DEFAULT_SECONDS, progress: Progress = quietly) -> Review:
    """Goes through `played` card by card. Wins are cheap, so only one position needs a proof."""
    if not game.played:  # Then a distress signal may still be sent.
        outcome = solve(game, seconds=seconds)
        loss = outcome if isinstance(outcome, Unwinnable) else None
        return Review(
            outcome.verdict, None, loss, outcome if isinstance(outcome, Winnable) else None
        )
    deadline, advisor, played = deadline_in(seconds), Advisor(game), game.played
    ending = ending_of(game)
    ended = ending.trick if ending else None
    line = None
    try:
        for count in range(len(played) + 1):
            progress(count, len(played) + 1)
            if not (following := advisor.line(played[:count], deadline)):
                break
            line = following
        else:
            return Review(Verdict.WINNABLE, line=line, ended=ended)
        mistake = None
        if count:
            before = played[: count - 1]
            position = Position.after(game, before)
            better = [c for c in position.legal_cards() if advisor.line((*before, c), deadline)]
            mistake = Mistake(
                len(position.tricks) + 1, position.turn, played[count - 1], tuple(better), count - 1
            )
    except OutOfTime:
        return Review(Verdict.UNKNOWN, ended=ended)
    lost = replace(advisor.game, played=played[:count])
    loss = Unwinnable(lost, advisor.proof(played[:count]), deadline - monotonic())
    return Review(Verdict.UNWINNABLE, mistake, loss, line, ended)
