"""What the commands that read games share: a report on each game of a file, in turn."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

from crew_cli import files, options
from crew_cli.console import err, write_json
from crew_cli.output import TextOutput, save_page
from crew_cli.progress_bar import ProgressBar
from crew_cli.status import CommandError, Status
from crew_cli.views import terminal
from crew_solver.budget import Budget
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.errors import InputError
from crew_solver.game.game import Game
from crew_solver.reading.files import ReadResult, documents_in, read_document
from crew_solver.reports.blocks import Block
from crew_solver.reports.json_data import answer_data
from crew_solver.reports.report import Report
from crew_solver.wording import say

MakeReport = Callable[[Game, Budget], Report]


@dataclass(frozen=True)
class Forms:
    """The forms in which the answers are wanted."""

    as_json: bool = False
    markdown: bool = False
    html: Path | None = None


def read_each(
    file: Path, as_json: bool, may_have_unknown_cards: bool = False
) -> Iterator[tuple[ReadResult, float]]:
    """Each game with the time at which its reading began. Its faults have been printed."""
    with files.opened(file) as stream:
        for document in documents_in(stream):
            start = perf_counter()
            read = read_document(document, options.seat_names(as_json))
            read = read if may_have_unknown_cards else read.whole()
            _print_faults(file, read, start, as_json)
            yield read, start


def _print_faults(file: Path, read: ReadResult, start: float, as_json: bool) -> None:
    if not as_json:
        for fault in (*read.faults, *read.warnings):
            is_warning = fault in read.warnings
            err.print(terminal.render_fault(fault, str(file), is_warning), soft_wrap=True)
    elif read.faults:
        write_json(answer_data(read, {}, start))


def answer_each(
    file: Path, forms: Forms, seconds: float, make_report: MakeReport
) -> set[Verdict | None]:
    """It returns the verdicts that occurred, with None for a game that could not be read."""

    def of_the_game(read: ReadResult, budget: Budget) -> Report:
        return make_report(read.game_or_error(), budget)

    return answer_each_read(file, forms, seconds, of_the_game)


def answer_each_read(
    file: Path, forms: Forms, seconds: float, make_report: Callable[[ReadResult, Budget], Report]
) -> set[Verdict | None]:
    """Likewise, for games that may have unknown cards. `make_report` may raise `InputError`."""
    if forms.as_json and forms.markdown:
        raise CommandError(say("choose either --json or --markdown"))
    if forms.html:
        files.check_replaceable(forms.html, files.PAGE, source=file)
    text = None if forms.as_json else TextOutput(forms.markdown)
    verdicts: set[Verdict | None] = set()
    for_the_page: list[list[Block]] = []
    for read, start in read_each(file, forms.as_json, may_have_unknown_cards=True):
        if read.faults:
            verdicts.add(None)
            continue
        bar = ProgressBar(say("Thinking"))
        try:
            report = make_report(read, Budget(seconds, bar.update))
        except InputError as error:
            _print_faults(file, ReadResult(read.id, None, error.faults), start, forms.as_json)
            verdicts.add(None)
            continue
        if text:
            blocks = show_report(report, text, bar)
        else:
            with bar.shown():
                data = answer_data(read, report.data(), start)
                blocks = list(report.blocks()) if forms.html else []
            write_json(data)
        if forms.html:
            for_the_page.append(blocks)
        verdicts.add(report.verdict)
    if forms.html:
        save_page(forms.html, for_the_page)
    return verdicts


def show_report(report: Report, text: TextOutput, bar: ProgressBar) -> list[Block]:
    """The bar is seen only while the next block is being worked out."""
    shown: list[Block] = []
    with bar.shown():
        upcoming = report.blocks()
    while True:
        with bar.shown():
            block = next(upcoming, None)
        if block is None:
            return shown
        text.show(block)
        shown.append(block)


def status_of_reading(verdicts: Container[Verdict | None]) -> Status:
    return Status.BAD_INPUT if None in verdicts else Status.OK
