"""Blocks as HTML. Every position is drawn here, so that the script needs no rule of the game."""

from collections.abc import Callable, Iterator, Sequence
from importlib.resources import files
from typing import NamedTuple

import jinja2

from crew_cli.views.text import safe
from crew_solver.game.cards import Card
from crew_solver.game.position import Position
from crew_solver.game.referee import task_fates
from crew_solver.game.trick import Trick
from crew_solver.reports.blocks import Block, Hands, Headline, Line, Sentences, Steps, seat_label
from crew_solver.wording import Phrase, current_language, say


class Frame(NamedTuple):
    """The table at one point of a line."""

    status: Phrase
    position: Position
    trick: Trick | None = None
    """The trick that has just ended."""
    notes: Sequence[Phrase] = ()


def page(reports: Sequence[Sequence[Block]]) -> str:
    folder = files(__package__)
    return (
        _templates()
        .get_template("page.html.jinja")
        .render(
            language=current_language(),
            style=(folder / "page.css").read_text("utf-8"),
            script=(folder / "page.js").read_text("utf-8"),
            reports=[_without_repeated_hands(blocks) for blocks in reports],
        )
    )


def _templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        say=say, frames=_frames, seat_label=seat_label, task_fates=task_fates
    )
    environment.filters["printable"] = safe
    for kind in (Card, Hands, Headline, Line, Sentences, Steps):
        environment.tests[kind.__name__] = _test_for(kind)
    return environment


def _test_for(kind: type) -> Callable[[object], bool]:
    """So that a template can ask `block is Line`."""
    return lambda value: isinstance(value, kind)


def _without_repeated_hands(blocks: Sequence[Block]) -> Sequence[Block]:
    """A line's board starts with the hands, so unmarked hands would only repeat it."""
    if not any(isinstance(block, Line) and not block.hidden for block in blocks):
        return blocks
    return [block for block in blocks if not isinstance(block, Hands) or block.marked]


def _frames(line: Line) -> Iterator[Frame]:
    """Before the first card, and after each."""
    deal, *later = line.positions()
    yield Frame(say("The deal"), deal)
    for position in later:
        done = len(position.tricks)
        if position.table:
            yield Frame(say("Trick {trick}", trick=done + 1), position)
        else:
            trick = position.tricks[-1]
            status = say("Trick {trick}: {seat} wins", trick=done, seat=trick.winner)
            yield Frame(status, position, trick, line.notes_on(done - 1))
