"""Word vectors from pretrained models. Encoding is slow, so each word is encoded only once."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]

MPNET = "sentence-transformers/all-mpnet-base-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_WORDS_PER_SAVE = 2048


def unit(vectors: NDArray[np.floating]) -> Vectors:
    """Each row at length one. A row of zeros, which stands for no knowledge, stays as it is."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), dtype=np.float32)


def encode(model_name: str, words: Sequence[str], cache: Path) -> Vectors:
    """A sentence-transformers model's vector for each word."""
    path = cache / f"{model_name.rpartition('/')[2]}.npz"
    known: dict[str, Vectors] = {}
    if path.exists():
        with np.load(path) as saved:
            known = dict(zip(saved["words"].tolist(), saved["vectors"], strict=True))
    if missing := [word for word in dict.fromkeys(words) if word not in known]:
        from sentence_transformers import SentenceTransformer

        model = SentenceTransformer(model_name, device="cpu")
        cache.mkdir(parents=True, exist_ok=True)
        for start in range(0, len(missing), _WORDS_PER_SAVE):
            batch = missing[start : start + _WORDS_PER_SAVE]
            known.update(zip(batch, model.encode(batch, batch_size=64), strict=True))
            partial = path.with_suffix(".partial.npz")
            np.savez(partial, words=list(known), vectors=np.stack(list(known.values())))
            partial.replace(path)
            print(f"{model_name}: {start + len(batch)} of {len(missing)}", flush=True)
    return unit(np.stack([known[word] for word in words]))


def spacy_vectors(vocab: Path, words: Sequence[str]) -> Vectors:
    """The static vectors in a spaCy model's vocab folder; zeros for a word that has none."""
    from spacy.strings import StringStore
    from spacy.vectors import Vectors as Table

    strings = StringStore()
    table = Table(strings=strings).from_disk(vocab, exclude=["strings"])
    rows = np.array([table.key2row.get(strings[word], -1) for word in words])
    return unit(np.where(rows[:, None] < 0, 0, table.data[rows]))
