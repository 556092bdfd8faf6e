"""Plays the options of a decision out, in deals that fit what the seat knows."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Protocol

from propcache import cached_property

from crew_solver.analysis.advice.decisions import Decision, Job, Kind, Option, with_job_given
from crew_solver.engines.search.bits import NONE
from crew_solver.engines.search.blind.loading import state_of
from crew_solver.engines.search.blind.playouts import Playouts
from crew_solver.engines.search.blind.weights import SCALE, learnt_weights
from crew_solver.game.cards import ROCKET, Card
from crew_solver.game.choices import role_assignments
from crew_solver.game.game import Game
from crew_solver.game.position import Position
from crew_solver.game.problem import lower
from crew_solver.game.setup import Call
from crew_solver.game.tasks import Task
from crew_solver.knowledge.deals import FittingDeals


class Trials(Protocol):
    def leanings(self, options: Sequence[Option]) -> list[float]:
        """How much the instinct likes each, before any playout."""

    def outcomes(self, options: Sequence[Option], numbers: Sequence[int]) -> list[list[int]]:
        """For each of the deals with these numbers, the outcome of each option."""


def trials_of(deals: FittingDeals, decision: Decision, random: Random) -> Trials:
    if decision.kind in (Kind.ANSWER, Kind.ASSIGN):
        return JobTrials(deals, decision.job, random)
    return CardTrials(deals, decision)


class CardTrials:
    """For a pick, a call or a card."""

    def __init__(self, deals: FittingDeals, decision: Decision) -> None:
        self._deals = deals
        state = state_of(lower(deals.game(0)), deals.possible_cards(only_public=True))
        if decision.kind is Kind.RADIO:
            # The seats before this one have kept silent, and those after it get their chance.
            seats = deals.known.seats
            while seats[state.seat()] != decision.seat:
                state.choose(NONE)
        elif decision.kind is Kind.CARD:
            state.asked = state.radios
        self._playouts = Playouts(state, learnt_weights())

    def leanings(self, options: Sequence[Option]) -> list[float]:
        return [score / SCALE**2 for score in self._playouts.scores(_numbers_of(options))]

    def outcomes(self, options: Sequence[Option], numbers: Sequence[int]) -> list[list[int]]:
        playouts, cards = self._playouts, _numbers_of(options)
        found = []
        for number in numbers:
            playouts.state.board.redeal(*self._deals.layout(number))
            found.append(playouts.outcomes(cards))
        return found


def _numbers_of(options: Sequence[Option]) -> list[int]:
    cards = [option.card if isinstance(option, Call) else option for option in options]
    return [card.number if isinstance(card, Card) else NONE for card in cards]


class JobTrials:
    """The options are the seats that may get a job. What is still hidden or open is random."""

    _DEALS_A_SETUP = 6

    def __init__(self, deals: FittingDeals, job: Job, random: Random) -> None:
        self._deals, self._job, self._random = deals, job, random
        self._may_hold = deals.possible_cards(only_public=True)

    def leanings(self, options: Sequence[Option]) -> list[float]:
        return [0.0] * len(options)

    def outcomes(self, options: Sequence[Option], numbers: Sequence[int]) -> list[list[int]]:
        found = []
        for index, number in enumerate(numbers):
            if index % self._DEALS_A_SETUP == 0:
                game = self._with_the_hidden_tasks()
                playouts = [self._playouts_with(game, str(seat)) for seat in options]
            layout = self._deals.layout(number)
            for each in playouts:
                each.state.board.redeal(*layout)
            found.append([each.outcome() for each in playouts])
        return found

    @cached_property
    def _game(self) -> Game:
        return self._deals.game(0)

    def _with_the_hidden_tasks(self) -> Game:
        game, tokens = self._game, self._deals.known.hidden_tasks
        shown = {task.card for task in game.tasks}
        possible = [c for c in self._deals.known.in_play if c.suit is not ROCKET and c not in shown]
        hidden = zip(self._random.sample(possible, len(tokens)), tokens, strict=True)
        return replace(game, tasks=(*game.tasks, *(Task(c, None, token) for c, token in hidden)))

    def _playouts_with(self, game: Game, seat: str) -> Playouts:
        tasks, roles = with_job_given(game, self._job, seat)
        game = replace(game, tasks=tasks, roles=roles)
        game = replace(game, roles=roles | self._random.choice(role_assignments(game)))
        game.mark_as_checked(Position(game))
        return Playouts(state_of(lower(game), self._may_hold), learnt_weights())
