"""The glossaries, through which further languages are played with the English tables."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

import numpy as np
from marisa_trie import Trie
from numpy.typing import NDArray
from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from wordfreq import get_frequency_dict, top_n_list, zipf_frequency

from scripts.mind_tables.deck_clues import deck_clues, hints
from scripts.mind_tables.dictionaries import translations
from scripts.mind_tables.sources import (
    Sources,
    deck_glosses,
    english_word,
    own_lists,
    own_translations,
)
from workers.mind.glossary import NO_WORD, SHARE_STEP, Glossary, form_of
from workers.mind.tables import Tables

ALTERNATIVES = 3

_DECK_VOTES = 30.0  # a dictionary has at most one for a pair
_OWN_VOTES = 6
_RAREST_UNDERSTOOD = 2.0  # Zipf
_RAREST_SAID = 3.0
_LEAST_SHARE = 0.1
_PLAIN_MEANING = 0.25  # a word is said for a meaning only if this much of it means that
_MOST_FORMS = 75_000  # which keeps a language under a megabyte

Votes = dict[str, Counter[str]]  # a word -> the English words for it


def _own_votes(language: str) -> Votes:
    votes: Votes = defaultdict(Counter)
    for sense, word in own_translations(language).items():
        votes[word][english_word(sense)] = _OWN_VOTES
    for word, gloss in deck_glosses(language).items():
        votes[word].update({gloss: _DECK_VOTES})
    return votes


def _votes(sources: Sources, language: str, own: Votes) -> Votes:
    """All the votes for each word, under our own spelling of it or else the dictionaries'."""
    found: dict[str, Votes] = defaultdict(lambda: defaultdict(Counter))
    for word, english, vote in translations(sources, language):
        found[form_of(word)][word][english] += vote  # type: ignore[assignment]
    for word, votes in own.items():
        found[form_of(word)][word].update(votes)
    return {
        max(spellings, key=lambda word: (word in own, spellings[word].total())): sum(
            spellings.values(), Counter()
        )
        for form, spellings in found.items()
        if own.keys() & spellings or zipf_frequency(form, language) >= _RAREST_UNDERSTOOD
    }


def _shares(scores: Mapping[int, float]) -> dict[int, float]:
    """The few that matter, as shares of their sum."""
    best = sorted(scores, key=lambda key: (-scores[key], key))[:ALTERNATIVES]
    kept = [key for key in best if scores[key] >= _LEAST_SHARE * scores[best[0]]]
    return {key: scores[key] / sum(scores[other] for other in kept) for key in kept}


def _meanings(votes: Counter[str], english: Tables) -> dict[int, float]:
    """Of synonyms, the commonest counts most: the English tables know it best."""
    scores: dict[int, float] = defaultdict(float)
    for word, vote in votes.items():
        if (row := english.row(word)) is not None:
            scores[row] += vote * 1.6 ** min(zipf_frequency(word, "en"), 5)
    return _shares(scores)


def _unaccented(form: str) -> str:
    letters = unicodedata.normalize("NFD", form)
    return "".join(char for char in letters if not unicodedata.combining(char))


def _inflections(language: str, numbers: Mapping[str, int]) -> Iterator[tuple[str, int]]:
    """Further forms of the words, the commonest first. People leave accents out, too."""
    written = get_frequency_dict(language)
    found = {}
    for form, lemma in DefaultDictionaryFactory().get_dictionary(language).items():
        if form.casefold() in written and (number := numbers.get(form_of(lemma))) is not None:
            found[form_of(form)] = number
    found = {_unaccented(form): number for form, number in numbers.items()} | found
    for form in map(form_of, top_n_list(language, len(written))):
        if form in found:
            yield form, found[form]


def _padded(
    shares: Mapping[int, Mapping[int, float]], size: int
) -> tuple[NDArray[np.uint16], NDArray[np.uint8]]:
    keys = np.zeros((size, ALTERNATIVES), np.uint16)
    steps = np.zeros_like(keys, np.uint8)
    for at, each in shares.items():
        keys[at, : len(each)] = list(each)
        steps[at, : len(each)] = [round(share / SHARE_STEP) for share in each.values()]
    return keys, steps


def _checked_words(language: str, words: Trie, english: Tables) -> NDArray[np.uint16]:
    ours = own_translations(language)
    spelled = (english.word(row).lower() for row in range(len(english.words)))
    return np.array([words.get(ours.get(word, ""), NO_WORD) for word in spelled], np.uint16)


def glossary(sources: Sources, language: str, english: Tables) -> Glossary:
    own = _own_votes(language)
    votes = _votes(sources, language, own)
    meanings = {word: found for word in votes if (found := _meanings(votes[word], english))}
    words = Trie(meanings)

    offensive = set(map(form_of, sources.offensive(language)))
    # The public lists have innocent words too, such as the Italian for queen.
    unsayable = own_lists("unsayable")[language]
    vetted = {word for word in own if word.lower() not in unsayable}
    rude = sources.offensive("en") | sources.slurs
    said_in_english = {*range(len(english.priors)), *english.clue_rows[english.clue_weights > 0]}
    scores: dict[int, dict[int, float]] = defaultdict(dict)
    for word, shares in meanings.items():
        zipf = zipf_frequency(word, language)
        # One rude meaning is enough, since a dictionary does not say which is the usual one.
        decent = form_of(word) not in offensive and rude.isdisjoint(votes[word])
        if word in vetted or (decent and zipf >= _RAREST_SAID and len(word) > 2):
            for row, share in shares.items():
                if share >= _PLAIN_MEANING and row in said_in_english:
                    backing = votes[word].total() * share**2
                    scores[row][words[word]] = backing * 2.5 ** min(zipf, 5)
    renderings = {row: _shares(each) for row, each in scores.items()}

    numbers = {form_of(word): number for word, number in words.items()}
    for form, number in _inflections(language, dict(numbers)):
        if len(numbers) < _MOST_FORMS:
            numbers.setdefault(form, number)
    forms, clues = Trie(numbers), deck_clues(language, english)
    return Glossary(
        words,
        forms,
        clues,
        hints(clues, words),
        np.array([numbers[forms.restore_key(at)] for at in range(len(forms))], np.uint16),
        *_padded({words[word]: shares for word, shares in meanings.items()}, len(words)),
        *_padded(renderings, len(english.words)),
        _checked_words(language, words, english),
        np.isin(english.words, [word.encode() for word in own_lists("en-ambiguous")["en"]]),
    )
