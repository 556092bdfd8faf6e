"""Whether all that a losing card cost was the lead: the game is won if another seat leads next."""

from dataclasses import replace

from crew_solver.analysis.conflict import demands_of
from crew_solver.analysis.mistakes.moment import Moment
from crew_solver.engines.search.restarts import COMPILED, Search
from crew_solver.game.game import Game
from crew_solver.game.problem import lower
from crew_solver.game.referee import check_near_miss

_NODES = 200 if COMPILED else 20
_MOST_GAMES = 12


def seat_that_needed_the_lead(moment: Moment) -> str | None:
    """The trick's winner in the line, or else the seat that erred."""
    seats = dict.fromkeys([moment.trick.winner, moment.seat])
    return next((seat for seat in seats if needed_the_lead(seat, moment)), None)


def needed_the_lead(seat: str, moment: Moment) -> bool:
    """It cannot get the lead after the card, and a brief search shows a win if it had it."""
    if any(game.position.leader == seat for game in moment.sequels):
        return False
    return any(_wins_on_the_lead_of(seat, game) for game in moment.sequels[:_MOST_GAMES])


def _wins_on_the_lead_of(seat: str, game: Game) -> bool:
    problem = lower(game)
    position = problem.position.copy()
    position.leader = position.turn = seat
    solution = Search(replace(problem, position=position)).run(_NODES)
    if solution:
        setup, cards = problem.setup_of(solution), problem.cards_of(solution)
        check_near_miss(game, setup, cards, demands_of(game))
    return solution is not None
