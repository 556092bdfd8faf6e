import ast
from string import Formatter

import polib

from tables import ROOT

CATALOGUE = polib.pofile(str(ROOT / "solver" / "crew_solver" / "wording" / "tr.po"))


def messages_in_the_source():
    for path in sorted([*ROOT.glob("solver/**/*.py"), *ROOT.glob("cli/**/*.py")]):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = getattr(getattr(node, "func", None), "id", None)
            if name == "say":
                yield ast.literal_eval(node.args[0])
            elif name == "say_count":
                yield ast.literal_eval(node.args[0]), ast.literal_eval(node.args[1])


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
        turkish = [*entry.msgstr_plural.values()] or [entry.msgstr]
        assert [*map(fields, english)] == [*map(fields, turkish)], entry.msgid
