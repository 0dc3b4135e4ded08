"""Finds the speech in a recording, with Silero VAD. Whisper alone would hear words in a kettle."""

from dataclasses import dataclass

import numpy as np
from faster_whisper.vad import VadOptions, get_speech_timestamps, get_vad_model

from service.speech.audio import SAMPLE_RATE, Samples

_OPTIONS = VadOptions(min_speech_duration_ms=60, min_silence_duration_ms=300, speech_pad_ms=400)
_LEAD_IN = SAMPLE_RATE // 4  # Whisper drops the first sound of a word that starts at once
_FRAME = 512  # samples that the detector judges at a time
_CERTAIN, _CERTAIN_FRAMES = 0.9, 3
_LOUDNESS, _MOST_GAIN = 0.5, 30


@dataclass(frozen=True)
class Speech:
    samples: Samples
    is_certain: bool


def speech_in(samples: Samples) -> Speech | None:
    """The recording without its long pauses, or None if nobody speaks."""
    gain = _LOUDNESS / np.clip(np.abs(samples).max(), _LOUDNESS / _MOST_GAIN, _LOUDNESS)
    samples = np.pad(samples * np.float32(gain), _LEAD_IN)
    spans = get_speech_timestamps(samples, _OPTIONS)
    if not spans:
        return None
    chances = get_vad_model()(np.pad(samples, (0, -len(samples) % _FRAME)))
    return Speech(
        np.concatenate([samples[span["start"] : span["end"]] for span in spans]),
        is_certain=int((chances >= _CERTAIN).sum()) >= _CERTAIN_FRAMES,
    )
