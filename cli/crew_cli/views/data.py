"""Walkthroughs and explanations as JSON data."""

from crew_solver.analysis.solving import Unwinnable
from crew_solver.analysis.walkthrough.assemble import Walkthrough
from crew_solver.bulk.answers import tricks_data
from crew_solver.reading.writing import Json, call_data, game_data, setup_data


def walkthrough_data(walk: Walkthrough) -> Json:
    data: Json = {
        "setup": setup_data(walk.setup),
        "tricks": tricks_data(walk.tricks),
        "plan": [*map(str, (*walk.choices, *walk.plan))],
        "notes": [[*map(str, notes)] for notes in walk.notes],
        "radio": [*map(call_data, walk.radio)],
        "shortest": walk.shortest,
    }
    if walk.shortest_without_signal:
        data["shortest_without_signal"] = True
    if walk.critical is not None:
        data["critical"] = walk.critical
    if luck := walk.luck:
        data["luck"] = {
            "winnable": luck.winnable,
            "draws": luck.draws,
            "rate": luck.winnable / luck.draws,
            "interval": luck.interval,
        }
    return data


def reasons_data(loss: Unwinnable) -> Json:
    conflict, argument = loss.conflict, loss.argument
    data: Json = {
        "conflict": {
            "tasks": conflict.tasks,
            "order": conflict.order,
            "rules": conflict.rules,
            "minimal": conflict.minimal,
        },
        "reasons": [{"text": reason.text, "cards": reason.cards} for reason in argument.reasons],
        "argument": argument.kind,
    }
    return data | ({"furthest": tricks_data(argument.furthest)} if argument.furthest else {})


def repairs_data(loss: Unwinnable) -> Json:
    repairs = [
        {
            "kind": repair.kind,
            "text": repair.text,
            "within_rules": repair.within_rules,
            "game": game_data(repair.game),
            "setup": setup_data(repair.setup),
            "tricks": tricks_data(repair.tricks),
        }
        for repair in loss.repairs
    ]
    return {
        "repairs": repairs,
        "no_legal_choice": loss.remedies.no_legal_choice,
        "repairs_complete": loss.remedies.complete,
    }
