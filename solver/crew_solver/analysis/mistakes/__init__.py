"""The account of a card that lost a game."""
