from typing import Annotated

import typer

from crew_cli import options
from crew_cli.console import fail, write_json
from crew_cli.reporting import Output
from crew_cli.views.blocks import Grid
from crew_solver.game.describing import describe_mission
from crew_solver.game.logbook import FIRST_HAND_OVER, LOGBOOK
from crew_solver.wording import say


def missions(
    number: Annotated[
        int | None,
        typer.Argument(metavar="N", show_default=False, help=str(say("Just this mission."))),
    ] = None,
    as_json: options.Json = False,
    lang: options.Language = None,
) -> None:
    if number is not None and number not in LOGBOOK:
        fail(say("there is no mission {text}: the logbook runs from 1 to 50", text=number))
    rows = []
    for each in [number] if number else LOGBOOK:
        entry = LOGBOOK[each]
        clauses = describe_mission(entry)
        if number and entry.tasks and number >= FIRST_HAND_OVER:
            clauses.append(say("five players may hand over one task"))
        text = " ".join(str(say("{clause}.", clause=clause)) for clause in clauses)
        rows.append(
            [str(each), str(entry.tasks or ""), " ".join(t.worded() for t in entry.tokens), text]
        )
        if as_json:
            write_json(
                {
                    "mission": each,
                    "tasks": entry.tasks,
                    "tokens": entry.tokens,
                    "rules": entry.rules,
                    "sharing": entry.sharing,
                    "text": text,
                }
            )
    Output(as_json).tell([Grid([say("Mission"), say("Tasks"), say("Tokens"), say("Rules")], rows)])
