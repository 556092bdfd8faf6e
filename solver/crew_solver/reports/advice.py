"""What one seat should do, on what it knows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from propcache import cached_property

from crew_solver.analysis.advice.advising import Advice, advise
from crew_solver.budget import Budget
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.cards import Card
from crew_solver.game.json_form import Json
from crew_solver.knowledge.knowledge import Knowledge
from crew_solver.reports import knowledge
from crew_solver.reports.blocks import Block, Grid, Sentences, paragraph
from crew_solver.wording import Phrase, say, say_count


@dataclass
class AdviceReport:
    known: Knowledge
    """One seat's."""
    budget: Budget
    title: Phrase
    seed: int
    effort: int

    @cached_property
    def advice(self) -> Advice:
        return advise(self.known, self.seed, self.effort, self.budget)

    @property
    def verdict(self) -> Verdict:
        return Verdict.UNKNOWN

    def data(self) -> Json:
        advice, radio = self.advice, self.advice.radio
        return {
            "seat": advice.seat,
            "pick": advice.pick,
            "answer": advice.answer,
            "nominee": advice.nominee,
            "job": advice.job,
            "radio": radio and {"card": radio.card, "claim": radio.claim},
            "card": advice.card,
            "chances": advice.chances if advice.card else None,
            "deals": advice.deals,
            "exact": advice.exact,
            "playouts": advice.playouts,
            "reasons": advice.reasons,
        }

    def blocks(self) -> Iterator[Block]:
        yield paragraph(say("{title}, as {seat} sees it", title=self.title, seat=self.known.seat))
        yield from knowledge.the_table(self.known)
        yield from knowledge.the_mission(self.known)
        yield from advice_blocks(self.advice)


def advice_blocks(advice: Advice) -> Iterator[Block]:
    yield Sentences(say("Advice"), advice.phrases)
    notes = []
    if len(advice.chances) > 1:
        yield chances_grid(advice.chances)
        notes.append(what_chances_mean(advice.deals, advice.exact))
    if len(advice.phrases) > 1:
        notes.append(
            say("In a playout, a fitting deal is played by seats that see only their own hands.")
        )
    if notes:
        yield paragraph(*notes)


def chances_grid(chances: Mapping[Card, float]) -> Grid:
    rows = [
        [say("{card:code}", card=card), say("{share:.0%}", share=share)]
        for card, share in chances.items()
    ]
    return Grid([say("Card"), say("Stays winnable")], rows)


def what_chances_mean(deals: int, exact: bool) -> Phrase:
    if exact:
        which = say_count("the one deal that fits", "all {count} deals that fit", deals)
    else:
        which = say("a sample of {count} of the deals that fit", count=deals)
    return say("These shares are of {deals}, and assume perfect play afterwards.", deals=which)
