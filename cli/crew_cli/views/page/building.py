"""Blocks as HTML. Every position is drawn here, so that the script needs no rule of the game."""

from collections.abc import Container, Iterable, Iterator, Sequence
from html import escape
from importlib.resources import files
from string import Template
from typing import assert_never

from crew_cli.views.blocks import Block, Grid, Hands, Headline, Line, Sentences, seat_label
from crew_cli.views.text import safe
from crew_solver.game.cards import Card, in_order
from crew_solver.game.game import Game
from crew_solver.game.position import Position, Trick
from crew_solver.game.tasks import Task
from crew_solver.wording import Phrase, current_language, say


def page(stories: Sequence[Sequence[Block]]) -> str:
    here = files(__package__)
    first = stories[0][0]
    return Template((here / "page.html").read_text("utf-8")).substitute(
        lang=current_language(),
        title=escape(safe(str(first.title))) if isinstance(first, Headline) else "crew",
        style=(here / "page.css").read_text("utf-8"),
        script=(here / "page.js").read_text("utf-8"),
        body="\n".join(f"<article>{_story(story)}</article>" for story in stories),
    )


def _story(story: Sequence[Block]) -> str:
    """A line's board starts with the hands, so unmarked hands would only repeat it."""
    has_board = any(isinstance(block, Line) and not block.hidden for block in story)
    return "\n".join(
        _block(b) for b in story if not (has_board and isinstance(b, Hands) and not b.marked)
    )


def _block(block: Block) -> str:
    match block:
        case Headline(title, answer, verdict):
            return (
                f'<header><p>{_text(title)}</p><h1 class="{verdict}">{_text(answer)}</h1></header>'
            )
        case Hands(game, marked):
            return _table(game, block.position, marked)
        case Sentences(heading, sentences, numbered):
            if not heading:
                return "".join(f"<p>{_text(sentence)}</p>" for sentence in sentences)
            tag = "ol" if numbered else "ul"
            return f"<h2>{_text(heading)}</h2><{tag}>{''.join(f'<li>{_text(s)}</li>' for s in sentences)}</{tag}>"
        case Line():
            if block.hidden:
                return (
                    f"<details><summary>{_text(block.heading)}</summary>{_board(block)}</details>"
                )
            return f"<h2>{_text(block.heading)}</h2>{_board(block)}"
        case Grid(heads, rows):
            cells = ("".join(f"<td>{_text(cell)}</td>" for cell in row) for row in (heads, *rows))
            return f"<table>{''.join(f'<tr>{row}</tr>' for row in cells)}</table>"
        case _:
            assert_never(block)


def _text(content: Phrase | str) -> str:
    if isinstance(content, str):
        return escape(safe(content))
    return "".join(
        f'<span class="word {subject.suit}">{_text(words)}</span>'
        if isinstance(subject, Card)
        else _text(words)
        for words, subject in content.pieces()
    )


def _card(card: Card, *classes: str) -> str:
    names = " ".join(["card", card.suit, *filter(None, classes)])
    return f'<span class="{names}" role="img" aria-label="{card.worded()}">{card.rank}</span>'


def _task(task: Task, position: Position) -> str:
    trick = position.trick_of.get(task.card)
    state = (
        "" if not trick else "done" if position.tricks[trick - 1].winner == task.owner else "failed"
    )
    token = f"<b>{escape(task.token.worded())}</b>" if task.token else ""
    return f'<span class="task {state}">{_card(task.card)}{token}</span>'


def _table(
    game: Game, position: Position, marked: Container[Card], trick: Trick | None = None
) -> str:
    """With `trick`, that trick has just ended and still lies in the middle."""
    seats = []
    for seat, hand in position.hands.items():
        cards = "".join(
            f'<span class="column">{_card(card, "marked" * (card in marked))}'
            + (
                _card(under, "down", "marked" * (under in marked))
                if (under := position.face_down.get(card))
                else ""
            )
            + "</span>"
            for card in in_order(hand)
        )
        tasks = "".join(_task(task, position) for task in game.tasks if task.owner == seat)
        turn = " turn" * (seat == position.turn and not position.over)
        seats.append(
            f'<div class="seat{turn}"><h3><bdi>{_text(seat_label(game, seat))}</bdi>{tasks}</h3><div class="hand">{cards}</div></div>'
        )
    leader, lying = (trick.leader, trick.cards) if trick else (position.leader, position.table)
    middle = "".join(
        f"<figure>{_card(card, 'marked' * (card in marked), 'best' * bool(trick and seat == trick.winner))}<figcaption>{_text(seat)}</figcaption></figure>"
        for seat, card in zip(position.from_seat(leader), lying, strict=False)
    )
    middle += "".join(_task(task, position) for task in game.tasks if not task.owner)
    return f'<div class="table of{len(seats)}"><div class="middle">{middle}</div>{"".join(seats)}</div>'


def _frames(line: Line) -> Iterator[str]:
    """The table before the first card and after each."""
    position = Position(line.game)
    yield _frame(line, position, None, say("The deal"), ())
    for index, trick in enumerate(line.tricks):
        for card in trick.cards:
            position.play(card)
            if position.table:
                yield _frame(line, position, None, say("Trick {trick}", trick=index + 1), ())
        yield _frame(
            line,
            position,
            trick,
            say("Trick {trick}: {seat} wins", trick=index + 1, seat=trick.winner),
            line.notes_on(index),
        )


def _frame(
    line: Line, position: Position, trick: Trick | None, status: Phrase, notes: Iterable[Phrase]
) -> str:
    caption = (
        f'<p class="caption"><strong>{_text(status)}</strong> {" ".join(map(_text, notes))}</p>'
    )
    return f"<template>{caption}{_table(line.game, position, line.marked, trick)}</template>"


def _board(line: Line) -> str:
    moves = (
        ("trick-back", "«", say("Previous trick")),
        ("card-back", "‹", say("Previous card")),
        ("card-on", "›", say("Next card")),
        ("trick-on", "»", say("Next trick")),
    )
    buttons = "".join(
        f'<button data-move="{move}"><b>{sign}</b> {_text(label)}</button>'
        for move, sign, label in moves
    )
    tricks = "".join(
        f"<li><button>{''.join(_card(c, 'marked' * (c in line.marked), 'best' * (c is trick.winning_card)) for c in trick.cards)}</button>"
        f"<span>{' '.join(map(_text, line.notes_on(index))) or _text(say('{seat} takes the trick.', seat=trick.winner))}</span></li>"
        for index, trick in enumerate(line.tricks)
    )
    keys = _text(say("Arrow keys: left and right by card, up and down by trick."))
    return (
        f'<section class="board" data-seats="{len(line.game.hands)}" data-start="{line.start}">'
        f'<nav>{buttons}</nav><div class="view" aria-live="polite"></div><p class="keys">{keys}</p>'
        f'<ol class="tricks">{tricks}</ol>{"".join(_frames(line))}</section>'
    )
