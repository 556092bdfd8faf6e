"""An entry needs time, and a lead from somebody else."""

import pytest

from crew_solver import language, parse_game, solve
from exhaustive import can_be_won
from prover_checks import by_the_rules_alone, check_every_winning_line
from tables import table

LOSSES = {
    "that of pink 1, as that is the very next trick, and North has to lead pink or green to "
    "it.": table(North="P5 G2", East="P1 B7", South="B4 R1", tasks="P1:East"),
    "East cannot get the lead in the first place: at best it could win with pink 1, and that only "
    "on its own lead": table(North="P8 B9 G2", East="P1 P6 B2", South="B1 B8 G8", tasks="P6:East"),
    "East has no card to spare that could safely win the trick before that of pink 1 (pink 1 has "
    "to be kept for later, and blue 8 and blue 9 would beat blue 4 and blue 5).": table(
        North="B2 G1 G2", East="P1 B4 B5", South="B8 B9 G3", tasks="P1:East"
    ),
    "Between East's win of pink 6 and the trick of pink 2, East cannot lead blue or green, "
    "and North and South cannot safely win a trick on any other lead, so the lead stays with "
    "East.": table(
        North="P1 P2 G2 G6", East="P9 Y8 Y9 R3", South="P3 P6 G1 Y6", tasks="P6:East:1 P2:North"
    ),
    "(bear in mind that blue 8 has to be gone by then), so the lead stays with North.": table(
        North="B1 B3 B5 B6", East="P1 P9 G6 G8", South="P7 B8 G7 G9", tasks="B6:North:1 G9:East"
    ),
    "East cannot safely win a trick on any other lead, so the lead stays with North or South; bear "
    "in mind that: yellow 8 has to go to East; pink 6 cannot safely win, as South would have to "
    "follow with pink 7 or pink 9; yellow 7 cannot safely win, as North would have to follow with "
    "yellow 8.": table(
        North="P1 P4 P8 Y8 R1",
        East="P6 B1 B6 Y4 Y7",
        South="P7 P9 B7 Y1 Y3",
        tasks="P9:East B7:South Y8:East",
    ),
    "would go to the wrong seat. Between East's win of pink 1 and the trick of pink 4, ": table(
        North="P4 B4 Y3 Y5",
        East="B2 Y6 Y8 R4",
        South="P1 P5 B6 B7",
        tasks="P4:North P1:East Y5:East",
    ),
}
WINS = {
    "a task that has to wait falls in the trick in which its owner takes the lead": table(
        North="Y3 B1 G1", East="Y7 B5 P1", South="Y1 G5 G6", tasks="Y3:East P1:East"
    ),
    "the lead is stuck after a task, and one way is left": table(
        North="B7 G5 G7", East="G2 G9 R3", South="B2 G3 G4", tasks="G2:North:omega G5:East"
    ),
    "the very next trick is the entry": table(
        North="B2 G2", East="P1 B7", South="B4 G1", tasks="P1:East"
    ),
    "there is just time to clear the way for the entry": table(
        North="B2 G1 G2", East="P1 B5 Y1", South="B9 Y2 Y3", tasks="P1:East"
    ),
}


@pytest.mark.parametrize("step", LOSSES)
def test_the_argument_says_why_no_card_is_an_entry(step):
    assert not can_be_won(LOSSES[step])
    assert step in by_the_rules_alone(LOSSES[step])


def test_it_does_so_in_turkish_too():
    with language("tr"):
        arguments = " ".join(map(by_the_rules_alone, LOSSES.values()))
    assert "hemen sıradaki eldir" in arguments and "eli kendisi açarsa" in arguments
    assert "kartını aldıktan sonra" in arguments


@pytest.mark.parametrize("name", WINS)
def test_a_game_that_only_just_fits_keeps_all_its_lines(name):
    check_every_winning_line(WINS[name])


def test_a_stuck_lead_gives_each_suit_a_point_and_says_who_cannot_trump():
    game = parse_game(
        "hands: {North: P67 B9 G46 Y16 R1, East: P248 B5 G9 Y348, South: P3 B468 G1 Y9 R34,"
        " West: P19 B2 G258 Y2 R2, Centre: rest}\ntasks: {East: B9, Centre: G9 P3}"
    )
    opening, *points = (str(part).strip() for part in solve(game).reasons[0].phrase.in_points())
    assert opening.endswith("cannot win pink 3 before blue 9; bear in mind that:")
    assert (
        "green 6 and green 7 cannot safely win, as East would have to follow with green 9;"
        in points
    )
    assert points[-1] == "North cannot run out of a suit in time to trump."
