"""English: two kinds of word vector, WordNet's definitions and our own lists of associations."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping

import numpy as np
import simplemma
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression, Ridge
from wordfreq import top_n_list, zipf_frequency

from scripts.mind_tables.assemble import FAINTEST_LINK, Lexicon, Links, lemma, sayable, with_lists
from scripts.mind_tables.dictionaries import LANGUAGES
from scripts.mind_tables.encoders import MPNET, Vectors, encode, spacy_vectors, unit
from scripts.mind_tables.english_evidence import english_evidence
from scripts.mind_tables.sources import (
    Sense,
    Sources,
    deck_glosses,
    noun_share,
    own_lists,
    own_names,
    own_words,
    writers_lists,
)

DIMENSIONS = 256
MIX = {"mpnet": 0.5, "spacy": 0.5}
DEFINITION_STRENGTH = 1.5  # for a telling word in a word's commonest definition
EVERYDAY_SCALE = 0.55
INGREDIENTS = frozenset({*MIX, "wordnet", "prior", "lists"})

_COMMON_WORDS = 25_000  # known whatever they mean; rarer ones must be things that can be seen
_GRAMMAR_ZIPF = 6.1  # commoner words than this carry little meaning


def _has_meaning(senses: list[Sense]) -> bool:
    return any(sense.part_of_speech != "adv" for sense in senses)


def _vocabulary(sources: Sources) -> list[str]:
    def wanted(rank: int, word: str) -> bool:
        senses = sources.wordnet.get(word, [])
        if not _has_meaning(senses):
            return False
        seen = sources.perception.get(word, [0])[0]
        return rank < _COMMON_WORDS or (seen >= 3.5 and noun_share(senses) > 0.5)

    ranked = enumerate(top_n_list("en", 70_000))
    common = [
        word for rank, word in ranked if re.fullmatch("[a-z]{2,}", word) and wanted(rank, word)
    ]
    translated = [word for words in own_lists("nb-glossary").values() for word in words]
    translated += [gloss for language in LANGUAGES for gloss in deck_glosses(language).values()]
    return list(dict.fromkeys([*common, *own_words("en"), *translated, *own_lists("en-symbols")]))


def _associated(known: Collection[str]) -> list[str]:
    """The further words in the guesser's lists, but for inflections of known ones."""
    lists = own_lists("en-associations")
    words = dict.fromkeys(word for head, clues in lists.items() for word in (head, *clues))
    return [w for w in words if w not in known and (w in lists or lemma(w, "en") not in known)]


def _spelling(word: str, senses: list[Sense], names: Mapping[str, str]) -> str:
    """With capitals if the word is always a name."""
    spellings = [sense.spelling for sense in senses]
    spellings = spellings or [names.get(word) or simplemma.lemmatize(word, "en")]
    return spellings[0] if word not in spellings and spellings[0].lower() == word else word


def _models(sources: Sources, words: list[str], ingredients: Collection[str]) -> dict[str, Vectors]:
    models = {
        "mpnet": encode(MPNET, words, sources.cache),
        "spacy": spacy_vectors(sources.spacy_vocab, words),
    }
    return {
        name: unit(vectors - vectors.mean(0)) * vectors.any(1, keepdims=True)
        for name, vectors in models.items()
        if name in ingredients
    }


def _vectors(models: Mapping[str, Vectors]) -> Vectors:
    joined = np.hstack([math.sqrt(MIX[name]) * vectors for name, vectors in models.items()])
    variances, axes = np.linalg.eigh(joined.T @ joined)
    # The strongest axes tell more of frequency and register than of meaning, so they are damped.
    return unit(joined @ axes[:, -DIMENSIONS:] * variances[-DIMENSIONS:] ** -0.3)


def _definition_links(sources: Sources, words: list[str]) -> Links:
    """Links from the words in a definition to the word defined; rare ones count for more."""
    known = set(words)
    links: Links = defaultdict(float)
    for word in words:
        for sense in sources.wordnet.get(word, []):
            weight = (1 if sense.part_of_speech == "noun" else 0.6) / math.sqrt(sense.number)
            text = " ".join([sense.definition, *sense.related]).lower()
            for token in re.findall("[a-z]{3,}", text):
                for clue in ({token, lemma(token, "en")} - {word}) & known:
                    links[word, clue] = max(links[word, clue], weight)
    uses = Counter(clue for _, clue in links)
    telling = {
        clue: min(1, math.log(len(words) / n) / 6)
        for clue, n in uses.items()
        if zipf_frequency(clue, "en") < _GRAMMAR_ZIPF and n < len(words) / 25
    }
    both_ways: Links = defaultdict(float)
    for (word, clue), weight in sorted(links.items()):
        strength = DEFINITION_STRENGTH * weight * telling.get(clue, 0)
        # The definition of honey names the bee, so "honey" is some evidence for "bee" as well.
        for pair, share in (((word, clue), 1), ((clue, word), 0.5)):
            both_ways[pair] = max(both_ways[pair], share * strength)
    return {pair: strength for pair, strength in both_ways.items() if strength > FAINTEST_LINK}


def _everydayness(sources: Sources, words: list[str], vectors: Vectors) -> NDArray[np.float64]:
    """How everyday and concrete each word is, from general measures alone.

    The measures are weighed by a regression that tells our everyday words from the rest.
    """
    rated = [row for row, word in enumerate(words) if word in sources.perception]
    ratings = [sources.perception[words[row]] for row in rated]
    # Names and new words were never rated, so they borrow from words of like meaning.
    estimates = Ridge().fit(vectors[rated], ratings).predict(vectors)

    def measures(word: str, estimate: list[float]) -> list[float]:
        zipf = zipf_frequency(word, "en")
        felt = sources.perception.get(word, estimate)
        as_noun = noun_share(sources.wordnet.get(word, []))
        inflected = lemma(word, "en") != word
        return [zipf, (zipf - 4) ** 2, *felt, max(felt), len(word), as_noun, inflected]

    features = np.array(list(map(measures, words, estimates.tolist())))
    everyday = own_lists("en-everyday")
    model = LogisticRegression(max_iter=2000).fit(features, [word in everyday for word in words])
    return np.asarray(EVERYDAY_SCALE * model.predict_log_proba(features)[:, 1])


def english(sources: Sources, ingredients: Collection[str] = INGREDIENTS) -> Lexicon:
    core = _vocabulary(sources)
    associated = _associated(set(core))
    words = core + associated
    senses = {word: sources.wordnet.get(word, []) for word in words}
    models = _models(sources, words, ingredients)
    vectors = _vectors(models)
    everyday = own_lists("en-everyday") if "lists" in ingredients else {}
    for_clues = writers_lists("en") if "lists" in ingredients else {}
    associations = own_lists("en-associations") if "lists" in ingredients else {}
    names = own_names("en")
    links = _definition_links(sources, words) if "wordnet" in ingredients else {}
    offensive = sources.offensive("en") | sources.slurs
    rude = vectors[np.isin(words, list(sources.offensive("en")))]
    known = {*core, *(word for word in associated if _has_meaning(senses[word]))}
    inflections = {w for w in words if not senses[w] and w != lemma(w, "en") in known}
    return Lexicon(
        language="en",
        words=words,
        spellings={word: _spelling(word, senses[word], names) for word in words},
        vectors=vectors,
        evidence=english_evidence(
            sources,
            words,
            vectors=vectors,
            models=models,
            definitions=links,
            everyday=_everydayness(sources, words, vectors),
            ingredients=ingredients,
        ),
        answers={word for word in known - inflections if word.isalpha()} | for_clues.keys(),
        sayable=sayable("en", words, vectors, offensive, rude),
        well_known=known,
        links=with_lists(with_lists(links, everyday, "en"), associations, "en"),
        clue_lists={
            word: for_clues.get(word, []) + associations.get(word, [])
            for word in for_clues | associations
        },
    )
