"""The lazy search leaves out no line: it can follow any that wins, trick for trick.

A verdict shows a line that is left out only if the game has no other win, which is very rare.
"""

import os
from dataclasses import replace
from random import Random

import pytest

from builds import uncompiled
from crew_solver import DealOptions, deal, solve
from crew_solver.engines.search.bits import ROCKETS, SUIT, WON
from crew_solver.game import goals
from crew_solver.game.cards import ROCKET, SUITS, mask_of
from crew_solver.game.position import Position
from crew_solver.game.problem import Variant, lower

SEEDS = int(os.environ.get("CREW_TEST_SEEDS", "60"))


def tasks_that_fit(end, tricks_left, random):
    tricks = end.tricks[-tricks_left:]
    takers = {c: trick.winner for trick in tricks for c in trick.cards if c.suit is not ROCKET}
    cards = random.sample(list(takers), min(len(takers), random.randint(2, 9)))
    cards.sort(key=end.trick_of.__getitem__)
    yield from (goals.Take(card, takers[card]) for card in cards)
    ordered = [card for card in cards if random.random() < 0.6] if random.random() < 0.7 else []
    for index, early in enumerate(ordered):
        yield from (goals.NoLater(early, late) for late in ordered[index + 1 :])


def rules_that_fit(end, tricks_left, random):
    """Now and then, some that the line happens to keep."""
    tricks = end.tricks[-tricks_left:]
    winners = tuple(trick.winning_card for trick in tricks)
    colours = [card for trick in tricks for card in trick.cards if card.suit is not ROCKET]
    losers = [card for card in colours if card not in winners]
    seat = random.choice(end.seats)
    rules = [
        goals.CardsWin(tuple(random.sample(winners, 2)), 2),
        goals.CardsWin((random.choice(winners), random.choice(losers)), 1),
        goals.NeverWins(random.choice(losers)),
        goals.NeverWins(random.choice(losers)),
        goals.TrickCount(seat, end.tricks_won(seat)),
        goals.WinsTricks(tricks[-1].winner, last=True, only=False),
    ]
    yield from (rule for rule in rules if random.random() < 0.15)


def game_made_to_fit_a_line(crew, seed):
    """The problem, and the tricks of the line that are still to come."""
    random = Random(seed)
    game = replace(deal(DealOptions(tasks=1, crew=crew), 4, seed), tasks=())
    end = Position(game)
    end.play_out(random)
    line = [card for trick in end.tricks for card in trick.cards]
    tricks_left = random.choice([3, 5, 7, end.last_trick])
    played = (end.last_trick - tricks_left) * len(game.seats) + random.choice([0, 0, 1, 2])
    problem = lower(replace(game, played=tuple(line[:played])))
    wanted = [*tasks_that_fit(end, tricks_left, random), *rules_that_fit(end, tricks_left, random)]
    return replace(problem, variants=[Variant((), {}, wanted)]), end.tricks[-tricks_left:]


def search_held_to(problem, tricks):
    """It may choose only what the lazy search leaves open, and among touching rockets."""
    build, position = uncompiled(), problem.position
    board = build.load(problem, problem.variants[0], position, None)
    search = build.LazySearch(board)
    weigh = search.tricks._weigh
    explicit_colours = search.colours.explicit & ~SUIT[ROCKETS]
    rockets = [mask_of(position.cards_of(seat)) & SUIT[ROCKETS] for seat in position.seats]

    def outline(suit, cards, winner):
        return suit, cards & explicit_colours, [bool(cards & own) for own in rockets], winner

    def weigh_if_it_is_of_the_line(states, cards):
        _, played, winner = tricks[board.depth]
        real = outline(SUITS.index(played[0].suit), mask_of(played), position.seats.index(winner))
        if outline(search.tricks.suit, cards, board.holders[search.tricks.best]) == real:
            weigh(states, cards)

    search.tricks._weigh = weigh_if_it_is_of_the_line
    return search


@pytest.mark.parametrize("crew", [2, 3, 4, 5])
def test_it_follows_a_random_line_to_the_goals_that_were_made_for_it(crew):
    for seed in range(SEEDS):
        search = search_held_to(*game_made_to_fit_a_line(crew, seed))
        assert search.run(100_000, 1) == WON, seed


def test_a_deal_whose_wins_need_a_seat_to_shed_a_suit_under_a_plain_card():
    game = deal(DealOptions(mission=15, crew=5, owners="blind"), 0, 11)
    assert solve(game).verdict == "winnable"
