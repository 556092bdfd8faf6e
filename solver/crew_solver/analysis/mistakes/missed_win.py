"""A card that would have ended the game with a win, and was not played."""

from typing import NamedTuple

from crew_solver.game.cards import Card
from crew_solver.game.game import Game


class MissedWin(NamedTuple):
    trick: int
    seat: str
    card: Card


def missed_win(game: Game, losing_index: int) -> MissedWin | None:
    """The first, up to the card that lost. Only the last card of a trick can end a game."""
    seats = len(game.seats)
    for index in range(seats - 1, losing_index + 1, seats):
        before = game.up_to(index)
        for card in before.legal_cards:
            ending = before.play(card).ending
            if ending and ending.won:
                return MissedWin(ending.trick, before.position.turn, card)
    return None
