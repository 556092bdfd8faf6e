"""The events that go to the browser, and the templates that they are drawn with."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from crew_cli.server.screens.state import State
from crew_cli.views.page.templates import environment
from crew_solver.game.cards import Card
from crew_solver.game.errors import Fault
from crew_solver.game.json_form import Json
from crew_solver.game.logbook import LOGBOOK
from crew_solver.wording import Phrase, current_language


@dataclass
class Remarks:
    """What the last tap has led to, to be shown once."""

    faults: Sequence[Fault] = ()
    notices: list[Phrase] = field(default_factory=list)

    @property
    def cards(self) -> set[Card]:
        return {card for fault in self.faults for card in fault.cards}


def html(template: str, **values: object) -> str:
    found = environment().get_template(f"server/templates/{template}.html.jinja")
    return found.render(language=current_language(), LOGBOOK=LOGBOOK, **values)


def screen(template: str, state: State, remarks: Remarks, **values: object) -> Json:
    """It replaces all that the browser shows."""
    drawn = html(template, state=state, remarks=remarks, **values)
    return {"link": state.link(), "screen": state.screen, "lang": current_language(), "html": drawn}


def slot(name: str, drawn: str) -> Json:
    """It replaces one part of the screen."""
    return {"slot": name, "html": drawn}


def is_for_the_app(sentence: Phrase) -> bool:
    """Some sentences of a report name a command to run, or a key to write."""
    return "`" not in sentence.template
