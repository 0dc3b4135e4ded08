"""One language's tables, and all that they say about a word."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from service.referee.entry import Entry
from service.referee.languages import LANGUAGES, bare
from service.referee.stems import same_stem
from service.referee.table import TABLES, Table
from service.referee.typing_habits import IN_LATIN_LETTERS, WITHOUT_ACCENTS, spellings

REMEMBERED_WORDS = 128  # a language: a few rounds' worth, at over 1 KB each
KNOWN_ZIPF = 2.0  # used this often, an unlisted word is a name or slang rather than an invention
PART_ZIPF = 2.5  # a rarer word inside a longer one is a coincidence
EVERYDAY_ZIPF = 3.0
SHORTEST_PART = 3

_DRAWN_OUT = re.compile(r"(.)\1{2,}")
_ECHO = re.compile(r"(.{2,}?)\1+")


@dataclass(frozen=True, slots=True)
class Word:
    folded: str
    plain: str
    sketch: str
    entry: Entry
    lemmas: frozenset[str]  # every headword it may be a form of, itself included
    meant: frozenset[str]  # those that a reader thinks of when the word stands by itself
    sounds: frozenset[str]


@cache
def _foreign_words() -> Table:
    """One mapping for all languages, since each would count again as resident memory."""
    return Table(TABLES / "foreign.marisa")


class Lexicon:
    def __init__(self, code: str) -> None:
        self._code, self.language = code, LANGUAGES[code]
        folder = TABLES / code
        self._words = Table(folder / "words.marisa")
        self._sounds = Table(folder / "sounds.marisa")
        self.variants = Table(folder / "variants.marisa")
        self.masculines = Table(folder / "masculines.marisa")
        self.roots = Table(folder / "roots.marisa")
        self.origins = Table(folder / "origins.marisa")
        self.meanings = Table(folder / "meanings.marisa")
        self._foreign = _foreign_words()
        self.word = lru_cache(REMEMBERED_WORDS)(self._look_up)
        self.linked = lru_cache(REMEMBERED_WORDS)(self._linked)

    def entry(self, form: str) -> Entry:
        packed = self._words[form]
        return Entry.unpack(form, packed[0]) if packed else Entry()

    def foreign_meanings(self, word: Word) -> list[str]:
        """What the word means in other languages, in English."""
        return self._foreign[bare(word.folded)]

    def knows(self, word: Word) -> bool:
        if sum(char.isalpha() for char in word.plain) < 2:
            return True
        if any(char.isdigit() for char in word.plain) or self._is_familiar(word.entry):
            return True
        parts = re.split("[- ]", word.folded.removesuffix("'s"))
        if parts != [word.plain] and all(self._is_familiar(self.entry(part)) for part in parts):
            return True
        if self.is_noise(word) or self.as_meant(word) is not word:
            return True
        return self.language.coins_compounds and any(
            self.is_part(word.plain[cut:]) and self.is_first_part(word.plain[:cut])
            for cut in range(SHORTEST_PART, len(word.plain) - SHORTEST_PART + 1)
        )

    def as_meant(self, word: Word) -> Word:
        """Sliwki is a word only as śliwki, and azbuka only in Cyrillic. Else the word itself."""
        if word.entry.listed or not self.language.accents_matter:
            return word
        habit = IN_LATIN_LETTERS if self.language.is_cyrillic else WITHOUT_ACCENTS
        written = spellings(word.folded, habit, self._words.goes_on_from)
        forms = [form for form in written if self.entry(form).is_word]
        return self.word(max(forms, key=lambda form: self.entry(form).zipf)) if forms else word

    def likeliest(self, word: Word) -> frozenset[str]:
        """The word as written, and the commonest of the headwords that it is a form of."""
        written = word.meant & {word.folded, word.plain}
        others = sorted(word.meant - written, key=lambda lemma: (self.entry(lemma).zipf, lemma))
        return written.union(others[-1:])

    def share_a_stem(self, a: Word, b: Word) -> bool:
        """Asked only of a form too rare for the tables, since a stemmer joins strangers too."""
        if self.language.endings or (self._is_familiar(a.entry) and self._is_familiar(b.entry)):
            return False
        return same_stem(self._code, a.folded, b.folded)

    def is_noise(self, word: Word) -> bool:
        """Whether it is written as sounds are: grrrr, nomnom."""
        return bool(_DRAWN_OUT.search(word.plain) or _ECHO.fullmatch(word.plain))

    def shortened(self, word: Word) -> set[str]:
        """The listed words that a drawn-out one may stand for: moo for moooo."""
        forms = {_DRAWN_OUT.sub(letters, word.plain) for letters in (r"\1", r"\1\1")}
        return {form for form in forms - {word.plain} if self.entry(form).is_word}

    def is_slip_of_another(self, typo: Word, word: Word) -> bool:
        """Whether one slip makes it of some everyday word that is not a form of `word`."""
        text, letters = typo.plain, {*self.language.alphabet, *self.language.own_letters.values()}
        near = set()
        for at in range(len(text) + 1):
            before, after = text[:at], text[at:]
            near |= {before + after[1:], before + after[1::-1] + after[2:]}
            near |= {before + letter + rest for letter in letters for rest in (after, after[1:])}
        return any(
            entry.listed and entry.zipf >= EVERYDAY_ZIPF and word.lemmas.isdisjoint(entry.lemmas)
            for entry in map(self.entry, filter(self._words.__contains__, near))
        )

    def is_part(self, form: str) -> bool:
        """Whether it could be half of a compound."""
        entry = self.entry(form)
        return len(form) >= SHORTEST_PART and entry.is_word and entry.zipf >= PART_ZIPF

    def is_first_part(self, form: str) -> bool:
        return any(map(self.is_part, {form.removesuffix(joint) for joint in self.language.joints}))

    @staticmethod
    def _is_familiar(entry: Entry) -> bool:
        return entry.listed or entry.zipf >= KNOWN_ZIPF

    @staticmethod
    def _linked(table: Table, lemmas: Iterable[str]) -> frozenset[str]:
        """The lemmas together with all that a table lists for them."""
        return frozenset(lemmas).union(*(table[lemma] for lemma in lemmas))

    def _look_up(self, folded: str) -> Word:
        plain = self.language.plain(folded)
        entry = self.entry(folded)
        form = folded
        if plain != folded and not entry.listed:
            form, entry = plain, self.entry(plain)
        lemmas = {form, *entry.lemmas}
        if not entry.listed:
            stems = (plain.removesuffix(ending) for ending in self.language.endings)
            lemmas.update(
                stem for stem in stems if stem != plain and self._may_inflect_freely(stem)
            )
        if folded.endswith("'s"):
            lemmas.add(folded.removesuffix("'s"))
        return Word(
            folded=folded,
            plain=plain,
            sketch=self.language.sketch(plain),
            entry=entry,
            lemmas=frozenset(lemmas),
            meant=frozenset({form} if entry.stands_alone else lemmas),
            sounds=frozenset(self._sounds[form]),
        )

    def _may_inflect_freely(self, stem: str) -> bool:
        """A dictionary word's forms are all in the table; a name's or a coinage's are not."""
        return len(stem) > SHORTEST_PART and not self.entry(stem).is_word
