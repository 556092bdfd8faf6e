"""The verdict alone, for one game among many."""

from collections.abc import Sequence
from importlib import import_module
from time import perf_counter

from crew_solver.analysis.solving import solve
from crew_solver.budget import Budget
from crew_solver.engines.deciding import Engine
from crew_solver.game.json_form import Json
from crew_solver.reading.documents import Document
from crew_solver.reading.files import read_document
from crew_solver.reports.every_deal import EveryDealReport
from crew_solver.reports.json_data import answer_data, outcome_data
from crew_solver.wording import language


def answer_document(
    document: Document, seconds: float, engine: Engine, lang: str, names: Sequence[str]
) -> Json:
    """Read and solve one game. This is what a worker of `crew batch` does."""
    # CP-SAT is imported before the clock starts, so that no game is charged for it.
    import_module("crew_solver.engines.model.decide")
    start = perf_counter()
    read = read_document(document, names)
    body = {}
    if read.knowledge and not read.knowledge.hidden_tasks:
        body = EveryDealReport(read.knowledge, Budget(seconds), engine).data()
    elif read.game:
        body = outcome_data(solve(read.game, Budget(seconds), engine))
    else:
        read = read.whole()
    if not read.faults and not read.warnings:  # Then there is nothing to put into words.
        return answer_data(read, body, start)
    with language(lang):
        return answer_data(read, body, start)
