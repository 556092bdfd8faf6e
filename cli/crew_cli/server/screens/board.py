"""The board: playing a game, going back and branching, and the tabs beside it."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import get_args

from crew_cli.server.screens import panels, practice
from crew_cli.server.screens.drawing import Remarks, html, screen, slot
from crew_cli.server.screens.shown import Shown, checked
from crew_cli.server.screens.state import MOST_OTHER_LINES, State, Tab
from crew_cli.views.page.boards import board_of_knowledge, status_of
from crew_solver.analysis.advice.decisions import next_question, with_job_given
from crew_solver.analysis.advice.reasons import describe_job
from crew_solver.analysis.hints import hint
from crew_solver.analysis.review import review
from crew_solver.analysis.session import PlaySession
from crew_solver.budget import Budget
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.cards import Card
from crew_solver.game.choices import next_pick
from crew_solver.game.dealing import random_draws
from crew_solver.game.describing import describe_choices, describe_draws
from crew_solver.game.errors import InputError
from crew_solver.game.game import Game
from crew_solver.game.json_form import Json
from crew_solver.game.radio import may_call
from crew_solver.game.setup import Call, Claim
from crew_solver.interview.entry import Entry
from crew_solver.knowledge.knowledge import Knowledge
from crew_solver.reports.sections import title
from crew_solver.wording import say

TABS: dict[str, Tab] = {tab: tab for tab in get_args(Tab)}


def after(
    state: State, verb: str, what: str, values: dict[str, str], remarks: Remarks, budget: Budget
) -> State:
    shown = Shown(state)
    now = shown.now
    match verb:
        case "play":
            _play(state, shown, Card(what), remarks, budget)
        case "go":
            state.at = max(0, min(len(shown.line.played), _place(shown, what)))
        case "line":
            _switch_to(state, shown, checked(state.other_lines.pop(int(what))))
        case "return" if state.as_played:
            state.other_lines = [line for line in state.other_lines if line != state.as_played]
            _switch_to(state, shown, checked(state.as_played))
        case "tab":
            _open_tab(state, shown, TABS[what], budget)
        case "spoilers":
            state.spoilers = not state.spoilers
        case "hint" if isinstance(now, Game):
            good = hint(now, budget, cards="one").good
            remarks.notices.append(
                say("Try {card}.", card=good[0]) if good else say("No card wins from here.")
            )
        case "view":
            state.seat = values["value"] if values["value"] in now.seats else None
        case "give":
            _give(state, now, what)
        case "settle" if isinstance(now, Game):
            state.game = _settled(now, remarks, budget).to_dict()
        case "call":
            values = values or dict(zip(("card", "claim", "seat"), what.split(":", 2), strict=True))
            claim = Claim(values["claim"]) if values.get("claim") else None
            call = Call(values["seat"], Card(values["card"]), claim, len(now.tricks) + 1)
            _switch_to(state, shown, checked(replace(now, radio=(*now.radio, call)).to_dict()))
        case "under" if isinstance(now, Knowledge) and isinstance(shown.line, Knowledge):
            state.game = checked(_turned_up(shown.line, Card(what)).to_dict()).to_dict()
        case "edit":
            announced = shown.line.announced if isinstance(shown.line, Knowledge) else {}
            return State(screen="editor", step="hands", entry=Entry.of(shown.line, announced))
        case "practise" if isinstance(now, Game):
            return practice.begun(now, now.seats[int(what)])
    return state


def _place(shown: Shown, move: str) -> int:
    at, size = shown.at, len(shown.line.seats)
    moves = {
        "card-back": at - 1,
        "card-on": at + 1,
        "trick-back": (at - 1) // size * size,
        "trick-on": (at // size + 1) * size,
    }
    return moves[move] if move in moves else int(move)


def _play(state: State, shown: Shown, card: Card, remarks: Remarks, budget: Budget) -> None:
    now = shown.now
    if shown.line.played[shown.at : shown.at + 1] == (card,):
        state.at = shown.at + 1
        return
    if isinstance(now, Knowledge):
        _switch_to(state, shown, checked(replace(now, played=(*now.played, card)).to_dict()))
        return
    if next_question(now) or next_pick(now):
        now = _settled(now, remarks, budget)
    after_it = replace(now, distress_allowed=False).play(card)
    if after_it.position.awaits_draws:
        draws = random_draws(
            after_it.position, Random(" ".join(after_it.played)), after_it.undrawable
        )
        after_it = replace(after_it, draws=draws)
        remarks.notices.append(say("The cards drawn are {cards}.", cards=describe_draws(draws)))
    _switch_to(state, shown, replace(after_it, distress_allowed=now.distress_allowed))


def _switch_to(state: State, shown: Shown, game: Game | Knowledge) -> None:
    """The line that is left is kept, unless the new one holds it."""
    left = shown.line
    if game.played[: len(left.played)] != left.played:
        state.other_lines = [left.to_dict(), *state.other_lines][:MOST_OTHER_LINES]
    state.game, state.at = game.to_dict(), len(game.played)


def _settled(game: Game, remarks: Remarks, budget: Budget) -> Game:
    session = PlaySession(game, budget)
    remarks.notices += describe_choices(game, session.setup)
    return session.game


def _give(state: State, game: Game | Knowledge, what: str) -> None:
    """`what` is a seat's number for the commander's question, and a card for a pick."""
    question = next_question(game)
    job = question.job if question else Card(what)
    seat = game.seats[int(what)] if question else str(next_pick(game))
    tasks, roles = with_job_given(game, job, seat)
    state.game = checked(replace(game, tasks=tasks, roles=roles).to_dict()).to_dict()


def _turned_up(known: Knowledge, card: Card) -> Knowledge:
    top = known.uncovered_columns[0]
    others = tuple(other for other in known.unknown_columns if other is not top)
    return replace(known, face_down={**known.face_down, top: card}, unknown_columns=others)


def _open_tab(state: State, shown: Shown, tab: Tab, budget: Budget) -> None:
    """A review opens at the card that lost."""
    state.tab = tab
    if tab == "review" and isinstance(shown.line, Game) and shown.line.played:
        mistake = review(shown.line, budget).mistake
        state.at = mistake.index + 1 if mistake else state.at


def draw(state: State, remarks: Remarks, has: str, budget: Budget) -> Iterator[Json]:
    """First all that needs no solving, then the verdict, the cards' marks and the panel."""
    shown = Shown(state)
    now, key = shown.now, panels.key_of(state, shown)
    values = _values(state, shown)
    yield screen("board", state, remarks, panel_key=key, **values)
    verdict = None
    if state.tab != "advice":
        verdict = panels.verdict_of(shown, budget)
        yield slot("verdict", html("verdict", headline=verdict.headline))
        is_winnable = verdict.headline.verdict is Verdict.WINNABLE
        if state.spoilers and is_winnable and isinstance(now, Game) and not now.ending:
            values["verdicts"] = hint(now, budget).cards
            yield slot("board", html("position", remarks=remarks, **values))
    if key != has:
        for part in panels.parts(state, shown, verdict, budget):
            yield {"more": part}
        yield {"whole": key}


def _values(state: State, shown: Shown) -> dict[str, object]:
    now, fitting = shown.now, shown.fitting
    seen = _seen(state, now)
    has_all_tasks = not (isinstance(now, Knowledge) and now.hidden_tasks)
    position = shown.position
    board = board_of_knowledge(seen, position) if seen else shown.board()
    question = next_question(now) if has_all_tasks or now.tasks else None
    picker = None if question else next_pick(now)
    is_set_up = has_all_tasks and not question and not picker
    uncovered = now.uncovered_columns if isinstance(now, Knowledge) else []
    to_play = next((seat for seat in board.seats if seat.is_to_play), None)
    can_play = to_play and not position.awaits_draws and not uncovered
    can_play = can_play and (is_set_up or (isinstance(now, Game) and not seen))
    is_hidden = bool(to_play and to_play.unknown)
    trick = len(now.tricks) + 1
    return {
        "title": title(now),
        "shown": shown,
        "position": board,
        "status": status_of(position),
        "ending": fitting.ending if is_set_up else None,
        "verdicts": {},
        "playable": position.legal_cards() if can_play and not is_hidden else (),
        "asks_for_a_card": to_play.name if to_play and can_play and is_hidden else None,
        "placed": {*now.played, *(c.face_up for seat in board.seats for c in seat.columns)},
        "uncovered": uncovered[:1],
        "question": question,
        "job": question and describe_job(question.job),
        "picker": picker,
        "is_whole": isinstance(now, Game),
        "needs_more": not has_all_tasks or position.awaits_draws,
        "callers": [
            s for s in now.seats if is_set_up and not now.table and may_call(now, s, trick)
        ],
        "other_lines": [_where_it_parts(shown.line, checked(data)) for data in state.other_lines],
    }


def _seen(state: State, now: Game | Knowledge) -> Knowledge | None:
    """The advice hides what its seat cannot see."""
    try:
        return Knowledge.of(now, state.seat) if state.tab == "advice" else None
    except InputError:
        return None


def _where_it_parts(line: Game | Knowledge, other: Game | Knowledge) -> tuple[int, list[Card]]:
    """The trick, and the other line's next few cards."""
    pairs = zip(line.played, other.played, strict=False)
    same = next(
        (i for i, (a, b) in enumerate(pairs) if a is not b),
        min(len(line.played), len(other.played)),
    )
    return same // len(line.seats) + 1, list(other.played[same : same + 4])
