"""The game, its store and its channels."""
