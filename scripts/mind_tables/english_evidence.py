"""What the English guesser goes by: written lists, definitions, phrases and expected clues."""

import re
from collections.abc import Collection, Iterator, Mapping

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import Ridge
from wordfreq import zipf_frequency

from scripts.mind_tables.assemble import Links, forms_of, lemma, rows_of
from scripts.mind_tables.encoders import Vectors, unit
from scripts.mind_tables.evidence import (
    OWN_LIST_PULL,
    OWN_VECTOR_PULL,
    Evidence,
    nearest_links,
    strongest,
    written_links,
)
from scripts.mind_tables.sources import Sources, guessers_lists, noun_share

_BRITISH = {
    "our": "or",
    "re$": "er",
    "ise": "ize",
    "ence$": "ense",
    "ll(er|ing|ed|ery)$": r"l\1",
    "ogue$": "og",
    "ae": "e",
    "ould": "old",
    "ough$": "ow",
}
_SAME_AS_LEMMA = 0.5  # cosine; "saw" and "ground" are more than forms of "see" and "grind"
_SAME_AS_AMERICAN = 0.75  # "four" is not "for"
_COMMON_PART = 3.5  # Zipf; rarer halves of a word are mostly chance
_SHRINKAGE = 2.0


def _plain_rows(words: list[str], vectors: Vectors, distinct: Collection[str]) -> NDArray[np.int_]:
    """The row of each word's uninflected, American spelling."""
    rows = rows_of(words)

    def alike(word: str, other: str, cosine: float) -> bool:
        return other in rows and vectors[rows[word]] @ vectors[rows[other]] > cosine

    def plain(word: str) -> str:
        if word not in distinct and alike(word, lemma(word, "en"), _SAME_AS_LEMMA):
            word = lemma(word, "en")
        spellings = (re.sub(british, american, word) for british, american in _BRITISH.items())
        return next((s for s in spellings if s != word and alike(word, s, _SAME_AS_AMERICAN)), word)

    return np.array([rows[plain(word)] for word in words])


def _phrases(sources: Sources, words: list[str]) -> Iterator[tuple[str, str, float]]:
    """The halves of WordNet's two-word entries and compounds, both ways round."""
    common = {word for word in words if zipf_frequency(word, "en") > _COMMON_PART}
    for entry in sources.wordnet:
        parts = re.split("[_-]", entry)
        cuts = ([entry[:at], entry[at:]] for at in range(3, len(entry) - 2))
        for halves in [parts] if len(parts) == 2 else filter(common.issuperset, cuts):
            yield halves[0], halves[1], 1
            yield halves[1], halves[0], 1


def _expected_clues(
    vectors: Vectors, models: list[Vectors], written: sparse.csr_array, defined: sparse.csr_array
) -> Vectors:
    """The middle of each word's list, as a regression over the written lists predicts it.

    So a word without a list gains from what the lists of words like it have in common.
    """
    by_definition = unit(defined @ vectors)
    listed = written.sum(axis=1) > 0
    if not listed.any():
        return unit(vectors + 0.6 * by_definition)
    middles = unit(written @ vectors)
    known = np.hstack([vectors, by_definition, *(0.5 * model for model in models)])
    predicted = Ridge(alpha=_SHRINKAGE).fit(known[listed], middles[listed]).predict(known)
    # The regression blurs like words together, so each keeps something of its own.
    own = np.where(listed[:, None], OWN_LIST_PULL * middles, OWN_VECTOR_PULL * vectors)
    return unit(unit(predicted) + own)


def english_evidence(
    sources: Sources,
    words: list[str],
    *,
    vectors: Vectors,
    models: Mapping[str, Vectors],
    definitions: Links,
    everyday: NDArray[np.float64],
    ingredients: Collection[str],
) -> Evidence:
    size, forms = len(words), forms_of("en", words)
    lists = guessers_lists("en") if "lists" in ingredients else []
    # "Glasses" and "boxing" look inflected, but have lists and definitions of their own.
    distinct = {word for each in lists for word in each if word in sources.wordnet}
    plain = _plain_rows(words, vectors, distinct)
    # Links are made between plain words, and then shared with their variants.
    to_plain = {form: int(plain[row]) for form, row in forms.items()}

    def shared(links: sparse.csr_array) -> sparse.csr_array:
        return sparse.csr_array(links[plain][:, plain])

    written = written_links(lists, to_plain, size)
    defined = strongest(((*pair, s) for pair, s in definitions.items()), to_plain, size)
    phrases = _phrases(sources, words) if "wordnet" in ingredients else ()
    zipf = np.array([zipf_frequency(word, "en") for word in words])
    frequency = zipf - 4
    measures = {
        "everyday": everyday,
        "frequency": frequency,
        "unusual frequency": frequency**2,
        "noun": np.array([noun_share(sources.wordnet.get(word, [])) for word in words]),
        "variant": (plain != np.arange(size)) * 1.0,
    }
    return Evidence(
        vectors=_expected_clues(vectors, list(models.values()), written, defined)[plain],
        written=shared(written),
        defined=shared(defined),
        phrases=shared(strongest(phrases, to_plain, size)),
        nearest=nearest_links(vectors, zipf),
        measures={name: each * ("prior" in ingredients) for name, each in measures.items()},
    )
