"""Hears a voice note as up to three candidate words. It knows nothing of any game."""

from pathlib import Path

from service.speech.languages import LANGUAGES
from service.speech.models import THREADS, models_by_language, prepare


class Recogniser:
    """Raises SpeechUnavailable if the extra is missing or a model cannot be had."""

    def __init__(self, model: str, folder: Path, threads: int = THREADS) -> None:
        paths = {
            language: prepare(name, folder) for language, name in models_by_language(model).items()
        }
        # Imported late, so that a missing extra is reported by `prepare` and not by a traceback.
        from service.speech.whisper import Whisper

        whispers = {path: Whisper(path, threads) for path in set(paths.values())}
        self._whispers = {language: whispers[path] for language, path in paths.items()}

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
        hypotheses = self._whispers[language].hypotheses(speech.samples, language)
        if not speech.is_certain and hypotheses[0][1] < LANGUAGES[language].convincing:
            return []
        return rank(hypotheses, language)
