"""Bokmål: each word is placed among the English ones, by translation where there is one."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from itertools import combinations

import numpy as np
import simplemma
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import Ridge
from wordfreq import top_n_list, zipf_frequency

from scripts.mind_tables.assemble import (
    FAINTEST_LINK,
    Lexicon,
    Links,
    forms_of,
    lemma,
    link_matrix,
    sayable,
    with_lists,
)
from scripts.mind_tables.encoders import MULTILINGUAL, Vectors, encode, unit
from scripts.mind_tables.evidence import (
    OWN_LIST_PULL,
    OWN_VECTOR_PULL,
    Evidence,
    nearest_links,
    written_links,
)
from scripts.mind_tables.sources import (
    Sources,
    guessers_lists,
    own_lists,
    own_names,
    own_words,
    writers_lists,
)

# How much each way of placing a word counts. Most words can be placed in only some of the ways.
MIX = {"translation": 1.0, "multilingual": 0.2, "thesaurus": 0.2, "compound": 0.45, "lists": 0.5}
INGREDIENTS = frozenset(MIX)

_COMMON_FORMS = 45_000
_AGREED = 0.45  # cosine
_LONGEST_WORD = 20  # every row of the tables is as wide as the longest
_ANSWERS = 12_000
_UNTRANSLATED_PRIOR = -5.0
_NAME_PRIOR = -3.0  # at the least, however seldom the name is written
_NEAREST_WORTH = 2.5  # against English, where an unlisted word has a definition to go by as well
_FAINTEST_CARRIED = 0.08  # of a list's link, after it is shared out among translations


def _translations(sources: Sources, english: set[str], *, own: bool) -> Links:
    """(Norwegian, English) -> its share of the Norwegian word's meaning."""
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for word, translations in sources.freedict.items():
        found[word].update({other: n for other, n in translations.items() if other in english})
    for word, others in own_lists("nb-glossary").items() if own else ():
        found[word].update({other: 30 - 5 * rank for rank, other in enumerate(others)})
    for name in own_names("nb").keys() & own_names("en").keys() if own else ():
        found[name] = Counter([name])
    return {
        (word, other): n / translations.total()
        for word, translations in found.items()
        for other, n in translations.items()
    }


def _vocabulary(sources: Sources, translated: set[str]) -> list[str]:
    common = [
        word
        for word in top_n_list("nb", _COMMON_FORMS)
        if word in sources.bokmaal and simplemma.lemmatize(word, "nb") == word
    ]
    listed = [word for word in sorted(translated) if zipf_frequency(word, "nb") > 1.5]
    words = dict.fromkeys([*common, *listed, *own_words("nb"), *own_lists("nb-symbols")])
    return [word for word in words if word.isalpha() and len(word) <= _LONGEST_WORD]


def _halves(word: str, known: Collection[str]) -> list[str]:
    """The two known words that a compound is made of, if it is one."""
    for cut in sorted(range(3, len(word) - 2), key=lambda cut: abs(2 * cut - len(word))):
        for first in (word[:cut], word[:cut].removesuffix("s"), word[:cut].removesuffix("e")):
            if len(first) > 2 and first in known and word[cut:] in known:
                return [first, word[cut:]]
    return []


def _neighbours(words: list[str], others: Mapping[str, list[str]]) -> sparse.csr_array:
    pairs = {(word, other): 1.0 for word, found in others.items() for other in found}
    return link_matrix(pairs, words, words)


def _placings(sources: Sources, words: list[str], translated: Vectors) -> dict[str, Vectors]:
    """Each way's vector for each word; zeros where a way has nothing to say."""
    known = translated.any(axis=1)
    anchors = {words[row] for row in np.flatnonzero(known)}
    multilingual = encode(MULTILINGUAL, words, sources.cache)
    mapping = Ridge(alpha=1.0).fit(multilingual[known], translated[known])
    # Words are placed by the lists only if they have no translation.
    listed_under = defaultdict(list)
    for head, clues in own_lists("nb-everyday").items():
        for clue in set(clues) - anchors:
            listed_under[clue].append(head)
    # No dictionary has Flåklypa, so a name is placed by its own list.
    for name, clues in own_lists("nb-names").items():
        if name.lower() not in anchors:
            listed_under[name.lower()] += clues
    halves = {word: _halves(word, anchors) for word in words if word not in anchors}
    ways = {
        "translation": translated,
        "multilingual": mapping.predict(multilingual) - translated[known].mean(axis=0),
        "thesaurus": _neighbours(words, sources.thesaurus) @ translated,
        "compound": _neighbours(words, halves) @ translated,
        "lists": _neighbours(words, listed_under) @ translated,
    }
    return {way: unit(vectors) for way, vectors in ways.items()}


def _well_known(ways: Mapping[str, Vectors]) -> NDArray[np.bool_]:
    """Translated, or placed alike in two ways. One alone makes "regnskap" a cupboard for rain."""
    agreement = [(ways[a] * ways[b]).sum(axis=1) for a, b in combinations(ways, 2)]
    return np.asarray(ways["translation"].any(axis=1) | (np.max(agreement, axis=0) > _AGREED))


def _mixed(ways: Mapping[str, Vectors], ingredients: Collection[str]) -> Vectors:
    return unit(np.sum([MIX[way] * ways[way] for way in ways if way in ingredients], axis=0))


def _evidence(
    english: Evidence,
    meanings: sparse.csr_array,
    expected: Vectors,
    written: sparse.csr_array,
    nearest: sparse.csr_array,
    everyday: NDArray[np.float64],
) -> Evidence:
    """The English evidence, carried over by translation, with our Norwegian lists on top."""

    def carried(links: sparse.csr_array, faintest: float) -> sparse.csr_array:
        ours = (meanings @ links @ meanings.sqrt().T).minimum(links.max())
        ours.setdiag(0)
        return sparse.csr_array(ours * (ours > faintest))

    return Evidence(
        vectors=expected,
        written=written.maximum(carried(english.written, _FAINTEST_CARRIED)),
        defined=carried(english.defined, FAINTEST_LINK),
        # Phrases seldom survive translation.
        phrases=sparse.csr_array(written.shape),
        nearest=nearest,
        measures={"everyday": everyday, "noun": meanings @ english.measures["noun"]},
    )


def norwegian(
    sources: Sources, english: Lexicon, ingredients: Collection[str] = INGREDIENTS
) -> Lexicon:
    own = "lists" in ingredients
    translations = _translations(sources, set(english.words), own=own)
    words = _vocabulary(sources, {word for word, _ in translations})
    to_english = link_matrix(translations, words, english.words)
    # An inflected clue means what its lemma means.
    lemmas = _neighbours(words, {word: [lemma(word, "nb")] for word in words})
    untranslated = to_english.sum(axis=1) == 0
    of_lemmas = sparse.diags_array(untranslated * 1.0) @ lemmas @ to_english
    meanings = to_english + of_lemmas
    ways = _placings(sources, words, unit(meanings @ english.vectors))
    vectors = _mixed(ways, ingredients)

    english_links = link_matrix(english.links, english.words, english.words)
    carried = (meanings @ english_links @ meanings.sqrt().T).tocoo()
    links = {
        (words[answer], words[clue]): float(strength)
        for answer, clue, strength in zip(carried.row, carried.col, carried.data, strict=True)
        if strength > FAINTEST_LINK and answer != clue
    }

    # Of several words for one thing, the commonest is the likeliest to be on a card.
    zipf = np.array([zipf_frequency(word, "nb") for word in words])
    priors = np.where(
        untranslated, _UNTRANSLATED_PRIOR, to_english @ english.evidence.measures["everyday"]
    )
    priors += np.minimum(zipf - 3.5, 0)
    famous = np.isin(words, list(own_names("nb")))
    priors[famous] = np.maximum(priors[famous], _NAME_PRIOR)

    written = written_links(guessers_lists("nb") if own else [], forms_of("nb", words), len(words))
    nearest = _NEAREST_WORTH * nearest_links(vectors, zipf)
    placed = _placings(sources, words, unit(meanings @ english.evidence.vectors))
    pulls = OWN_LIST_PULL * unit(written @ vectors) + OWN_VECTOR_PULL * vectors
    expected = unit(_mixed(placed, ingredients) + pulls)

    everyday = own_lists("nb-everyday") if own else {}
    for_clues = writers_lists("nb") if own else {}
    rude = np.isin(english.words, list(sources.offensive("en")))
    spoken = sayable("nb", words, vectors, sources.offensive("nb"), english.vectors[rude])
    rude_in_english = {words[row] for row in np.flatnonzero(meanings @ rude >= 0.5)}
    capitalised = sources.bokmaal | set(own_names("nb").values())
    names = (w for w in words if w not in sources.bokmaal and w.capitalize() in capitalised)
    likeliest = {words[row] for row in np.argsort(-priors)[:_ANSWERS] if len(words[row]) > 1}
    return Lexicon(
        language="nb",
        words=words,
        spellings={word: word.capitalize() for word in names},
        vectors=vectors,
        evidence=_evidence(english.evidence, meanings, expected, written, nearest, priors),
        answers=likeliest | for_clues.keys(),
        sayable=spoken - (rude_in_english - set(own_words("nb"))),
        well_known={words[row] for row in np.flatnonzero(_well_known(ways))},
        links=with_lists(links, everyday, "nb"),
        clue_lists=for_clues,
    )
