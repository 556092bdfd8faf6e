"""The rules. Each is a function that reads the store, and adds facts or a contradiction."""
