"""Builds the referee's tables from open data; docs/referee.md says how to run it."""
