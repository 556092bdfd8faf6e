"""Blocks as HTML. Every position is drawn here, so that the script needs no rule of the game."""

from collections.abc import Container, Iterable, Iterator, Sequence
from html import escape
from importlib.resources import files
from string import Template
from typing import assert_never

from crew_cli.views.text import safe
from crew_solver.game.cards import Card, in_order
from crew_solver.game.game import Game
from crew_solver.game.position import Position
from crew_solver.game.referee import task_fates
from crew_solver.game.tasks import Task
from crew_solver.game.trick import Trick
from crew_solver.reports.blocks import Block, Grid, Hands, Headline, Line, Sentences, seat_label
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


def _tag(name: str, *content: str, classes: Iterable[str] = (), **attributes: object) -> str:
    """The content is HTML already. An underscore in an attribute's name is a hyphen."""
    attributes |= {"class": " ".join(filter(None, classes))} if classes else {}
    written = "".join(f' {k.replace("_", "-")}="{escape(str(v))}"' for k, v in attributes.items())
    return f"<{name}{written}>{''.join(content)}</{name}>"


def _block(block: Block) -> str:
    match block:
        case Headline(title, answer, verdict):
            return _tag(
                "header", _tag("p", _text(title)), _tag("h1", _text(answer), classes=[verdict])
            )
        case Hands(game, marked):
            return _table(game, block.position, marked)
        case Sentences(None, sentences):
            return "".join(_tag("p", _text(sentence)) for sentence in sentences)
        case Sentences(heading, sentences, numbered):
            items = (_tag("li", _text(sentence)) for sentence in sentences)
            return _tag("h2", _text(heading or "")) + _tag("ol" if numbered else "ul", *items)
        case Line():
            if block.hidden:
                return _tag("details", _tag("summary", _text(block.heading)), _board(block))
            return _tag("h2", _text(block.heading)) + _board(block)
        case Grid(heads, rows):
            lines = ([_tag("td", _text(cell)) for cell in row] for row in (heads, *rows))
            return _tag("table", *(_tag("tr", *cells) for cells in lines))
        case _:
            assert_never(block)


def _text(content: Phrase | str) -> str:
    if isinstance(content, str):
        return escape(safe(content))
    return "".join(
        _tag("span", _text(words), classes=["word", subject.suit])
        if isinstance(subject, Card)
        else _text(words)
        for words, subject in content.pieces()
    )


def _card(card: Card, marked: Container[Card] = (), look: str = "") -> str:
    classes = ["card", card.suit, "marked" * (card in marked), look]
    return _tag("span", str(card.rank), classes=classes, role="img", aria_label=card.worded())


def _task(game: Game, task: Task, position: Position) -> str:
    state = ""
    if fate := task_fates(game, position).get(task.card):
        state = "done" if fate.kept else "failed"
    token = _tag("b", escape(task.token.worded())) if task.token else ""
    return _tag("span", _card(task.card), token, classes=["task", state])


def _seat(game: Game, position: Position, seat: str, marked: Container[Card]) -> str:
    columns = []
    for card in in_order(position.hands[seat]):
        under = position.face_down.get(card)
        hidden = _card(under, marked, "down") if under else ""
        columns.append(_tag("span", _card(card, marked), hidden, classes=["column"]))
    tasks = (_task(game, task, position) for task in game.tasks if task.owner == seat)
    name = _tag("h3", _tag("bdi", _text(seat_label(game, seat))), *tasks)
    turn = "turn" * (seat == position.turn and not position.over)
    return _tag("div", name, _tag("div", *columns, classes=["hand"]), classes=["seat", turn])


def _table(
    game: Game, position: Position, marked: Container[Card], trick: Trick | None = None
) -> str:
    """With `trick`, that trick has just ended and still lies in the middle."""
    leader, lying = (trick.leader, trick.cards) if trick else (position.leader, position.table)
    middle = [
        _tag(
            "figure",
            _card(card, marked, "best" if trick and seat == trick.winner else ""),
            _tag("figcaption", _text(seat)),
        )
        for seat, card in zip(position.from_seat(leader), lying, strict=False)
    ]
    middle += [_task(game, task, position) for task in game.tasks if not task.owner]
    seats = [_seat(game, position, seat, marked) for seat in position.seats]
    return _tag(
        "div",
        _tag("div", *middle, classes=["middle"]),
        *seats,
        classes=["table", f"of{len(seats)}"],
    )


def _frames(line: Line) -> Iterator[str]:
    """The table before the first card and after each."""
    position = Position(line.game)

    def frame(status: Phrase, notes: Iterable[Phrase] = (), trick: Trick | None = None) -> str:
        words = " ".join([_tag("strong", _text(status)), *map(_text, notes)])
        return _tag(
            "template",
            _tag("p", words, classes=["caption"]),
            _table(line.game, position, line.marked, trick),
        )

    yield frame(say("The deal"))
    for index, trick in enumerate(line.tricks):
        for card in trick.cards:
            position.play(card)
            if position.table:
                yield frame(say("Trick {trick}", trick=index + 1))
        status = say("Trick {trick}: {seat} wins", trick=index + 1, seat=trick.winner)
        yield frame(status, line.notes_on(index), trick)
    for card in line.unfinished:
        position.play(card)
        yield frame(say("Trick {trick}", trick=len(line.tricks) + 1))


def _trick_rows(line: Line) -> Iterator[str]:
    def row(cards: Sequence[Card], best: Card | None, notes: Sequence[Phrase]) -> str:
        faces = (_card(card, line.marked, "best" if card is best else "") for card in cards)
        return _tag("li", _tag("button", *faces), _tag("span", " ".join(map(_text, notes))))

    for index, trick in enumerate(line.tricks):
        notes = line.notes_on(index) or [say("{seat} takes the trick.", seat=trick.winner)]
        yield row(trick.cards, trick.winning_card, notes)
    if line.unfinished:
        yield row(line.unfinished, None, [say("{seat} to play.", seat=line.position.turn)])


def _board(line: Line) -> str:
    moves = (
        ("trick-back", "«", say("Previous trick")),
        ("card-back", "‹", say("Previous card")),
        ("card-on", "›", say("Next card")),
        ("trick-on", "»", say("Next trick")),
    )
    keys = say("Arrow keys: left and right by card, up and down by trick.")
    return _tag(
        "section",
        _tag(
            "nav",
            *(
                _tag("button", f"{sign} {_text(label)}", data_move=move)
                for move, sign, label in moves
            ),
        ),
        _tag("div", classes=["view"], aria_live="polite"),
        _tag("p", _text(keys), classes=["keys"]),
        _tag(
            "ol",
            *_trick_rows(line),
            classes=["tricks"],
        ),
        *_frames(line),
        classes=["board"],
        data_seats=len(line.game.hands),
        data_start=line.start,
    )
