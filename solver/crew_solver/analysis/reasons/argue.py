"""Tries the provers in turn, the most convincing first."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from crew_solver.analysis.conflict import Conflict, without
from crew_solver.analysis.reasons import facts, lemmas, tricks
from crew_solver.analysis.reasons.cases import by_cases
from crew_solver.analysis.reasons.counting import Layout
from crew_solver.analysis.reasons.deduction import Deduction
from crew_solver.analysis.reasons.facts import Step
from crew_solver.analysis.reasons.furthest import broken_in, furthest_line
from crew_solver.analysis.reasons.oracle import Oracle, OutOfQuestions
from crew_solver.analysis.reasons.sentences import worded
from crew_solver.budget import Budget, OutOfTime
from crew_solver.game.cards import Card, cards_in
from crew_solver.game.game import Game
from crew_solver.game.goals import Take
from crew_solver.game.logbook import Rule
from crew_solver.game.position import Position
from crew_solver.game.problem import lower
from crew_solver.game.rules import Demand, goals_of
from crew_solver.game.setup import Setup
from crew_solver.game.trick import Trick, best_of, may_follow_with
from crew_solver.wording import Phrase

_LONGEST_BY_CASES = 11


@dataclass(frozen=True)
class Reason:
    """One sentence of an argument."""

    step: Step
    phrase: Phrase

    @property
    def text(self) -> str:
        return str(self.phrase)

    @property
    def cards(self) -> tuple[Card, ...]:
        return cards_in(self.phrase)


@dataclass(frozen=True)
class Argument:
    reasons: tuple[Reason, ...]
    furthest: tuple[Trick, ...] = ()
    """If no argument turned up, the line that gets furthest."""
    setup: Setup | None = None
    """What that line assumes."""

    @property
    def kind(self) -> str:
        """`direct` if the hands show every step, `lemma` if one rests on CP-SAT, or `none`."""
        found = {type(reason.step.fact) for reason in self.reasons}
        if facts.NoShortArgument in found:
            return "none"
        return "lemma" if found & {facts.Forced, facts.ShortStreak} else "direct"

    @property
    def complete(self) -> bool:
        return self.kind != "none"

    @property
    def breaks_on(self) -> tuple[Card, ...]:
        return tuple(
            card
            for trick in self.furthest[-1:]
            for card in trick.cards
            if card in self.reasons[0].cards
        )


def argue(game: Game, conflict: Conflict, budget: Budget) -> Argument:
    demands = without(conflict.demands, Rule.DRAW)
    steps: tuple[Step, ...] = ()
    with suppress(OutOfTime, OutOfQuestions):
        steps = next(filter(None, _arguments(game, demands, budget)), ())
    if steps:
        return Argument(tuple(Reason(step, worded(step.fact, game)) for step in steps))
    line, setup, broken = furthest_line(game, demands, budget)
    fact = facts.NoShortArgument(broken, out_of_time=budget.is_spent)
    return Argument((Reason(Step(fact), worded(fact, game)),), line, setup)


def already_lost(game: Game) -> tuple[Step, ...]:
    ending = game.ending
    broken = ending and broken_in(ending)
    return (Step(broken),) if broken else ()


def _arguments(game: Game, demands: list[Demand], budget: Budget) -> Iterator[tuple[Step, ...]]:
    yield already_lost(game)
    problem, oracle = lower(game, frozenset(demands)), Oracle(game, budget)
    if len(problem.variants) != 1 or problem.open_shares or game.may_signal:
        yield lemmas.opposed(oracle, demands, None)
        return
    variant, position = problem.variants[0], game.position
    wanted = [
        (demand, goal)
        for demand, goal in goals_of(game, variant.tasks, variant.roles, demands)
        if goal in variant.goals
    ]
    yield _on_the_table(position, wanted)
    deduction = None
    if position.draw_ahead and position.draws and not position.face_down and not position.table:
        if contradiction := Deduction(Layout(position), wanted, not game.order).contradiction():
            yield Step(facts.Drawn(tuple(position.draws.items()))), *contradiction.argument
    elif not position.draw_ahead:
        layout = Layout(position)
        deduction = Deduction(layout, wanted, by_tokens=not game.order)
        yield tricks.unbeatable_rockets(position, wanted)
        if contradiction := deduction.contradiction():
            yield contradiction.argument
        cases = [step.argument for step in by_cases(layout, wanted, not game.order)]
        yield min((c for c in cases if len(c) <= _LONGEST_BY_CASES), key=len, default=())
        yield tricks.short_streak(oracle, problem, wanted)
        yield tricks.too_many_winners(oracle, problem, wanted)
        yield lemmas.never_on_lead(oracle, demands, deduction)
        yield lemmas.needed_and_forbidden(oracle, demands, deduction)
    yield tricks.forbidden_winners(oracle, demands, wanted)
    yield lemmas.opposed(oracle, demands, deduction)
    yield lemmas.won_by_others(oracle, demands, wanted)


def _on_the_table(position: Position, wanted: tricks.Wanted) -> tuple[Step, ...]:
    """A task card lies in the present trick, and its owner cannot take that trick."""
    table, order = position.table, position.from_seat(position.leader)
    for demand, goal in wanted:
        if isinstance(goal, Take) and goal.seat and goal.card in table:
            best, has_played = best_of(table), goal.seat in order[: len(table)]
            hand = position.hands[goal.seat]
            legal = [card for card in hand if may_follow_with(card, hand, table[0].suit)]
            if order[table.index(best)] != goal.seat and (
                has_played or not any(c.beats(best) for c in legal)
            ):
                return (
                    Step(facts.OnTheTable(goal.seat, goal.card, best, has_played), uses=(demand,)),
                )
    return ()
