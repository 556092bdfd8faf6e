from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Annotated

import typer

import crew_solver
from crew_cli import options
from crew_cli.reporting import Output, progress, report_on
from crew_cli.status import Status
from crew_cli.views import stories
from crew_cli.views.blocks import Block, Hands, Sentences
from crew_solver import Game
from crew_solver.analysis.hints import Spoilers
from crew_solver.engines.clock import DEFAULT_SECONDS
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.position import Position
from crew_solver.reading.writing import Json, without_empty
from crew_solver.wording import say


def hint(
    file: options.File,
    verdict_only: options.VerdictOnly = False,
    one: Annotated[bool, typer.Option("--one", help=str(say("Name just one good card.")))] = False,
    as_json: options.Json = False,
    time_limit: options.TimeLimit = DEFAULT_SECONDS,
    lang: options.Language = None,
) -> None:
    cards: Spoilers = "none" if verdict_only else "one" if one else "all"
    report_on(file, Output(as_json), partial(_Hinted, seconds=time_limit, cards=cards))


@dataclass
class _Hinted:
    game: Game
    seconds: float
    cards: Spoilers

    status = Status.OK

    def __post_init__(self) -> None:
        self.found = crew_solver.hint(
            self.game, cards=self.cards, seconds=self.seconds, progress=progress
        )

    def data(self) -> Json:
        found = self.found
        data: Json = {"verdict": found.verdict, "seat": found.seat}
        data |= without_empty(lucky=found.lucky or None, needs_signal=found.needs_signal or None)
        return data if self.cards == "none" else data | {"cards": found.cards}

    def story(self) -> Iterator[Block]:
        game, found = self.game, self.found
        yield stories.headline(game, found.verdict)
        if self.cards == "all":
            yield Hands(game)
        sentences = []
        if found.needs_signal:
            sentences.append(
                say("It can be won only with a distress signal. `crew solve` shows which.")
            )
        elif self.cards != "none":
            if Position.after(game, game.played).awaits_draws:
                sentences.append(say("Add `draws` to the file for a hint on trick 2."))
            else:
                sentences += stories.advice(found)
            if any(not task.owner for task in game.tasks):
                sentences.append(
                    say(
                        "The tasks are still open: a card counts as good if it wins under some "
                        "share-out."
                    )
                )
        if found.verdict is Verdict.UNKNOWN and Verdict.UNWINNABLE in found.cards.values():
            sentences.append(say("Whether a distress signal would win was not settled in time."))
        if found.lucky:
            sentences.append(say("This rests on lucky draws."))
        if sentences:
            yield Sentences(None, sentences)
