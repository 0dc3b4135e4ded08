"""How common a word is, from wordfreq's lists, in 2 MB a language where wordfreq would keep 50."""

import gzip
from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from importlib.util import find_spec
from itertools import islice
from pathlib import Path

import msgpack
import numpy as np
from numpy.typing import NDArray

# On the Zipf scale 3 is once in a million words, and 0 is a word that the list lacks.
_RAREST = 1.5
# A list's nth band holds the words whose frequency is n hundredths of a power of ten below 1.
_BANDS_A_ZIPF, _COMMONEST = 100, 9
_BAND = 0x3FF  # an entry is a word's hash, with its band in these bits


def zipfs(words: Sequence[str], language: str) -> list[float]:
    entries = _entries(language)
    keys = np.array([hash(word.casefold()) & ~_BAND for word in words], np.int64)
    nearest = entries.take(np.searchsorted(entries, keys), mode="clip")
    values = np.where(nearest & ~_BAND == keys, _COMMONEST - (nearest & _BAND) / _BANDS_A_ZIPF, 0)
    return list(values.tolist())


@lru_cache(maxsize=2)
def _entries(language: str) -> NDArray[np.int64]:
    packed = array("q")
    for number, band in enumerate(_bands(language)):
        packed.extend(hash(word) & ~_BAND | number for word in band)
    entries = np.frombuffer(packed, np.int64)
    entries.sort()
    return entries


def _bands(language: str) -> Iterator[list[str]]:
    package = find_spec("wordfreq")
    assert package is not None
    large = Path(str(package.origin)).parent / f"data/large_{language}.msgpack.gz"
    small = large.with_name(f"small_{language}.msgpack.gz")  # all that there is for Danish
    with gzip.open(large if large.exists() else small) as file:
        stream = msgpack.Unpacker(file)
        count = stream.read_array_header() - 1
        stream.skip()  # the header
        yield from islice(stream, min(count, round((_COMMONEST - _RAREST) * _BANDS_A_ZIPF)))
