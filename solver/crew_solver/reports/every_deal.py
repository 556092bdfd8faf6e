"""Could it be won, wherever the unknown cards were?"""

from collections.abc import Iterator
from dataclasses import dataclass

from propcache import cached_property

from crew_solver.analysis.every_deal import Dependence, OverAllDeals, Place, solve_every_deal
from crew_solver.analysis.rates import wilson_interval
from crew_solver.budget import Budget
from crew_solver.engines.deciding import Engine
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.cards import Card
from crew_solver.game.game import Game
from crew_solver.game.json_form import Json
from crew_solver.knowledge.deals import FittingDeals
from crew_solver.knowledge.knowledge import Knowledge
from crew_solver.reports import knowledge, sections
from crew_solver.reports.blocks import Block, Headline, Sentences, paragraph
from crew_solver.wording import Phrase, say

_MOST_CARDS_TO_NAME = 8


@dataclass
class EveryDealReport:
    known: Knowledge
    budget: Budget
    engine: Engine = Engine.AUTO
    verdict_only: bool = False

    @cached_property
    def outcome(self) -> OverAllDeals:
        return solve_every_deal(self.known, self.budget, self.engine)

    @property
    def verdict(self) -> Verdict:
        return self.outcome.verdict

    def data(self) -> Json:
        found = self.outcome
        data: Json = {
            "verdict": found.verdict,
            "share": found.share,
            "deals": found.deals,
            "exact": found.exact,
            "fitting": found.fitting,
        }
        if found.lucky:
            data["lucky"] = True
        if not self.verdict_only:
            data["depends_on"] = [_dependence_data(each) for each in found.depends_on]
        return data

    def blocks(self) -> Iterator[Block]:
        yield self.headline()
        if not self.verdict_only:
            yield from knowledge.the_table(self.known)
            yield from knowledge.the_mission(self.known)
        yield from self.findings()

    def headline(self) -> Headline:
        return Headline(sections.title(self.known), self._answer(), self.verdict)

    def findings(self) -> Iterator[Block]:
        found = self.outcome
        yield paragraph(*self._figures())
        if found.depends_on and not self.verdict_only:
            sentences = [_describe(each, found.exact) for each in found.depends_on]
            yield Sentences(say("What it depends on"), sentences)

    @cached_property
    def _any_game(self) -> Game:
        return FittingDeals(self.known).game(0)

    def _unknown_cards(self) -> list[Card]:
        known = self.known
        placed = {card for seat in known.seats for card in known.cards_of(seat)}
        return [card for card in known.in_play if card not in placed and card not in known.played]

    def _answer(self) -> Phrase:
        found = self.outcome
        if found.verdict is Verdict.WINNABLE:
            return say("Winnable, wherever the unknown cards are.")
        if found.verdict is Verdict.UNWINNABLE:
            return say("Unwinnable, wherever the unknown cards are.")
        if found.share is not None and 0 < found.share < 1:
            return say("Unknown: it depends on where the unknown cards are.")
        if self.budget.is_spent:
            return say("Unknown: the time ran out. Try a higher --time-limit.")
        return say("Unknown: too many deals fit to solve them all.")

    def _figures(self) -> Iterator[Phrase]:
        found = self.outcome
        wins = round((found.share or 0) * found.deals)
        ending = self._any_game.ending
        if found.verdict is not Verdict.UNKNOWN and ending:
            yield ending.phrase
            return
        unknown = self._unknown_cards()
        if 1 < len(unknown) <= _MOST_CARDS_TO_NAME:
            yield say("The unknown cards are {cards}.", cards=unknown)
        if found.verdict is not Verdict.UNKNOWN:
            yield say("That is proved of each of the {count} deals that fit.", count=found.deals)
        elif found.exact:
            yield say(
                "Winnable: {wins} of the {count} deals that fit.", wins=wins, count=found.deals
            )
        elif found.deals:
            low, high = wilson_interval(wins, found.deals)
            yield say(
                "Winnable: {wins} of {count} random deals that fit "
                "(95% interval: {low:.0%} to {high:.0%}).",
                wins=wins,
                count=found.deals,
                low=low,
                high=high,
            )
        if found.lucky:
            yield say("This rests on lucky draws.")
        if found.share and 0 < found.share < 1 and not found.depends_on and not self.verdict_only:
            yield say("No single card tells much about it.")
        yield say("Fill in the unknown cards to see a line or the reasons.")


def _dependence_data(dependence: Dependence) -> Json:
    places = [
        {"seat": place.seat, "under": place.under, "share": share}
        for place, share in dependence.shares.items()
    ]
    return {"card": dependence.card, "places": places}


def _describe(dependence: Dependence, is_exact: bool) -> Phrase:
    cases = [
        _describe_case(place, share, is_sure=is_exact and dependence.decides)
        for place, share in dependence.shares.items()
    ]
    return say("{card}: {cases:list}.", card=dependence.card, cases=cases)


def _describe_case(place: Place, share: float, is_sure: bool) -> Phrase:
    where = say("{seat} was dealt it", seat=place.seat)
    if place.under:
        where = say("it lay under {card:code}", card=place.under)
    if not is_sure:
        return say("{share:.0%} winnable if {where}", share=share, where=where)
    return say("winnable if {where}", where=where) if share else say("lost if {where}", where=where)
