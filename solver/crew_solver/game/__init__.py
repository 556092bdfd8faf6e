"""The game itself: cards, missions, the rules as primitives, and the referee."""
