"""The `crew` command. It prints what `crew_solver` returns, and knows no rule of the game."""
