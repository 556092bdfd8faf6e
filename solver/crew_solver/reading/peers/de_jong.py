"""The game files and dumps of Thyrum/an-analysis-of-the-crew."""

import re
from collections.abc import Sequence

from crew_solver.reading.faults import FatalFault
from crew_solver.reading.parser import Parser
from crew_solver.reading.peers.trees import by_seat, game_tree
from crew_solver.reading.tree import Node, Text, in_place_of, place_of
from crew_solver.wording import say

_HEADER = re.compile(r"(?:[ \t]*\n|#.*\n)*[ \t]*\d{1,3}[ \t]+\d{1,3}[ \t]+\d{1,3}[ \t]*(?:\n|$)")
_CARD = re.compile(r"\[(\d{1,3}),(\d{1,3})\]")
_TRICK_HEADING = re.compile(r"#\W*(?:current trick|table)", re.IGNORECASE)
_TRICK = re.compile(r"#\s*\[(?P<led>\d),(?P<cards>(?:\s*\[\d+,\d+\])+)\s*\]\s*")
_SUITS = "RYGPB"

Numbered = tuple[int, int]
"""A card as that program has it: the number of its suit, and its value."""


def is_de_jong(text: str) -> bool:
    return bool(_HEADER.match(text))


def translate(parser: Parser, text: str, first_line: int, names: Sequence[str]) -> Node:
    lines = [Text(line).at(number) for number, line in enumerate(text.split("\n"), first_line)]
    header, rows = _header_and_rows(lines)
    seats, leader, _ = map(int, header.split())
    cards = [_numbered_cards(row, row) for row in rows]
    trick_line = _trick_line(lines)
    on_the_table = _cards_on_the_table(trick_line, seats, leader) if trick_line else {}
    for seat, card in on_the_table.items():
        cards[seat].append(card)
    lowest = _lowest_value(parser, header, [card for row in cards for card in row])

    def in_our_letters(row: Sequence[Numbered]) -> str:
        return " ".join(f"{_SUITS[suit]}{value - lowest + 1}" for suit, value in row)

    texts = [in_place_of(row, in_our_letters(own)) for row, own in zip(rows, cards, strict=True)]
    tasks = by_seat(names, texts[seats:])
    tree = game_tree(names, texts[:seats], tasks, in_place_of(header, str(leader)))
    if on_the_table:
        tree.append(
            ("played", in_place_of(trick_line, in_our_letters(list(on_the_table.values()))))
        )
    return tree


def _header_and_rows(lines: list[Text]) -> tuple[Text, list[Text]]:
    """A row for each hand, then one for each seat's tasks. An empty line is a row with no cards."""
    content = [line for line in lines if not line.startswith("#")]
    start = next(index for index, line in enumerate(content) if line.strip())
    header, *rows = content[start:]
    wanted = 2 * int(header.split()[0])
    for extra in rows[wanted:]:
        if extra.strip():
            message = say("there are more lines than the seats have hands and tasks")
            raise FatalFault("shape", message, place_of(extra))
    rows += [Text("").at(header.line)] * (wanted - len(rows))
    return header, rows[:wanted]


def _numbered_cards(text: str, line: Text) -> list[Numbered]:
    cards = [(int(suit), int(value)) for suit, value in _CARD.findall(text)]
    if text.count("[") != len(cards) or any(suit > 4 or value > 9 for suit, value in cards):
        message = say("a card here is [SUIT,VALUE], with a suit from 0 to 4 and no space")
        raise FatalFault("no-such-card", message, place_of(line))
    return cards


def _trick_line(lines: list[Text]) -> Text | None:
    """The comment that holds the trick in progress, with or without its heading."""
    under_the_heading = False
    for line in lines:
        if _TRICK.fullmatch(line) or (under_the_heading and _CARD.search(line)):
            return line
        if line.strip():
            under_the_heading = bool(_TRICK_HEADING.match(line))
    return None


def _cards_on_the_table(line: Text, seats: int, leader: int) -> dict[int, Numbered]:
    """Each seat's card, in playing order. The dump lists them by seat number."""
    trick = _TRICK.fullmatch(line)
    cards = _numbered_cards(trick["cards"], line) if trick else []
    if not trick or len(cards) > seats or leader >= seats:
        message = say("this game stops inside a trick, and does not say who played which card")
        raise FatalFault("ambiguous", message, place_of(line))
    in_turn = [(leader + turn) % seats for turn in range(len(cards))]
    card_of = dict(zip(sorted(in_turn), cards, strict=True))
    if card_of[leader][0] != int(trick["led"]):
        message = say("the leader's card in this trick is not of the suit that it says was led")
        raise FatalFault("illegal-card", message, place_of(line))
    return {seat: card_of[seat] for seat in in_turn}


def _lowest_value(parser: Parser, header: Text, cards: list[Numbered]) -> int:
    """Values count from 0 in some files and from 1 in others, and nothing says which."""
    if any(value == 0 for _, value in cards):
        return 0
    if not any(value == (9 if suit else 4) for suit, value in cards):
        message = say(
            "nothing tells whether the values count from 0 or 1; they are read from 1, "
            "which gives the same verdict"
        )
        parser.warn("ambiguous", header, message)
    return 1
