"""How often each kind of deal could be won."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from crew_solver.bulk.survey import Tally
from crew_solver.game.dealing import Owners
from crew_solver.game.json_form import Json
from crew_solver.reports.blocks import Block, Grid, paragraph
from crew_solver.reports.json_data import tally_data
from crew_solver.wording import Phrase, say

_BAR_LENGTH = 12


@dataclass
class SurveyReport:
    tallies: Sequence[Tally]

    def data(self) -> list[Json]:
        return [tally_data(tally) for tally in self.tallies]

    def csv(self) -> str:
        rows = self.data()
        for row in rows:
            low, high = row.pop("interval")
            row["low"], row["high"] = round(low, 5), round(high, 5)
        text = io.StringIO()
        writer = csv.DictWriter(text, fieldnames=list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
        return text.getvalue()

    def blocks(self) -> Iterator[Block]:
        first = self.tallies[0]
        heads = [
            say("Mission") if first.options.mission else say("Tasks"),
            say("Crew"),
            say("Owners"),
            say("Won") if first.players else say("Winnable"),
            say("95% interval"),
            say("Unknown"),
        ]
        yield Grid(heads, [_row(tally) for tally in self.tallies])
        yield paragraph(
            say("{count} deals in each row. Unknown deals count neither way.", count=first.deals)
        )
        if first.players:
            yield paragraph(say("Each seat saw only its own hand."), *self._campaigns())

    def _campaigns(self) -> Iterator[Phrase]:
        campaigns: dict[tuple[int, str], list[float]] = defaultdict(list)
        for tally in self.tallies:
            if tally.options.mission:
                campaigns[tally.options.crew, tally.options.owners].append(tally.attempts)
        for (crew, _), attempts in campaigns.items():
            if len(attempts) > 1:
                yield say(
                    "With {people} players, these {count} missions take about {attempts:.0f} "
                    "attempts in all.",
                    people=crew,
                    count=len(attempts),
                    attempts=sum(attempts),
                )


def _row(tally: Tally) -> list[Phrase | str]:
    options = tally.options
    low, high = tally.interval
    bar = ("█" * round(_BAR_LENGTH * (tally.rate or 0))).ljust(_BAR_LENGTH, "·")
    return [
        str(options.mission or options.tasks),
        str(options.crew),
        say("blind") if options.owners == Owners.BLIND else say("open"),
        bar if tally.rate is None else say("{bar} {rate:.1%}", bar=bar, rate=tally.rate),
        say("{low:.1f}–{high:.1f}", low=100 * low, high=100 * high),
        str(tally.unknown),
    ]
