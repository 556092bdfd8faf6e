"""The game of a state: its whole line, and the position that the board shows."""

from propcache import cached_property

from crew_cli.server.screens.state import State
from crew_cli.views.page.boards import Board, board_of, board_of_knowledge
from crew_solver.game.game import Game
from crew_solver.game.json_form import Json
from crew_solver.game.position import Position
from crew_solver.knowledge.deals import FittingDeals
from crew_solver.knowledge.knowledge import Knowledge
from crew_solver.reading.files import read_data


def checked(data: Json) -> Game | Knowledge:
    """A game if every card is known. Raises `InputError`."""
    read = read_data(data)
    return read.game or read.knowledge_or_error()


class Shown:
    def __init__(self, state: State) -> None:
        """Raises `InputError`."""
        self.line = checked(state.game or {})
        self.at = min(state.at, len(self.line.played))
        self.now: Game | Knowledge = self.line.up_to(self.at)

    @cached_property
    def fitting(self) -> Game:
        """The position itself or, if cards are unknown, some deal that fits it."""
        now = self.now
        return now if isinstance(now, Game) else FittingDeals(now).game(0)

    @cached_property
    def position(self) -> Position:
        return Position.after(self.fitting, self.fitting.played)

    def board(self) -> Board:
        if isinstance(self.now, Knowledge):
            return board_of_knowledge(self.now, self.position)
        return board_of(self.now, self.now.position, keeps_the_trick=True)
