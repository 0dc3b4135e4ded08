"""Everything that happens without a player asking: the clock, jobs and delivery."""
