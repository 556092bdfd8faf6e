"""The two engines, and `solve`, which sets them to work and has the referee check them."""
