"""Undoes what people, editors and chat programs do to YAML. Every line stays where it is."""

import re
from collections.abc import Iterator, Sequence

from crew_solver.reading.faults import FatalFault, Place
from crew_solver.reading.vocabulary import GAME_KEYS, OWN_SUIT_WORDS, REST, SUIT_WORDS, nearest
from crew_solver.wording import say
from crew_solver.wording.spelling import fold, normal

_SPACES = dict.fromkeys(
    [0xA0, *range(0x2000, 0x200B), 0x2028, 0x2029, 0x202F, 0x3000, 0x85, 0x0C], " "
)
_INVISIBLE = dict.fromkeys([0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF, 0xAD], "")
_CHARACTERS = str.maketrans({**_SPACES, **_INVISIBLE, ord("："): ":"})

_REWRITES = [
    # Curly quotes around a whole key or value. An apostrophe inside a name stays.
    (r"(^\s*|[:,\[{-]\s*)[“„”]([^“”\"]{0,999})[”“](?=\s*(?:[:,\]}#]|$))", r'\1"\2"'),
    (r"(^\s*|[:,\[{-]\s*)[‘’]([^‘’']{0,999})’(?=\s*(?:[:,\]}#]|$))", r"\1'\2'"),
    # A bullet or a dash for a list item.
    (r"^(\s*)[•–—] ", r"\1- "),
    # No space after a colon: first at the start of a line, then inside braces.
    (
        r"""^(\s*(?:- )?(?:"[^"]*"|[^\s:#"'{\[][^:#]*)):(?=[\[{"']|[^\s:](?:[^:#]|:\S)*(?:#|$))""",
        r"\1: ",
    ),
    (r"([{,] ?\w+):(?=[^\s:])(?=[^\"]*$)", r"\1: "),
    # A dash for no cards, which YAML takes for the start of a list.
    (r"(: +)-(?=\s*(?:[,}\]#]|$))(?=[^\"]*$)", r'\1"-"'),
    # Arrow tokens and @names, which YAML keeps for itself.
    (r"(?i)(\b(?:token|pul|jeton)[\"']?: +)(>+)(?=\s*(?:[,}#]|$))", r'\1"\2"'),
    (r"(^\s*|: +)(@[\w.]+)(?=\s*(?:[:,}]|$))", r'\1"\2"'),
]
_COMPILED = [(re.compile(pattern), replacement) for pattern, replacement in _REWRITES]
_LONGEST_LINE_TO_MEND = 2000

_BARE_QUESTION_MARKS = re.compile(r"(?<=[\s\[,/])\?+(?=[\s,\]}]|$)(?! *:)")
"""YAML keeps `?` for itself, so its wide form stands in for it."""
_EXPLICIT_KEY = re.compile(r" *\? [^\s?]")

_CARDS_OR_NOTHING = re.compile(r"\s*|\s*[PBGYMS][1-9]\S*\s*|(?:\D*\d){4}.*")
_TITLE_WORDS = ("mission", "note", "commander", "seats")
"""The keys with which a title may well begin."""
_KEYS_NEVER_IN_A_TITLE = [
    word
    for word, key in GAME_KEYS.items()
    if key not in ("commander", "seats", "pink_nine", "$schema")
]
_MISSION_NUMBER = re.compile(r"\b(?:mission|gorev)\W{0,3}\d|\d\W{0,2}gorev")


def tidy(text: str, first_line: int) -> str:
    text = text.translate(_CHARACTERS)
    tab = min(map(len, re.findall(r"^ {1,8}(?=[^\s#])", text, re.MULTILINE)), default=2)
    lines = [line.expandtabs(tab) for line in text.split("\n")]
    lines = _without_title(lines, first_line)
    lines = list(_by_block(lines, first_line))
    for index, line in enumerate(lines):
        if len(line) <= _LONGEST_LINE_TO_MEND or "“" in line[:20]:
            for pattern, replacement in _COMPILED:
                lines[index] = pattern.sub(replacement, lines[index])
    return "\n".join(_reindented(lines))


def is_filler(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#") or line.startswith("%YAML")


def is_prose(lines: Sequence[str]) -> bool:
    """Whether these lines are a title or chat, and could not be part of a game."""
    return len(lines) < 50 and all(is_filler(line) or _is_title(line) for line in lines)


def _key_of(line: str) -> str | None:
    key, colon, value = line.partition(":")
    name = GAME_KEYS.get(normal(key.strip("\"'“” "))) if colon else None
    if name == "commander" and (normal(value) in REST or _CARDS_OR_NOTHING.fullmatch(value)):
        return None  # A player who goes by that name.
    return name


def _is_title(line: str) -> bool:
    """A misspelt key, or a key without its colon, must never vanish as a title."""
    head, colon, _ = line.strip().partition(":")
    if (
        len(line) > 200
        or head.startswith(("{", "- ", '"', "}", "]"))
        or re.match(r"\[\W*$|\[\W*[{\[]|[\d\s]+$", head)
    ):
        return False
    words = head.split() or [""]
    if colon:
        return len(words) > 1 and not nearest(head, _KEYS_NEVER_IN_A_TITLE)
    return GAME_KEYS.get(normal(words[0]), "mission") in _TITLE_WORDS


def _without_title(lines: list[str], first_line: int) -> list[str]:
    start = next(
        (i for i, line in enumerate(lines) if not is_filler(line) and not _is_title(line)), 0
    )
    states_mission = any(_key_of(line) == "mission" for line in lines[start:])
    for index, line in enumerate(lines[:start]):
        if not is_filler(line) and _MISSION_NUMBER.search(fold(line)) and not states_mission:
            message = say(
                "this could be a title or the mission; write `mission: N`, or put # before it"
            )
            raise FatalFault("ambiguous", message, Place(first_line + index, 0, line.strip()))
    return [""] * start + lines[start:]


def _by_block(lines: list[str], first_line: int) -> Iterator[str]:
    """Mends the tricks and unknown cards, and refuses a `#1` in `tasks`, which YAML would drop."""
    block = None
    for number, line in enumerate(lines, first_line):
        block = (_key_of(line) if line[:1] != " " else None) or block
        mark = re.search(r"\w\s+(#[1-5])\b", line)
        if block == "tasks" and mark:
            message = say(
                "{word} could be a token or a comment; write a token as G5(1)", word=mark[1]
            )
            raise FatalFault("ambiguous", message, Place(number, mark.start(1), mark[1]))
        if block in (None, "hands", "distress", "draws") and not _EXPLICIT_KEY.match(line):
            line = _BARE_QUESTION_MARKS.sub(lambda marks: "？" * len(marks[0]), line)
        yield _as_a_trick(line) if block == "played" and not _key_of(line) else line


def _as_a_trick(line: str) -> str:
    """A list item in place of a trick's number, with quotes around `East: Y3, South: Y1`."""
    line = re.sub(
        r"(?i)^( *)(?:- )?(?:\d\d?\. el:|(?:trick|el) ?\d\d?:|\d\d?[.):]) ", r"\1- ", line
    )
    named = re.fullmatch(r"( *- )([^\"'{\[#:]+: [^\"#:\\]+: [^\"#\\]+)(#.*)?", line)
    return f'{named[1]}"{named[2]}"' if named else line


def _reindented(lines: list[str]) -> list[str]:
    """Chat programs strip all indentation. Then whatever is no key belongs to the key above it."""
    content = [line for line in lines if not is_filler(line)]
    if not content or not _key_of(content[0]) or any(line[0] == " " for line in content):
        return lines
    indented, in_block = [], False
    for line in lines:
        key, _, value = line.partition(":")
        if _key_of(line) or key.lower().startswith("x-"):
            in_block, depth = is_filler(value), 0
        else:
            depth = in_block * (2 if _is_a_suit_line(key, value) else 1)
        indented.append("  " * depth + line)
    return indented


def _is_a_suit_line(key: str, value: str) -> bool:
    """`red: 1 3` is a suit, but `Red: P1 B3` is a player."""
    if normal(key) in OWN_SUIT_WORDS:
        return True
    only_ranks = re.fullmatch(r"[\W\d]+", value.partition("#")[0].strip())
    return normal(key) in SUIT_WORDS and bool(only_ranks)
