"""A search that decides as late as it can which small cards have been played.

A card is *explicit* if it is a rocket, one of JARVIS's, or named by a goal. All others are *plain*.

- A seat that follows with a plain card has played "some card that loses", or "some card that wins".
  So a colour is in a *state*: the set of all that may be left of it (`colours`).
- A seat that discards a plain card earns a *credit*, and keeps the card for now. When a suit is led
  it may *shed* the suit, at a credit for each card, and so have been out of it all along.

One position here stands for very many at the table, and the search is still exact. `filling` picks
the real cards after a win. Only explicit cards are taken off the bitboard.
"""
