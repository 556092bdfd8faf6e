"""A game of which some cards are not known, and the deals that fit it."""
