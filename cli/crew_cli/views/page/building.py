"""The one file that `--html` writes. It carries every position and verdict that it shows."""

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple

from crew_cli.views.page.templates import environment
from crew_solver.reports.blocks import Block, Hands, Line, Steps
from crew_solver.wording import current_language


class Section(NamedTuple):
    """Some blocks, and perhaps the hands that stay in sight beside them."""

    hands: Hands | None
    blocks: list[Block]


def page(reports: Sequence[Sequence[Block]]) -> str:
    style, script = (
        (files(__package__) / name).read_text("utf-8") for name in ("board.css", "board.js")
    )
    template = environment().get_template("views/page/page.html.jinja")
    return template.render(
        language=current_language(),
        style=style,
        script=script,
        style_hash=_hash_of(style),
        script_hash=_hash_of(script),
        reports=[_sections_of(blocks) for blocks in reports],
    )


def _hash_of(text: str) -> str:
    return f"sha256-{b64encode(sha256(text.encode()).digest()).decode()}"


def _sections_of(blocks: Sequence[Block]) -> list[Section]:
    """A line's board starts with the hands, so unmarked hands would only repeat it."""
    has_a_board = any(isinstance(block, Line) and not block.hidden for block in blocks)
    sections = [Section(None, [])]
    for block in blocks:
        if isinstance(block, Hands):
            if block.marked or block.is_announced or not has_a_board:
                sections.append(Section(block, []))
            continue
        if isinstance(block, Line) and sections[-1].hands:
            sections.append(Section(None, []))
        sections[-1].blocks.append(block)
        if isinstance(block, Steps):
            sections.append(Section(None, []))
    return sections
