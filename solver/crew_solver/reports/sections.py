"""The blocks that several reports share: the game, a walkthrough, an explanation."""

from collections.abc import Iterator

from crew_solver.analysis.walkthrough.assemble import Walkthrough
from crew_solver.analysis.walkthrough.notes import worth_showing
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.describing import (
    describe_draws,
    describe_mission,
    describe_signal,
)
from crew_solver.game.game import Game
from crew_solver.game.record import GameRecord
from crew_solver.game.setup import JARVIS
from crew_solver.reports.blocks import Block, Headline, Line, Sentences
from crew_solver.wording import Phrase, say, say_count


def title(game: GameRecord) -> Phrase:
    people = len([seat for seat in game.seats if seat != JARVIS])
    what = (
        say("mission {number}", number=game.mission)
        if game.mission
        else say_count("{count} task", "{count} tasks", len(game.tasks))
    )
    return say("Game {id}: {what}, {people} players", id=str(game.id), what=what, people=people)


def headline(game: Game, verdict: Verdict) -> Headline:
    return Headline(title(game), verdict_in_words(game, verdict), verdict)


def verdict_in_words(game: Game, verdict: Verdict) -> Phrase:
    if verdict is Verdict.UNKNOWN:
        return say("Unknown: the time ran out. Try a higher --time-limit.")
    if ending := game.ending:
        if ending.won:
            return say("Winnable, and already won in trick {trick}.", trick=ending.trick)
        return say("Unwinnable: already lost in trick {trick}.", trick=ending.trick)
    if verdict is Verdict.WINNABLE:
        return say("Still winnable from here.") if game.played else say("Winnable.")
    return (
        say("Unwinnable from here.") if game.played else say("Unwinnable, however the crew plays.")
    )


def the_rules(game: Game) -> Iterator[Block]:
    rules = [
        say("{clause}.", clause=clause) for clause in describe_mission(game.logbook_entry, game)
    ]
    rules += [
        say("The game asks for {early} before {late}.", early=a, late=b) for a, b in game.order
    ]
    if game.distress:
        rules.append(
            say("The hands are shown after {signal}.", signal=describe_signal(game.distress))
        )
    if game.draws and game.position.draw_ahead:
        rules.append(say("The cards drawn are {cards}.", cards=describe_draws(game.draws)))
    if rules:
        yield Sentences(say("Rules"), rules)


def a_win(game: Game, walkthrough: Walkthrough, hidden: bool = False) -> Iterator[Block]:
    if walkthrough.choices and not hidden:
        yield Sentences(say("The setup"), walkthrough.choices)
    opening = list(walkthrough.plan)
    if luck := walkthrough.luck:
        low, high = luck.interval
        opening.append(
            say(
                "After this first trick, {winnable} of {draws} random draws can still be won "
                "(95% interval: {low:.0%} to {high:.0%}).",
                winnable=luck.winnable,
                draws=luck.draws,
                low=low,
                high=high,
            )
        )
    if opening and not hidden:
        yield Sentences(say("The plan"), opening)
    if walkthrough.tricks:
        yield Line(
            say("The solution") if hidden else _heading_of_a_win(game, walkthrough),
            game.under(walkthrough.setup),
            walkthrough.tricks,
            worth_showing(walkthrough.tricks, walkthrough.notes),
            marked=walkthrough.critical or (),
            start=len(game.played),
            hidden=hidden,
        )
    if walkthrough.signal_wins_sooner:
        yield Sentences(None, [say("A distress signal would win sooner, but costs an attempt.")])
    if walkthrough.critical is not None:
        only = say(
            "Marked as the only card that wins at its turn: {cards:code}.",
            cards=walkthrough.critical,
        )
        yield Sentences(
            None,
            [
                only
                if walkthrough.critical
                else say("No card of this line is the only one that wins.")
            ],
        )
    if walkthrough.radio and not hidden:
        yield Sentences(say("Radio calls that would help"), walkthrough.radio_notes)


def _heading_of_a_win(game: Game, walkthrough: Walkthrough) -> Phrase:
    ending = game.ending  # `played` may go on after the win.
    count = ending.trick if ending else len(walkthrough.tricks)
    win = say_count("A win in {count} trick", "A win in {count} tricks", count)
    if walkthrough.shortest_without_signal:
        return say("{win}, proved to be the fewest without a distress signal", win=win)
    if walkthrough.shortest and game.played:
        return say("{win}, proved to be the fewest after the cards played", win=win)
    return say("{win}, proved to be the fewest", win=win) if walkthrough.shortest else win
