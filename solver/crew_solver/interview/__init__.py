"""A game given one answer at a time. Each is checked at once, and a bad one changes nothing."""
