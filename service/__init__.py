"""The game, its store and its channels."""

import justone.released  # noqa: F401 (for the import paths of earlier releases)
