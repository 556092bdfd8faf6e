"""A depth-first search over bit masks, in which one move is a whole trick.

Whatever bears on a verdict has to be sound: `board`, `moves`, `pruning`, `ways` and `suit_games`.
`prices`, `ordering` and `restarts` only decide what is tried first, and are tuned.

The .pxd files give the same source its C types. That is why it keeps to integers, flat lists and
plain loops. `depth` always counts the tricks played since the start of the search.
"""
