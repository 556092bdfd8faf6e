"""Puts a walkthrough together."""

from contextlib import suppress
from dataclasses import dataclass

from crew_solver.analysis.hints import Advisor
from crew_solver.analysis.walkthrough import shortening
from crew_solver.analysis.walkthrough.calls import suggested_calls
from crew_solver.analysis.walkthrough.luck import Luck, luck_of
from crew_solver.analysis.walkthrough.notes import notes_on
from crew_solver.analysis.walkthrough.plan import plan_of
from crew_solver.analysis.walkthrough.story import Story
from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.outcomes import Winnable
from crew_solver.game.cards import Card
from crew_solver.game.describing import describe_choices
from crew_solver.game.game import Game
from crew_solver.game.setup import Call, Setup
from crew_solver.game.trick import Trick
from crew_solver.wording import Phrase


@dataclass(frozen=True)
class Walkthrough:
    """Each of its sentences gives its text with `str()`."""

    tricks: tuple[Trick, ...]
    setup: Setup
    choices: tuple[Phrase, ...]
    plan: tuple[Phrase, ...]
    notes: tuple[tuple[Phrase, ...], ...]
    """For each trick."""
    radio: tuple[Call, ...]
    shortest: bool
    """It is proved that no line that keeps the cards already played has fewer tricks."""
    shortest_without_signal: bool
    """That is proved only of the lines with no distress signal, though the game allows one."""
    signal_wins_sooner: bool
    critical: tuple[Card, ...] | None
    """The cards that alone won where they were played. None if not asked for, or out of time."""
    luck: Luck | None
    radio_notes: tuple[Phrase, ...] = ()
    """For each call, a sentence that says what it tells whom."""


def walk_through(
    game: Game,
    won: Winnable,
    budget: Budget,
    shortest: bool = False,
    critical: bool = False,
    shorten: bool = True,
) -> Walkthrough:
    if shorten:
        won = shortening.shortened(game, won)
    proved = proved_without_signal = signal_wins_sooner = False
    only_cards, luck = None, None
    with suppress(OutOfTime):
        if shortest:
            won = shortening.shortest(game, won, budget)
            proved_without_signal = shortening.could_signal(game, won)
            proved = not proved_without_signal
        if won.lucky:
            luck = luck_of(game, won, budget)
        if critical:
            only_cards = _critical(game, won, budget)
        if proved_without_signal:
            signal_wins_sooner = shortening.signal_wins_sooner(game, won, budget)
            proved, proved_without_signal = not signal_wins_sooner, signal_wins_sooner
    story = Story(game.under(won.setup), won.tricks)
    calls = suggested_calls(story)
    return Walkthrough(
        won.tricks,
        won.setup,
        tuple(describe_choices(game, won.setup)),
        tuple(plan_of(story)),
        tuple(notes_on(story)),
        tuple(call for call, _ in calls),
        proved,
        proved_without_signal,
        signal_wins_sooner,
        only_cards,
        luck,
        tuple(sentence for _, sentence in calls),
    )


def _critical(game: Game, won: Winnable, budget: Budget) -> tuple[Card, ...]:
    advisor, cards = Advisor(game.under(won.setup)), won.cards
    found = []
    for index in range(len(game.played), len(cards)):
        budget.report_progress(index, len(cards))
        if advisor.is_only_card(cards[:index], cards[index], budget):
            found.append(cards[index])
    return tuple(found)
