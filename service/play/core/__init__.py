"""One attempt at one action, and what every use case needs."""
