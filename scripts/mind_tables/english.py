"""English: two kinds of word vector, WordNet's definitions and our own lists of associations."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection

import numpy as np
import simplemma
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from wordfreq import top_n_list, zipf_frequency

from scripts.mind_tables.assemble import Lexicon, Links, sayable, with_lists
from scripts.mind_tables.encoders import MPNET, Vectors, encode, spacy_vectors, unit
from scripts.mind_tables.sources import Sense, Sources, own_lists

DIMENSIONS = 256
MIX = {"mpnet": 0.5, "spacy": 0.5}
DEFINITION_STRENGTH = 1.5  # in log odds, for a telling word in a word's commonest definition
PRIOR_WEIGHT = 0.8
INGREDIENTS = frozenset({*MIX, "wordnet", "prior", "lists"})

_COMMON_WORDS = 25_000  # known whatever they mean; rarer ones must be things that can be seen
_GRAMMAR_ZIPF = 6.1  # commoner words than this carry little meaning


def _vocabulary(sources: Sources) -> list[str]:
    def wanted(rank: int, word: str) -> bool:
        senses = sources.wordnet.get(word, [])
        if not any(sense.part_of_speech != "adv" for sense in senses):
            return False
        seen = sources.perception.get(word, [0])[0]
        return rank < _COMMON_WORDS or (seen >= 3.5 and _noun_share(senses) > 0.5)

    ranked = enumerate(top_n_list("en", 70_000))
    common = [
        word for rank, word in ranked if re.fullmatch("[a-z]{2,}", word) and wanted(rank, word)
    ]
    written = [
        word
        for name in ("en-everyday", "en-clues-only")
        for head, clues in own_lists(name).items()
        for word in (head, *clues)
    ]
    translated = [word for words in own_lists("nb-glossary").values() for word in words]
    return list(dict.fromkeys(common + written + translated))


def _noun_share(senses: list[Sense]) -> float:
    uses = [(sense.uses + 1, sense.part_of_speech == "noun") for sense in senses]
    return sum(n for n, is_noun in uses if is_noun) / sum(n for n, _ in uses) if uses else 0.5


def _spelling(word: str, senses: list[Sense]) -> str:
    """With capitals if the word is always a name."""
    spellings = [sense.spelling for sense in senses] or [simplemma.lemmatize(word, "en")]
    return spellings[0] if word not in spellings and spellings[0].lower() == word else word


def _vectors(sources: Sources, words: list[str], ingredients: Collection[str]) -> Vectors:
    models = {
        "mpnet": encode(MPNET, words, sources.cache),
        "spacy": spacy_vectors(sources.spacy_vocab, words),
    }
    joined = np.hstack(
        [
            math.sqrt(MIX[name]) * unit(vectors - vectors.mean(0)) * vectors.any(1, keepdims=True)
            for name, vectors in models.items()
            if name in ingredients
        ]
    )
    variances, axes = np.linalg.eigh(joined.T @ joined)
    # The strongest axes tell more of frequency and register than of meaning, so they are damped.
    return unit(joined @ axes[:, -DIMENSIONS:] * variances[-DIMENSIONS:] ** -0.15)


def _definition_links(sources: Sources, words: list[str]) -> Links:
    """Links from the words in a definition to the word defined; rare ones count for more."""
    known = set(words)
    links: Links = defaultdict(float)
    for word in words:
        for sense in sources.wordnet.get(word, []):
            weight = (1 if sense.part_of_speech == "noun" else 0.6) / math.sqrt(sense.number)
            text = " ".join([sense.definition, *sense.related]).lower()
            for token in re.findall("[a-z]{3,}", text):
                for clue in ({token, simplemma.lemmatize(token, "en").lower()} - {word}) & known:
                    links[word, clue] = max(links[word, clue], weight)
    uses = Counter(clue for _, clue in links)
    telling = {
        clue: min(1, math.log(len(words) / n) / 6)
        for clue, n in uses.items()
        if zipf_frequency(clue, "en") < _GRAMMAR_ZIPF and n < len(words) / 25
    }
    return {
        (word, clue): DEFINITION_STRENGTH * weight * telling[clue]
        for (word, clue), weight in sorted(links.items())
        if clue in telling
    }


def _priors(sources: Sources, words: list[str]) -> NDArray[np.float64]:
    """How everyday and concrete each word is, from general measures alone.

    The measures are weighed by a regression that tells our everyday words from the rest.
    """

    def measures(word: str) -> list[float]:
        zipf = zipf_frequency(word, "en")
        felt = sources.perception.get(word, [0] * 6)
        senses = sources.wordnet.get(word, [])
        inflected = simplemma.lemmatize(word, "en").lower() != word
        named = _spelling(word, senses) != word
        shape = [len(word), _noun_share(senses), inflected, named]
        return [zipf, (zipf - 4) ** 2, *felt, max(felt), any(felt), *shape]

    features = np.array([measures(word) for word in words], dtype=float)
    everyday = own_lists("en-everyday")
    model = LogisticRegression(max_iter=2000).fit(features, [word in everyday for word in words])
    return np.asarray(PRIOR_WEIGHT * model.predict_log_proba(features)[:, 1])


def english(sources: Sources, ingredients: Collection[str] = INGREDIENTS) -> Lexicon:
    words = _vocabulary(sources)
    senses = {word: sources.wordnet.get(word, []) for word in words}
    vectors = _vectors(sources, words, ingredients)
    priors = _priors(sources, words)
    everyday = own_lists("en-everyday") if "lists" in ingredients else {}
    for_clues = own_lists("en-clues-only") if "lists" in ingredients else {}
    links = _definition_links(sources, words) if "wordnet" in ingredients else {}
    slurs = {word for word in words if any(s.rude and s.number == 1 for s in senses[word])}
    return Lexicon(
        language="en",
        words=words,
        spellings={word: _spelling(word, senses[word]) for word in words},
        vectors=vectors,
        priors=priors * ("prior" in ingredients),
        answers={words[row] for row in np.argsort(-priors)[:11_000] if len(words[row]) > 1},
        sayable=sayable(words, vectors, sources.offensive("en") | slurs, "en"),
        links=with_lists(links, everyday, "en"),
        clue_lists=everyday | for_clues,
    )
