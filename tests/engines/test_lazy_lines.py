"""The lazy search leaves out no line: it can follow any that wins, trick for trick.

A verdict shows a line that is left out only if the game has no other win, which is very rare.
"""

import os

import pytest

from builds import uncompiled
from crew_solver import DealOptions, deal, solve
from crew_solver.engines.search.bits import ROCKETS, SUIT, WON
from crew_solver.game.cards import SUITS, mask_of
from random_lines import game_made_to_fit_a_line

SEEDS = int(os.environ.get("CREW_TEST_SEEDS", "60"))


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
