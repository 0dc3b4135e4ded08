"""Tells names and foreign words from a language's own, by how much other languages use them."""

from collections import Counter
from collections.abc import Container

from scripts.referee_tables.tables import Links, Tables, halves, zipfs

ABROAD = ("en", "de", "nl", "fr", "es", "it", "pt", "pl", "sv", "nb")
NAME_GAP = 1.0  # a name is nearly this common in other languages; a misspelling stays at home
NAME_LANGUAGES = 3
FOREIGN_GAP = 1.5  # this many zipfs commoner in another language, a word belongs there
EVERYDAY_ZIPF = 4.5
LOAN_GAP = 0.5  # a noun, verb or adjective is at home if no rarer than this beside English
INFLECTED_ZIPF = 2.3  # a loan has settled when a form of it is this common (bagen)...
INFLECTED_GAP = 1.5  # ...and no rarer than this beside it
COMPOUNDS = 4  # or when it begins this many words (shoppingsenter)...
NOUN_ZIPF = 3.5  # ...that end in a noun this common


def mark(code: str, tables: Tables, english: Container[str] = ()) -> None:
    """`english` are the forms that are English to a reader, whatever the dictionary says."""
    home = zipfs(code)
    others = [zipfs(other) for other in ABROAD if other != code]
    for form, entry in tables.words.items():
        if entry.listed and not entry.is_obscure and form not in english:
            continue
        gaps = [other[form] - home.get(form, 0) for other in others if form in other]
        everywhere = len(gaps) >= len(others) - 1
        travels = everywhere and sum(gap > -NAME_GAP for gap in gaps) >= NAME_LANGUAGES
        tables.words[form] = entry._replace(
            is_foreign=form in english or max(gaps, default=0) >= FOREIGN_GAP,
            may_be_name=travels and not entry.is_word,
        )


def english_in(code: str, tables: Tables, parts: Links, meanings: Links, en: Tables) -> set[str]:
    """English words, but for those that live here too: defined, inflected or compounded."""
    words = {form for form, entry in tables.words.items() if entry.is_word}
    home, english = zipfs(code), zipfs("en")
    listed = {form for form, entry in en.words.items() if entry.listed}
    settled = {
        lemma
        for form in (words & home.keys()) - listed
        for lemma in tables.words[form].lemmas
        if home[form] >= max(INFLECTED_ZIPF, home.get(lemma, 0) - INFLECTED_GAP)
    }
    nouns = {word for word, its in parts.items() if "n" in its and home.get(word, 0) >= NOUN_ZIPF}
    compounded = Counter(
        left
        for word in words & home.keys()
        for left, right in halves(word, 3)
        if right in nouns and len(right) > 3
    )
    settled.update(left for left, count in compounded.items() if count >= COMPOUNDS)

    def is_at_home(form: str) -> bool:
        if form not in tables.words or not tables.words[form].listed:
            return False
        if form in meanings and (form in meanings[form] or home.get(form, 0) >= EVERYDAY_ZIPF):
            return True  # a loan (scooter), or an everyday word with a meaning of its own (do)
        is_content_word = not parts.get(form, set()).isdisjoint("nva")
        return form in words and (
            english.get(form, 0) - home.get(form, 0) < LOAN_GAP * is_content_word
            or not settled.isdisjoint((form, *en.words[form].lemmas))
        )

    return listed - set(filter(is_at_home, listed))
