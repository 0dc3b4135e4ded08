"""Real speech for tests, synthesised on the spot."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

from config.settings import load_settings
from service.speech import voice
from service.speech.limits import SpeechUnavailable
from service.speech.models import prepare

TEST_MODEL = "openai/whisper-base"  # tiny mishears too many lone words
MODELS_DIR = load_settings().models_dir
_TEST_VOICE = "en/en_US/john/medium/en_US-john-medium.onnx"


def prepared_test_model() -> Path:
    """The test model's folder, fetched once for all runs. Skips the test if it cannot be had."""
    try:
        return prepare(TEST_MODEL, MODELS_DIR)
    except SpeechUnavailable as error:
        pytest.skip(str(error))


@cache
def spoken(text: str, language: str = "en") -> bytes:
    """A voice note, the same on every call. English is Piper's, Norwegian espeak-ng's."""
    from service.speech.audio import voice_note

    sound = _piper(voice.speakable(text)) if language == "en" else voice.espeak(text, language)
    if sound is None:
        pytest.skip("Norwegian test speech needs espeak-ng")
    return voice_note(*sound)


def _piper(text):
    speaker = _piper_voice()
    [sentence, *_] = chunks = list(speaker.synthesize(text))
    return np.concatenate([chunk.audio_int16_array for chunk in chunks]), sentence.sample_rate


@cache
def _piper_voice():
    if not find_spec("piper"):
        pytest.skip("English test speech needs the voices extra")
    try:
        speaker = voice.load_voice(voice.fetch_voice(_TEST_VOICE, MODELS_DIR))
    except SpeechUnavailable as error:
        pytest.skip(str(error))
    speaker.config.noise_scale = speaker.config.noise_w_scale = 0  # no randomness
    speaker.config.length_scale = 1.25  # slowly, as people say a lone word
    return speaker
