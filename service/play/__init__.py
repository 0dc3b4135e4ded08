"""Use cases: one incoming action -> one commit; who is told what."""
