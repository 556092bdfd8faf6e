"""Blocks as Markdown."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import assert_never

from crew_cli.views.text import safe
from crew_solver.game.cards import Card, column_of, in_order
from crew_solver.game.describing import task_label
from crew_solver.game.tasks import Task
from crew_solver.reports.blocks import (
    Block,
    Grid,
    Hands,
    Headline,
    Line,
    Sentences,
    Steps,
    seat_label,
    trick_heads,
)
from crew_solver.wording import Phrase, say


def markdown(block: Block) -> str:
    match block:
        case Headline(title, answer, _):
            return f"## {_text(title)}\n\n**{_text(answer)}**\n"
        case Hands():
            return _hands(block)
        case Sentences(heading, sentences):
            if not heading:
                return "\n\n".join(map(_text, sentences)) + "\n"
            items = (f"- {_text(sentence)}\n" for sentence in sentences)
            return f"### {_text(heading)}\n\n{''.join(items)}"
        case Steps():
            return _steps(block)
        case Line():
            return _line(block)
        case Grid(heads, cells):
            return _table(heads, (list(map(_text, row)) for row in cells))
        case _:
            assert_never(block)


def spoiler(summary: Phrase, blocks: Iterable[Block]) -> str:
    """GitHub and Discourse keep this closed until it is clicked."""
    inside = "\n".join(map(markdown, blocks))
    return f"<details>\n<summary>{_text(summary)}</summary>\n\n{inside}\n</details>\n"


def _text(content: Phrase | str) -> str:
    if isinstance(content, str):
        return re.sub(r"[\\`*_\[\]<>|~&#!$^@]|^[-+]|(?<=\d)[.)]", r"\\\g<0>", safe(content))
    return "".join(
        _text(words) if type(subject) is str else words.replace(">", r"\>")
        for words, subject in content.pieces()
    )


def _cards(cards: Iterable[Card], marked: Container[Card], between: str = " ") -> str:
    return between.join(
        f"**{c.worded('code')}**" if c in marked else c.worded("code") for c in cards
    )


def _tasks(tasks: Iterable[Task]) -> str:
    return " ".join(_text(task_label(task)) for task in tasks)


def _table(heads: Sequence[Phrase | str], rows: Iterable[Sequence[str]]) -> str:
    lines = [list(map(_text, heads)), ["---"] * len(heads), *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _steps(block: Steps) -> str:
    """A nested list would number each level afresh, so the numbers are part of the text."""
    idea = f"{_text(block.idea)}\n\n" if block.idea else ""
    items = []
    depth = -1
    for step in block.steps:
        depth = min(step.depth, depth + 1)  # A list cannot skip a level.
        opening, *points = (_text(part).rstrip() for part in step.sentence.in_points())
        items.append(f"{'  ' * depth}- **{step.number}.** {opening}\n")
        items += (f"{'  ' * (depth + 1)}- {point}\n" for point in points)
    return f"### {_text(block.heading)}\n\n{idea}{''.join(items)}"


def _line(block: Line) -> str:
    rows = [
        [
            str(number),
            _text(trick.leader),
            _cards(trick.cards, block.marked),
            _text(trick.winner),
            _tasks(block.done_in(number)),
            " ".join(map(_text, block.notes_on(number - 1))),
        ]
        for number, trick in block.numbered_tricks()
    ]
    if block.unfinished:
        cards = _cards(block.unfinished, block.marked)
        rows.append([str(len(block.tricks) + 1), _text(block.position.leader), cards, "", "", ""])
    table = _table([*trick_heads(), say("Notes")], rows)
    return f"### {_text(block.heading)}\n\n{table}"


def _columns(block: Hands, seat: str) -> Iterator[str]:
    position = block.position
    for card in in_order(position.hands[seat]):
        yield _cards(column_of(card, position.face_down), block.marked, "/")
    for played, under in block.columns_on_the_table(seat):
        yield f"({_cards([played], ())})/{_cards([under], block.marked)}"


def _hands(block: Hands) -> str:
    position = block.position
    rows = [
        [
            _text(seat_label(block.game, seat)),
            " ".join(_columns(block, seat)),
            " ".join(_text(block.label_of(task)) for task in block.tasks_of(seat)),
        ]
        for seat in position.hands
    ]
    text = _table([say("Seat"), say("Hand"), say("Tasks")], rows)
    if unowned := block.tasks_of(None):
        label = say("Still to share out:")
        text += f"\n{label} {_tasks(unowned)}\n"
    if position.table:
        label = say("On the table, led by {seat}:", seat=position.leader)
        text += f"\n{_text(label)} {_cards(position.table, block.marked)}\n"
    if key := block.key_to_the_columns:
        text += f"\n{_text(key)}\n"
    return text
