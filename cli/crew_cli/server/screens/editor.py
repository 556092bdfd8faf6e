"""The screen on which a game is tapped in."""

from typing import TypeVar, get_args

from crew_cli.server.screens.drawing import Remarks, screen
from crew_cli.server.screens.state import State, Step
from crew_solver.game.cards import Card
from crew_solver.game.describing import describe_mission, describe_role
from crew_solver.game.errors import Fault, InputError
from crew_solver.game.json_form import Json
from crew_solver.game.logbook import LOGBOOK, Rule, Sharing
from crew_solver.game.setup import Claim, Direction, Role
from crew_solver.game.tasks import Token
from crew_solver.interview import tapping
from crew_solver.interview.entry import Entry
from crew_solver.reading.files import read_data
from crew_solver.wording import say, say_count

K = TypeVar("K")
V = TypeVar("V")

STEPS: dict[str, Step] = {step: step for step in get_args(Step)}
_KEYS_OF_THE_CARDS = ("deck", "hands", "commander", "leader", "distress", "draws", "played")


def after(state: State, verb: str, what: str, values: dict[str, str], remarks: Remarks) -> State:
    entry = state.entry
    if not entry:
        return state
    if verb == "step":
        state.step = STEPS[what]
    elif verb == "finish" and _lacks_tasks(entry) and state.step != "tasks":
        state.step = "tasks"
    elif verb == "finish":
        return _finished(entry, remarks)
    elif verb == "crew":
        state.entry = tapping.new_entry(max(2, min(5, int(what))), like=entry)
    elif verb == "tap":
        _tap(state, entry, Card(what))
    else:
        _change(entry, verb, what, values)
        entry.check()
    return state


def _lacks_tasks(entry: Entry) -> bool:
    mission = entry.logbook_entry
    may_be_hidden = mission.sharing is not Sharing.DRAFT and not entry.is_dealt()
    return len(entry.tasks) < mission.tasks and not may_be_hidden and not entry.is_an_endgame


def _finished(entry: Entry, remarks: Remarks) -> State:
    if _lacks_tasks(entry):
        wanted = entry.logbook_entry.tasks
        message = say_count(
            "this mission has {count} task", "this mission has {count} tasks", wanted
        )
        raise InputError.of("mission", message)
    read = read_data(entry.data())
    remarks.notices += [say("{clause}.", clause=warning.message) for warning in read.warnings]
    game = read.game or read.knowledge_or_error()
    if not read.game:
        return State.of(game, tab="advice" if _has_one_hand(entry) else "analysis")
    return State.of(game)


def _has_one_hand(entry: Entry) -> bool:
    return len([seat for seat in entry.seats if entry.hands[seat] and seat != entry.jarvis]) == 1


def _tap(state: State, entry: Entry, card: Card) -> None:
    if state.step == "tasks":
        tapping.tap_task(entry, card)
    elif state.step == "tricks":
        tapping.play_card(entry, card)
    else:
        was_done = entry.is_dealt() and entry.is_full(entry.seat)
        tapping.deal_card(entry, card)
        if entry.is_dealt() and entry.is_full(entry.seat) and not was_done and not entry.tasks:
            has_tasks = not entry.mission or entry.logbook_entry.tasks
            state.step = "tasks" if has_tasks else "more"


def _change(entry: Entry, verb: str, what: str, values: dict[str, str]) -> None:
    value = values.get("value", "")
    match verb:
        case "mission":
            tapping.set_mission(entry, int(value) if value and int(value) in LOGBOOK else None)
        case "name":
            tapping.rename(entry, int(what), value)
        case "deck":
            entry.challenge_deck = value == "challenge"
        case "swap" if not any(entry.hands):
            entry.names[1], entry.names[2] = entry.names[2], entry.names[1]
        case "seat":
            entry.seat, entry.column = int(what), None
        case "column" if entry.jarvis is not None:
            entry.seat, entry.column = entry.jarvis, Card(what)
        case "owner":
            entry.tasks[int(what)].owner = int(value) if value else None
        case "token":
            entry.tasks[int(what)].token = Token(value) if value else None
        case "unown":
            for task in entry.tasks:
                task.owner = None
        case "role":
            entry.roles = _with(entry.roles, Role(what), int(value) if value else None)
        case "announce":
            entry.announced = _with(entry.announced, Card(what), int(value) if value else None)
        case "signal":
            entry.may_signal = value == "allowed"
            entry.signal = Direction(value) if value not in ("", "allowed") else None
            entry.passes = entry.passes if entry.signal else {}
        case "pass":
            entry.passes = _with(entry.passes, int(what), Card(value) if value else None)
        case "draw":
            entry.draws = _with(entry.draws, int(what), Card(value) if value else None)
        case "call":
            claim = Claim(values["claim"]) if values.get("claim") else None
            seat, before = entry.seats[int(values["seat"])], max(1, int(values["before"]))
            tapping.add_call(entry, seat, Card(values["card"]), claim, before)
        case "uncall":
            del entry.radio[int(what)]


def _with(mapping: dict[K, V], key: K, value: V | None) -> dict[K, V]:
    others = {other: kept for other, kept in mapping.items() if other != key}
    return others if value is None else others | {key: value}


def draw(state: State, entry: Entry, remarks: Remarks) -> Json:
    remarks.faults = remarks.faults or _faults_so_far(entry)
    return screen(
        "editor",
        state,
        remarks,
        entry=entry,
        steps=list(STEPS),
        dealt={card: seat for seat in entry.seats for card in entry.dealt_cards(seat)},
        rules=describe_mission(entry.logbook_entry),
        describe_role=describe_role,
        has_draws=Rule.DRAW in entry.rules,
        needs_pink_nine=Rule.ALL_PINK in entry.rules,
        tokens=list(Token),
        signs=_signs_for(entry.names),
    )


def _signs_for(names: list[str]) -> dict[str, str]:
    """Their first letters: as few as tell them apart, up to three."""
    length = next((n for n in (1, 2) if len({name[:n] for name in names}) == len(names)), 3)
    return {name: name[:length] for name in names}


def _faults_so_far(entry: Entry) -> list[Fault]:
    """A card that cannot have been played is pointed out at once. What is missing can wait."""
    if not entry.played:
        return []
    cards_alone = {key: value for key, value in entry.data().items() if key in _KEYS_OF_THE_CARDS}
    if entry.draws:
        cards_alone["rules"] = [Rule.DRAW]
    faults = read_data(cards_alone).faults
    return [fault for fault in faults if fault.kind in ("illegal-card", "no-deal-fits")]
