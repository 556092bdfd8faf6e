from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

import typer

import crew_solver
from crew_cli import options
from crew_cli.reporting import Output, progress, report_on
from crew_cli.status import Status
from crew_cli.views import stories
from crew_cli.views.blocks import Block, Hands, Sentences
from crew_solver import Game, Winnable
from crew_solver.analysis.hints import Hint
from crew_solver.engines.clock import DEFAULT_SECONDS
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.position import Position
from crew_solver.reading.writing import Json
from crew_solver.wording import Phrase, say


def hint(
    file: options.File,
    verdict_only: options.VerdictOnly = False,
    one: Annotated[bool, typer.Option("--one", help=str(say("Name just one good card.")))] = False,
    as_json: options.Json = False,
    time_limit: options.TimeLimit = DEFAULT_SECONDS,
    lang: options.Language = None,
) -> None:
    report_on(
        file,
        Output(as_json),
        partial(_Hinted, seconds=time_limit, verdict_only=verdict_only, one=one),
    )


@dataclass
class _Hinted:
    game: Game
    seconds: float
    verdict_only: bool
    one: bool

    status = Status.OK

    def __post_init__(self) -> None:
        game = replace(self.game, distress_allowed=False)
        self._position = Position.after(game, game.played)
        if not self.verdict_only and not self.one:
            self.found = crew_solver.hint(game, seconds=self.seconds, progress=progress)
            return
        outcome, legal = crew_solver.solve(game, seconds=self.seconds), self._position.legal_cards()
        good = (
            (outcome.cards[len(game.played) :] or legal)[:1]
            if isinstance(outcome, Winnable) and legal
            else ()
        )
        self.found = Hint(
            outcome.verdict,
            self._position.turn if legal else None,
            dict.fromkeys(good, Verdict.WINNABLE),
        )

    def data(self) -> Json:
        data: Json = {"verdict": self.found.verdict, "seat": self.found.seat}
        return data if self.verdict_only else data | {"cards": self.found.cards}

    def story(self) -> Iterator[Block]:
        yield stories.headline(self.game, self.found.verdict)
        if self.verdict_only:
            return
        if not self.one:
            yield Hands(self.game)
        if self._position.awaits_draws:
            yield Sentences(None, [say("Add `draws` to the file for a hint on trick 2.")])
        elif sentences := advice(self.found):
            if any(not task.owner for task in self.game.tasks):
                sentences.append(
                    say(
                        "The tasks are still open: a card counts as good if it wins under some "
                        "share-out."
                    )
                )
            yield Sentences(None, sentences)


def advice(found: Hint) -> list[Phrase]:
    if not found.seat:
        return [say("There is no card left to play.")]
    sentences = [say("{seat} to play.", seat=found.seat)]
    for verdict in Verdict:
        if cards := [card for card, result in found.cards.items() if result is verdict]:
            labels = {
                Verdict.WINNABLE: say("Keeps the mission alive: {cards:code}", cards=cards),
                Verdict.UNWINNABLE: say("Loses it: {cards:code}", cards=cards),
                Verdict.UNKNOWN: say("Not settled in time: {cards:code}", cards=cards),
            }
            sentences.append(labels[verdict])
    return sentences
