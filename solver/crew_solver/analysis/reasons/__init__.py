"""The argument in cards: facts as data, the provers that find them, and their wording."""
