"""Who must, may or must not take each task or role."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from propcache import cached_property

from crew_solver.analysis.advice.decisions import next_question
from crew_solver.analysis.advice.ranking import pick_rates
from crew_solver.analysis.draft import Draft, draft
from crew_solver.budget import Budget
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.cards import Card
from crew_solver.game.choices import roles_needed
from crew_solver.game.describing import describe_choices, describe_role, task_label
from crew_solver.game.game import Game
from crew_solver.game.json_form import Json
from crew_solver.reports import json_data, sections
from crew_solver.reports.blocks import Block, Grid, Hands, Sentences, paragraph
from crew_solver.wording import Either, Phrase, say


@dataclass
class DraftReport:
    game: Game
    budget: Budget

    @cached_property
    def draft(self) -> Draft:
        return draft(self.game, self.budget)

    @cached_property
    def ranked(self) -> dict[Card, float]:
        """The picks that are safe come first, and each kind is in the order of its playouts."""
        seat, safe = self.draft.next_pick, self.draft.safe_picks
        rates = pick_rates(self.game, seat, self.budget) if seat else {}
        return {card: rates[card] for card in sorted(rates, key=lambda card: card not in safe)}

    @property
    def verdict(self) -> Verdict:
        return self.draft.verdict

    def data(self) -> Json:
        ranked = [{"card": card, "playouts": rate} for card, rate in self.ranked.items()]
        return json_data.draft_data(self.draft) | {"ranked": ranked}

    def brief_blocks(self) -> Iterator[Block]:
        """For a draft that is made pick by pick."""
        yield paragraph(sections.verdict_in_words(self.game, self.verdict))
        if self.ranked:
            yield from self._ranking()
        elif self.verdict is Verdict.WINNABLE and next_question(self.game):
            yield self._grid()

    def blocks(self) -> Iterator[Block]:
        game, found = self.game, self.draft
        yield sections.headline(game, found.verdict)
        yield Hands(game)
        yield from self.findings()

    def findings(self) -> Iterator[Block]:
        game, found = self.game, self.draft
        yield from sections.the_rules(game)
        if found.verdict is Verdict.UNWINNABLE:
            yield paragraph(
                say(
                    "It is lost with the owners as written. `crew solve` says why, "
                    "and whether a hand-over or another change would win."
                )
            )
        elif not found.tasks and not found.roles:
            yield paragraph(say("This game has no task or role to share out."))
        else:
            yield self._grid()
            if advice := [*_the_next_pick(found), *_how_to_go_on(game, found)]:
                yield paragraph(*advice)
            if len(self.ranked) > 1:
                yield from self._ranking()
            choices = describe_choices(game, found.example) if found.example else []
            if choices:
                yield Sentences(say("One setup that wins"), choices)

    def _ranking(self) -> Iterator[Block]:
        found, labels = self.draft, {task.card: task_label(task) for task in self.game.tasks}
        safety = dict.fromkeys(found.safe_picks, say("yes"))
        safety |= dict.fromkeys(found.unknown_picks, say("unknown"))
        rows = [
            [labels[card], safety.get(card, say("NO")), say("{share:.0%}", share=rate)]
            for card, rate in self.ranked.items()
        ]
        heads = [say("Pick for {seat}", seat=found.next_pick), say("Safe"), say("Won unseen")]
        yield Grid(heads, rows)
        yield paragraph(
            say(
                "A safe pick can be won with these hands on view. Won unseen is how often seats "
                "that see only their own hands win, in deals that look the same to {seat}.",
                seat=self.game.decider_for(str(found.next_pick)),
            )
        )

    def _grid(self) -> Grid:
        game, found = self.game, self.draft
        tasks = [
            [task_label(task), *_cells(found.tasks[task.card], task.owner)] for task in game.tasks
        ]
        roles = [
            [describe_role(role), *_cells(seats, game.roles.get(role))]
            for role, seats in found.roles.items()
        ]
        return Grid(["", *game.seats], tasks + roles)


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


def _how_to_go_on(game: Game, found: Draft) -> Iterator[Phrase]:
    if not all(task.owner for task in game.tasks):
        yield say(
            "Each cell holds alone, so ask again after a pick. "
            "`crew draft --pick` does that for you."
        )
    for role in roles_needed(game):
        if role not in game.roles:
            yield say(
                "To name {role}, put a line `{key}: NAME` under `roles:`.",
                role=describe_role(role),
                key=role.value,
            )
    if found.has_extras:
        yield say(
            "A cell may need the token change or the hand-over, and a safe pick needs neither. "
            "In the file, write tokens as changed and each task under its final owner."
        )


def _cells(seats: Mapping[str, Verdict], holder: str | None) -> list[Phrase | str]:
    if holder:
        return [say("has it") if seat == holder else "" for seat in seats]
    not_ruled_out = [seat for seat in seats if seats[seat] is not Verdict.UNWINNABLE]
    words = {
        Verdict.WINNABLE: say("MUST") if len(not_ruled_out) == 1 else say("may"),
        Verdict.UNWINNABLE: say("NO"),
        Verdict.UNKNOWN: say("unknown"),
    }
    return [words[verdict] for verdict in seats.values()]
