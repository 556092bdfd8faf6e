"""The logbook."""

from collections.abc import Iterator
from dataclasses import dataclass

from crew_solver.game.describing import describe_mission
from crew_solver.game.json_form import Json
from crew_solver.game.logbook import FIRST_HAND_OVER, LOGBOOK
from crew_solver.reports.blocks import Block, Grid
from crew_solver.reports.json_data import mission_data
from crew_solver.wording import say


@dataclass
class MissionsReport:
    number: int | None = None
    """One mission, told in full. With none, all are listed."""

    def data(self) -> list[Json]:
        return [mission_data(number, self._rules_text(number)) for number in self._numbers()]

    def blocks(self) -> Iterator[Block]:
        rows = []
        for number in self._numbers():
            entry = LOGBOOK[number]
            tokens = " ".join(token.worded() for token in entry.tokens)
            rows.append([str(number), str(entry.tasks or ""), tokens, self._rules_text(number)])
        yield Grid([say("Mission"), say("Tasks"), say("Tokens"), say("Rules")], rows)

    def _numbers(self) -> list[int]:
        return [self.number] if self.number else list(LOGBOOK)

    def _rules_text(self, number: int) -> str:
        clauses = describe_mission(LOGBOOK[number])
        if self.number and LOGBOOK[number].tasks and number >= FIRST_HAND_OVER:
            clauses.append(say("five players may hand over one task"))
        return " ".join(str(say("{clause}.", clause=clause)) for clause in clauses)
