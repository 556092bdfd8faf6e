"""The prover's facts as clauses, with no capital and no full stop. The reporter joins them."""
