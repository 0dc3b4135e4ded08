"""Reads text aloud: with Piper where it has a voice, else with espeak-ng.

Both are under the GPL, so neither is required, and without them there is no read-aloud.
"""

import io
import json
import logging
import shutil
import subprocess
import textwrap
import unicodedata
import wave
from functools import partial
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from service.speech.languages import LANGUAGES
from service.speech.limits import SpeechUnavailable
from service.speech.memory import LargeModel
from service.speech.models import build_once, download, require_extra

if TYPE_CHECKING:
    from piper import PiperVoice

log = logging.getLogger(__name__)

Sound = tuple[NDArray[np.int16], int]  # mono samples and their rate

PIPER_REPOSITORY = "rhasspy/piper-voices"
PIPER_VOICES = {
    "en": "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
    "nb": "no/no_NO/talesyntese/medium/no_NO-talesyntese-medium.onnx",
}
ESPEAK_VOICES = {language: language for language in LANGUAGES} | {"en": "en-us", "pt": "pt-br"}

MAX_CHARACTERS = 1500  # about a minute and a half; the text message has the rest

# Piper's memory grows with the phonemes it says in one breath, by about 1.5 MB for each.
_PHONEMES_A_BREATH = 60
_PAUSE_SECONDS = 0.2
_ESPEAK_WORDS_A_MINUTE = 155
_ESPEAK_TIMEOUT_SECONDS = 30


class Speaker:
    def __init__(self, folder: Path) -> None:
        require_extra()
        self._folder = folder
        self._voices: dict[str, LargeModel[PiperVoice] | None] = {}

    def has_voice(self, language: str) -> bool:
        """Fetches the Piper voice if need be, but does not load it."""
        has_espeak = language in ESPEAK_VOICES and shutil.which("espeak-ng")
        return bool(self._piper_voice(language) or has_espeak)

    def speak(self, text: str, language: str) -> bytes | None:
        """An OGG/Opus voice note; None if no engine has the language or there is nothing to say."""
        from service.speech.audio import voice_note

        text = speakable(text)
        if not text:
            return None
        sound = self._with_piper(text, language) or espeak(text, language)
        return voice_note(*sound) if sound and sound[0].size else None

    def _piper_voice(self, language: str) -> "LargeModel[PiperVoice] | None":
        if language not in self._voices:
            try:
                path = prepare_voice(language, self._folder)
                self._voices[language] = LargeModel(partial(load_voice, path)) if path else None
            except SpeechUnavailable as error:
                self._give_up_on(language, error)
        return self._voices[language]

    def _with_piper(self, text: str, language: str) -> Sound | None:
        voice = self._piper_voice(language)
        try:
            return voice.run(partial(_piper, text)) if voice else None
        except SpeechUnavailable as error:
            self._give_up_on(language, error)
            return None

    def _give_up_on(self, language: str, error: SpeechUnavailable) -> None:
        log.warning("No Piper voice for %s until the next start. %s", language, error)
        self._voices[language] = None


def prepare_voice(language: str, folder: Path) -> Path | None:
    """The operator's Piper voice, or else ours, fetched if need be. None if there is neither."""
    if not find_spec("piper"):
        return None
    if own := sorted(folder.glob(f"voices/{language}/*.onnx")):
        return own[0]
    return fetch_voice(PIPER_VOICES[language], folder) if language in PIPER_VOICES else None


def fetch_voice(name: str, folder: Path) -> Path:
    voice = PurePosixPath(name)

    def fetch(work: Path) -> Path:
        files = [str(voice), f"{voice}.json"]
        download(PIPER_REPOSITORY, files, work)
        if not all((work / name).is_file() for name in files):
            raise SpeechUnavailable(
                f"{PIPER_REPOSITORY} did not serve {voice.name}: "
                f"put it and its .json in {folder / voice.stem}, or install espeak-ng."
            )
        return work / voice.parent

    if not (folder / voice.stem).exists():
        build_once(folder / voice.stem, fetch)
    return folder / voice.stem / voice.name


def load_voice(path: Path) -> "PiperVoice":
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    # PiperVoice.load would keep its largest working memory for good, and optimise on every load.
    options = onnxruntime.SessionOptions()
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    try:
        return PiperVoice(
            config=PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes())),
            session=onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"]),
        )
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise SpeechUnavailable(
            f"Cannot load {path}: remove its folder and run `justone prepare-speech`."
        ) from error


def speakable(text: str) -> str:
    """One line without what an engine would obey: [[phonemes]], <tags> and control codes."""
    lines = []
    for line in text[:MAX_CHARACTERS].splitlines():
        kept = (" " if c in "[]<>" or unicodedata.category(c)[0] == "C" else c for c in line)
        if line := " ".join("".join(kept).split()):
            lines.append(line)
    # The end of a line is a pause to the eye, so it is made one to the ear.
    return " ".join(line if line[-1] in ".,:;!?…" else f"{line}." for line in lines)


def espeak(text: str, language: str) -> Sound | None:
    program = shutil.which("espeak-ng")
    if not program or language not in ESPEAK_VOICES:
        return None
    options = ["-v", ESPEAK_VOICES[language], "-s", str(_ESPEAK_WORDS_A_MINUTE), "-b", "1"]
    try:
        child = subprocess.run(
            [program, *options, "--stdin", "--stdout"],
            input=text.encode(),
            capture_output=True,
            timeout=_ESPEAK_TIMEOUT_SECONDS,
            check=True,
        )
        with wave.open(io.BytesIO(child.stdout)) as sound:
            samples = np.frombuffer(sound.readframes(len(child.stdout)), np.int16)
            return samples, sound.getframerate()
    except (subprocess.SubprocessError, wave.Error, EOFError) as error:
        log.warning("espeak-ng failed: %r", type(error))
        return None


def _piper(text: str, voice: "PiperVoice") -> Sound:
    rate = voice.config.sample_rate
    pause = np.zeros(int(rate * _PAUSE_SECONDS), np.float32)
    pieces = [pause]
    for sentence in voice.phonemize(text):
        for breath in textwrap.wrap("".join(sentence), _PHONEMES_A_BREATH):
            audio = voice.phoneme_ids_to_audio(voice.phonemes_to_ids(list(breath)))
            pieces += [np.asarray(audio, np.float32).ravel(), pause]
    samples = np.concatenate(pieces)
    loudness = 0.9 * np.iinfo(np.int16).max / max(np.abs(samples).max(), 0.01)
    return (samples * loudness).astype(np.int16), rate
