"""Proves a loss as a player would: by small rules that can be checked against the hands.

It imports no engine, so its proof is independent of theirs. `start` gives the first
node of an argument, and `search.Prover` looks for the rest.

A `Situation` is what is known of the cards at the start of a trick. A `Store` holds the facts that
rules derive from it about the tricks still to come. Where rules alone find no contradiction, the
argument splits into cases: about those later tricks (`cases`), or the very next (`next_trick`).
"""
