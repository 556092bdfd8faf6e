"""The post-mortem: the first card after which a game could no longer be won."""

from dataclasses import dataclass, replace
from time import monotonic

from crew_solver.analysis.hints import Advisor
from crew_solver.analysis.progress import Progress, quietly
from crew_solver.analysis.solving import Unwinnable, solve
from crew_solver.engines.clock import DEFAULT_SECONDS, OutOfTime, deadline_in
from crew_solver.engines.outcomes import Proof, Verdict, Winnable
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
    """The cards that are proved to keep the game winnable. There is at least one."""
    unknown: tuple[Card, ...]
    """The legal cards that the time limit left open. All the others lose."""
    index: int
    """Its place in `played`, from 0."""


@dataclass(frozen=True)
class Review:
    verdict: Verdict
    """Of the game as it stands. If `unknown`, nothing else here is settled."""
    mistake: Mistake | None = None
    """None in a lost game means that it was lost from the deal, if the review is `complete`."""
    loss: Unwinnable | None = None
    """Why it was lost, just after the mistake or at the deal."""
    line: Winnable | None = None
    """How play could have gone on: in place of the mistake, or from here."""
    ended: int | None = None
    """The trick in which the table saw the mission won or lost."""
    complete: bool = True
    """False if the time ran out before it was known which card lost the game, if any did."""


def review(game: Game, *, seconds: float = DEFAULT_SECONDS, progress: Progress = quietly) -> Review:
    """Goes through `played` card by card. Wins are cheap, so only one position needs a proof."""
    if not game.played:  # Then a distress signal may still be sent.
        outcome = solve(game, seconds=seconds)
        loss = outcome if isinstance(outcome, Unwinnable) else None
        line = outcome if isinstance(outcome, Winnable) else None
        return Review(outcome.verdict, None, loss, line, complete=bool(loss or line))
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
    except OutOfTime:
        return _what_the_table_saw(game)
    mistake = _mistake(advisor, played[:count], deadline) if count else None
    lost = replace(advisor.game, played=played[:count])
    loss = Unwinnable(lost, advisor.proof(played[:count]), deadline - monotonic())
    return Review(Verdict.UNWINNABLE, mistake, loss, line, ended)


def _what_the_table_saw(game: Game) -> Review:
    """The referee's verdict needs no time."""
    ending = ending_of(game)
    if not ending:
        return Review(Verdict.UNKNOWN, complete=False)
    if ending.won:
        return Review(Verdict.WINNABLE, ended=ending.trick)
    loss = Unwinnable(game, Proof.REFEREE, seconds=0)
    return Review(Verdict.UNWINNABLE, loss=loss, ended=ending.trick, complete=False)


def _mistake(advisor: Advisor, played: tuple[Card, ...], deadline: float) -> Mistake:
    """The last of these cards is proved to lose a game that could be won before it."""
    before = played[:-1]
    position = Position.after(advisor.game, before)
    verdicts = {card: advisor.verdict((*before, card), deadline) for card in position.legal_cards()}
    return Mistake(
        trick=len(position.tricks) + 1,
        seat=position.turn,
        card=played[-1],
        better=tuple(card for card, verdict in verdicts.items() if verdict is Verdict.WINNABLE),
        unknown=tuple(card for card, verdict in verdicts.items() if verdict is Verdict.UNKNOWN),
        index=len(before),
    )
