"""Questions that players ask. Each is put to the engines as a series of changed games."""
