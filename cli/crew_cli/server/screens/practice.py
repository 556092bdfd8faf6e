"""Practice with partners who see only their own hands.

The server keeps nothing, so each turn plays on from the last pick or card. The partners' choices
depend only on what they know, so they come out the same every time.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from crew_cli.server.screens.drawing import Remarks, html, screen
from crew_cli.server.screens.shown import Shown
from crew_cli.server.screens.state import State
from crew_cli.views.page.boards import board_of_knowledge, status_of
from crew_solver.analysis.advice.blind_game import BlindGame
from crew_solver.analysis.advice.choosing import DEFAULT_EFFORT, Chooser
from crew_solver.analysis.advice.decisions import Decision, Kind, Option
from crew_solver.analysis.advice.reasons import describe_job, reasons_for
from crew_solver.budget import Budget
from crew_solver.game.game import Game
from crew_solver.game.json_form import Json
from crew_solver.game.setup import Call
from crew_solver.knowledge.knowledge import Knowledge
from crew_solver.reports import knowledge
from crew_solver.reports.practice import events
from crew_solver.reports.sections import title
from crew_solver.wording import Phrase, say

_ADVICE = "advice"


@dataclass
class _PlayersTurn(Exception):
    known: Knowledge
    decision: Decision


def begun(game: Game, seat: str) -> State:
    return State(screen="practice", game=game.to_dict(), seat=game.decider_for(seat))


def after(state: State, verb: str, what: str) -> State:
    if verb in ("choose", "play"):
        state.replies.append(what)
    elif verb == "advise":
        state.replies.append(_ADVICE)
    return state


def name_of(decision: Decision, option: Option) -> str:
    """As a button sends it."""
    if isinstance(option, Call):
        return option.card
    return str(decision.options.index(option) if decision.kind is Kind.ASSIGN else option)


def draw(state: State, remarks: Remarks, budget: Budget) -> Iterator[Json]:
    game = Shown(state).line
    if not isinstance(game, Game) or state.seat not in game.seats:
        yield screen("home", State(), remarks, values={})
        return
    seat, wants_advice = str(state.seat), _ADVICE in state.replies
    unused, used = [reply for reply in state.replies if reply != _ADVICE], list[str]()

    def player(known: Knowledge, decision: Decision) -> Option:
        if known.seat != seat:
            return Chooser(known, 0, DEFAULT_EFFORT, budget).choose(decision).option
        options = {name_of(decision, option): option for option in decision.options}
        if not unused or unused[0] not in options:
            raise _PlayersTurn(known, decision)
        used.append(unused.pop(0))
        return options[used[-1]]

    blind_game, log = BlindGame(game, player, seed=str(game.id)), list[Phrase]()
    try:
        for decision, option in blind_game.choices():
            log += events(blind_game.game, seat, decision, option)
            if decision.kind not in (Kind.RADIO, Kind.ANSWER):
                game = blind_game.game
                used.clear()
    except _PlayersTurn as turn:
        state = state.model_copy(update={"game": game.to_dict(), "replies": used})
        yield _the_players_turn(state, remarks, turn, blind_game.game, log)
        if wants_advice:
            choice = Chooser(turn.known, 0, DEFAULT_EFFORT, budget).choose(turn.decision)
            advice = list(reasons_for(turn.known, choice))
            yield {"slot": "advice", "html": html("sentences", sentences=advice)}
        return
    remarks.notices += log[-len(game.seats) - 1 :]
    if game.ending and game.ending.won:
        remarks.notices.append(say("The mission is won in trick {trick}!", trick=game.ending.trick))
    raise Finished(State.of(game, tab="review"))


@dataclass
class Finished(Exception):
    """The game is over, and this state reviews it."""

    state: State


def _the_players_turn(
    state: State, remarks: Remarks, turn: _PlayersTurn, game: Game, log: list[Phrase]
) -> Json:
    known, decision = turn.known, turn.decision
    return screen(
        "practice",
        state,
        remarks,
        title=title(replace(known, id=game.id)),
        position=board_of_knowledge(known, game.position),
        status=status_of(game.position),
        decision=decision,
        job=describe_job(decision.job),
        options={name_of(decision, option): option for option in decision.options},
        log=log,
        rules=list(knowledge.the_mission(known)),
    )
