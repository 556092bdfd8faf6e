"""`crew serve`: the app and the API. It keeps nothing, and reads no file that a request names."""
