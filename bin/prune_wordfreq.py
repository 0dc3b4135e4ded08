"""Deletes wordfreq's lists for the languages that we do not hear: 50 MB of a Heroku slug."""

from pathlib import Path

import wordfreq

from service.speech.languages import LANGUAGES

for size in ("small", "large"):
    for language, file in wordfreq.available_languages(size).items():
        if language not in LANGUAGES:
            Path(file).unlink()
