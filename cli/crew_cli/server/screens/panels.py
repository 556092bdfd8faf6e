"""What the tabs of the board say. Each part is drawn as soon as it has been worked out."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from hashlib import sha256

from crew_cli.server.screens.drawing import html, is_for_the_app
from crew_cli.server.screens.shown import Shown
from crew_cli.server.screens.state import MOST_OTHER_LINES, State
from crew_solver.analysis.advice.advising import advise
from crew_solver.analysis.advice.choosing import DEFAULT_EFFORT
from crew_solver.analysis.solving import Outcome, Unwinnable, solve
from crew_solver.analysis.walkthrough.assemble import walk_through
from crew_solver.budget import Budget
from crew_solver.engines.outcomes import Verdict, Winnable
from crew_solver.game.errors import InputError
from crew_solver.game.game import Game
from crew_solver.game.setup import Setup
from crew_solver.knowledge.knowledge import Knowledge
from crew_solver.reports import knowledge, sections
from crew_solver.reports.advice import advice_blocks
from crew_solver.reports.blocks import Block, Hands, Headline, Line, Sentences, paragraph
from crew_solver.reports.draft import DraftReport
from crew_solver.reports.every_deal import EveryDealReport
from crew_solver.reports.loss import the_argument
from crew_solver.reports.review import ReviewReport
from crew_solver.wording import current_language, say


@dataclass
class Found:
    """The verdict on the position that is shown, and the work behind it."""

    headline: Headline
    outcome: Outcome | None = None
    every_deal: EveryDealReport | None = None


def key_of(state: State, shown: Shown) -> str:
    """Equal for two states that have the same panel. A review is of the whole line."""
    at = None if state.tab == "review" else shown.at
    parts = [state.game, state.other_lines, at, state.tab, state.spoilers, state.seat]
    return sha256(json.dumps([*parts, current_language()]).encode()).hexdigest()[:16]


def verdict_of(shown: Shown, budget: Budget) -> Found:
    now, line = shown.now, shown.line
    if isinstance(now, Game):
        # A line that is being followed stays the one that is explained.
        setup = Setup(now.tasks, now.roles, now.distress, now.draws)
        outcome = Winnable(line.tricks, setup) if _is_followed(shown) else solve(now, budget)
        return Found(sections.headline(now, outcome.verdict), outcome)
    if now.hidden_tasks:
        answer = say("Some tasks are still face down.")
        return Found(Headline(sections.title(now), answer, Verdict.UNKNOWN))
    report = EveryDealReport(now, budget)
    return Found(report.headline(), every_deal=report)


def parts(state: State, shown: Shown, found: Found | None, budget: Budget) -> Iterator[str]:
    now, line = shown.now, shown.line
    if not found:
        yield from _advice(state, now, budget)
    elif state.tab != "analysis" and not isinstance(line, Game):
        yield from _drawn(state, [paragraph(say("This needs every card. Advice does not."))])
    elif state.tab == "review" and isinstance(line, Game):
        yield from _drawn(state, _review(state, line, budget))
    elif state.tab == "draft" and isinstance(now, Game):
        yield from _drawn(state, DraftReport(now, budget).findings())
    elif found.every_deal:
        yield from _drawn(state, found.every_deal.findings())
    elif isinstance(now, Game):
        yield from _drawn(state, sections.the_rules(now))
        if state.spoilers and isinstance(found.outcome, Winnable):
            walkthrough = walk_through(now, found.outcome, budget, shorten=not _is_followed(shown))
            yield from _drawn(state, sections.a_win(now, walkthrough), at=shown.at)
        elif state.spoilers and isinstance(found.outcome, Unwinnable):
            yield from _drawn(state, the_argument(now, found.outcome))
            yield from _repairs(now, found.outcome)


def _is_followed(shown: Shown) -> bool:
    ending = shown.line.ending if isinstance(shown.line, Game) else None
    return bool(ending and ending.won and not shown.line.table)


def _advice(state: State, now: Game | Knowledge, budget: Budget) -> Iterator[str]:
    try:
        known = Knowledge.of(now, state.seat)
    except InputError as error:
        sentences = [say("{clause}.", clause=fault.message) for fault in error.faults]
        yield html("block", each=paragraph(*sentences))
        return
    advice = advise(known, 0, DEFAULT_EFFORT, budget)
    first, *others = advice_blocks(advice)
    yield html("block", each=first)
    if advice.radio:
        yield html("call", call=advice.radio)
    yield from _drawn(state, [*others, *knowledge.the_mission(known)])


def _review(state: State, line: Game, budget: Budget) -> Iterator[Block]:
    is_as_played = state.as_played and not state.has_left_the_game_as_played
    for block in ReviewReport(line, budget).blocks():
        if isinstance(block, Line) and block.game is line and not is_as_played:
            block = replace(block, heading=say("The line on the board"))
        yield block


def _repairs(game: Game, loss: Unwinnable) -> Iterator[str]:
    if game.played:
        yield html("repairs", repairs=[], notes=[], offers_a_review=True)
    repair_list, notes = loss.repair_list, []
    if repair_list.no_legal_choice and not game.played:
        notes.append(say("No legal choice would have won: no share-out, role or distress signal."))
    if not repair_list.complete:
        notes.append(say("The time ran out before every repair had been tried."))
    repairs = [(repair.phrase, State.of(repair.game).link()) for repair in repair_list.repairs]
    yield html("repairs", repairs=repairs, notes=notes, offers_a_review=False)


def _drawn(state: State, blocks: Iterable[Block], at: int | None = None) -> Iterator[str]:
    """The main board stands in for a report's hands, and shows its legal lines."""
    made_up = None
    for block in blocks:
        if isinstance(block, Hands):
            made_up = block if block.is_made_up else None
        elif made_up:
            yield html("made-up-argument", hands=made_up, steps=block)
            made_up = None
        elif isinstance(block, Sentences):
            kept = [sentence for sentence in block.sentences if is_for_the_app(sentence)]
            yield html("block", each=replace(block, sentences=kept)) if kept else ""
        elif isinstance(block, Line) and not block.has_a_foul:
            yield html("line", line=block, link=_link_to(state, block), at=at)
        elif isinstance(block, Headline):
            yield html("block", each=Sentences(block.answer, []))
        else:
            yield html("block", each=block)


def _link_to(state: State, line: Line) -> str:
    """With this line on the board, and the present one kept among the others."""
    game = replace(line.game, played=tuple(line.cards))
    data, present = game.to_dict(), state.game or {}
    if present.get("played", "").startswith(data.get("played", "")) and state.tab == "review":
        return state.link()
    others = [other for other in state.other_lines if other != data]
    if not data.get("played", "").startswith(present.get("played", "")):
        others.insert(0, present)
    changes = {"game": data, "other_lines": others[:MOST_OTHER_LINES], "tab": "analysis"}
    return state.model_copy(update=changes).link()
