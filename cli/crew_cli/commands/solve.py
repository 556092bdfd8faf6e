from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from time import monotonic
from typing import Annotated

import typer

import crew_solver
from crew_cli import options
from crew_cli.reporting import Output, progress, report_on
from crew_cli.status import Status
from crew_cli.views import stories
from crew_cli.views.blocks import Block, Hands, Sentences
from crew_cli.views.data import reasons_data, repairs_data, walkthrough_data
from crew_solver import Game, Unwinnable, Winnable
from crew_solver.analysis.walkthrough.assemble import Walkthrough
from crew_solver.bulk.answers import outcome_data
from crew_solver.engines.clock import DEFAULT_SECONDS
from crew_solver.engines.deciding import Engine
from crew_solver.reading.writing import Json
from crew_solver.wording import say


def solve(
    file: options.File,
    verdict_only: options.VerdictOnly = False,
    explain: options.Explain = True,
    shortest: Annotated[
        bool,
        typer.Option("--shortest", help=str(say("Prove that the line has the fewest tricks."))),
    ] = False,
    critical: Annotated[
        bool,
        typer.Option("--critical", help=str(say("Mark every card that was the only one to win."))),
    ] = False,
    html: options.Html = None,
    markdown: options.Markdown = False,
    as_json: options.Json = False,
    engine: options.WhichEngine = Engine.AUTO,
    time_limit: options.TimeLimit = DEFAULT_SECONDS,
    lang: options.Language = None,
) -> None:
    ask = partial(
        Solved,
        seconds=time_limit,
        engine=engine,
        verdict_only=verdict_only,
        explain=explain,
        shortest=shortest,
        critical=critical,
    )
    report_on(file, Output(as_json, markdown, html), ask)


@dataclass
class Solved:
    game: Game
    seconds: float = DEFAULT_SECONDS
    engine: Engine = Engine.AUTO
    verdict_only: bool = False
    explain: bool = True
    shortest: bool = False
    critical: bool = False

    def __post_init__(self) -> None:
        self._deadline = monotonic() + self.seconds
        self.outcome = crew_solver.solve(self.game, seconds=self.seconds, engine=self.engine)

    @property
    def status(self) -> Status:
        if isinstance(self.outcome, Winnable):
            return Status.OK
        return Status.UNWINNABLE if isinstance(self.outcome, Unwinnable) else Status.UNKNOWN

    @cached_property
    def walk(self) -> Walkthrough:
        assert isinstance(self.outcome, Winnable)
        seconds = self._deadline - monotonic()
        return crew_solver.walk_through(
            self.game,
            self.outcome,
            shortest=self.shortest,
            critical=self.critical,
            seconds=seconds,
            progress=progress,
        )

    def data(self) -> Json:
        data = outcome_data(self.outcome)
        if self.verdict_only:
            return {key: data[key] for key in ("verdict", "lucky") if key in data}
        if isinstance(self.outcome, Winnable):
            data |= walkthrough_data(self.walk)
        elif isinstance(self.outcome, Unwinnable) and self.explain:
            data |= reasons_data(self.outcome) | repairs_data(self.outcome)
        return data

    def story(self) -> Iterator[Block]:
        game, outcome = self.game, self.outcome
        yield stories.headline(game, outcome.verdict)
        if self.verdict_only:
            if isinstance(outcome, Winnable) and outcome.lucky:
                yield Sentences(None, [say("This rests on lucky draws.")])
        elif isinstance(outcome, Unwinnable) and self.explain:
            yield from stories.why_lost(game, outcome)
            yield from stories.what_would_have_won(game, outcome)
        else:
            yield Hands(game)
            yield from stories.the_rules(game)
            if isinstance(outcome, Winnable):
                yield from stories.a_win(game, self.walk)
                if self._left_unproved():
                    yield Sentences(
                        None,
                        [say("The time ran out before all that was asked for had been proved.")],
                    )

    def _left_unproved(self) -> bool:
        walk = self.walk
        if self.shortest and not walk.shortest and not walk.signal_wins_sooner:
            return True
        return self.critical and walk.critical is None
