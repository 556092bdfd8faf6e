"""Which cards keep the mission alive."""

from collections.abc import Iterator
from dataclasses import dataclass

from propcache import cached_property

from crew_solver.analysis.hints import Hint, Spoilers, hint
from crew_solver.budget import Budget
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.cards import Card
from crew_solver.game.game import Game
from crew_solver.game.json_form import Json
from crew_solver.reports import json_data, sections
from crew_solver.reports.blocks import Block, Hands, paragraph
from crew_solver.wording import Phrase, say


@dataclass
class HintReport:
    game: Game
    budget: Budget
    cards: Spoilers = "all"

    @cached_property
    def hint(self) -> Hint:
        return hint(self.game, self.budget, self.cards)

    @property
    def verdict(self) -> Verdict:
        return self.hint.verdict

    def data(self) -> Json:
        return json_data.hint_data(self.hint, with_cards=self.cards != "none")

    def blocks(self) -> Iterator[Block]:
        yield sections.headline(self.game, self.verdict)
        if self.cards == "all":
            yield Hands(self.game)
        if sentences := list(self._sentences()):
            yield paragraph(*sentences)

    def _sentences(self) -> Iterator[Phrase]:
        found = self.hint
        if found.needs_signal:
            yield say("It can be won only with a distress signal. `crew solve` shows which.")
        elif self.cards != "none":
            yield from self._advice()
        if found.verdict is Verdict.UNKNOWN and Verdict.UNWINNABLE in found.cards.values():
            yield say("Whether a distress signal would win was not settled in time.")
        if found.lucky:
            yield say("This rests on lucky draws.")

    def _advice(self) -> Iterator[Phrase]:
        if self.game.position.awaits_draws:
            yield say("Add `draws` to the file for a hint on trick 2.")
        elif self.hint.seat:
            yield say("{seat} to play.", seat=self.hint.seat)
            yield from cards_by_verdict(self.hint)
        else:
            yield say("There is no card left to play.")
        if not all(task.owner for task in self.game.tasks):
            yield say(
                "The tasks are still open: a card counts as good if it wins under some share-out."
            )


def cards_by_verdict(found: Hint) -> Iterator[Phrase]:
    def cards_that_are(verdict: Verdict) -> list[Card]:
        return [card for card in found.cards if found.cards[card] is verdict]

    if good := cards_that_are(Verdict.WINNABLE):
        yield say("Keeps the mission alive: {cards:code}", cards=good)
    if bad := cards_that_are(Verdict.UNWINNABLE):
        yield say("Loses it: {cards:code}", cards=bad)
    if unknown := cards_that_are(Verdict.UNKNOWN):
        yield say("Not settled in time: {cards:code}. Try a higher --time-limit.", cards=unknown)
