"""The lazy search's table of lost positions."""

from builds import uncompiled
from crew_solver.engines.search.bits import BIT_OF_STATE
from crew_solver.game.cards import SUITS, Suit, mask_of
from crew_solver.game.problem import lower
from tables import cards, table


def test_a_key_keeps_all_its_values_while_the_table_grows(build):
    table = build.Table()
    for value in range(1, 3001):
        table.add(value % 1000, 1 << 62, value)
    for key in (1, 500, 999):
        values = [table.get(key, 1 << 62), table.get_another(), table.get_another()]
        assert sorted(values) == [key, key + 1000, key + 2000]
        assert table.get_another() == 0
    assert table.get(1, 0) == 0


def test_a_loss_covers_the_parts_of_its_states_and_nothing_more():
    game = table(North="G5 B1", East="B2 B3", South="G2 G7", tasks="B3:East")
    build, problem = uncompiled(), lower(game)
    search = build.LazySearch(build.load(problem, problem.variants[0], problem.position, None))
    colours, losses, green = search.colours, search.losses, SUITS.index(Suit.GREEN)
    low, high = (colours.state_of(green, mask_of(cards(left))) for left in ("G2 G5", "G5 G7"))
    either = colours._number(colours.shapes[low], colours.members[low] | colours.members[high])

    def covered():
        return [losses.cover(state * BIT_OF_STATE[green]) for state in (low, high, either)]

    losses.add(low * BIT_OF_STATE[green])
    assert covered() == [True, False, False]
    losses.add(either * BIT_OF_STATE[green])
    assert covered() == [True, True, True]
