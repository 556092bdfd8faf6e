"""Answers as JSON data. Keys and verdicts are the same in every language."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from time import perf_counter

from crew_solver.analysis.solving import Outcome, Unwinnable, solve
from crew_solver.engines.outcomes import Winnable
from crew_solver.game.position import Trick
from crew_solver.reading.documents import Document
from crew_solver.reading.files import Entry, read_document
from crew_solver.reading.writing import Json, setup_data
from crew_solver.wording import language


def answer_document(
    document: Document, seconds: float, engine: str, lang: str, names: Sequence[str]
) -> Json:
    """Read and solve one game. This is what a worker of `crew batch` does."""
    import_module("crew_solver.engines.model.decide")  # Once a process, and not this game's time.
    start = perf_counter()
    entry = read_document(document, names)
    body = outcome_data(solve(entry.game, seconds=seconds, engine=engine)) if entry.game else {}
    with language(lang):
        return answer(entry, body, start)


def answer(entry: Entry, body: Json, start: float) -> Json:
    data: Json = {"id": entry.id, **body}
    if entry.faults:
        data["error"] = "\n".join(map(str, entry.faults))
    if entry.warnings:
        data["warnings"] = [*map(str, entry.warnings)]
    data["seconds"] = round(perf_counter() - start, 6)
    return data


def outcome_data(outcome: Outcome) -> Json:
    data: Json = {"verdict": outcome.verdict}
    if isinstance(outcome, Winnable):
        data |= {"setup": setup_data(outcome.setup), "tricks": tricks_data(outcome.tricks)}
        data |= {"lucky": True} if outcome.lucky else {}
    elif isinstance(outcome, Unwinnable):
        data["proof"] = outcome.proof
    return data


def tricks_data(tricks: Iterable[Trick]) -> list[Json]:
    return [
        {"leader": leader, "cards": cards, "winner": winner} for leader, cards, winner in tricks
    ]
