"""From what a player sends to the use case that it means."""
