"""Advice from one hand alone. All of it starts from `Knowledge`, so none of it can peek."""
