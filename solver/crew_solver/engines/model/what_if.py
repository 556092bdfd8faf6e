"""Constraints for the questions that an explanation asks. A plain verdict has none of them."""

from crew_solver.engines.model.play import Play


def at_most_one_foul(play: Play) -> None:
    """A seat can lead out of turn only after some trick."""
    if not play.problem.foul:
        return
    play.formula.add_count([foul for row in play.fouls for foul in row], 0, 1)
    if play.problem.table or not play.position.tricks:
        both = zip(play.led_out_of_turn, play.first, strict=True)
        play.formula.add_clauses((~out_of_turn, ~first) for out_of_turn, first in both)
