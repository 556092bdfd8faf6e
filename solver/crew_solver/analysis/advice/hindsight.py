"""Could a seat have known better? Each card is judged on what its player knew at the time."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from math import sqrt
from statistics import mean, pstdev

from crew_solver.analysis.advice.chances import Chances
from crew_solver.analysis.advice.choosing import DEFAULT_EFFORT, Chooser
from crew_solver.analysis.advice.decisions import Decision, Kind, calls_of
from crew_solver.analysis.review import Mistake
from crew_solver.budget import Budget
from crew_solver.game.cards import Card
from crew_solver.game.game import Game
from crew_solver.game.setup import JARVIS, Call
from crew_solver.knowledge.knowledge import Knowledge

_CLEAR_LEAD = 0.05
_DEVIATIONS = 2
"""A card is clearly better if its chances lead by that share, and by so many standard errors."""
_TOLERANCE = 0.03
"""It may do so much worse in playouts. Any more, and the risk of the other was worth taking."""
_LEAD_AFTER_A_CALL = 0.1
_EFFORT_OF_A_GLANCE = max(24, DEFAULT_EFFORT // 4)


class Judgement(StrEnum):
    AVOIDABLE = "avoidable"
    GUESS = "guess"


@dataclass(frozen=True)
class JudgedCard:
    trick: int
    seat: str
    card: Card
    index: int
    """Its place in `played`, from 0."""
    chances: Mapping[Card, float]
    """As in `Advice`, with `deals` and `exact`."""
    deals: int
    exact: bool
    better: Card | None
    """The card that was clearly better on what the seat knew, if one was."""

    @property
    def judgement(self) -> Judgement:
        return Judgement.AVOIDABLE if self.better else Judgement.GUESS

    @property
    def loss(self) -> float:
        """The share of the fitting deals that it gave away."""
        return self.chances[self.better] - self.chances[self.card] if self.better else 0


class Hindsight:
    """Each part is worked out when it is first read, and raises `TimeoutError` if time runs out."""

    def __init__(self, game: Game, mistake: Mistake | None, budget: Budget) -> None:
        self._game, self._mistake, self._budget = game, mistake, budget

    @cached_property
    def known(self) -> JudgedCard | None:
        """The card that lost the game."""
        return self._judge(self._mistake.index) if self._mistake else None

    @cached_property
    def call(self) -> Call | None:
        """After a guess: an unused radio call with which the advice would have been a good card."""
        if not self._mistake or not self.known or self.known.better:
            return None
        before, best_lead, best_call = self._before(self._mistake.index), _LEAD_AFTER_A_CALL, None
        for call in self._unused_calls(self._mistake):
            told = replace(before, radio=(*before.radio, call))
            rates = self._playouts(Knowledge.of(told, before.turn), self._mistake.card)
            advised = max(rates, key=rates.__getitem__)
            lead = rates[advised] - rates[self._mistake.card]
            if advised in self._mistake.better and lead > best_lead:
                best_lead, best_call = lead, call
        return best_call

    @cached_property
    def worst(self) -> dict[str, JudgedCard | None]:
        """For each seat, the avoidable card that gave away the most."""
        game = self._game
        worst: dict[str, JudgedCard | None] = dict.fromkeys(game.seats)
        count = game.ending.trick * len(game.seats) if game.ending else len(game.played)
        for index in range(count):
            self._budget.report_progress(index, count)
            is_the_mistake = self.known and index == self.known.index
            judged = self.known if is_the_mistake else self._if_it_looks_bad(index)
            if judged and judged.better:
                so_far = worst[judged.seat]
                worst[judged.seat] = judged if not so_far or judged.loss > so_far.loss else so_far
        return worst

    def _if_it_looks_bad(self, index: int) -> JudgedCard | None:
        """Playouts are cheap beside the chances, so only a card that trails in them is judged."""
        before, card = self._before(index), self._game.played[index]
        known = Knowledge.of(before, before.turn)
        if len(known.legal_cards) < 2:
            return None
        rates = self._playouts(known, card)
        return self._judge(index) if max(rates.values()) - rates[card] >= _TOLERANCE else None

    def _judge(self, index: int) -> JudgedCard:
        before, card = self._before(index), self._game.played[index]
        known = Knowledge.of(before, before.turn)
        chooser = Chooser(known, 0, DEFAULT_EFFORT, self._budget)
        chances = chooser.chances
        shares = chances.shares
        ahead = [each for each in shares if _is_clearly_ahead(chances, each, card)]
        if ahead:
            decision = Decision(Kind.CARD, known.turn, (card, *ahead))
            rates = {t.option: t.rate() for t in chooser.compare(decision, keep=decision.options)}
            ahead = [each for each in ahead if rates[each] >= rates[card] - _TOLERANCE]
            ahead.sort(key=lambda each: -shares[each] - rates[each])
        self._budget.check()
        better = ahead[0] if ahead else None
        trick = len(known.tricks) + 1
        return JudgedCard(
            trick, known.turn, card, index, shares, chances.deals, chances.exact, better
        )

    def _playouts(self, known: Knowledge, played: Card) -> dict[Card, float]:
        """For the card that was played, and for the one that would have been advised."""
        chooser = Chooser(known, 0, _EFFORT_OF_A_GLANCE, self._budget)
        tried = chooser.compare(Decision(Kind.CARD, known.turn, known.legal_cards), keep=[played])
        self._budget.check()
        wanted = tried[0].option, played
        return {Card(str(each.option)): each.rate() for each in tried if each.option in wanted}

    def _unused_calls(self, mistake: Mistake) -> Iterator[Call]:
        start = self._before((mistake.trick - 1) * len(self._game.seats))
        for seat in start.seats:
            if seat not in (JARVIS, start.decider_for(mistake.seat)):
                calls = calls_of(Knowledge.of(start, seat))
                drawn = (start.draws or {}).values() if mistake.trick == 1 else ()
                yield from (call for call in calls if call.card not in drawn)

    def _before(self, index: int) -> Game:
        game = self._game
        trick = index // len(game.seats) + 1
        radio = tuple(call for call in game.radio if call.before <= trick)
        return replace(game, played=game.played[:index], radio=radio, distress_allowed=False)


def _is_clearly_ahead(chances: Chances, card: Card, other: Card) -> bool:
    leads = [int(a) - int(b) for a, b in zip(chances.wins[card], chances.wins[other], strict=True)]
    error = 0 if chances.exact else pstdev(leads) / sqrt(len(leads))
    return mean(leads) >= max(_CLEAR_LEAD, _DEVIATIONS * error)
