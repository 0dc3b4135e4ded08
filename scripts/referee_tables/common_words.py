"""Each language's commonest headwords, by which a deck's language is told."""

from itertools import islice

import wordfreq
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from config.words import fold
from scripts.referee_tables.tables import Links, Pairs, links
from service.referee import word_languages

WORDS_A_LANGUAGE = 6000
WORDFREQ_CODES = {"hbs": "sh", "tl": "fil"}


def build() -> Links:
    return links(pair for language in sorted(word_languages()) for pair in _commonest(language))


def _commonest(language: str) -> Pairs:
    code = WORDFREQ_CODES.get(language, language)
    if code not in wordfreq.available_languages():
        return []
    headwords = set(map(fold, set(DefaultDictionaryFactory().get_dictionary(language).values())))
    ranked = (fold(word) for word in wordfreq.iter_wordlist(code) if len(word) > 2)
    found = islice(filter(headwords.__contains__, ranked), WORDS_A_LANGUAGE)
    return [(word, language) for word in found]
