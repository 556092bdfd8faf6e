"""Nines that may not win a trick keep their suits short, and so block each other."""

from random import Random

import pytest

from crew_solver import language, parse_game, solve
from crew_solver.game.cards import FULL_DECK, ROCKET
from crew_solver.prover import facts
from crew_solver.prover.start import start
from exhaustive import can_be_won
from prover_checks import by_the_rules_alone
from tables import table

TWO_NINES = table(
    North="P4 P5 B2 B5 R4", East="P9 B3 B9 R2 R3", South="P6 P7 B1 B4 B8", rules="no-nines"
)


def test_the_first_of_two_nines_can_be_neither_discarded_nor_trumped():
    assert not can_be_won(TWO_NINES)
    assert by_the_rules_alone(TWO_NINES) == (
        "Pink 9 and blue 9 have to be discarded or trumped, and until the first of them is played "
        "pink cannot be led and blue can be led only once (one more round would draw the 9). "
        "Until then East can follow to every lead, so it gets no discard. "
        "Nobody can be out of pink by then to trump pink 9: North has a rocket, but it has 2 pink "
        "cards, and no chance to play one first. "
        "Nobody can be out of blue by then to trump blue 9: North has a rocket, but it has 2 blue "
        "cards, and gets only one blue trick first, and no discard. "
        "So the first of pink 9 and blue 9 to be played wins a trick, which the mission does not "
        "allow."
    )
    with language("tr"):
        assert "arasından ilk oynanan bir el alır" in by_the_rules_alone(TWO_NINES)


def test_a_chance_to_discard_is_none_if_it_is_needed_to_trump_another_nine():
    game = parse_game(
        "mission: 16\nhands: {North: P678 B1349 G28 Y1258 R1, East: P234 B26 G14567 Y347,"
        " South: rest}"
    )
    loss = solve(game)
    assert str(loss.argument.idea).startswith("Green 9 and yellow 9 block each other")
    assert loss.reasons[1].text == (
        "Until then South gets no discard: it can fail to follow only if blue is led 4 times, and "
        "that would draw North's blue 9, which nobody else can trump."
    )


@pytest.mark.parametrize(
    "hands",
    [
        pytest.param(
            {"North": "P1 B2 B9 G1 G2", "East": "P3 B4 B6 B8 G9", "South": "P5 P7 P9 B1 B7"},
            id="the rounds that give the discard do not draw the nine",
        ),
        pytest.param(
            {"North": "B1 B9 R1 R3", "East": "B2 G9 R2 R4", "South": "B3 G1 P1 P2"},
            id="after trumping the seat is out of rockets sooner",
        ),
    ],
)
def test_a_chance_that_is_left_is_not_denied(hands):
    game = table(**hands, rules="no-nines")
    assert can_be_won(game) and not start(game).contradiction


def test_no_random_game_that_it_refutes_can_be_won():
    random, refuted = Random(0), 0
    for _ in range(3000):
        deck = [card for card in FULL_DECK if card.suit is ROCKET or card.rank in (1, 2, 3, 4, 9)]
        dealt = [str(card) for card in random.sample(deck, 12)]
        hands = {seat: " ".join(dealt[n::3]) for n, seat in enumerate(("North", "East", "South"))}
        game = table(**hands, rules="no-nines")
        end = start(game).contradiction
        if end and isinstance(end.fact, facts.NineWins):
            refuted += 1
            assert not can_be_won(game), hands
    assert refuted > 10
