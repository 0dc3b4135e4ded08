"""Typed settings, message catalogues and decks."""
