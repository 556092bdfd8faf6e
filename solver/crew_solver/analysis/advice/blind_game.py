"""A game among seats that see only their own hands, from the draft to the end."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from crew_solver.analysis.advice.choosing import DEFAULT_EFFORT, Chooser
from crew_solver.analysis.advice.decisions import (
    Decision,
    Job,
    Kind,
    Option,
    Question,
    decisions_of,
    next_question,
    with_job_given,
)
from crew_solver.budget import Budget
from crew_solver.game.cards import Card
from crew_solver.game.choices import next_pick
from crew_solver.game.dealing import random_draws
from crew_solver.game.game import Game
from crew_solver.game.radio import may_call, silent_candidates
from crew_solver.game.setup import JARVIS, Call, Role
from crew_solver.knowledge.knowledge import Knowledge

Player = Callable[[Knowledge, Decision], Option]
"""It gets what its seat knows, and returns one of the decision's options."""


def advised(budget: Budget, seed: int = 0, effort: int = DEFAULT_EFFORT) -> Player:
    """A player who follows the advice. It raises `OutOfTime`."""

    def player(known: Knowledge, decision: Decision) -> Option:
        budget.check()
        if len(decision.options) == 1:
            return decision.options[0]
        option = Chooser(known, seed, effort, budget).choose(decision).option
        budget.check()  # Advice that was cut short would depend on the clock.
        return option

    return player


class BlindGame:
    """The crew uses no distress signal, token change or hand-over. Draws are random."""

    def __init__(self, game: Game, player: Player, seed: int | str = 0) -> None:
        self.game = replace(game, distress_allowed=False, draws=game.draws if game.tricks else None)
        self._player, self._random = player, Random(seed)

    def play(self) -> Game:
        """To the end of the mission."""
        for _ in self.choices():
            pass
        return self.game

    def choices(self) -> Iterator[tuple[Decision, Option]]:
        """Each as soon as it is made. Raises `ValueError` if a player's is not an option."""
        while question := next_question(self.game):
            yield from self._ask(question)
        while picker := next_pick(self.game):
            decision, card = self._decide(picker, Kind.PICK)
            assert isinstance(card, Card)
            self._give(card, picker)
            yield decision, card
        if self.game.logbook_entry.silent_seat and Role.SILENT not in self.game.roles:
            yield from self._name_the_silent_seat()
        self._draw_if_due()
        while not self.game.ending:
            if not self.game.table:
                yield from self._offer_the_radio()
            decision, card = self._decide(self.game.position.turn, Kind.CARD)
            assert isinstance(card, Card)
            self.game = self.game.play(card)
            self._draw_if_due()
            yield decision, card

    def _draw_if_due(self) -> None:
        if self.game.position.awaits_draws:
            draws = random_draws(self.game.position, self._random, self.game.undrawable)
            self.game = replace(self.game, draws=draws)

    def _ask(self, question: Question) -> Iterator[tuple[Decision, Option]]:
        commander, volunteers = self.game.commander, []
        for seat in question.candidates:
            if seat not in (commander, JARVIS) and len(question.candidates) > 1:
                decision, answer = self._decide(seat, Kind.ANSWER)
                if answer:
                    volunteers.append(seat)
                yield decision, answer
        decision = Decision(
            Kind.ASSIGN, commander, question.candidates, question.job, tuple(volunteers)
        )
        taker = self._option_for(Knowledge.of(self.game, commander), decision)
        self._give(question.job, str(taker))
        yield decision, taker

    def _name_the_silent_seat(self) -> Iterator[tuple[Decision, Option]]:
        commander, callers = self.game.commander, {call.seat for call in self.game.radio}
        seats = tuple(seat for seat in silent_candidates(self.game) if seat not in callers)
        decision = Decision(Kind.ASSIGN, commander, seats, Role.SILENT)
        seat = self._option_for(Knowledge.of(self.game, commander), decision)
        self._give(Role.SILENT, str(seat))
        yield decision, seat

    def _offer_the_radio(self) -> Iterator[tuple[Decision, Option]]:
        """Clockwise, so that the leader has heard all the others."""
        position = self.game.position
        for seat in position.from_seat(self.game.neighbour(position.leader)):
            if may_call(self.game, seat, len(position.tricks) + 1):
                decision, call = self._decide(seat, Kind.RADIO)
                if isinstance(call, Call):
                    self.game = replace(self.game, radio=(*self.game.radio, call))
                    self.game.mark_as_checked(position)
                    yield decision, call

    def _decide(self, seat: str, kind: Kind) -> tuple[Decision, Option]:
        known = Knowledge.of(self.game, seat)
        for decision in decisions_of(known):
            if decision.kind is kind:
                return decision, self._option_for(known, decision)
        return Decision(kind, seat, (None,)), None  # A hand of rockets has nothing to show.

    def _option_for(self, known: Knowledge, decision: Decision) -> Option:
        option = self._player(known, decision)
        if option not in decision.options:
            raise ValueError(f"{option!r} is not one of the options {decision.options}")
        return decision.options[decision.options.index(option)]

    def _give(self, job: Job, seat: str) -> None:
        tasks, roles = with_job_given(self.game, job, seat)
        self.game = replace(self.game, tasks=tasks, roles=roles)
