"""A proof does without the facts that it does not need."""

from crew_solver.analysis.reasons.proof_finder import sentences_of
from crew_solver.analysis.reasons.reporter import report
from crew_solver.budget import Budget
from crew_solver.prover.proof import ByCases
from crew_solver.prover.pruning import Pruner
from crew_solver.prover.search import Prover
from crew_solver.prover.start import start
from tables import table

A_LONG_WAY_ROUND = table(
    North="G1 G5 G6", East="P9 R1 Y3", South="Y2 Y4 Y5", tasks="G6:South Y3:East"
)


def before_and_after(game, budget, nodes):
    proof = Prover(start(game), longest=30).run(nodes, Budget())
    return proof, Pruner(start(game), proof, sentences_of).prune(18, budget)


def test_a_long_way_round_gives_way_to_a_short_one():
    proof, pruned = before_and_after(A_LONG_WAY_ROUND, Budget(), nodes=0)
    assert (sentences_of(proof), sentences_of(pruned)) == (8, 3)
    assert report(pruned)[-1].text.startswith("But South cannot win green 6 as North's discard")


def test_cases_stay_and_each_gets_shorter_steps():
    game = table(North="G7 P4 P5", East="B6 G9 Y2", South="G1 P9 Y1", tasks="G1:North Y2:East")
    proof, pruned = before_and_after(game, Budget(), nodes=20)
    assert isinstance(pruned, ByCases) and len(pruned.cases) == len(proof.cases)
    assert (sentences_of(proof), sentences_of(pruned)) == (14, 10)


def test_with_no_time_the_proof_stays_as_it_is():
    proof, pruned = before_and_after(A_LONG_WAY_ROUND, Budget(seconds=0), nodes=0)
    assert pruned is proof


def test_a_proof_that_is_far_too_long_is_given_up():
    proof = start(A_LONG_WAY_ROUND).contradiction
    pruner = Pruner(start(A_LONG_WAY_ROUND), proof, lambda each: 30 + sentences_of(each))
    assert pruner.prune(18, Budget()) is proof
