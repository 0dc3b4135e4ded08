"""How fast and how lean the real processes are. docs/performance.md gives the method."""
