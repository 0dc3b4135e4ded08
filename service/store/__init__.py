"""Redis: keys, the commit, the outbox, the agenda."""
