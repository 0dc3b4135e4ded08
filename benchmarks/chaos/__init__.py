"""Games played while the processes are killed, and a checker of what the players saw."""
