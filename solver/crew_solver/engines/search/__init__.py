"""A depth-first search over bit masks, in which one move is a whole trick.

There are two, on one board: the *eager* search of `depth_first`, which plays real cards, and the
one in `lazy`. Whatever bears on a verdict has to be sound. Only `prices`, `ordering`, `attempts`,
`exchanges` and `lazy.guide` are free of that: they decide what is tried first, and are tuned.

The .pxd files give the same source its C types. That is why it keeps to integers, flat lists and
plain loops. `depth` always counts the tricks played since the start of the search.
"""
