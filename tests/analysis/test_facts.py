"""Each kind of fact is proved again here, by looking at every line that meets its premises."""

import os
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import chain
from math import inf
from random import Random
from typing import get_args

import pytest

from crew_solver import DealOptions, Winnable, deal, read_game, solve
from crew_solver.analysis.reasons import facts
from crew_solver.analysis.reasons.cases import by_cases
from crew_solver.analysis.reasons.counting import Layout
from crew_solver.analysis.reasons.deduction import Deduction
from crew_solver.analysis.reasons.facts import Way
from crew_solver.analysis.reasons.sentences import worded
from crew_solver.game.cards import ROCKET
from crew_solver.game.logbook import Rule
from crew_solver.game.position import Position
from crew_solver.game.rules import goals_of
from crew_solver.game.statements import Earlier, FallsOn, RoundsBefore, Winners, WonWith
from crew_solver.game.tasks import Task
from crew_solver.wording import language
from exhaustive import can_be_won, wins
from tables import EXAMPLES, small_game, table

SEEDS = int(os.environ.get("CREW_TEST_SEEDS", "60"))


class Line:
    """A finished play, from the trick in progress in the game on."""

    def __init__(self, game, end):
        self.start = Position.after(game, game.played)
        self.tricks = end.tricks[len(self.start.tricks) :]
        self.all_tricks = end.tricks
        self.player = {
            card: seat
            for trick in end.tricks
            for seat, card in zip(end.from_seat(trick.leader), trick.cards, strict=True)
        }

    def when(self, card):
        return next((n for n, trick in enumerate(self.all_tricks) if card in trick.cards), inf)

    def trick(self, card):
        return self.all_tricks[self.when(card)]

    def before(self, card):
        return [trick for trick in self.tricks if self.when(trick.cards[0]) < self.when(card)]

    def way(self, card):
        trick = self.trick(card)
        if trick.cards[0].suit is not card.suit:
            return Way.DISCARD
        best = trick.winning_card
        return Way.ITSELF if best is card else Way.ROCKET if best.suit is ROCKET else Way.HIGHER

    def winning_cards(self, seat=None):
        return [trick.winning_card for trick in self.tricks if seat in (None, trick.winner)]

    def says(self, statement):
        match statement:
            case Earlier(cards, card):
                return all(self.when(c) < self.when(card) < inf for c in cards)
            case WonWith(cards, card):
                return self.when(card) < inf and self.trick(card).winning_card in cards
            case Winners(cards, count):
                return len(set(cards) & set(self.winning_cards())) >= count
            case FallsOn(suit, card):
                return self.when(card) < inf and self.trick(card).cards[0].suit is suit
            case RoundsBefore(suit, count, card):
                led = [t.cards[0].suit for t in self.all_tricks[: min(99, self.when(card))]]
                return self.when(card) < inf and led.count(suit) >= count


def holds(fact, line):
    played = getattr(fact, "card", None) and line.when(fact.card) < inf
    match fact:
        case facts.Asked(early, late):
            return line.when(early) <= line.when(late)
        case facts.KeptToTheEnd(card):
            return card in line.tricks[-1].cards
        case facts.Covered(card, cover):
            return not played or line.when(cover) < line.when(card)
        case facts.Drawn(losses):
            return all(
                line.player.get(card) in (None, line.start.from_seat(seat)[1])
                for seat, card in losses
            )
        case facts.MayNotWin(cards):
            return not set(cards) & set(line.winning_cards())
        case facts.Lacks(seat, card, ways):
            return line.trick(card).winner == seat and line.way(card) not in ways
        case facts.OnlyWay(seat, card, way, winners):
            best = line.trick(card).winning_card
            return (
                line.trick(card).winner == seat
                and line.way(card) is way
                and best in (winners or [best])
            )
        case facts.MustShed(cards=cards, card=card, way=way):
            that_way = line.way(card) is way
            return (
                all(line.when(c) < line.when(card) for c in cards)
                if that_way
                else not fact.is_only_way
            )
        case facts.MustFollowWith(_, loser, card):
            return loser in line.trick(card).cards
        case facts.Rounds(suit, most, card, _, _, way):
            if not played or (way and line.way(card) is not way):
                return True
            return sum(trick.cards[0].suit is suit for trick in line.before(card)) <= max(most, 0)
        case facts.Discards(seat, suit, most, card):
            held = [c for c in line.start.hands[seat] if c.suit is suit]
            thrown = [
                c for c in held if line.when(c) < line.when(card) and line.way(c) is Way.DISCARD
            ]
            return not played or len(thrown) <= most
        case facts.TooFew(card=card, way=way) | facts.Stuck(card=card, way=way) if way:
            return line.way(card) is not way
        case facts.NoDiscard(_, card):
            return not played or line.way(card) is not Way.DISCARD
        case facts.NeedsATrick(seat, _):
            return bool(line.winning_cards(seat))
        case facts.MustLead(seat, card):
            return line.trick(card).cards[0] is card and line.before(card)[-1].winner == seat
        case facts.SoEarlier(early, late):
            return line.when(early) < line.when(late)
        case facts.Suppose(card, others):
            return all(line.when(card) <= line.when(other) for other in others)
        case facts.RocketsWin(_, rockets, count):
            return len(set(rockets) & set(line.winning_cards())) >= count
        case facts.Allows(seat, most, no_rocket):
            mine = line.winning_cards(seat)
            return len(mine) <= most and not (no_rocket and any(c.suit is ROCKET for c in mine))
        case facts.Forced(_, statements, truth):
            return all(map(line.says, statements)) == truth
        case facts.ShortStreak(seat, most):
            return any(trick.winner != seat for trick in line.all_tricks[: most + 1])
        case facts.OnTheTable(seat, card):
            return line.trick(card).winner != seat
    return False  # The remaining kinds are contradictions: no line meets their premises.


def suppositions(step):
    if isinstance(step.fact, facts.SoEarlier | facts.NoneFirst):
        return set()
    own = {step.fact} if isinstance(step.fact, facts.Suppose) else set()
    return own.union(*map(suppositions, step.needs))


def check(game, steps, seen):
    @cache
    def lines(premises):
        ends = wins(game, premises, to_the_end=True)
        return [Line(game, Position.after(game.under(end.setup), end.cards)) for end in ends]

    for step in steps:
        if isinstance(step.fact, facts.NoShortArgument):
            continue
        # These two say what can happen at all, so they are held against every legal line.
        free = isinstance(step.fact, facts.ShortStreak | facts.OnTheTable)
        premises = frozenset(() if free else step.premises)
        for line in lines(None if isinstance(step.fact, facts.Broken) else premises):
            if all(holds(supposed, line) for supposed in suppositions(step)):
                assert holds(step.fact, line), (game, step.fact, line.all_tricks)
        for code in ("en", "tr"):
            with language(code):
                assert str(worded(step.fact, game)).endswith(".")
        seen[type(step.fact)] += 1


def crowded_game(seed):
    """Three seats with several tasks, which gives the deductions something to work on."""
    random = Random(seed)
    rules = random.choice(
        [[], [], [], [], [Rule.NO_NINES], [Rule.OMEGA_LAST], [random.choice(SPECIAL)]]
    )
    while len(
        (game := small_game(random.random(), rules, under_way=seed % 3 == 0)).hands
    ) > 3 or not all(t.owner for t in game.tasks):
        pass
    free = [
        c
        for c in game.cards
        if c.suit is not ROCKET and c not in (*(t.card for t in game.tasks), *game.played)
    ]
    more = [
        Task(card, random.choice(game.seats))
        for card in random.sample(free, min(len(free), seed % 2))
    ]
    return replace(game, tasks=(*game.tasks, *more))


SPECIAL = [
    Rule.NO_TRICKS,
    Rule.ONE_TRICK,
    Rule.FIRST_AND_LAST,
    Rule.BALANCE,
    Rule.ALL_PINK,
    Rule.DRAW,
]


def deduced(game):
    """All that is deduced, also in a game that can be won."""
    position = Position.after(game, game.played)
    beyond = position.draw_ahead and (position.face_down or position.table)
    if beyond or (game.rules and game.roles == {} and set(game.rules) & set(SPECIAL[:3])):
        return None, []
    wanted = [(p, g) for p, g in goals_of(game, game.tasks, game.roles) if g.fate(position) is None]
    deduction = Deduction(Layout(position), wanted, True)
    ends = [*filter(None, [deduction.contradiction()]), *by_cases(Layout(position), wanted, True)]
    found = [*deduction.only_way.values(), *deduction.sheds.values(), *deduction.together.values()]
    found += filter(None, map(deduction.must_lead, deduction.needs))
    return ends, {step for each in (*ends, *found) for step in steps_under(each)}


def steps_under(step):
    return [step, *chain.from_iterable(map(steps_under, step.needs))]


def test_every_kind_of_fact_is_true_wherever_it_is_stated():
    seen = Counter()
    one_nine = table(North="P1 P9 B1", East="P4 P5 B2", South="P2 P3 B3", tasks="P4:North P5:North")
    face_down = table(North="P3 Y4 R3", JARVIS="P4/Y6 R2", South="P7 Y1 Y8", tasks="Y6:South")
    draws = {"North": "B1", "East": "B2", "South": "B3"}
    in_order = table(
        North="P1 R4 B1",
        East="P9 G2 B2",
        South="G1 G3 B3",
        tasks="P1:North:1 P9:East:2",
        rules="draw",
        draws=draws,
    )
    drawn = [small_game(seed, [Rule.DRAW], jarvis=False, under_way=False) for seed in range(SEEDS)]
    for game in [
        one_nine,
        face_down,
        in_order,
        *(g for g in drawn if len(g.hands) == 3 and all(t.owner for t in g.tasks)),
        *map(crowded_game, range(8 * SEEDS)),
    ]:
        ends, steps = deduced(game)
        check(game, steps, seen)
        if can_be_won(game):
            assert not ends, game
        else:
            check(game, [reason.step for reason in solve(game).reasons], seen)
    assert set(get_args(facts.Fact)) - set(seen) == {facts.NoShortArgument}


@pytest.mark.parametrize("crew", [2, 3, 4, 5])
def test_no_contradiction_is_deduced_in_a_full_game_that_is_won(crew):
    checked = 0
    for number in range(SEEDS):
        game = deal(
            DealOptions(mission=(8, 17, 22, 31, 36, 48)[number % 6], crew=crew, owners="blind"),
            0,
            number,
        )
        if isinstance(won := solve(game), Winnable):
            for count in (0, number % len(won.cards)):
                assert not deduced(replace(game, played=won.cards[:count]))[0], game
            checked += 1
    assert checked > SEEDS / 3


def test_the_argument_for_two_tasks_in_the_wrong_order():
    game = read_game(EXAMPLES / "lost-in-order.yaml")
    assert [type(reason.step.fact) for reason in solve(game).reasons] == [
        facts.OnlyWay,
        facts.MustShed,
        facts.Asked,
        facts.Stuck,
    ]
