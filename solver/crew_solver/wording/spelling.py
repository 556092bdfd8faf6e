"""Comparing words whatever their case and accents."""

import unicodedata
from functools import lru_cache


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    if character in "ıİ":
        return "i"
    plain = unicodedata.normalize("NFKD", character)[0].lower()
    return plain if len(plain) == 1 else character


def fold(text: str) -> str:
    """Lower case with no accents, character for character, so that every index stays valid."""
    return text.lower() if text.isascii() else "".join(map(_fold_character, text))


def normal(word: str) -> str:
    """Folded, with one underscore for each run of spaces, hyphens and underscores."""
    spaced = fold(unicodedata.normalize("NFC", word)).replace("_", " ").replace("-", " ")
    return "_".join(spaced.split())
