"""The command line: the one place where everything is wired together."""

import justone.released  # noqa: F401 (for the import paths of earlier releases)
