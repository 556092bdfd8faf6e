"""Could it be won? The winning line, or why there is none."""

from collections.abc import Iterator
from dataclasses import dataclass

from propcache import cached_property

from crew_solver.analysis.solving import Outcome, Unwinnable, solve
from crew_solver.analysis.walkthrough.assemble import Walkthrough, walk_through
from crew_solver.budget import Budget
from crew_solver.engines.deciding import Engine
from crew_solver.engines.outcomes import Verdict, Winnable
from crew_solver.game.game import Game
from crew_solver.game.json_form import Json
from crew_solver.reports import json_data, sections
from crew_solver.reports.blocks import Block, Hands, paragraph
from crew_solver.reports.loss import what_would_have_won, why_lost
from crew_solver.wording import say


@dataclass
class SolveReport:
    game: Game
    budget: Budget
    engine: Engine = Engine.AUTO
    verdict_only: bool = False
    explain: bool = True
    shortest: bool = False
    critical: bool = False

    @cached_property
    def outcome(self) -> Outcome:
        return solve(self.game, self.budget, self.engine)

    @property
    def verdict(self) -> Verdict:
        return self.outcome.verdict

    @cached_property
    def walkthrough(self) -> Walkthrough:
        assert isinstance(self.outcome, Winnable)
        return walk_through(self.game, self.outcome, self.budget, self.shortest, self.critical)

    def data(self) -> Json:
        outcome = self.outcome
        if self.verdict_only:
            return json_data.verdict_data(outcome)
        data = json_data.outcome_data(outcome)
        if isinstance(outcome, Winnable):
            data |= json_data.walkthrough_data(self.walkthrough)
        elif isinstance(outcome, Unwinnable) and self.explain:
            data |= json_data.reasons_data(outcome) | json_data.repairs_data(outcome)
        return data

    def blocks(self) -> Iterator[Block]:
        game, outcome = self.game, self.outcome
        yield sections.headline(game, outcome.verdict)
        if self.verdict_only:
            if isinstance(outcome, Winnable) and outcome.lucky:
                yield paragraph(say("This rests on lucky draws."))
        elif isinstance(outcome, Unwinnable) and self.explain:
            yield from why_lost(game, outcome)
            yield from what_would_have_won(game, outcome)
        else:
            yield Hands(game)
            yield from sections.the_rules(game)
            if isinstance(outcome, Winnable):
                yield from self._the_win()

    def _the_win(self) -> Iterator[Block]:
        walkthrough = self.walkthrough
        yield from sections.a_win(self.game, walkthrough)
        length_is_open = (
            self.shortest and not walkthrough.shortest and not walkthrough.signal_wins_sooner
        )
        if length_is_open or (self.critical and walkthrough.critical is None):
            yield paragraph(say("The time ran out before all that was asked for had been proved."))
