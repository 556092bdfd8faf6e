"""Many games at once: on all cores or a cluster, and in surveys that can be resumed."""
