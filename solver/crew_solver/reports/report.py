"""What the reports about one game have in common."""

from collections.abc import Iterator
from typing import Protocol

from crew_solver.engines.outcomes import Verdict
from crew_solver.game.json_form import Json
from crew_solver.reports.blocks import Block


class Report(Protocol):
    @property
    def verdict(self) -> Verdict: ...

    def data(self) -> Json: ...

    def blocks(self) -> Iterator[Block]: ...
