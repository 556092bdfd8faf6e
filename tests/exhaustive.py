"""The slow and obvious twin of the engines: every setup, every legal card, and the referee."""

from dataclasses import replace
from itertools import product

from crew_solver.game.cards import ROCKET
from crew_solver.game.choices import legal_shares, role_assignments, shares_of, token_layouts
from crew_solver.game.logbook import Rule
from crew_solver.game.position import Position
from crew_solver.game.referee import judge
from crew_solver.game.rules import goals_of
from crew_solver.game.setup import Direction, Distress, Setup


def can_be_won(game, only=None):
    return next(wins(game, only), None) is not None


def wins(game, only=None, to_the_end=False):
    """The final position of every winning line."""
    for setup in setups(game):
        set_up = game.under(setup)
        wanted = goals_of(set_up, setup.tasks, setup.roles, only)
        position = Position(set_up)
        if _replays(position, game.played):
            yield from _wins_from(position, wanted, to_the_end)


def setups(game):
    for tasks, roles, distress in product(
        _share_outs(game), role_assignments(game), _signals(game)
    ):
        for draws in _draws(replace(game, distress=distress)):
            yield Setup(tasks, roles, distress, draws)


def _replays(position, cards):
    for card in cards:
        if card not in position.legal_cards():
            return False
        position.play(card)
    return True


def _wins_from(position, wanted, to_the_end):
    ending = None if position.table else judge(wanted, position)
    if ending and not (ending.won and to_the_end and not position.over):
        if ending.won:
            yield position
        return
    for card in position.legal_cards():
        following = position.copy()
        following.play(card)
        yield from _wins_from(following, wanted, to_the_end)


def _share_outs(game):
    if all(task.owner for task in game.tasks):
        yield game.tasks
        return
    for layout in token_layouts(game):
        for owners in product(*([task.owner] if task.owner else game.seats for task in layout)):
            tasks = tuple(replace(t, owner=o) for t, o in zip(layout, owners, strict=True))
            if shares_of(game, tasks) in legal_shares(game):
                yield tasks


def _signals(game):
    yield game.distress
    if game.may_signal:
        colours = [[c for c in hand if c.suit is not ROCKET] for hand in game.hands.values()]
        for direction, *passed in product(Direction, *colours):
            yield Distress(direction, dict(zip(game.seats, passed, strict=True)))


def _draws(game):
    if Rule.DRAW not in game.all_rules:
        yield None
        return
    position = Position(game)
    for lost in product(*map(position.cards_of, game.seats)):
        draws = dict(zip(game.seats, lost, strict=True))
        if draws == game.draws or (not game.draws and game.undrawable.isdisjoint(lost)):
            yield draws
