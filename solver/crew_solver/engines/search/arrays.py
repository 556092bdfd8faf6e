"""The search keeps its numbers in flat arrays, which compile to plain memory."""

from array import array


def zeros(count: int) -> "array[int]":
    return array("q", [0]) * count


def doubled(numbers: "array[int]") -> "array[int]":
    """The same numbers, and then as many zeros."""
    larger = zeros(2 * len(numbers))
    memoryview(larger)[: len(numbers)] = memoryview(numbers)
    return larger
