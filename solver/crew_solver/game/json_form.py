"""A game as the JSON data that a game file holds."""

import json
from typing import Any

from crew_solver.game.record import GameRecord
from crew_solver.game.setup import Call, Distress, Setup
from crew_solver.game.tasks import Task

Json = dict[str, Any]


def game_data(game: GameRecord) -> Json:
    return without_empty(
        id=game.id,
        mission=game.mission,
        deck="challenge" if game.challenge_deck else None,
        rules=list(game.rules),
        leader=game.leader,
        hands={seat: _hand(game, seat) for seat in game.hands},
        tasks=[task_data(task) for task in game.tasks],
        order=[list(pair) for pair in game.order],
        roles=dict(game.roles),
        distress="allowed" if game.distress_allowed else distress_data(game.distress),
        draws=dict(game.draws or {}),
        radio=[call_data(call) for call in game.radio],
        played=" ".join(game.played),
    )


def setup_data(setup: Setup) -> Json:
    data: Json = {
        "tasks": [{"card": t.card, "owner": t.owner, "token": t.token} for t in setup.tasks]
    }
    return data | without_empty(
        roles=dict(setup.roles),
        distress=distress_data(setup.distress),
        draws=dict(setup.draws or {}),
    )


def distress_data(distress: Distress | None) -> Json | None:
    return {"direction": distress.direction, "cards": dict(distress.cards)} if distress else None


def call_data(call: Call) -> Json:
    return without_empty(seat=call.seat, card=call.card, claim=call.claim, before=call.before)


def with_plain_strings(data: Json) -> Json:
    """With strings in place of cards and other enums, so that it prints as it would be typed."""
    plain: Json = json.loads(json.dumps(data))
    return plain


def without_empty(**fields: object) -> Json:
    return {key: value for key, value in fields.items() if value or value == 0}


def task_data(task: Task) -> Json:
    return without_empty(card=task.card, owner=task.owner, token=task.token)


def _hand(game: GameRecord, seat: str) -> str:
    return " ".join(
        f"{c}/{game.face_down[c]}" if c in game.face_down else c for c in game.hands[seat]
    )
