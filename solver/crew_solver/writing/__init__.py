"""Games as text, and saving files."""
