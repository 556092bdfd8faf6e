"""Blocks for the terminal. They read the same without colour, and fit 80 columns."""

from itertools import cycle
from string import ascii_lowercase
from typing import assert_never

from rich import box
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from crew_cli.views.text import card_text, cards_text, plain_text, rich_text, safe
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.cards import SUITS, column_of, in_order
from crew_solver.game.describing import task_label
from crew_solver.game.errors import Fault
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

_VERDICT_STYLES = {Verdict.WINNABLE: "green", Verdict.UNWINNABLE: "red", Verdict.UNKNOWN: "yellow"}


def render(block: Block) -> RenderableType:
    match block:
        case Headline(title, answer, verdict):
            return Group(
                rich_text(title, "dim"), rich_text(answer, f"bold {_VERDICT_STYLES[verdict]}")
            )
        case Hands():
            return _hands(block)
        case Sentences():
            return _sentences(block)
        case Steps():
            return _steps(block)
        case Line():
            return _line(block)
        case Grid():
            return _grid(block)
        case _:
            assert_never(block)


def render_fault(fault: Fault, file: str, is_warning: bool) -> Text:
    label = say("warning") if is_warning else say("error")
    text = Text.assemble(
        (f"{label}: ", "bold yellow" if is_warning else "bold red"), safe(file), ", "
    )
    placed = say("line {line}: {message}", line=fault.line, message=fault.message)
    text += rich_text(placed if fault.line else fault.message)
    if fault.excerpt and not is_warning:
        text += Text(f"\n{fault.line:>5} | {fault.excerpt}")
        if fault.mark:
            start, end = fault.mark
            indent = Text(fault.excerpt[:start]).cell_len
            text += Text.assemble(
                "\n      | ", " " * indent, ("^" * max(1, end - start), "bold red")
            )
    return text


def _hands(block: Hands) -> RenderableType:
    game, position = block.game, block.position
    table = Table.grid(padding=(0, 2))
    for _ in range(3):
        table.add_column(overflow="fold")
    heads = [say("Seat"), say("Hand"), say("Tasks")] if game.tasks else [say("Seat"), say("Hand")]
    table.add_row(*(rich_text(head, "bold") for head in heads))
    for seat, hand in position.hands.items():
        columns = [column_of(card, position.face_down) for card in in_order(hand)]
        cards = Text(" ").join(
            Text("/").join(card_text(c, block.marked) for c in column) for column in columns
        )
        for played, under in block.columns_on_the_table(seat):
            cards += Text.assemble(
                " (", card_text(played, ()), ")/", card_text(under, block.marked)
            )
        table.add_row(rich_text(seat_label(game, seat)), cards, _tasks(block, seat))
    parts: list[RenderableType] = [table]
    if block.tasks_of(None):
        parts.append(Text.assemble(rich_text(say("Still to share out:")), " ", _tasks(block, None)))
    if position.table:
        label = say("On the table, led by {seat}:", seat=position.leader)
        parts.append(Text.assemble(rich_text(label), " ", cards_text(position.table, block.marked)))
    if position.tricks and game.all_rules:
        won = [say("{seat} {count}", seat=s, count=position.tricks_won(s)) for s in game.seats]
        parts.append(rich_text(say("Tricks won: {counts}", counts=won)))
    if key := block.key_to_the_columns:
        parts.append(rich_text(key, "dim"))
    if block.marked:
        parts.append(rich_text(say("* marks the cards concerned."), "dim"))
    if any(suit.worded("code") != suit for suit in SUITS):
        parts.append(Text(", ".join(f"{s.worded('code')} {s.worded()}" for s in SUITS), "dim"))
    return Group(*parts)


def _tasks(block: Hands, seat: str | None) -> Text:
    return Text(" ").join(rich_text(block.label_of(task)) for task in block.tasks_of(seat))


def _sentences(block: Sentences) -> RenderableType:
    if not block.heading:
        return Group(*map(rich_text, block.sentences))
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right", min_width=3)
    table.add_column(overflow="fold")
    for sentence in block.sentences:
        table.add_row("-", rich_text(sentence))
    return Group(rich_text(block.heading, "bold"), table)


def _steps(block: Steps) -> RenderableType:
    """The numbers stand in one column, and each case opens with a dash."""
    parts: list[RenderableType] = [rich_text(block.heading, "bold")]
    if block.idea:
        parts.append(rich_text(block.idea))
    for step in block.steps:
        number = f"{step.number:>2}." if len(block.steps) > 1 else "  -"
        indent = "  " * step.depth
        if step.opens_a_case:
            indent = indent[:-2] + "- "
        table = Table.grid()
        table.add_column(width=len(f"{number} {indent}"), no_wrap=True)
        table.add_column(overflow="fold")
        table.add_row(Text(f"{number} {indent}"), _with_points(step.sentence))
        parts.append(table)
    return Group(*parts)


def _with_points(sentence: Phrase) -> RenderableType:
    opening, *points = sentence.in_points()
    if not points:
        return rich_text(opening)
    table = Table.grid()
    table.add_column(width=len("(a) "), no_wrap=True)
    table.add_column(overflow="fold")
    for letter, point in zip(cycle(ascii_lowercase), points):
        table.add_row(Text(f"({letter})"), rich_text(point))
    return Group(rich_text(opening), table)


def _line(block: Line) -> RenderableType:
    rows = [[rich_text(head, "bold") for head in trick_heads()]]
    for number, trick in block.numbered_tricks():
        done = Text(" ").join(rich_text(task_label(task)) for task in block.done_in(number))
        rows.append(
            [
                Text(str(number)),
                plain_text(trick.leader),
                cards_text(trick.cards, block.marked, "!"),
                plain_text(trick.winner),
                done,
            ]
        )
    if block.unfinished:
        cards = cards_text(block.unfinished, block.marked, "!")
        leader = plain_text(block.position.leader)
        rows.append([Text(str(len(block.tricks) + 1)), leader, cards, Text(), Text()])
    widths = [min(19, max(cell.cell_len for cell in column)) for column in zip(*rows, strict=True)]
    parts: list[RenderableType] = [rich_text(block.heading, "bold")]
    for index, row in enumerate(rows):
        # A table for each row, so that its notes can run the full width beneath it.
        table = Table.grid(padding=(0, 2))
        for column, width in enumerate(widths):
            table.add_column(width=width, overflow="fold", justify="left" if column else "right")
        table.add_row(*row)
        parts.append(table)
        notes = block.notes_on(block.first_shown + index - 2) if index else ()
        if notes:
            parts.append(
                Padding(
                    Text(" ").join(rich_text(n, "dim") for n in notes),
                    (0, 0, 0, widths[0] + 4),
                    expand=False,
                )
            )
    return Group(*parts)


def _grid(block: Grid) -> RenderableType:
    def cell(content: Phrase | str) -> Text:
        return rich_text(content) if isinstance(content, Phrase) else plain_text(content)

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for head in block.heads:
        table.add_column(cell(head), overflow="fold")
    for row in block.rows:
        table.add_row(*map(cell, row))
    return table
