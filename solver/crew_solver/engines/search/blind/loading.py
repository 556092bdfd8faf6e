"""Sets a game up for playouts."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from crew_solver.engines.search.blind.state import State
from crew_solver.engines.search.loading import load
from crew_solver.game.cards import Card, mask_of
from crew_solver.game.choices import next_pick
from crew_solver.game.problem import Problem
from crew_solver.game.setup import JARVIS, Role


def state_of(problem: Problem, may_hold: Mapping[str, Collection[Card]]) -> State:
    """`may_hold` is what the table knows of the hands. A draw that is still to come is left out.

    Open tasks are drafted, by the first share-out that the rules allow.
    """
    game, position = problem.game, problem.position
    seats, entry = game.seats, game.logbook_entry
    board = load(replace(problem, table=()), problem.variants[0], position, None)
    state = State(board, seats.index(game.commander), entry.radio_from, entry.dead_zone)
    picks_left = problem.open_shares[0] if problem.open_shares else [0] * len(seats)
    for index, seat in enumerate(seats):
        state.set_seat(index, mask_of(may_hold[seat]), picks_left[index])
    state.picker = seats.index(next_pick(game) or game.commander)
    without_radio = {JARVIS, game.roles.get(Role.SILENT), *(call.seat for call in game.radio)}
    state.radios = sum(1 << index for index, seat in enumerate(seats) if seat not in without_radio)
    for card in problem.table:
        state.asked = state.radios
        state.choose(card.number)
    return state
