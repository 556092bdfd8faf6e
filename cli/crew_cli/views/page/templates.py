"""The Jinja environment. Everything that goes into a template is escaped."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import jinja2

from crew_cli.views.page.boards import board_of, frames_of
from crew_cli.views.text import safe
from crew_solver.game.cards import Card, Suit, cards_in
from crew_solver.knowledge.facts import describe_shown
from crew_solver.reports.blocks import Grid, Hands, Headline, Line, NumberedStep, Sentences, Steps
from crew_solver.wording import Phrase, say, say_count


class Branch(NamedTuple):
    """A step of an argument and, if it opens a case, the steps of that case."""

    step: NumberedStep
    inside: list["Branch"]


@cache
def environment() -> jinja2.Environment:
    """Templates are named from `crew_cli`, such as `views/page/board.html.jinja`."""
    found = jinja2.Environment(
        loader=jinja2.PackageLoader("crew_cli", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    found.globals.update(
        say=say,
        say_count=say_count,
        Card=Card,
        board_of=board_of,
        frames_of=frames_of,
        lights_of=lights_of,
        describe_shown=describe_shown,
        branches_of=branches_of,
    )
    found.filters["printable"] = safe
    for kind in (Card, Grid, Hands, Headline, Line, Phrase, Sentences, Steps):
        found.tests[kind.__name__] = _test_for(kind)
    return found


def _test_for(kind: type) -> Callable[[object], bool]:
    """So that a template can ask `block is Line`."""
    return lambda value: isinstance(value, kind)


def lights_of(sentence: Phrase) -> dict[str, list[str]]:
    """The cards that a sentence names or, if it names none, its seats and suits."""
    if cards := cards_in(sentence):
        return {"cards": list(cards), "seats": [], "suits": []}
    subjects = [piece.subject for piece in sentence.pieces()]
    return {
        "cards": [],
        "seats": [each for each in subjects if type(each) is str],
        "suits": [each for each in subjects if isinstance(each, Suit)],
    }


def branches_of(steps: Sequence[NumberedStep]) -> Iterator[Branch]:
    start = 0
    while start < len(steps):
        step, end = steps[start], start + 1
        while step.opens_a_case and end < len(steps) and _is_inside(steps[end], step):
            end += 1
        yield Branch(step, list(branches_of(steps[start + 1 : end])))
        start = end


def _is_inside(step: NumberedStep, opening: NumberedStep) -> bool:
    return step.depth > opening.depth or (step.depth == opening.depth and not step.opens_a_case)
