"""The sandbox page: who is on it, what it shows, what it can do, and its demo."""
