"""Hears a voice note as up to three candidate words. It knows nothing of any game."""

from pathlib import Path

from service.speech.languages import LANGUAGES
from service.speech.models import prepare

# A bleat or a cello can half fool the voice detector, but Whisper then finds no likely reading.
_CONVINCING_LOG_PROBABILITY = -2.75


class Recogniser:
    """Raises SpeechUnavailable if the extra is missing or the model cannot be had."""

    def __init__(self, model: str, folder: Path) -> None:
        path = prepare(model, folder)
        # Imported late, so that a missing extra is reported by `prepare` and not by a traceback.
        from service.speech.candidates import frequencies
        from service.speech.whisper import Whisper

        for language in LANGUAGES:
            frequencies(language)  # reading takes memory, which is free until the model loads
        self._whisper = Whisper(path)

    def hear(self, audio: bytes, language: str) -> list[str]:
        """Lower-case candidates, best first; none for silence or noise. Raises AudioRefused."""
        from service.speech.activity import speech_in
        from service.speech.audio import decode
        from service.speech.candidates import rank

        if language not in LANGUAGES:
            raise ValueError(f"Cannot hear {language!r}; the languages are {', '.join(LANGUAGES)}.")
        speech = speech_in(decode(audio))
        if speech is None:
            return []
        hypotheses = self._whisper.hypotheses(speech.samples, language)
        if not speech.is_certain and hypotheses[0][1] < _CONVINCING_LOG_PROBABILITY:
            return []
        return rank(hypotheses, language)
