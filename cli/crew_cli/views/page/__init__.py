"""Blocks and boards as HTML, for the page that `--html` writes and for `crew serve`."""
