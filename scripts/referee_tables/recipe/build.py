"""The recipe: a language's tables from its dictionary and its senses."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path

from scripts.referee_tables import apertium, numerals
from scripts.referee_tables.recipe import variants
from scripts.referee_tables.recipe.dictionary import Dictionary
from scripts.referee_tables.recipe.families import Families
from scripts.referee_tables.recipe.grammar import Grammar
from scripts.referee_tables.recipe.lemmas import Lemmas
from scripts.referee_tables.recipe.native import Espeak
from scripts.referee_tables.recipe.senses import Link, Senses
from scripts.referee_tables.recipe.sources import SOURCES
from scripts.referee_tables.strangers import ABROAD, FOREIGN_GAP, NAME_GAP, NAME_LANGUAGES
from scripts.referee_tables.tables import (
    Links,
    Pairs,
    Tables,
    folded,
    folded_zipfs,
    halves,
    links,
    merged,
    shared_sounds,
    zipfs,
)
from scripts.referee_tables.translations import in_english
from scripts.referee_tables.wordnet import WordNet
from service.referee.entry import Entry
from service.referee.languages import LANGUAGES, bare, rewrite
from service.referee.lexicon import EVERYDAY_ZIPF, KNOWN_ZIPF, PART_ZIPF

MOST_FORMS = 420_000  # which keeps a language's tables under 2.5 MB
FORM_GAP = 2.0  # a form that was never seen counts as this much rarer than its headword
USED_ZIPF = 2.3  # rarer words get no family, sound or meaning
UNSEEN_ZIPF = 0.5
SHORT_WORD = 6  # up to here a word is kept however rare, or it would pass for a typo
ENGLISH_GAP = 0.5  # this much commoner in English, a word with no meaning listed here is English
_LANGUAGE_SWITCH = re.compile(r"\(\w+\)")


def borrow(
    code: str, dictionary: Dictionary, synsets: Links, kin_synsets: Links, share: Path
) -> None:
    """Fills the gaps in frequencies and senses from the kin's translations and lookalikes."""
    source = SOURCES[code]
    assert source.kin
    had_senses = set(synsets)
    if source.kin_dictionary:
        used = dictionary.headwords & dictionary.zipf.keys()
        translated = apertium.translate(share, source.kin_dictionary, used - had_senses)
        synsets |= links(
            (word, key)
            for word, theirs in translated
            for key in kin_synsets.get(folded(theirs), ())
        )
    kin_zipf, rarest = folded_zipfs(source.kin), min(dictionary.zipf.values())
    known = (word for word, zipf in kin_zipf.items() if zipf >= USED_ZIPF)
    alike = links((rewrite(word, source.kin_spelling), word) for word in known)
    by_use = sorted(dictionary.headwords, key=lambda word: (dictionary.zipf.get(word, 0), word))
    commonest = {rewrite(word, source.kin_spelling): word for word in by_use}
    for word in by_use:
        spelling = rewrite(word, source.kin_spelling)
        if twins := alike.get(spelling):
            twin = max(twins, key=lambda twin: (twin == word, kin_zipf[twin], twin))
            dictionary.zipf.setdefault(word, min(rarest, kin_zipf[twin]))
            # Short ones are too often false friends, as is камін beside камінь.
            if len(word) > 4 and twin in kin_synsets and word in (twin, commonest[spelling]):
                synsets.setdefault(word, kin_synsets[twin])
    dictionary.borrowers = synsets.keys() - had_senses


class Recipe:
    def __init__(
        self,
        code: str,
        dictionary: Dictionary,
        grammar: Grammar,
        synsets: Links,
        glossary: Links,
        wordnet: WordNet,
        en: Tables,
    ) -> None:
        self._code, self._source, self._language = code, SOURCES[code], LANGUAGES[code]
        self._dictionary, self._zipf, self._en = dictionary, dictionary.zipf, en
        listed = dictionary.words | dictionary.names
        synsets = {w: keys for w, keys in synsets.items() if w in listed or w in self._zipf}
        self._meanings = merged(in_english(synsets, wordnet), glossary)
        self._senses = Senses(synsets, self._meanings, wordnet, en)
        self._headwords = dictionary.headwords | (synsets.keys() & dictionary.words)
        self._lemmas = Lemmas(dictionary, grammar, self._senses, self._headwords)
        self._grammar, self._synsets = grammar, synsets
        self._abroad = [zipfs(other) for other in ABROAD if other != code]
        self._is_compound = cache(self._splits)
        # A verb's infinitive may be rare while its other forms are not.
        self._use = {word: self._zipf.get(word, 0) for word in self._headwords}
        for form in self._zipf.keys() & dictionary.lemmas.keys() - self._headwords:
            if len(dictionary.lemmas[form]) == 1:
                [lemma] = dictionary.lemmas[form]
                self._use[lemma] = max(self._use.get(lemma, 0), self._zipf[form] - 1)

    def tables(self) -> Tables:
        used = {word for word, zipf in self._use.items() if zipf >= USED_ZIPF}
        used |= {w for w in self._dictionary.names if w in self._senses and w in self._zipf}
        kin = {
            word
            for word in used | self._headwords
            if word in self._meanings
            or (
                (word in used or self._dictionary.has_short_list) and self._is_only_a_headword(word)
            )
        }
        families = Families(kin, self._senses, cache(self._is_half))
        roots = links(families.kin | set(self._aspects(kin)))
        masculines = links(self._genders(used))
        words = {form: self._entry(form, masculines) for form in self._forms()}
        return Tables(
            words=words,
            sounds=shared_sounds(self._sounds(words)),
            variants=links(self._variants(used, roots)),
            masculines=masculines,
            roots=roots,
            meanings={
                word: found
                for word, found in self._meanings.items()
                if word in used or (word in words and words[word].zipf >= USED_ZIPF)
            },
            origins=links(
                families.maybe
                | {(form, noun) for form in kin for noun in self._lemmas.namesakes(form)}
            ),
        )

    def _aspects(self, headwords: set[str]) -> Pairs:
        """Делать and сделать. The wordnets often list only one of the two."""
        for word in headwords:
            for rule in self._source.aspects:
                partner = rewrite(word, (rule,))
                if partner != word and partner in headwords:
                    parts = self._lemmas.parts(word) | self._lemmas.parts(partner)
                    if parts <= {"v"} and self._senses.link(word, partner) is not Link.NONE:
                        yield word, partner

    def _variants(self, used: set[str], bases: Links) -> Pairs:
        """Borrowed senses will not do, since words borrow them by looking alike."""
        words = used & self._dictionary.words
        synsets = {
            w: self._synsets[w] for w in words & self._synsets.keys() - self._dictionary.borrowers
        }
        yield from numerals.cardinals(self._code)
        yield from variants.respelt(self._language, synsets, self._meanings)
        feminine = tuple(ending for ending, _ in self._source.feminines if len(ending) > 2)
        for short, long in variants.clipped(self._language, synsets, bases, words):
            if not long.endswith(feminine):
                yield short, long

    def _is_only_a_headword(self, word: str) -> bool:
        """Not a name as well, nor the form of some noun: Russell is no kin of Russ."""
        dictionary = self._dictionary
        is_listed_name = word in dictionary.names and word not in self._grammar.parts
        is_name = is_listed_name or self._travels(word)
        return not (
            is_name or any(map(self._lemmas.is_noun, dictionary.lemmas.get(word, set()) - {word}))
        )

    def _forms(self) -> list[str]:
        """The forms that a player is likeliest to type."""
        dictionary, zipf = self._dictionary, self._zipf
        rank = {form: its for form, its in zipf.items() if its >= KNOWN_ZIPF}
        rank |= dict.fromkeys(self._names_abroad(), KNOWN_ZIPF)
        for form in dictionary.words | dictionary.names:
            lemmas = dictionary.lemmas.get(form, ())
            inherited = max((self._use.get(lemma, 0) for lemma in lemmas), default=0) - FORM_GAP
            as_headword = KNOWN_ZIPF if len(form) <= SHORT_WORD else UNSEEN_ZIPF
            rank[form] = max(zipf.get(form, 0), inherited, as_headword * (form in self._headwords))
        return sorted(rank, key=lambda form: (-rank[form], len(form), form))[:MOST_FORMS]

    def _names_abroad(self) -> Iterator[str]:
        """Where wordfreq's list is short, it lacks the names that every other list has."""
        if self._dictionary.has_short_list:
            counts = Counter(
                word for other in self._abroad for word, z in other.items() if z >= KNOWN_ZIPF
            )
            yield from (word for word, count in counts.items() if count >= len(self._abroad) - 1)

    def _entry(self, form: str, masculines: Links) -> Entry:
        dictionary, zipf = self._dictionary, self._zipf.get(form, 0)
        is_word, has_sense = form in dictionary.words, form in self._meanings
        is_name = form in dictionary.names and not is_word
        lemmas = self._lemmas.of(form) - masculines.get(form, set())
        use = max(self._use.get(each, 0) for each in (form, *lemmas))
        is_obscure = is_word and not has_sense and (use < KNOWN_ZIPF or form in dictionary.disputed)
        travels = not is_word and self._travels(form)
        if travels and not (zipf or is_name):
            zipf = KNOWN_ZIPF
        return Entry(
            zipf=zipf,
            lemmas=tuple(lemmas),
            is_word=is_word,
            is_name=is_name,
            is_compound=is_word and any(map(self._is_compound, lemmas or (form,))),
            stands_alone=bool(lemmas) and self._lemmas.stands_alone(form, lemmas),
            is_obscure=is_obscure,
            is_foreign=(is_word or is_name) and self._is_foreign(form),
            may_be_name=travels,
        )

    def _gaps(self, form: str) -> list[float]:
        """How much commoner it is in each other language that has it."""
        return [other[form] - self._zipf.get(form, 0) for other in self._abroad if form in other]

    def _travels(self, form: str) -> bool:
        gaps = self._gaps(form)
        everywhere = len(gaps) >= len(self._abroad) - 1
        return everywhere and sum(gap > -NAME_GAP for gap in gaps) >= NAME_LANGUAGES

    def _is_foreign(self, form: str) -> bool:
        """A loan is at home when it has a meaning here, or its headword has."""
        lemmas = () if form in self._dictionary.disputed else self._dictionary.lemmas.get(form, ())
        if any(each in self._meanings for each in (form, *lemmas)):
            return False
        english = self._en.words.get(form)
        if english and english.is_word and english.zipf - self._zipf.get(form, 0) >= ENGLISH_GAP:
            return True
        return max(self._gaps(form), default=0) >= FOREIGN_GAP

    def _genders(self, used: set[str]) -> Pairs:
        senses = self._senses
        for word in used:
            for feminine, masculine in self._source.feminines:
                base = word.removesuffix(feminine) + masculine
                if word.endswith(feminine) and len(base) > 3 and senses.is_creature(base):
                    if word in senses:
                        is_hers = senses.is_creature(word) and senses.link(word, base).holds
                    else:
                        is_hers = len(feminine) > 1 and len(base) > 4
                    if is_hers:
                        yield word, base

    def _sounds(self, words: Mapping[str, Entry]) -> Pairs:
        espeak, unheard = Espeak(self._source.voice), re.compile(self._source.unheard)
        for form, entry in words.items():
            if entry.listed and entry.zipf >= KNOWN_ZIPF and len(form) > 1:
                spelt = self._dictionary.spelt.get(form, form)
                phonemes = _LANGUAGE_SWITCH.sub("", espeak.phonemes(spelt))
                sound = rewrite(phonemes, self._source.heard_alike)
                yield form, " ".join((sound, *unheard.findall(form)))
                if self._source.spelt_alike:  # espeak-ng guesses, and not always the same way
                    spelt = rewrite(spelt, self._source.in_loans if entry.is_foreign else ())
                    yield form, "spelt " + rewrite(spelt, self._source.spelt_alike)

    def _is_half(self, letters: str) -> bool:
        """Whether it is a word that a compound could end in, and not an affix."""
        language = self._language
        if not language.coins_compounds or letters in map(bare, language.suffixes):
            return False
        return any(letters.removeprefix(joint) in self._halves for joint in language.joints)

    @cached_property
    def _halves(self) -> set[str]:
        return {
            bare(word)
            for word, zipf in self._use.items()
            if word in self._meanings
            and word not in self._language.suffixes
            and (len(word) > 3 or (len(word) == 3 and self._lemmas.is_noun(word)))
            and zipf >= PART_ZIPF
        }

    def _splits(self, word: str) -> bool:
        def is_part(form: str) -> bool:
            return form in self._dictionary.words and self._zipf.get(form, 0) >= EVERYDAY_ZIPF

        return self._language.coins_compounds and any(
            right in self._headwords
            and is_part(right)
            and right not in self._language.suffixes
            and any(is_part(left.removesuffix(joint)) for joint in self._language.joints)
            for left, right in halves(word, 3)
        )
