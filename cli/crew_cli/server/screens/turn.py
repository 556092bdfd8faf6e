"""One turn of the app: what a tap does to the state, and all that is drawn afterwards."""

from base64 import b64decode
from collections.abc import Iterator
from itertools import islice
from random import randrange
from typing import Literal

from pydantic import BaseModel

from crew_cli.server.screens import board, editor, practice, saving
from crew_cli.server.screens.drawing import Remarks, screen
from crew_cli.server.screens.shown import Shown, checked
from crew_cli.server.screens.state import State
from crew_solver.analysis.puzzles import puzzle
from crew_solver.budget import Budget, OutOfTime
from crew_solver.game.dealing import NAMES, DealOptions, Owners, deal, names_in_language
from crew_solver.game.errors import Fault, InputError
from crew_solver.game.json_form import Json
from crew_solver.interview.tapping import new_entry
from crew_solver.reading.files import read_bytes
from crew_solver.reports.puzzle import PuzzleReport
from crew_solver.wording import say

_DIFFICULTY = 0.5


class Tap(BaseModel):
    link: str = ""
    do: str = ""
    """A verb, and what it is about after a colon, as in `play:G5`."""
    values: dict[str, str] = {}
    """The fields of the form that it was in. A field alone sends its `value`."""
    has: str = ""
    """The key of the panel that the browser has whole."""
    lang: Literal["en", "tr"] | None = None


def events_after(tap: Tap, budget: Budget) -> Iterator[Json]:
    remarks = Remarks()
    try:
        before = State.from_link(tap.link)
        if before.game is not None or before.screen in ("board", "practice"):
            Shown(before)
        for line in before.other_lines:
            checked(line)
    except (ValueError, TypeError):
        before, tap = State(), Tap()
        remarks.faults = [Fault("link", say("this link is damaged, or comes from a later release"))]
    state = before.model_copy(deep=True)
    verb, _, what = tap.do.partition(":")
    try:
        if verb == "save":
            yield saving.download(what, Shown(state), budget)
        else:
            state = _after(state, verb, what, tap.values, remarks, budget)
    except InputError as error:
        state, remarks.faults = before, error.faults
    except OutOfTime:
        state, remarks.notices = before, [say("The time ran out.")]
    except (ValueError, LookupError):
        state = before  # The tap was meant for a screen that has changed since.
    yield from _draw(state, remarks, tap, budget)


def _after(
    state: State, verb: str, what: str, values: dict[str, str], remarks: Remarks, budget: Budget
) -> State:
    match verb:
        case "":
            return state
        case "home":
            left = state.left if state.screen == "home" else state.screen
            return state.model_copy(update={"screen": "home", "left": left})
        case "resume":
            return state.model_copy(update={"screen": state.left or "home", "left": None})
        case "new":
            return State(screen="editor", entry=new_entry())
        case "open":
            return _opened(values, remarks)
        case "start":
            return _started(what, values, remarks, budget)
    if state.screen == "editor":
        return editor.after(state, verb, what, values, remarks)
    if state.screen == "practice":
        return practice.after(state, verb, what)
    return board.after(state, verb, what, values, remarks, budget)


def _opened(values: dict[str, str], remarks: Remarks) -> State:
    """A file comes as base64, since the reader works out its encoding."""
    has_a_file = bool(values.get("file"))
    content = b64decode(values["file"]) if has_a_file else values["text"].encode(errors="replace")
    number = max(1, int(values.get("number") or 1))
    wanted, *later = [
        *islice(read_bytes(content, names_in_language()), number - 1, number + 1),
        None,
    ]
    if not wanted:
        raise InputError.of("many", say("this file has no game number {number}", number=number))
    remarks.notices += [say("{clause}.", clause=warning.message) for warning in wanted.warnings]
    if later[0] and number == 1:
        remarks.notices.append(say("The file holds more games. This is the first."))
    return State.of(wanted.game or wanted.knowledge_or_error())


def _started(what: str, values: dict[str, str], remarks: Remarks, budget: Budget) -> State:
    """With a game that is dealt at random."""
    owners = Owners.BLIND if what == "puzzle" else Owners.OPEN
    options = DealOptions(mission=int(values["mission"]), crew=int(values["crew"]), owners=owners)
    seed, names = randrange(1_000_000), dict(zip(NAMES, names_in_language(), strict=True))
    if what == "puzzle":
        found = puzzle(options, seed, 1, _DIFFICULTY, budget).renamed(names)
        remarks.notices += [say("Can you win this?"), PuzzleReport(found, budget).difficulty()]
        return State.of(found.game, spoilers=False)
    game = deal(options, seed).renamed(names)
    return practice.begun(game, game.seats[0]) if what == "practice" else State.of(game)


def _draw(state: State, remarks: Remarks, tap: Tap, budget: Budget) -> Iterator[Json]:
    if state.screen == "editor" and state.entry:
        yield editor.draw(state, state.entry, remarks)
    elif state.screen == "practice" and state.game:
        try:
            yield from practice.draw(state, remarks, budget)
        except practice.Finished as finished:
            reviewed = board.after(finished.state, "tab", "review", {}, remarks, budget)
            yield from board.draw(reviewed, remarks, "", budget)
    elif state.screen == "board" and state.game:
        yield from board.draw(state, remarks, tap.has, budget)
    else:
        yield screen("home", state, remarks, values=tap.values if remarks.faults else {})
