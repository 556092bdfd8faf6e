"""Games and answers on their way out."""
