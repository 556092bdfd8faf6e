from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

import crew_solver
from crew_cli import options
from crew_cli.reporting import Output, progress, report_on
from crew_cli.status import Status
from crew_cli.views import stories
from crew_cli.views.blocks import Block, Grid, Hands, Sentences, task_label
from crew_solver import Game
from crew_solver.analysis.draft import Draft, able
from crew_solver.engines.clock import DEFAULT_SECONDS
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.choices import roles_needed
from crew_solver.game.describing import describe_choices, describe_role
from crew_solver.reading.writing import Json, setup_data
from crew_solver.wording import Either, Phrase, say


def draft(
    file: options.File,
    as_json: options.Json = False,
    time_limit: options.TimeLimit = DEFAULT_SECONDS,
    lang: options.Language = None,
) -> None:
    report_on(file, Output(as_json), partial(_Drafted, seconds=time_limit))


@dataclass
class _Drafted:
    game: Game
    seconds: float

    status = Status.OK

    def __post_init__(self) -> None:
        self.found = crew_solver.draft(self.game, seconds=self.seconds, progress=progress)

    def data(self) -> Json:
        found = self.found
        rows: dict[str, Mapping[str, Verdict]] = {
            str(what): row for what, row in (*found.tasks.items(), *found.roles.items())
        }
        unsettled = {
            what: [s for s, v in row.items() if v is Verdict.UNKNOWN] for what, row in rows.items()
        }
        return {
            "verdict": found.verdict,
            "owners": found.owners,
            "roles": {role: able(seats) for role, seats in found.roles.items()},
            "next": found.next_pick,
            "safe": found.safe_picks,
            "unknown_picks": found.unknown_picks,
            "unknown": {what: seats for what, seats in unsettled.items() if seats},
        } | ({"setup": setup_data(found.example)} if found.example else {})

    def story(self) -> Iterator[Block]:
        game, found = self.game, self.found
        yield stories.headline(game, found.verdict)
        yield Hands(game)
        yield from stories.the_rules(game)
        if found.verdict is Verdict.UNWINNABLE:
            yield Sentences(
                None,
                [
                    say(
                        "It is lost with the owners as written. `crew solve` says why, "
                        "and whether a hand-over or another change would win."
                    )
                ],
            )
            return
        rows = [
            [task_label(task), *_cells(found.tasks[task.card], task.owner)] for task in game.tasks
        ]
        rows += [
            [describe_role(role), *_cells(seats, game.roles.get(role))]
            for role, seats in found.roles.items()
        ]
        if not rows:
            yield Sentences(None, [say("This game has no task or role to share out.")])
            return
        yield Grid(["", *game.seats], rows)
        sentences = [*_the_next_pick(found), *_how_to_go_on(game)]
        if found.has_extras:
            sentences.append(
                say(
                    "A cell may need the token change or the hand-over, "
                    "and a safe pick needs neither. In the file, "
                    "write tokens as changed and each task under its final owner."
                )
            )
        if sentences:
            yield Sentences(None, sentences)
        if found.example and (choices := describe_choices(game, found.example)):
            yield Sentences(say("One setup that wins"), choices)


def _the_next_pick(found: Draft) -> Iterator[Phrase]:
    seat = found.next_pick
    if not seat:
        return
    if found.safe_picks:
        cards = Either(found.safe_picks)
        yield say("{seat} picks next, and can safely take {cards:code}.", seat=seat, cards=cards)
    elif found.unknown_picks:
        yield say("{seat} picks next.", seat=seat)
    else:
        yield say(
            "{seat} picks next, and no pick is safe without further help: follow the setup below.",
            seat=seat,
        )
    if found.unknown_picks:
        yield say(
            "Not settled in time, and perhaps safe: {cards:code}. Try a higher --time-limit.",
            cards=found.unknown_picks,
        )


def _how_to_go_on(game: Game) -> Iterator[Phrase]:
    if not all(task.owner for task in game.tasks):
        yield say(
            "Each cell holds alone, so ask again after a pick: under `tasks:`, "
            "put it on a line for its seat, and the rest on a line `open:`."
        )
    for role in roles_needed(game):
        if role not in game.roles:
            yield say(
                "To name {role}, put a line `{key}: NAME` under `roles:`.",
                role=describe_role(role),
                key=role.value,
            )


def _cells(seats: Mapping[str, Verdict], holder: str | None) -> list[Phrase]:
    if holder:
        return [say("has it") if seat == holder else say("{seat}", seat="") for seat in seats]
    alone = sum(verdict is not Verdict.UNWINNABLE for verdict in seats.values()) == 1
    words = {
        Verdict.WINNABLE: say("MUST") if alone else say("may"),
        Verdict.UNWINNABLE: say("NO"),
        Verdict.UNKNOWN: say("unknown"),
    }
    return [words[verdict] for verdict in seats.values()]
