"""Facts that a player would say in one breath share a sentence."""

import pytest

from prover_checks import before_pruning
from tables import table

JOINED = {
    "South can win green 9 only as North's discard under pink 3 (it has no rocket), so North has "
    "to be out of pink by then.": table(
        North="G9 P1 P9", East="B4 B6 R2", South="G3 G7 P3", tasks="G9:South P9:North"
    ),
    "East holds blue 5, and South holds blue 7, so each of those cards has to win a trick of its "
    "own suit.": table(
        North="B9 G2 P5", East="B5 G5 G7", South="B7 G4 P3", tasks="B5:East B7:South"
    ),
    "South cannot win green 3 with green 5 or with rocket 2 on a green trick: East would have to "
    "be out of green before green 3 (green 2 has to go to East), but it has to keep green 2 until "
    "then.": table(
        North="B3 G3 P8", East="B9 G2 R3", South="B6 G5 R2", tasks="B6:East G2:East G3:South"
    ),
    "Only East can lead blue to the trick of blue 3 without spoiling it, and has to win the trick "
    "before it, which it can do only with yellow 2.": table(
        North="B5 B6 G5", East="B3 B7 Y2", South="G2 P2 Y3", tasks="B3:East B7:North"
    ),
}


@pytest.mark.parametrize("sentence", JOINED)
def test_one_sentence_says_them_all_and_none_cites_a_later_one(sentence):
    reasons = before_pruning(JOINED[sentence])
    assert sentence in [reason.text for reason in reasons]
    for number, reason in enumerate(reasons, start=1):
        assert all(used < number for used in reason.uses)
