"""Every answer as JSON data. Keys and verdicts are the same in every language.

Programs rely on these fields, so later releases may add to them and never take from them.
"""

from collections.abc import Iterable, Mapping
from time import perf_counter
from typing import TYPE_CHECKING

from crew_solver.analysis.draft import Draft, able_seats
from crew_solver.analysis.hints import Hint
from crew_solver.analysis.puzzles import Puzzle
from crew_solver.analysis.review import Mistake, Review
from crew_solver.analysis.solving import Outcome, Unwinnable
from crew_solver.analysis.walkthrough.assemble import Walkthrough
from crew_solver.engines.outcomes import Verdict, Winnable
from crew_solver.game.json_form import Json, call_data, game_data, setup_data
from crew_solver.game.logbook import LOGBOOK
from crew_solver.game.trick import Trick
from crew_solver.reading.files import ReadResult

if TYPE_CHECKING:
    from crew_solver.bulk.survey import Tally


def answer_data(read: ReadResult, body: Json, start: float) -> Json:
    """The line for one game of a file. `start` is the `perf_counter` when its reading began."""
    data: Json = {"id": read.id, **body}
    if read.faults:
        data["error"] = "\n".join(map(str, read.faults))
    if read.warnings:
        data["warnings"] = [str(warning) for warning in read.warnings]
    data["seconds"] = round(perf_counter() - start, 6)
    return data


def verdict_data(outcome: Outcome) -> Json:
    """With no spoilers."""
    if isinstance(outcome, Winnable) and outcome.lucky:
        return {"verdict": outcome.verdict, "lucky": True}
    return {"verdict": outcome.verdict}


def outcome_data(outcome: Outcome) -> Json:
    data = verdict_data(outcome)
    if isinstance(outcome, Winnable):
        data |= _line_data(outcome)
    elif isinstance(outcome, Unwinnable):
        data["proof"] = outcome.proof
    return data


def _line_data(won: Winnable) -> Json:
    return {"setup": setup_data(won.setup), "tricks": tricks_data(won.tricks)}


def tricks_data(tricks: Iterable[Trick]) -> list[Json]:
    return [
        {"leader": leader, "cards": cards, "winner": winner} for leader, cards, winner in tricks
    ]


def walkthrough_data(walkthrough: Walkthrough) -> Json:
    data: Json = {
        "setup": setup_data(walkthrough.setup),
        "tricks": tricks_data(walkthrough.tricks),
        "plan": [str(sentence) for sentence in (*walkthrough.choices, *walkthrough.plan)],
        "notes": [[str(note) for note in notes] for notes in walkthrough.notes],
        "radio": [call_data(call) for call in walkthrough.radio],
        "radio_notes": [str(sentence) for sentence in walkthrough.radio_notes],
        "shortest": walkthrough.shortest,
    }
    if walkthrough.shortest_without_signal:
        data["shortest_without_signal"] = True
    if walkthrough.critical is not None:
        data["critical"] = walkthrough.critical
    if luck := walkthrough.luck:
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
        "idea": loss.idea,
        "reasons": [
            {
                "text": reason.text,
                "cards": reason.cards,
                "depth": reason.depth,
                "uses": reason.uses,
                "opens_a_case": reason.opens_a_case,
                "by_solver": reason.by_solver,
            }
            for reason in argument.reasons
        ],
        "argument": argument.kind,
    }
    if near_miss := argument.near_miss:
        data["near_miss"] = {
            "kind": near_miss.kind,
            "trick": near_miss.trick,
            "seat": near_miss.seat,
            "tricks": tricks_data(near_miss.tricks),
            "setup": setup_data(near_miss.setup),
        }
    if argument.kind == "none" and loss.furthest:
        data["furthest"] = tricks_data(loss.furthest)
    return data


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
        "no_legal_choice": loss.repair_list.no_legal_choice,
        "repairs_complete": loss.repair_list.complete,
    }


def review_data(review: Review, explain: bool) -> Json:
    data: Json = {"verdict": review.verdict, "ended": review.ended, "complete": review.complete}
    if review.mistake:
        data["first_loss"] = _mistake_data(review.mistake)
        data["seat"] = review.mistake.seat
        data["cost"] = [str(sentence) for sentence in review.mistake.cost]
    elif review.complete:
        data["first_loss"] = "deal" if review.loss else None
    if review.line and review.loss:
        data["instead"] = _line_data(review.line)
    elif review.line:
        data |= _line_data(review.line)
    if review.loss:
        data["proof"] = review.loss.proof
        if explain:
            data |= reasons_data(review.loss)
    return data


def _mistake_data(mistake: Mistake) -> Json:
    data: Json = {"trick": mistake.trick, "card": mistake.card, "better": mistake.better}
    if mistake.unknown:
        data["unknown"] = mistake.unknown
    return data


def hint_data(hint: Hint, with_cards: bool) -> Json:
    data: Json = {"verdict": hint.verdict, "seat": hint.seat}
    if hint.lucky:
        data["lucky"] = True
    if hint.needs_signal:
        data["needs_signal"] = True
    if with_cards:
        data["cards"] = hint.cards
    return data


def draft_data(draft: Draft) -> Json:
    rows: list[tuple[str, Mapping[str, Verdict]]] = [*draft.tasks.items(), *draft.roles.items()]
    unknown = {
        job: [seat for seat in row if row[seat] is Verdict.UNKNOWN]
        for job, row in rows
        if Verdict.UNKNOWN in row.values()
    }
    data: Json = {
        "verdict": draft.verdict,
        "owners": draft.owners,
        "roles": {role: able_seats(row) for role, row in draft.roles.items()},
        "next": draft.next_pick,
        "safe": draft.safe_picks,
        "unknown_picks": draft.unknown_picks,
        "unknown": unknown,
    }
    if draft.example:
        data["setup"] = setup_data(draft.example)
    return data


def puzzle_data(puzzle: Puzzle, solution: Walkthrough | None) -> Json:
    """It is a game file, so what is not part of the game goes under keys that a reader ignores."""
    data = game_data(puzzle.game)
    data["x-puzzle"] = {
        "difficulty": puzzle.difficulty,
        "leads": len(puzzle.leads),
        "winning_leads": len(puzzle.winning_leads),
    }
    if solution:
        data["x-solution"] = walkthrough_data(solution)
    return data


def mission_data(number: int, text: str) -> Json:
    entry = LOGBOOK[number]
    return {
        "mission": number,
        "tasks": entry.tasks,
        "tokens": entry.tokens,
        "rules": entry.rules,
        "sharing": entry.sharing,
        "text": text,
    }


def tally_data(tally: "Tally") -> Json:
    cell = tally.options
    data = {
        "mission": cell.mission,
        "tasks": cell.tasks,
        "crew": cell.crew,
        "owners": cell.owners,
        "deck": "challenge" if cell.challenge_deck else "full",
        "distress": cell.distress,
        "deals": tally.deals,
        "winnable": tally.winnable,
        "unwinnable": tally.unwinnable,
        "unknown": tally.unknown,
        "rate": tally.rate,
        "interval": tally.interval,
    }
    if players := tally.players:
        played = {"won": tally.winnable, "lost": tally.unwinnable, "attempts": tally.attempts}
        data |= {"players": "own-hand", "bot": players.bot, **played}
    return data
