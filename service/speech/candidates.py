"""From Whisper's raw hypotheses to the few words that a player is offered."""

import gzip
import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.util import find_spec
from itertools import islice
from pathlib import Path

import msgpack
import numpy as np
from numpy.typing import NDArray

from service.speech.languages import LANGUAGES

MAX_CANDIDATES = 3

# On the Zipf scale 3 is once in a million words, and 0 is a word that the list lacks. Beyond
# _FAMILIAR there is no further reward, or "the" and "you" would beat every noun.
_RAREST, _FAMILIAR = 1.5, 3.5
# Costs are in natural-log probability, like Whisper's scores.
_COST_A_ZIPF = 1.0
_COST_OF_ANOTHER_WORD = 1.0
_FARTHEST_ALTERNATIVE = 10.0

_WORD = re.compile(r"[^\W_]+(?:['.-][^\W_]+)*")
_SOUND_LABEL = re.compile(r"[\[(*♪].*?(?:[\])*♪]|$)")


def rank(hypotheses: Sequence[tuple[str, float]], language: str) -> list[str]:
    """The best few answers, given transcripts and their log probabilities, likeliest first."""
    if not hypotheses or not answer(hypotheses[0][0], language):
        return []  # most likely a bark or a "hmm", and any word would be made up
    chances: defaultdict[str, float] = defaultdict(float)
    for transcript, log_probability in hypotheses:
        if said := answer(transcript, language):
            chances[said] += math.exp(max(log_probability, -500))
    scores = {said: math.log(chance) - _cost(said, language) for said, chance in chances.items()}
    best, *others = sorted(scores, key=scores.__getitem__, reverse=True)
    alternatives = [
        said
        for said in others
        if scores[best] - scores[said] < _FARTHEST_ALTERNATIVE
        and not LANGUAGES[language].coarse.search(said)
    ]
    return [best, *alternatives][:MAX_CANDIDATES]


def answer(transcript: str, language: str) -> str:
    """The word or words meant: "Um, my clue is Banana. Banana!" gives "banana"."""
    rules = LANGUAGES[language]
    text = unicodedata.normalize("NFC", transcript).lower().replace("’", "'")
    if rules.subtitle_phrases.search(text):
        return ""
    text = rules.prompt_echo.sub(" ", _SOUND_LABEL.sub(" ", text))
    words = [word for word in _WORD.findall(text) if not rules.hesitation.fullmatch(word)]
    text = " ".join(_once(words))
    if pair := rules.two_clues.fullmatch(text):
        text = " ".join(pair.groups())
    while lead_in := rules.lead_in.match(text):
        text = text[lead_in.end() :].lstrip()
    words = rules.sign_off.sub("", text).split()
    text = " ".join(_once([rules.numbers.get(word, word) for word in words]))
    return rules.number_homophones.get(text, text)


def _once(words: list[str]) -> list[str]:
    """People say a word twice to be sure, and Whisper repeats itself until it is cut off."""
    for length in range(1, len(words)):
        *whole, last = words
        repeats = all(word == words[n % length] for n, word in enumerate(whole))
        expected = words[len(whole) % length]
        if repeats and (
            last == expected or (len(whole) >= 2 * length and expected.startswith(last))
        ):
            return words[:length]
    return words


def _cost(said: str, language: str) -> float:
    words = re.split(r"[ .-]", said)
    rarity = sum(max(0, _FAMILIAR - _zipf(word, language)) for word in words)
    return rarity * _COST_A_ZIPF + (len(words) - 1) * _COST_OF_ANOTHER_WORD


def _zipf(word: str, language: str) -> float:
    if word.isdigit():
        return _FAMILIAR
    hashes, zipfs = frequencies(language)
    place = int(np.searchsorted(hashes, hash(word)))
    return float(zipfs[place]) if place < len(hashes) and hashes[place] == hash(word) else 0.0


@cache
def frequencies(language: str) -> tuple[NDArray[np.int64], NDArray[np.float16]]:
    """Sorted hashes of words, and each word's Zipf value: 2 MB, where wordfreq would keep 50."""
    bands = [np.fromiter(map(hash, band), np.int64) for band in _frequency_bands(language)]
    hashes = np.concatenate(bands)
    zipfs = np.repeat(9 - np.arange(len(bands)) / 100, [len(band) for band in bands])
    order = np.argsort(hashes)
    return hashes[order], zipfs[order].astype(np.float16)


def _frequency_bands(language: str) -> Iterator[list[str]]:
    """The nth band holds the words whose frequency is n hundredths of a power of ten below 1.

    wordfreq's own reader would leave 30 MB behind, which a 512 MB dyno cannot spare.
    """
    package = find_spec("wordfreq")
    assert package is not None
    with gzip.open(Path(str(package.origin)).parent / f"data/large_{language}.msgpack.gz") as file:
        stream = msgpack.Unpacker(file)
        count = stream.read_array_header() - 1
        stream.skip()  # the header
        yield from islice(stream, min(count, round((9 - _RAREST) * 100)))
