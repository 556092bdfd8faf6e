"""Constraints for the questions that an explanation asks. A plain verdict has none of them."""

from crew_solver.engines.model.by_round.variables import ByRound


def at_most_one_foul(variables: ByRound) -> None:
    """A seat that leads out of turn has to have the suit, and a trick has to come before."""
    if not variables.problem.foul:
        return
    formula = variables.formula
    failures = [foul for fouls in variables.fails_to_follow.values() for foul in fouls]
    formula.add_count([*variables.led_out_of_turn, *failures], 0, 1)
    for r, out_of_turn in enumerate(variables.led_out_of_turn):
        formula.add_clause(~out_of_turn, *(follows[r] for follows in variables.follows.values()))
        if variables.problem.table or not variables.position.tricks:
            formula.add_clause(~out_of_turn, ~variables.first[r])


def some_cards_go_first(variables: ByRound) -> None:
    for early, late in variables.problem.strictly_before:
        first, second = variables.falls(early), variables.falls(late)
        variables.formula.add_clause(*first)
        variables.formula.add_clause(*second)
        variables.formula.add_clauses(
            (~first[a], ~second[b], variables.before[a][b])
            for a in variables.rounds
            for b in variables.rounds
        )
