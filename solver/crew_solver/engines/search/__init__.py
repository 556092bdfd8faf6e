"""A depth-first search over bit masks. The .pxd files give it C types when it is compiled."""
