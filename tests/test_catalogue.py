from string import Formatter

import polib
from babel.messages.extract import extract_from_dir

from tables import ROOT

KEYWORDS = {"say": None, "say_count": (1, 2)}
CATALOGUE = polib.pofile(str(ROOT / "solver" / "crew_solver" / "wording" / "tr.po"))


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_message_has_a_translation_and_none_is_left_over():
    found = (
        extract_from_dir(str(ROOT / "solver"), keywords=KEYWORDS),
        extract_from_dir(str(ROOT / "cli"), keywords=KEYWORDS),
    )
    messages = {row[2] for rows in found for row in rows}
    translated = {
        (e.msgid, e.msgid_plural) if e.msgid_plural else e.msgid
        for e in CATALOGUE
        if e.translated()
    }
    assert len(messages) > 400 and messages == translated


def test_a_translation_keeps_the_fields_of_its_message():
    for entry in CATALOGUE:
        english = [entry.msgid, entry.msgid_plural] if entry.msgid_plural else [entry.msgid]
        turkish = [*entry.msgstr_plural.values()] or [entry.msgstr]
        assert [*map(fields, english)] == [*map(fields, turkish)], entry.msgid
