"""The CP-SAT model. It names each trick as a round of a suit, and decides any game alone."""
