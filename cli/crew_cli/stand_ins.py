"""Readable stand-ins for the characters that a terminal's encoding lacks."""

import codecs
import unicodedata

STAND_IN = "crew-stand-in"
"""The name of the error handler, for `encode` and for text streams."""

_STAND_INS = {
    "Ω": "omega",
    "█": "#",
    "·": ".",
    "✓": "+",
    "✗": "x",
    "–": "-",
    "—": "-",
    "‘": "'",
    "’": "'",
    "“": '"',
    "”": '"',
    "ı": "i",
}


def encodable(text: str, encoding: str) -> str:
    """With the stand-ins in place already, so that a table can be laid out around them."""
    return text.encode(encoding, STAND_IN).decode(encoding)


def _stand_in(character: str) -> str:
    if character in _STAND_INS:
        return _STAND_INS[character]
    without_accents = unicodedata.normalize("NFKD", character).encode("ascii", "ignore")
    return (without_accents or character.encode("ascii", "backslashreplace")).decode()


def _replace(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end


codecs.register_error(STAND_IN, _replace)
