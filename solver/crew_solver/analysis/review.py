"""The post-mortem: the first card after which a game could no longer be won."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from crew_solver.analysis.hints import Advisor
from crew_solver.analysis.mistakes.cost import cost_of
from crew_solver.analysis.solving import Unwinnable, solve
from crew_solver.analysis.walkthrough.shortening import shortened
from crew_solver.analysis.walkthrough.story import Story
from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.outcomes import Proof, Verdict, Winnable
from crew_solver.game.cards import Card
from crew_solver.game.game import Game
from crew_solver.wording import Phrase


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
    cost: tuple[Phrase, ...] = ()
    """What the card used up or allowed, and what a better one would have kept."""


@dataclass(frozen=True)
class Review:
    verdict: Verdict
    """Of the game as it stands."""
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


def review(game: Game, budget: Budget) -> Review:
    """Goes through `played` card by card. Wins are cheap, so only one position needs a proof."""
    if not game.played:
        return _review_of_the_deal(game, budget)
    advisor, played = Advisor(game), game.played
    ended = game.ending.trick if game.ending else None
    last_win = None
    for count in range(len(played) + 1):
        budget.report_progress(count, len(played) + 1)
        try:
            win = advisor.line(played[:count], budget)
        except OutOfTime:
            return _what_the_table_saw(game, budget)
        if not win:
            lost = replace(advisor.game, played=played[:count])
            mistake, instead = _mistake(advisor, lost.played, budget) if count else (None, None)
            loss = Unwinnable(lost, advisor.proof(lost.played), budget)
            return Review(Verdict.UNWINNABLE, mistake, loss, instead, ended)
        last_win = win
    return Review(Verdict.WINNABLE, line=last_win, ended=ended)


def _review_of_the_deal(game: Game, budget: Budget) -> Review:
    """Before the first card, a distress signal may still be sent."""
    outcome = solve(game, budget)
    if isinstance(outcome, Winnable):
        return Review(Verdict.WINNABLE, line=outcome)
    if isinstance(outcome, Unwinnable):
        return Review(Verdict.UNWINNABLE, loss=outcome)
    return Review(Verdict.UNKNOWN, complete=False)


def _what_the_table_saw(game: Game, budget: Budget) -> Review:
    """The referee's verdict needs no time."""
    ending = game.ending
    if not ending:
        return Review(Verdict.UNKNOWN, complete=False)
    if ending.won:
        return Review(Verdict.WINNABLE, ended=ending.trick)
    loss = Unwinnable(game, Proof.REFEREE, budget)
    return Review(Verdict.UNWINNABLE, loss=loss, ended=ending.trick, complete=False)


def most_like(card: Card, others: Iterable[Card]) -> Card:
    """In place of a mistake, that one shows the difference best."""
    return min(others, key=lambda other: (other.suit is not card.suit, abs(other.rank - card.rank)))


def with_a_line_from(better: Card, game: Game, found: Review, budget: Budget) -> Review:
    """The same review, told with this one of the better cards. Raises `OutOfTime`."""
    assert found.mistake and found.line
    index = found.mistake.index
    if found.line.cards[index] is better:
        return found
    advisor = Advisor(game)
    before = replace(advisor.game, played=game.played[:index])
    line = advisor.line((*before.played, better), budget)
    assert line  # The review has proved that.
    mistake, line = _held_against(line, before, found.mistake)
    return replace(found, mistake=mistake, line=line)


def _mistake(
    advisor: Advisor, played: tuple[Card, ...], budget: Budget
) -> tuple[Mistake, Winnable]:
    """The last of these cards is proved to lose a game that could be won before it."""
    before, card = replace(advisor.game, played=played[:-1]), played[-1]
    verdicts = advisor.verdict_of_each_card(before.played, budget)
    better = tuple(each for each, verdict in verdicts.items() if verdict is Verdict.WINNABLE)
    instead = advisor.line(before.played, budget)
    with suppress(OutOfTime):
        instead = advisor.line((*before.played, most_like(card, better)), budget)
    assert instead  # The advisor has found it before.
    mistake = Mistake(
        trick=len(before.tricks) + 1,
        seat=before.position.turn,
        card=card,
        better=better,
        unknown=tuple(each for each, verdict in verdicts.items() if verdict is Verdict.UNKNOWN),
        index=len(before.played),
    )
    return _held_against(instead, before, mistake)


def _held_against(line: Winnable, before: Game, mistake: Mistake) -> tuple[Mistake, Winnable]:
    """The mistake with its cost, and the shortened line that the cost is read off."""
    line = shortened(before.play(line.cards[mistake.index]), line)
    cost = cost_of(
        mistake.card, mistake.better, mistake.unknown, Story(before.under(line.setup), line.tricks)
    )
    return replace(mistake, cost=cost), line
