"""Sentences that are put into a language only when somebody reads them."""

from crew_solver.wording.catalogue import LANGUAGES, current_language, language
from crew_solver.wording.phrase import Either, Phrase, Piece, say, say_count

__all__ = [
    "LANGUAGES",
    "Either",
    "Phrase",
    "Piece",
    "current_language",
    "language",
    "say",
    "say_count",
]
