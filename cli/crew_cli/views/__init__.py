"""What a player reads: a story of blocks, and its forms for terminal, Markdown and browser."""
