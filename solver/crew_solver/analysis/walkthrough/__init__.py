"""A winning line made fit to learn from: short, with a plan, notes and radio calls."""
