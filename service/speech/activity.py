"""Finds the speech in a recording. Whisper alone would hear words in a kettle."""

import numpy as np
from faster_whisper.vad import VadOptions, get_speech_timestamps

from service.speech.audio import SAMPLE_RATE, Samples

_OPTIONS = VadOptions(min_speech_duration_ms=60, min_silence_duration_ms=300, speech_pad_ms=400)


def speech_in(samples: Samples) -> Samples | None:
    """The recording without its long pauses, or None if nobody speaks."""
    samples = np.pad(samples, SAMPLE_RATE // 4)
    spans = get_speech_timestamps(samples, _OPTIONS)
    if not spans:
        return None
    return np.concatenate([samples[span["start"] : span["end"]] for span in spans])
