"""Reading games from files and texts."""

import io
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

from crew_solver.game.dealing import NAMES
from crew_solver.game.errors import Fault, InputError
from crew_solver.game.game import Game
from crew_solver.knowledge.deals import FittingDeals
from crew_solver.knowledge.knowledge import Knowledge, all_of
from crew_solver.reading import limits
from crew_solver.reading.decoding import lines_of
from crew_solver.reading.documents import Document, documents, within_limit
from crew_solver.reading.faults import FatalFault, Place, RawFault, locate
from crew_solver.reading.games import read_tree
from crew_solver.reading.parser import Parser, scalar
from crew_solver.reading.peers import de_jong, reed, tinend
from crew_solver.reading.plain import plain_game
from crew_solver.reading.tidy import tidy
from crew_solver.reading.tree import Node, Pairs, Text, from_json, from_yaml, is_null
from crew_solver.reading.vocabulary import GAME_KEYS
from crew_solver.wording import say
from crew_solver.wording.spelling import normal


@dataclass(frozen=True)
class ReadResult:
    """What became of one document: a game, what is known of one, or the faults that prevent it."""

    id: str | int
    game: Game | None
    faults: tuple[Fault, ...] = ()
    warnings: tuple[Fault, ...] = ()
    knowledge: Knowledge | None = None
    """If the document has a `?`. There is then a `game` too only if just one deal fits."""
    faults_if_whole: tuple[Fault, ...] = ()

    def whole(self) -> "ReadResult":
        """For a question that needs every card."""
        if self.game or self.faults:
            return self
        return ReadResult(self.id, None, self.faults_if_whole, self.warnings)

    def game_or_error(self) -> Game:
        if self.game is None:
            raise InputError(self.whole().faults)
        return self.game

    def knowledge_or_error(self) -> Knowledge:
        return self.knowledge or all_of(self.game_or_error())


def read_game(path: str | PathLike[str]) -> Game:
    """The game in a file that holds one. Raises `InputError`."""
    with Path(path).open("rb") as stream:
        return _only_result(stream).game_or_error()


def parse_game(text: str) -> Game:
    """The game in a text that holds one. Raises `InputError`."""
    return _only_result(_stream_of(text)).game_or_error()


def read_knowledge(path: str | PathLike[str]) -> Knowledge:
    """Like `read_game`, for a file that may have unknown cards."""
    with Path(path).open("rb") as stream:
        return _only_result(stream).knowledge_or_error()


def parse_knowledge(text: str) -> Knowledge:
    """Like `parse_game`, for a text that may have unknown cards."""
    return _only_result(_stream_of(text)).knowledge_or_error()


def _stream_of(text: str) -> io.BufferedReader:
    return io.BufferedReader(io.BytesIO(text.encode(errors="replace")))


def read_games(path: str | PathLike[str]) -> Iterator[Game]:
    """The games of a file, one at a time. Raises `InputError` at the first bad one."""
    with Path(path).open("rb") as stream:
        for document in documents_in(stream):
            yield read_document(document).game_or_error()


def read_bytes(content: bytes, names: Sequence[str] = NAMES) -> Iterator[ReadResult]:
    """There is at least one."""
    for document in documents_in(io.BufferedReader(io.BytesIO(content))):
        yield read_document(document, names)


def game_from_data(data: Mapping[str, Any]) -> Game:
    """The game in the JSON form, as Python values. Raises `InputError`."""
    return read_data(data).game_or_error()


def read_data(data: Mapping[str, Any]) -> ReadResult:
    """Its faults name no line, since there is no text."""
    try:
        text = json.dumps(data, default=dict)
    except (TypeError, ValueError, RecursionError) as error:
        message = say("this is not JSON data: {why}", why=str(error))
        raise InputError.of("shape", message) from None
    result = read_document(within_limit(Document(text, line=1)))
    return replace(
        result,
        faults=tuple(Fault(fault.kind, fault.message) for fault in result.faults),
        faults_if_whole=tuple(Fault(fault.kind, fault.message) for fault in result.faults_if_whole),
    )


def documents_in(stream: io.BufferedReader) -> Iterator[Document]:
    return documents(lines_of(stream))


def _only_result(stream: io.BufferedReader) -> ReadResult:
    found = documents_in(stream)
    result = read_document(next(found))
    if result.faults:
        raise InputError(result.faults)
    if second := next(found, None):
        raise InputError(
            [Fault("many", say("a second game starts here, but only one is wanted"), second.line)]
        )
    return result


def read_document(document: Document, names: Sequence[str] = NAMES) -> ReadResult:
    """`names` are for the seats of other programs' files, which only number them.

    Strict JSON is read the quick way first, and again, with places, only to point at faults.
    """
    tree = from_json(document.text) if document.text.lstrip()[:1] == "{" else None
    if tree is None:
        return _read(document, None, names)
    if game := plain_game(tree, document.number):
        return ReadResult(game.id, game)
    result = _read(document, tree, names)
    if result.faults or (result.warnings and "\n" in document.text):
        placed = _read(document, None, names)
        if [f.kind for f in placed.faults] == [f.kind for f in result.faults]:
            return replace(result, faults=placed.faults, warnings=placed.warnings)
    return result


def _read(document: Document, tree: Node, names: Sequence[str]) -> ReadResult:
    parser, found = Parser(), None
    game_id: str | int = document.number
    try:
        tree = _in_our_form(tree or _parse(parser, document, names), names)
        game_id = _id_of(tree, document.number)
        found = read_tree(parser, tree, game_id)
    except FatalFault as fatal_fault:
        parser.fault(fatal_fault.kind, fatal_fault.place, fatal_fault.message)
    faults, warnings = _located(parser.faults, document), _located(parser.warnings, document)
    if not isinstance(found, FittingDeals):
        return ReadResult(game_id, found, faults, warnings)
    game = found.game(0) if found.count == 1 and not found.known.hidden_tasks else None
    message = say("this game has unknown cards, so only `solve` and `advise` can answer")
    parser.fault("unknown-cards", parser.keys["hands"], message)
    return ReadResult(game_id, game, (), warnings, found.known, _located(parser.faults, document))


def _parse(parser: Parser, document: Document, names: Sequence[str]) -> Node:
    if document.fatal_fault:
        raise document.fatal_fault
    if de_jong.is_de_jong(document.text):
        return de_jong.translate(parser, document.text, document.line, names)
    return from_yaml(tidy(document.text, document.line), document.line)


def _in_our_form(tree: Node, names: Sequence[str]) -> Node:
    if isinstance(tree, list) and len(tree) == 1:
        tree = tree[0]
    if isinstance(tree, Pairs):
        fields = {scalar(key): value for key, value in tree}
        if reed.MARK in fields:
            return reed.translate(fields, names)
        if tinend.MARK in fields:
            return tinend.translate(fields, names)
    return tree


def _id_of(tree: Node, default: int) -> str | int:
    if not isinstance(tree, Pairs):
        return default
    for key, value in tree:
        if (key == "id" or GAME_KEYS.get(normal(str(key))) == "id") and not is_null(value):
            if (
                isinstance(value, Text)
                and not value.quoted
                and re.fullmatch("0|-?[1-9][0-9]{0,17}", value)
            ):
                return int(value)
            if isinstance(value, list | Pairs):
                raise FatalFault("shape", say("an id is a text or a number"))
            return value if type(value) is int else str(value)
    return default


def _located(raw_faults: list[RawFault], document: Document) -> tuple[Fault, ...]:
    if not raw_faults:
        return ()
    faults = [
        locate(kind, message, place or Place(document.line), document.text, document.line)
        for kind, message, place in raw_faults[: limits.FAULTS]
    ]
    return tuple(sorted(faults, key=lambda fault: fault.line))
