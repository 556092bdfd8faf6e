"""Practice with partners who see only their own hands.

The server keeps nothing, so each turn plays on from the player's last pick or card. The partners'
choices depend only on what they know, so they come out the same every time, also after a reload.
"""

from collections.abc import Iterator, Sequence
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
_ASKED_AGAIN = (Kind.RADIO, Kind.ANSWER)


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


class _Replay:
    """Plays the player's replies, and the partners' choices in between."""

    def __init__(self, game: Game, seat: str, replies: Sequence[str], budget: Budget) -> None:
        self.start = game
        """The game before the player's last pick or card."""
        self.replies: list[str] = []
        """The player's replies from there on."""
        self.log: list[Phrase] = []
        self._seat, self._budget = seat, budget
        self._unused = [reply for reply in replies if reply != _ADVICE]
        self._blind_game = BlindGame(game, self._choose, seed=str(game.id))
        # Radio turns and answers are asked again unless a pick or a card has followed them.
        self._settled = game
        self._unsettled_replies: list[str] = []

    @property
    def now(self) -> Game:
        return self._blind_game.game

    def to_the_end(self) -> Game:
        """Raises `_PlayersTurn` when the replies run out."""
        for decision, option in self._blind_game.choices():
            self.log += events(self.now, self._seat, decision, option)
            if decision.kind not in _ASKED_AGAIN:
                self._settled, self._unsettled_replies = self.now, []
        return self._settled

    def _choose(self, known: Knowledge, decision: Decision) -> Option:
        if known.seat != self._seat:
            return Chooser(known, 0, DEFAULT_EFFORT, self._budget).choose(decision).option
        options = {name_of(decision, option): option for option in decision.options}
        if not self._unused or self._unused[0] not in options:
            raise _PlayersTurn(known, decision)
        if decision.kind not in _ASKED_AGAIN:
            self.start, self.replies, self.log = self._settled, [*self._unsettled_replies], []
        reply = self._unused.pop(0)
        self.replies.append(reply)
        self._unsettled_replies.append(reply)
        return options[reply]


def draw(state: State, remarks: Remarks, budget: Budget) -> Iterator[Json]:
    game = Shown(state).line
    if not isinstance(game, Game) or state.seat not in game.seats:
        yield screen("home", State(), remarks, values={})
        return
    replay = _Replay(game, str(state.seat), state.replies, budget)
    try:
        game = replay.to_the_end()
    except _PlayersTurn as turn:
        wants_advice = _ADVICE in state.replies
        state = state.model_copy(update={"game": replay.start.to_dict(), "replies": replay.replies})
        yield _the_players_turn(state, remarks, turn, replay.now, replay.log)
        if wants_advice:
            choice = Chooser(turn.known, 0, DEFAULT_EFFORT, budget).choose(turn.decision)
            advice = list(reasons_for(turn.known, choice))
            yield {"slot": "advice", "html": html("sentences", sentences=advice)}
        return
    remarks.notices += replay.log[-len(game.seats) - 1 :]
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
