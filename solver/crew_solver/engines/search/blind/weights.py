"""The instinct's weights, which `tools/train_instinct.py` has learnt by self-play."""

import lzma
from functools import cache
from pathlib import Path

from crew_solver.engines.search.blind.network import Weights
from crew_solver.engines.search.blind.terms import CUES, DECISIONS, VALUES_OF_A_CUE

FILE = Path(__file__).with_name("weights.xz")
ROWS = DECISIONS * CUES * VALUES_OF_A_CUE
SCALE = 32
"""A stored weight is so many times the real one, and a score its square times."""


@cache
def learnt_weights() -> Weights:
    return memoryview(lzma.decompress(FILE.read_bytes())).cast("b")
