"""Reasons that CP-SAT proves: something that part of the conflict needs and the rest forbids.

Sample lines weed out the candidates, so that few of them cost a proof.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice, permutations, product

from crew_solver.analysis.conflict import without
from crew_solver.analysis.reasons import facts
from crew_solver.analysis.reasons.deduction import Deduction
from crew_solver.analysis.reasons.facts import Step, chained
from crew_solver.analysis.reasons.oracle import Oracle
from crew_solver.game.cards import SUITS, Card, Suit, in_order, of_suit
from crew_solver.game.goals import Goal, Take
from crew_solver.game.logbook import Rule
from crew_solver.game.position import Position
from crew_solver.game.problem import lower
from crew_solver.game.rules import Demand
from crew_solver.game.statements import Earlier, FallsOn, RoundsBefore, Statement, Winners, WonWith

_MOST_SPLITS = 80
_MOST_WINNERS = 4


def needed_and_forbidden(
    oracle: Oracle, demands: list[Demand], deduction: Deduction
) -> tuple[Step, ...]:
    """Cards that plainly must go before some task, and cannot if the other parts are to be met."""
    options = []
    for card, need in deduction.needs.items():
        sheds = [step for (task, _), step in deduction.sheds.items() if task is card]
        for size in range(1, len(sheds) + 1):
            options += [(steps, need.demand) for steps in combinations(sheds, size)]
    options.sort(key=lambda option: sum(len(step.argument) for step in option[0]))
    for steps, demand in options:
        statements = [
            Earlier(step.fact.cards, step.fact.card)
            for step in steps
            if isinstance(step.fact, facts.MustShed)
        ]
        # The task's order pairs go with it. If they are what matters, the other way finds that.
        rest = without(demands, demand)
        if not oracle.possible(rest, dict.fromkeys(statements, True)):
            argument = [step for shed in steps for step in shed.argument]
            argument += _background(deduction, rest)
            return chained([*argument, _forced(rest, statements, False)])
    return ()


def never_on_lead(oracle: Oracle, demands: list[Demand], deduction: Deduction) -> tuple[Step, ...]:
    """A seat that needs a trick, or the lead, and whose cards win none."""
    position = deduction.layout.position
    for card, need in deduction.needs.items():
        rest, hand = without(demands, need.demand), position.cards_of(need.seat)
        if (
            position.table
            and need.seat in position.from_seat(position.leader)[: len(position.table)]
        ):
            hand += (position.table[position.from_seat(position.leader).index(need.seat)],)
        if card not in hand and not oracle.possible(rest, {Winners(hand, 1): True}):
            needs = Step(facts.NeedsATrick(need.seat, card), uses=(need.demand,))
            return needs, _forced(rest, [Winners(hand, 1)], False)
        lead, others = (
            deduction.must_lead(card),
            tuple(other for other in hand if other is not card),
        )
        if lead and others and not oracle.possible(rest, {Winners(others, 1): True}):
            return *lead.argument, _forced(rest, [Winners(others, 1)], False)
    return ()


def won_by_others(
    oracle: Oracle, demands: list[Demand], wanted: Sequence[tuple[Demand, Goal]]
) -> tuple[Step, ...]:
    """A task card that, if the other parts are met, always falls to one of a few wrong cards."""
    for demand, goal in wanted:
        if not isinstance(goal, Take) or demand is not goal.card:
            continue
        rest = without(demands, demand)
        winners: tuple[Card, ...] = ()
        while (seen := _winners_of(goal.card, oracle.lines(rest))) != winners and len(
            winners := seen
        ) <= _MOST_WINNERS:
            statement = WonWith(winners, goal.card)
            if not oracle.possible(rest, {statement: False}) and not oracle.possible(
                [demand], {statement: True}
            ):
                return _forced(rest, [statement], True), _forced([demand], [statement], False)
    return ()


def _winners_of(card: Card, lines: list[Position]) -> tuple[Card, ...]:
    return in_order(
        {end.tricks[end.trick_of[card] - 1].winning_card for end in lines if card in end.trick_of}
    )


def _background(deduction: Deduction, demands: Sequence[Demand]) -> list[Step]:
    """What the tasks of a small set plainly need, which is why they forbid what they do."""
    if len(demands) > 2:
        return []
    steps = [
        deduction.only_way[demand]
        for demand in demands
        if demand in deduction.only_way and isinstance(demand, Card)
    ]
    steps += [step for (card, _), step in deduction.sheds.items() if card in demands]
    plain = chained(s for step in steps if len(step.argument) <= 3 for s in step.argument)
    return (
        [*plain]
        if len(plain) <= 4
        else [step for step in plain if isinstance(step.fact, facts.OnlyWay) and not step.needs]
    )


def opposed(oracle: Oracle, demands: list[Demand], deduction: Deduction | None) -> tuple[Step, ...]:
    """A statement that one share of the conflict forces and another forbids."""
    statements = [*_candidates(demands, lower(oracle.game).position)]
    for one, other in islice(_splits(demands), _MOST_SPLITS):
        ones, others = oracle.lines(one), oracle.lines(other)
        for statement in statements if ones and others else ():
            if not all(map(statement.holds, ones)) or any(map(statement.holds, others)):
                continue
            if not oracle.possible(one, {statement: False}) and not oracle.possible(
                other, {statement: True}
            ):
                before = _background(deduction, one) if deduction else []
                between = _background(deduction, other) if deduction else []
                ends = _forced(one, [statement], True), _forced(other, [statement], False)
                return chained([*before, ends[0], *between, ends[1]])
            ones, others = oracle.lines(one), oracle.lines(other)
    return ()


def _forced(demands: Sequence[Demand], statements: Sequence[Statement], truth: bool) -> Step:
    return Step(facts.Forced(tuple(demands), tuple(statements), truth), uses=tuple(demands))


def _splits(demands: list[Demand]) -> Iterator[tuple[list[Demand], list[Demand]]]:
    """Two proper shares that cover the conflict: those that do not overlap come first."""

    def closed(share: Sequence[Demand]) -> list[Demand]:
        return [
            p for p in demands if p in share or any(isinstance(q, tuple) and p in q for q in share)
        ]

    if len(demands) == 1:
        yield demands, []
    sizes = sorted(range(1, len(demands)), key=lambda size: abs(2 * size - len(demands)))
    for size in sizes if len(demands) <= 4 else [1, len(demands) - 1]:
        for share in combinations(demands, size):
            one, other = (
                closed(share),
                closed([demand for demand in demands if demand not in share]),
            )
            if max(len(one), len(other)) < len(demands):
                yield one, other
    for a in demands if len(demands) > 2 else ():
        yield from ((without(demands, a), without(demands, b)) for b in demands if b != a)


def _candidates(demands: Sequence[Demand], position: Position) -> Iterator[Statement]:
    holders = position.holders()
    tasks = [demand for demand in demands if isinstance(demand, Card) and demand in holders]
    if Rule.ALL_PINK in demands:
        tasks += of_suit(holders, Suit.PINK)
    # To say that two tasks cannot come in the order asked for would only repeat the conflict.
    ordered = {card for demand in demands if isinstance(demand, tuple) for card in demand}
    near = sorted(holders, key=lambda card: card.suit not in {task.suit for task in tasks})
    yield from (Earlier((a,), b) for a, b in permutations(tasks, 2) if not {a, b} <= ordered)
    yield from (WonWith((card,), task) for task in tasks for card in near if card is not task)
    for task, suit in product(tasks, SUITS):
        yield from (RoundsBefore(suit, count, task) for count in range(1, 6))
    for task, seat, suit in product(tasks, position.seats, SUITS):
        cards = of_suit(position.cards_of(seat), suit)
        if len(cards) > 1 and task not in cards:
            yield Earlier(cards, task)
    for task, card in product(tasks, near):
        if card not in tasks:
            yield from (Earlier((card,), task), Earlier((task,), card))
    yield from (Winners((card,), 1) for card in near if card not in tasks)
    yield from (FallsOn(suit, card) for card in near for suit in SUITS)
