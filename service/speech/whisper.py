"""Runs Whisper through CTranslate2, set up for a word or two rather than for dictation."""

import os
from functools import partial
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from tokenizers import Tokenizer, decoders

from service.speech.audio import SAMPLE_RATE, Samples
from service.speech.languages import LANGUAGES
from service.speech.limits import SpeechUnavailable
from service.speech.memory import LargeModel
from service.speech.models import THREADS, halves_of

# Whisper was trained on 30 s windows, and its time and memory grow with the window. Much below
# this it begins to stutter and mishear.
_WINDOW = 6 * SAMPLE_RATE
_FEWEST_TOKENS, _TOKENS_A_SECOND = 4, 4

# A lone word has no context to settle it, so it needs the wider search.
_LONE_WORD = 5 * SAMPLE_RATE // 2
_BEAMS_FOR_A_WORD, _BEAMS_FOR_A_SENTENCE = 8, 4

# Without these, no beam is spent on "Cat." against "Cat!". Brackets, which Whisper normally may
# not write, are allowed: "[barking]" is how it tells us that it heard no word.
_UNWANTED_TOKENS = (".", "!", "?", "...", '"', ' "')
_UNWANTED_AFTER_SAMPLES = (*_UNWANTED_TOKENS, ",")  # Whisper would go on with the list
_MULTILINGUAL_END_OF_TEXT = 50257  # one less in the English-only models


class Whisper:
    def __init__(self, path: Path, threads: int = THREADS) -> None:
        # On Intel processors CTranslate2 would pick MKL, with which it took over twice the memory.
        os.environ.setdefault("CT2_USE_MKL", "0")
        load = partial(ctranslate2.models.Whisper, compute_type="int8", intra_threads=threads)
        halves = halves_of(path)
        models = {half: LargeModel(partial(load, str(half))) for half in halves}
        self._encoder, self._decoder = (models[half] for half in halves)
        try:
            self._prompts, self._unwanted = _tokenise(path / "tokenizer.json")
            self._decoder.run(id)  # a damaged file should stop the start, not a game
            bands = self._encoder.run(lambda model: model.n_mels)
        except Exception as error:  # tokenizers raises nothing narrower
            raise SpeechUnavailable(
                f"Cannot load the model in {path} ({' '.join(str(error).split())}): "
                "replace that folder, or remove it and run `justone prepare-speech`."
            ) from error
        self._spectrogram = FeatureExtractor(feature_size=bands)

    def hypotheses(self, speech: Samples, language: str) -> list[tuple[str, float]]:
        """What may have been said, each with its log probability, likeliest first."""
        speech = speech[-_WINDOW:]  # whoever talks for longer comes to the word last
        features = self._spectrogram(np.pad(speech, (0, _WINDOW - len(speech))), padding=0)
        prompt = self._prompts[language]
        tokens = _FEWEST_TOKENS + _TOKENS_A_SECOND * len(speech) // SAMPLE_RATE
        beams = _BEAMS_FOR_A_WORD if len(speech) <= _LONE_WORD else _BEAMS_FOR_A_SENTENCE

        sound = ctranslate2.StorageView.from_array(np.ascontiguousarray(features[None]))
        encoded = self._encoder.run(lambda model: model.encode(sound))

        def search(model: Any) -> Any:
            return model.generate(
                encoded,
                [prompt],
                beam_size=beams,
                num_hypotheses=beams,
                length_penalty=0,  # scores stay log probabilities
                max_length=max(len(prompt) + tokens, 2 * tokens),  # at most half may be new
                suppress_tokens=self._unwanted[language],
                return_scores=True,
            )[0]

        result = self._decoder.run(search)
        return list(zip(map(_text, result.sequences), result.scores, strict=True))


def _tokenise(path: Path) -> tuple[dict[str, list[int]], dict[str, list[int]]]:
    """Each language's prompt and unwanted tokens. The tokenizer's 20 MB can then go."""
    tokenizer = Tokenizer.from_file(str(path))
    is_multilingual = tokenizer.token_to_id("<|endoftext|>") == _MULTILINGUAL_END_OF_TEXT
    tokens = partial(tokenizer.encode, add_special_tokens=False)
    prompts, unwanted = {}, {}
    for name, language in LANGUAGES.items():
        task = f"<|{language.whisper_code}|><|transcribe|>" if is_multilingual else ""
        before = language.prompt + "".join(f" {sample}," for sample in language.samples)
        text = f"<|startofprev|> {before}<|startoftranscript|>{task}<|notimestamps|>"
        prompts[name] = tokens(text).ids
        marks = _UNWANTED_AFTER_SAMPLES if language.samples else _UNWANTED_TOKENS
        unwanted[name] = [tokens(mark).ids[0] for mark in marks]
    return prompts, unwanted


def _text(tokens: list[str]) -> str:
    return str(decoders.ByteLevel().decode([t for t in tokens if not t.startswith("<|")]))
