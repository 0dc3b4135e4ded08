"""Everything that happens without a player asking: the clock, jobs and delivery."""

import justone.released  # noqa: F401 (for the import paths of earlier releases)
