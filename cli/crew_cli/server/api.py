"""`POST /api/QUESTION`: the JSON that the command of that name prints."""

from collections.abc import Iterator
from time import perf_counter
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from crew_solver.budget import DEFAULT_SECONDS, Budget
from crew_solver.game.errors import InputError
from crew_solver.game.json_form import Json
from crew_solver.reading.files import ReadResult, read_bytes
from crew_solver.reports.draft import DraftReport
from crew_solver.reports.hint import HintReport
from crew_solver.reports.json_data import answer_data
from crew_solver.reports.questions import advice_report, solve_report
from crew_solver.reports.review import ReviewReport
from crew_solver.wording import say

QUESTIONS = ("solve", "review", "hint", "draft", "advise", "convert")


class Options(BaseModel):
    """From the query. Each means what the command's option of that name does."""

    model_config = ConfigDict(extra="forbid", alias_generator=lambda name: name.replace("_", "-"))

    lang: Literal["en", "tr"] = "en"
    time_limit: Annotated[float, Field(ge=0)] = DEFAULT_SECONDS
    verdict_only: bool = False
    explain: bool = True
    seat: str | None = None
    seed: int = 0
    effort: Annotated[int | None, Field(ge=1, le=100_000)] = None
    token: str = ""


def answer(question: str, body: bytes, options: Options, budget: Budget) -> Iterator[Json]:
    """Just one. It has an `error` if the game is bad."""
    start, results = perf_counter(), read_bytes(body)
    read = next(results)
    try:
        if not read.faults and next(results, None):
            raise InputError.of("many", say("send one game at a time"))
        if question == "convert" and not read.faults:
            yield (read.game or read.knowledge_or_error()).to_dict()
        else:
            yield answer_data(read, _data(question, read, options, budget), start)
    except InputError as error:
        yield answer_data(ReadResult(read.id, None, error.faults, read.warnings), {}, start)


def _data(question: str, read: ReadResult, options: Options, budget: Budget) -> Json:
    match question:
        case "solve":
            verdict_only, explain = options.verdict_only, options.explain
            return solve_report(read, budget, verdict_only=verdict_only, explain=explain).data()
        case "advise":
            return advice_report(read, budget, options.seat, options.seed, options.effort).data()
        case "review":
            return ReviewReport(read.game_or_error(), budget, options.explain).data()
        case "hint":
            cards: Literal["none", "all"] = "none" if options.verdict_only else "all"
            return HintReport(read.game_or_error(), budget, cards).data()
        case _:
            return DraftReport(read.game_or_error(), budget).data()
