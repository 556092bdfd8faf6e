"""Cards that lose wherever the hidden cards lie, as their player can see."""

from crew_solver.game.cards import Card
from crew_solver.game.game import Game
from crew_solver.game.tasks import token_pairs
from crew_solver.game.trick import best_of


def loses_in_plain_sight(game: Game, card: Card) -> bool:
    """For a card of the seat to move. False proves nothing."""
    after = game.play(card)
    if after.ending:
        return not after.ending.won
    return _gives_a_task_away(game, card) or _jumps_the_order(game, card)


def _gives_a_task_away(game: Game, card: Card) -> bool:
    """A task is in the trick, and its owner's card is beaten already."""
    table, position = (*game.table, card), game.position
    played = dict(zip(position.from_seat(position.leader), table, strict=False))
    owners = {task.owner for task in game.tasks if task.card in table}
    return any(seat in owners and own is not best_of(table) for seat, own in played.items())


def _jumps_the_order(game: Game, card: Card) -> bool:
    """An earlier task is still to be won, and cannot be won in the same trick."""
    owners = {task.card: task.owner for task in game.tasks}
    own_hand = game.position.hands[game.position.turn]
    return any(
        early in own_hand or (None not in owners.values() and owners[early] != owners[card])
        for early, late in token_pairs(game.tasks)
        if late is card and early not in game.played
    )
