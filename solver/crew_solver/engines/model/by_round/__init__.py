"""The model that names a trick as a round of a suit. It can decide any game alone."""
