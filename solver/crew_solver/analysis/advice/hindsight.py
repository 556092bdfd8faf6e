"""Could a seat have known better? Each card is judged on what its player knew at the time."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from heapq import nlargest
from math import sqrt
from statistics import mean, pstdev

from propcache import cached_property

from crew_solver.analysis.advice.chances import Chances
from crew_solver.analysis.advice.choosing import DEFAULT_EFFORT, Chooser
from crew_solver.analysis.advice.decisions import Decision, Kind, calls_of
from crew_solver.analysis.advice.in_plain_sight import loses_in_plain_sight
from crew_solver.analysis.review import Mistake, most_like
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
_EFFORT_IN_DOUBT = 10 * DEFAULT_EFFORT
"""For the card that lost, if another leads by less than the sampling error."""
_CANDIDATES = 3
"""So many calls, and so many cards of each seat, are examined. The instinct picks them."""
_SUSPICIOUS = 0.5
"""A card is not examined unless the instinct likes another better by so much."""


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
    hard_to_follow_up: tuple[Card, ...] = ()
    """Cards with clearly better chances, which did worse in playouts."""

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
        if not self._mistake:
            return None
        judged = self._judge(self._mistake.index)
        share = judged.chances[judged.card]
        lead = max(judged.chances.values()) - share
        if judged.better or judged.exact or lead < _lead_that_counts(share):
            return judged
        return self._judge(self._mistake.index, _EFFORT_IN_DOUBT)

    @property
    def best_that_wins(self) -> Card:
        """Of the cards that would have won in place of the mistake, the one that looked best."""
        mistake, judged = self._mistake, self.known
        assert mistake and judged
        if judged.better and judged.better in mistake.better:
            return judged.better
        best = max(judged.chances[card] for card in mistake.better)
        return most_like(mistake.card, [c for c in mistake.better if judged.chances[c] == best])

    @cached_property
    def call(self) -> Call | None:
        """After a guess: an unused radio call with which the advice would have been a good card."""
        if not self._mistake or not self.known or self.known.better:
            return None
        mistake, before = self._mistake, self._before(self._mistake.index)
        told = {
            call: self._chooser(replace(before, radio=(*before.radio, call)))
            for call in self._unused_calls(mistake)
        }
        regrets = {call: _regret(chooser, mistake.card) for call, chooser in told.items()}
        best_lead, best_call = _LEAD_AFTER_A_CALL, None
        for call in nlargest(_CANDIDATES, regrets, key=regrets.__getitem__):
            tried = told[call].compare(_decision_of(told[call]), keep=[mistake.card])
            self._budget.check()
            played = next(each for each in tried if each.option is mistake.card)
            lead = tried[0].rate() - played.rate()
            if tried[0].option in mistake.better and lead > best_lead:
                best_lead, best_call = lead, call
        return best_call

    @cached_property
    def worst(self) -> dict[str, JudgedCard | None]:
        """For each seat, the avoidable card that gave away most. In a tie, the one that lost."""
        game = self._game
        count = game.ending.trick * len(game.seats) if game.ending else len(game.played)
        regrets: dict[str, dict[int, float]] = {seat: {} for seat in game.seats}
        for index, card in enumerate(game.played[:count]):
            self._budget.check()
            before = self._before(index)
            if len(before.legal_cards) > 1 and not (self.known and index == self.known.index):
                regrets[before.position.turn][index] = _regret(self._chooser(before), card)
        worst = {}
        for done, (seat, own) in enumerate(regrets.items()):
            self._budget.report_progress(done, len(regrets))
            suspects = nlargest(_CANDIDATES, own, key=own.__getitem__)
            judged = [self.known] if self.known and self.known.seat == seat else []
            judged += [self._judge(index) for index in suspects if own[index] >= _SUSPICIOUS]
            avoidable = [each for each in judged if each.better]
            worst[seat] = max(avoidable, key=lambda each: each.loss, default=None)
        return worst

    def _chooser(self, game: Game, effort: int = DEFAULT_EFFORT) -> Chooser:
        """For the seat to move."""
        return Chooser(Knowledge.of(game, game.turn), 0, effort, self._budget)

    def _judge(self, index: int, effort: int = DEFAULT_EFFORT) -> JudgedCard:
        chooser, card = self._chooser(self._before(index), effort), self._game.played[index]
        mistake = self._mistake if self._mistake and index == self._mistake.index else None
        known = chooser.known
        chances = chooser.chances if mistake else chooser.rough_chances()
        shares = chances.shares
        ahead = [each for each in shares if _is_clearly_ahead(chances, each, card)]
        did_worse: tuple[Card, ...] = ()
        if ahead:
            decision = Decision(Kind.CARD, known.turn, (card, *ahead))
            rates = {t.option: t.rate() for t in chooser.compare(decision, keep=decision.options)}
            did_worse = tuple(each for each in ahead if rates[each] < rates[card] - _TOLERANCE)
            ahead = [each for each in ahead if each not in did_worse]
            ahead.sort(key=lambda each: -shares[each] - rates[each])
        self._budget.check()
        better = ahead[0] if ahead else None
        if mistake and better:
            as_good = [c for c in mistake.better if c in ahead and shares[c] >= shares[better]]
            better = most_like(card, as_good) if as_good else better
        elif mistake and loses_in_plain_sight(self._before(index), card):
            # Any chance is better than none, though the sample has missed it.
            better = most_like(card, mistake.better)
        trick = len(known.tricks) + 1
        return JudgedCard(
            trick, known.turn, card, index, shares, chances.deals, chances.exact, better, did_worse
        )

    def _unused_calls(self, mistake: Mistake) -> Iterator[Call]:
        start = self._before((mistake.trick - 1) * len(self._game.seats))
        for seat in start.seats:
            if seat not in (JARVIS, start.decider_for(mistake.seat)):
                calls = calls_of(Knowledge.of(start, seat))
                drawn = (start.draws or {}).values() if mistake.trick == 1 else ()
                yield from (call for call in calls if call.card not in drawn)

    def _before(self, index: int) -> Game:
        return replace(self._game.up_to(index), distress_allowed=False)


def _decision_of(chooser: Chooser) -> Decision:
    return Decision(Kind.CARD, chooser.known.turn, chooser.known.legal_cards)


def _regret(chooser: Chooser, card: Card) -> float:
    leanings = chooser.leanings(_decision_of(chooser))
    return max(leanings.values()) - leanings[card]


def _is_clearly_ahead(chances: Chances, card: Card, other: Card) -> bool:
    leads = [int(a) - int(b) for a, b in zip(chances.wins[card], chances.wins[other], strict=True)]
    error = 0 if chances.exact else pstdev(leads) / sqrt(len(leads))
    enough = max(_lead_that_counts(chances.shares[other]), _DEVIATIONS * error)
    return mean(leads) > 0 and mean(leads) >= enough


def _lead_that_counts(share: float) -> float:
    """Over a card with this share. Any chance is better than none."""
    return _CLEAR_LEAD if share else 0
