"""From a file, as people and other programs write it, to a checked `Game`."""
