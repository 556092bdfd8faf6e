"""The language in force, and its gettext catalogue."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "tr")

_current = ContextVar("language", default="en")


def current_language() -> str:
    return _current.get()


@contextmanager
def language(code: str) -> Iterator[None]:
    """Word every text that is read inside the block in this language: `en` or `tr`."""
    if code not in LANGUAGES:
        raise ValueError(f"no language {code!r}; there are {', '.join(LANGUAGES)}")
    token = _current.set(code)
    try:
        yield
    finally:
        _current.reset(token)


def translate(singular: str, plural: str | None, count: object) -> str:
    """The template in the language in force."""
    english = singular if plural is None or count == 1 else plural
    code = _current.get()
    return english if code == "en" else _catalogue(code).get(english) or english


@cache
def _catalogue(code: str) -> dict[str, str]:
    """Translations by English form. The .po file is read as it is, so nothing can go stale."""
    import polib

    forms = {}
    for entry in polib.pofile(str(Path(__file__).with_name(f"{code}.po"))):
        if entry.msgid_plural:
            forms[entry.msgid] = entry.msgstr_plural[0]
            forms[entry.msgid_plural] = entry.msgstr_plural[1]
        else:
            forms[entry.msgid] = entry.msgstr
    return forms
