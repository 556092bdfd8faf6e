"""A share of a sample, with its uncertainty."""

from math import sqrt

_Z = 1.959964
"""For 95% confidence."""


def wilson_interval(hits: int, total: int) -> tuple[float, float]:
    if not total:
        return 0.0, 1.0
    centre = (hits + _Z**2 / 2) / (total + _Z**2)
    half = _Z * sqrt(hits * (total - hits) / total + _Z**2 / 4) / (total + _Z**2)
    return (centre - half if hits else 0.0), (centre + half if hits < total else 1.0)
