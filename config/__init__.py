"""Typed settings, message catalogues and decks."""

import justone.released  # noqa: F401 (for the import paths of earlier releases)
