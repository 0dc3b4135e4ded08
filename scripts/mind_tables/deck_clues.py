"""The clues for the decks of the languages that are played through a glossary.

The English tables' clues serve these badly: they cover every sense of a gloss, and lean on English
phrases ("soap" and "opera"). So a deck's words have lists of their own.
"""

from marisa_trie import RecordTrie, Trie

from scripts.mind_tables.sources import deck_glosses, english_word, own_lists, own_translations
from workers.mind import guessing
from workers.mind.glossary import CLUE_RECORD, HINT_RECORD, form_of
from workers.mind.knowledge import clues_for
from workers.mind.tables import TELL_STEP, Tables

_FADE = 0.82  # how gladly a clue is given, against the one before it
_LOCAL_TELL = 0.05  # English cannot judge a local clue, so a list's are taken to tell alike


def _tell(english: Tables, gloss: str, sense: str) -> float:
    """The chance of guessing the gloss from the clue alone, as the English tables see it."""
    word, clue = english.row(gloss), english.row(english_word(sense))
    if word is None or clue is None:
        return _LOCAL_TELL
    for listed, _, tells in clues_for(english, word):
        if listed == clue:
            return tells
    chances = guessing.chances(english, {sense: [clue]})
    return float(chances[word]) if word < len(chances) else 0


def deck_clues(language: str, english: Tables) -> RecordTrie:
    local, by_gloss = own_lists(f"{language}-deck-clues"), own_lists("en-gloss-clues")
    ours = own_translations(language)
    records = []
    for word, gloss in deck_glosses(language).items():
        if word in local:
            tells = dict.fromkeys(local[word], _LOCAL_TELL)
        else:
            senses = (sense for sense in by_gloss.get(gloss, ()) if ours.get(sense, word) != word)
            tells = {ours[sense]: _tell(english, gloss, sense) for sense in senses}
        for rank, (clue, tell) in enumerate(tells.items()):
            records.append((f"{word} {clue}", (round(255 * _FADE**rank), round(tell / TELL_STEP))))
    return RecordTrie(CLUE_RECORD, records)


def hints(clues: RecordTrie, words: Trie) -> RecordTrie:
    pairs = map(str.split, clues.keys())
    return RecordTrie(HINT_RECORD, ((form_of(clue), (words[word],)) for word, clue in pairs))
