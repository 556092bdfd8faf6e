"""The blocks of a report, drawn for the terminal, as Markdown, and as a page."""
