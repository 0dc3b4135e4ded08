"""Runs Whisper through CTranslate2, set up for a word or two rather than for dictation."""

from functools import partial
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from tokenizers import Tokenizer

from service.speech.audio import SAMPLE_RATE, Samples
from service.speech.languages import Language
from service.speech.limits import SpeechUnavailable
from service.speech.memory import LargeModel

# Whisper was trained on 30 s windows and its work grows with the window. Much below this it
# begins to stutter and mishear.
_SHORTEST_WINDOW = 6 * SAMPLE_RATE
_CLOSING_SILENCE = SAMPLE_RATE
_BEAMS = 8
# Without these, no beam is spent on "Cat." against "Cat!". Brackets, which Whisper normally may
# not write, are allowed: "[barking]" is how it tells us that it heard no word.
_UNWANTED_TOKENS = (".", "!", "?", "...", '"', ' "')
_FEWEST_TOKENS, _TOKENS_A_SECOND, _MOST_TOKENS = 4, 5, 24
THREADS = 2


class Whisper:
    def __init__(self, path: Path) -> None:
        self._model = LargeModel(
            partial(
                ctranslate2.models.Whisper, str(path), compute_type="int8", intra_threads=THREADS
            )
        )
        try:
            self._tokenizer = Tokenizer.from_file(str(path / "tokenizer.json"))
            bands, self._multilingual = self._model.run(lambda m: (m.n_mels, m.is_multilingual))
        except Exception as error:  # tokenizers raises nothing narrower
            raise SpeechUnavailable(
                f"Cannot load the model in {path} ({' '.join(str(error).split())}): "
                "replace that folder, or remove it and run `justone prepare-speech`."
            ) from error
        self._spectrogram = FeatureExtractor(feature_size=bands)
        self._unwanted = [self._tokens(text)[0] for text in _UNWANTED_TOKENS]

    def hypotheses(self, speech: Samples, language: Language) -> list[tuple[str, float]]:
        """What may have been said, each with its log probability."""
        silence = max(_SHORTEST_WINDOW - len(speech), _CLOSING_SILENCE)
        features = self._spectrogram(np.pad(speech, (0, silence)), padding=0)
        prompt = self._prompt(language)
        tokens = min(_FEWEST_TOKENS + _TOKENS_A_SECOND * len(speech) // SAMPLE_RATE, _MOST_TOKENS)

        def search(model: Any) -> Any:
            return model.generate(
                ctranslate2.StorageView.from_array(np.ascontiguousarray(features[None])),
                [prompt],
                beam_size=_BEAMS,
                num_hypotheses=_BEAMS,
                length_penalty=0,  # scores stay log probabilities
                max_length=max(len(prompt) + tokens, 2 * tokens),  # at most half may be new
                suppress_tokens=self._unwanted,
                return_scores=True,
            )[0]

        result = self._model.run(search)
        return list(
            zip(map(self._tokenizer.decode, result.sequences_ids), result.scores, strict=True)
        )

    def _prompt(self, language: Language) -> list[int]:
        task = f"<|{language.whisper_code}|><|transcribe|>" if self._multilingual else ""
        return self._tokens(
            f"<|startofprev|> {language.prompt}<|startoftranscript|>{task}<|notimestamps|>"
        )

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)
