"""Playouts: a deal is played to its end by seats that see only their own hands.

Each seat follows its *instinct*, a small network that scores its options by *cues*, which are
counts of what it can see. Nothing here proves anything, and no verdict depends on it. It lives with
the search because it plays on the same bitboard, and is compiled with it.
"""
