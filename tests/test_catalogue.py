from string import Formatter

import polib
from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_mapping_cfg

from builds import ROOT
from crew_solver import Card, language
from crew_solver.wording import say

CATALOGUE = polib.pofile(str(ROOT / "solver" / "crew_solver" / "wording" / "tr.po"))


def messages_in_the_source():
    with (ROOT / "babel.cfg").open() as configuration:
        methods, _ = parse_mapping_cfg(configuration)
    keywords = {"say": (1,), "say_count": (1, 2)}
    return [found[2] for found in extract_from_dir(ROOT, methods, keywords=keywords)]


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_message_has_a_translation_and_none_is_left_over():
    translated = {
        (e.msgid, e.msgid_plural) if e.msgid_plural else e.msgid
        for e in CATALOGUE
        if e.translated()
    }
    assert translated and set(messages_in_the_source()) == translated


def test_a_translation_keeps_the_fields_of_its_message():
    for entry in CATALOGUE:
        english = [entry.msgid, entry.msgid_plural] if entry.msgid_plural else [entry.msgid]
        turkish = list(entry.msgstr_plural.values()) or [entry.msgstr]
        assert list(map(fields, english)) == list(map(fields, turkish)), entry.msgid


def test_a_turkish_ordinal_does_not_make_a_clause_start_with_a_capital():
    clause = say(
        "{card} goes under {best} in trick {trick}", card=Card("P6"), best=Card("P9"), trick=5
    )
    with language("tr"):
        assert str(clause) == "pembe 6, 5. elde pembe 9 altına gider"
        assert str(say("{clause}.", clause=clause)).startswith("Pembe 6, ")
