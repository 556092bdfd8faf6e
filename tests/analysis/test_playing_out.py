"""With few cards left, an argument goes through the leads if that takes fewer words."""

import pytest

from crew_solver import Unwinnable, language, solve
from crew_solver.analysis.conflict import demands_of
from crew_solver.analysis.reasons.proof_finder import ProofFinder
from crew_solver.budget import Budget
from crew_solver.game.logbook import Rule
from exhaustive import can_be_won
from tables import small_game, table

TWO_LEADS = table(North="P6 G5 G6", East="P9 G8 G9", South="B1 B7 B9", tasks="B1:North")


def text_of(game):
    return [reason.text for reason in solve(game).reasons]


def test_each_lead_is_played_out():
    assert text_of(TWO_LEADS) == [
        "North leads trick 1, and has only pink and green.",
        "On a pink lead, East wins trick 1 and leads next (North has to play pink 6 and East has "
        "to play pink 9).",
        "But the lead never leaves East, since nobody else can beat any of its cards, and North "
        "needs blue 1.",
        "On a green lead, East wins trick 1 and leads next, and then the crew fails as in step 3.",
    ]


@pytest.mark.usefixtures("no_playing_out")
def test_the_deeper_rules_would_take_more_words():
    assert len(" ".join(text_of(TWO_LEADS)).split()) > 100


def test_a_game_gets_the_same_argument_in_every_language():
    losses = (game for game in map(small_game, range(60)) if isinstance(solve(game), Unwinnable))
    for game in losses:
        with language("tr"):
            reasons = solve(game).reasons
        assert [reason.text for reason in reasons] == text_of(game)


@pytest.mark.parametrize("rules", [(), (Rule.ONE_WINS,), (Rule.NO_NINES,), (Rule.DRAW,)])
def test_playing_out_refutes_only_games_that_are_lost(rules):
    games = [small_game(seed, rules) for seed in range(60)]
    refuted = [g for g in games if ProofFinder(g, Budget()).by_playing_out(demands_of(g))]
    assert refuted and not any(map(can_be_won, refuted))
