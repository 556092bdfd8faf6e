"""Learns the weights of the instinct by self-play. It needs the `train` extra.

A *lesson* is one decision of a random game, with the outcome of a playout for each of its options.
The weights are moved so that the options with the better outcomes score higher. The workers share
the weights without a lock, so no two runs end in quite the same ones.
"""

import argparse
import lzma
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, count, islice
from math import cos, pi
from multiprocessing import get_context
from random import Random
from time import monotonic
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from crew_solver import Card, DealOptions, Game, deal
from crew_solver.engines.search.blind.loading import state_of
from crew_solver.engines.search.blind.playouts import Playouts
from crew_solver.engines.search.blind.terms import CALL, CUES, NEURONS, VALUES_OF_A_CUE, WIN
from crew_solver.engines.search.blind.weights import FILE, ROWS, SCALE, learnt_weights
from crew_solver.game.choices import role_assignments
from crew_solver.game.logbook import LOGBOOK
from crew_solver.game.problem import lower

Floats = NDArray[np.float32]

SEED = 1_000_000
"""The deals have seeds from this on, which no measurement uses."""
LESSONS_A_BATCH = 1024
STEPS_A_BATCH = 3
BATCHES_KEPT = 400
"""Lessons cost far more than steps, so recent ones are used again."""
TEMPERATURE = 0.04
"""Among lessons whose outcomes differ, a lead of this many wins is worth one point of score."""
SLIPS = 0.03
RANDOM_CALLS = 0.06
"""How often a seat chooses at random. Random calls keep a call from coming to mean more."""
WEIGHT_DECAY = 0.1
DAMPING = 0.1
"""It keeps the rows of rare cues from following every lesson."""
ROWS_OF_A_DECISION = CUES * VALUES_OF_A_CUE
WITH_SPECIAL_RULES = [number for number, entry in LOGBOOK.items() if entry.rules]


class Lesson(NamedTuple):
    rows: list[list[int]]
    outcomes: list[int]


class Batch:
    """Some lessons as arrays, with an entry for each of their options."""

    def __init__(self, lessons: list[Lesson]) -> None:
        options = [rows for lesson in lessons for rows in lesson.rows]
        rows = np.fromiter(chain.from_iterable(options), np.int32)
        starts = np.cumsum([0, *map(len, options)])
        output_rows = rows[starts[:-1]] // ROWS_OF_A_DECISION * ROWS_OF_A_DECISION
        self.rows = np.unique(np.concatenate([rows, output_rows]))
        """Those that are used. `cues` and `outputs` count among these."""
        self.outputs = np.searchsorted(self.rows, output_rows)
        ones = np.ones(len(rows), np.float32)
        self.cues = csr_matrix((ones, rows, starts), (len(options), ROWS))[:, self.rows]
        self.sizes = np.array([len(lesson.outcomes) for lesson in lessons])
        outcomes = chain.from_iterable(lesson.outcomes for lesson in lessons)
        self.outcomes = np.fromiter(outcomes, np.float32) / WIN

    def slopes(self, scores: Floats) -> Floats:
        """Of the expected outcome, with a bonus for keeping options open, by each score."""
        starts = np.cumsum(self.sizes) - self.sizes

        def total(values: Floats) -> Floats:
            return np.repeat(np.add.reduceat(values, starts), self.sizes)

        scores = scores - np.repeat(np.maximum.reduceat(scores, starts), self.sizes)
        log_shares = scores - np.log(total(np.exp(scores)))
        shares = np.exp(log_shares)
        values = self.outcomes - TEMPERATURE * log_shares
        slopes: Floats = shares * (values - total(shares * values))
        return slopes


@dataclass
class Learner:
    """The weights as real numbers, Adam's two averages, and the bytes that the playouts read."""

    weights: Floats
    mean: Floats
    square: Floats
    stored: NDArray[np.int8]

    def step(self, batch: Batch, rate: float) -> None:
        rows, outputs = batch.rows, batch.outputs
        weights = self.weights[rows]
        hidden = np.maximum(batch.cues @ weights, 0)
        slopes = batch.slopes((hidden * weights[outputs]).sum(axis=1))
        gradient = batch.cues.T @ (slopes[:, None] * weights[outputs] * (hidden > 0))
        for output in np.unique(outputs):
            gradient[output] = (slopes * (outputs == output)) @ hidden
        mean = self.mean[rows] = 0.9 * self.mean[rows] + 0.1 * gradient
        square = self.square[rows] = 0.995 * self.square[rows] + 0.005 * gradient**2
        change = mean / (np.sqrt(square) + DAMPING) - WEIGHT_DECAY * weights
        self.store(rows, weights + rate * change)

    def store(self, rows: NDArray[Any], weights: NDArray[Any]) -> None:
        self.weights[rows] = np.clip(weights, -127 / SCALE, 127 / SCALE)
        self.stored[rows] = np.rint(self.weights[rows] * SCALE)


def random_game(seed: int, number: int, random: Random) -> Game:
    crew = random.choice([2, 3, 4, 4, 4, 4, 5])
    kind = random.random()
    if kind < 0.4:
        options = DealOptions(tasks=random.randint(1, 10), crew=crew)
    else:
        mission = random.choice(list(LOGBOOK) if kind < 0.78 else WITH_SPECIAL_RULES)
        options = DealOptions(mission=mission, crew=crew)
    game = deal(options, seed, number)
    return replace(game, roles=random.choice(role_assignments(game)))


def lessons_from(seed: int, learner: Learner, wins: list[bool]) -> Iterator[Lesson]:
    random = Random(seed)
    for number in count():
        game = random_game(seed, number, random)
        problem = lower(game).with_tokens_of(game)
        if problem.open_shares:
            shares = problem.with_no_hand_over().open_shares
            problem = replace(problem, open_shares=[random.choice(shares)])
        others = [card for card in game.deck if card is not Card.R4]
        may_hold = {seat: game.deck if seat == game.commander else others for seat in game.seats}
        state = state_of(problem, may_hold)
        playouts = Playouts(state, learner.stored.reshape(-1).data)
        while not state.is_over():
            options, is_a_call = playouts.options(), state.decision() == CALL
            if len(options) > 1 and (not is_a_call or random.random() < 0.4):
                outcomes = playouts.outcomes(options)
                if max(outcomes) > min(outcomes):
                    yield Lesson(playouts.rows(options), outcomes)
            slips = random.random() < (RANDOM_CALLS if is_a_call else SLIPS)
            state.choose(random.choice(options) if slips else playouts.by_instinct())
        wins.append(state.is_won())


def work(learner: Learner, seed: int, seconds: float, rate: float) -> None:
    wins: list[bool] = []
    batches: deque[Batch] = deque(maxlen=BATCHES_KEPT)
    random = Random(seed)
    lessons, start = lessons_from(seed, learner, wins), monotonic()
    while (done := (monotonic() - start) / seconds) < 1:
        batches.append(Batch(list(islice(lessons, LESSONS_A_BATCH))))
        for batch in [batches[-1], *random.choices(batches, k=STEPS_A_BATCH - 1)]:
            learner.step(batch, rate * (1 + cos(pi * done)) / 2)
        if len(wins) >= 10_000:
            print(f"{done:4.0%} of the time: {sum(wins) / len(wins):.1%} won", flush=True)
            wins.clear()


def shared(kind: type[np.generic]) -> NDArray[Any]:
    memory = get_context("fork").RawArray("b", ROWS * NEURONS * np.dtype(kind).itemsize)
    return np.frombuffer(memoryview(memory), kind).reshape(ROWS, NEURONS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("minutes", type=float)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--rate", type=float, default=0.002)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--go-on", action="store_true", help="start from the present weights")
    arguments = parser.parse_args()

    learner = Learner(shared(np.float32), shared(np.float32), shared(np.float32), shared(np.int8))
    if arguments.go_on:
        present = np.frombuffer(learnt_weights(), np.int8).reshape(ROWS, NEURONS)
        learner.store(np.arange(ROWS), present / SCALE)
    else:
        noise = np.random.default_rng(arguments.seed).normal(size=(ROWS, NEURONS))
        learner.store(np.arange(ROWS), 0.05 * noise)
    seeds = [SEED + arguments.seed * arguments.jobs + job for job in range(arguments.jobs)]
    workers = [
        get_context("fork").Process(
            target=work, args=(learner, seed, 60 * arguments.minutes, arguments.rate)
        )
        for seed in seeds
    ]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    if not arguments.go_on:
        learner.stored[~learner.square.any(axis=1)] = 0  # These values of cues never came up.
    FILE.write_bytes(lzma.compress(learner.stored.tobytes()))


if __name__ == "__main__":
    main()
