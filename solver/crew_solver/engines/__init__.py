"""The two engines, and `deciding`, which sets them to work and has the referee check them."""
