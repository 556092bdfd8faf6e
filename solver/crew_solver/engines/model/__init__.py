"""The Boolean models. They share the goals, and name the tricks `by_round` or `by_trick`."""
