from collections import Counter
from dataclasses import replace
from math import comb, factorial
from random import Random

import pytest

from crew_solver import DealOptions, Knowledge, deal
from crew_solver.game.cards import mask_of
from crew_solver.knowledge.deals import FittingDeals
from fitting import fitting_games, small_record

KINDS = [
    {},
    {"dead_zone": True},
    {"jarvis": True},
    {"distress": True},
    {"draw": True},
    {"distress": True, "draw": True},
    {"jarvis": True, "distress": True},
    {"jarvis": True, "draw": True},
]


def cards_of(game):
    exchanges = game.distress and sorted(game.distress.cards.items()), game.draws or {}
    hands = [sorted(hand) for hand in game.hands.values()]
    return repr((hands, sorted(game.face_down.items()), exchanges[0], sorted(exchanges[1].items())))


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: "-".join(kind) or "plain")
def test_each_fitting_deal_has_exactly_one_number(kind):
    counts = []
    for seed in range(8 if len(kind) == 2 else 25):
        game, seat = small_record(seed, **kind)
        deals = FittingDeals(Knowledge.of(game, seat))
        listed = sorted(cards_of(deals.game(number)) for number in range(deals.count))
        assert listed == sorted(map(cards_of, fitting_games(game, seat))), game
        counts.append(deals.count)
    assert len(set(counts)) > 2


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: "-".join(kind) or "plain")
def test_the_engines_get_the_cards_where_the_referee_has_them(kind):
    for seed in range(25):
        game, seat = small_record(seed, **kind)
        deals = FittingDeals(Knowledge.of(game, seat))
        for number in deals.numbers(5, Random(seed)):
            fitting = deals.game(number)
            start = replace(fitting, played=game.played[: len(game.played) - len(game.table)])
            hands, columns = deals.layout(number)
            assert hands == [mask_of(hand) for hand in start.position.hands.values()]
            face_down = start.position.face_down
            assert set(columns) == {(face_down[top].number, top.number) for top in face_down}


def test_a_whole_deal_is_counted_exactly():
    game = deal(DealOptions(tasks=3))
    assert FittingDeals(Knowledge.of(game)).count == comb(30, 10) * comb(20, 10)
    other = game.neighbour(game.commander)
    assert FittingDeals(Knowledge.of(game, other)).count == comb(29, 9) * comb(20, 10)
    with_jarvis = deal(DealOptions(tasks=3, crew=2))
    assert FittingDeals(Knowledge.of(with_jarvis)).count == comb(20, 7) * factorial(7)


def test_a_sample_is_uniform():
    game, seat = next(
        record
        for record in map(small_record, range(200))
        if len(record[0].radio) > 1 and 20 <= FittingDeals(Knowledge.of(*record)).count <= 100
    )
    deals, random = FittingDeals(Knowledge.of(game, seat)), Random(0)
    seen = Counter(deals.game(n) for _ in range(deals.count * 20) for n in deals.numbers(5, random))
    chi_square = sum((times - 100) ** 2 / 100 for times in seen.values())
    assert len(seen) == deals.count and chi_square < 2 * deals.count
