"""The ways in which two words can be one, each as a test on what the tables say."""

import re

from rapidfuzz.distance import OSA

from service.referee.lexicon import Lexicon, Word
from service.referee.table import Table

OWN_WORD_GAP = 2.0  # this many zipfs rarer than its plain twin, rosé is a word of its own
TYPO_GAP = 1.0  # a misspelling is at least ten times rarer than its word...
TYPO_ZIPF = 3.0  # ...and rarer than this, or it is more likely a name
SHORT_WORD = 4  # up to here, nearly any string is one slip from some word
LONG_WORD = 8  # from here, two slips leave a word recognisable

_NOT_LETTERS = re.compile(r"[^\w']+|[\d_]+")


class Likeness:
    """Tests take the mystery word first. It is read as meant, a clue in every way it can be."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def spelling(self, word: Word, clue: Word) -> bool:
        if word.plain == clue.plain:
            return not self._marks_matter(word, clue)
        forms = (frozenset({each.plain}) for each in (word, clue))
        return self._share(self._lexicon.variants, *forms)

    def inflection(self, word: Word, clue: Word) -> bool:
        return self._share(self._lexicon.variants, word.meant, clue.lemmas)

    def gender(self, word: Word, clue: Word) -> bool:
        return self._share(self._lexicon.masculines, word.meant, clue.meant)

    def family(self, word: Word, clue: Word) -> bool:
        if self._is_coined_from(word, clue) or self._is_coined_from(clue, word):
            return True
        return self._share(self._lexicon.roots, word.meant, clue.meant)

    def homophone(self, word: Word, clue: Word) -> bool:
        return not word.sounds.isdisjoint(clue.sounds)

    def translation(self, word: Word, clue: Word) -> bool:
        if clue.entry.listed:
            return False
        meanings = self._lexicon.foreign_meanings(clue)
        return any(m in meanings for lemma in word.meant for m in self._lexicon.meanings[lemma])

    def misspelling(self, word: Word, typo: Word) -> bool:
        if typo.entry.listed or not (word.plain.isalpha() and typo.plain.isalpha()):
            return False
        if typo.plain[1:] == word.plain and (typo.entry.zipf or typo.folded != typo.plain):
            return False  # a T-shirt is no misspelt shirt
        if abs(len(word.sketch) - len(typo.sketch)) > 2:
            return False
        if typo.entry.zipf and word.entry.zipf - typo.entry.zipf < TYPO_GAP:
            return False
        if shortened := self._lexicon.shortened(typo):
            return word.plain in shortened
        if word.sketch == typo.sketch:
            return len(word.plain) > 2
        return typo.entry.zipf < TYPO_ZIPF and self._is_slip(word, typo)

    def compound(self, part: Word, whole: Word) -> bool:
        """Whether `whole` is `part` joined to another word."""
        lexicon = self._lexicon
        pieces = _NOT_LETTERS.split(whole.folded)
        if len(pieces) > 1 and not part.meant.isdisjoint(pieces):
            return True
        if whole.entry.listed and not whole.entry.is_compound:
            return False  # carpet holds no car
        return any(
            (form.startswith(lemma + joint) and lexicon.is_part(form[len(lemma + joint) :]))
            or (form.endswith(lemma) and lexicon.is_first_part(form[: -len(lemma)]))
            for form in whole.lemmas
            for lemma in part.meant
            if len(lemma) > 1 and lemma in form
            for joint in lexicon.language.joints
        )

    def _share(self, table: Table, ours: frozenset[str], theirs: frozenset[str]) -> bool:
        linked = self._lexicon.linked
        return not linked(table, ours).isdisjoint(linked(table, theirs))

    def _is_coined_from(self, base: Word, coinage: Word) -> bool:
        if coinage.entry.listed or coinage.entry.zipf >= TYPO_ZIPF or len(base.plain) < 3:
            return False
        suffix = coinage.plain.removeprefix(base.plain)
        return suffix != coinage.plain and suffix in self._lexicon.language.suffixes

    def _marks_matter(self, a: Word, b: Word) -> bool:
        """Whether an apostrophe or an accent makes another word: she'll and shell."""
        bare, marked = (a, b) if a.folded == a.plain else (b, a)
        entry = self._lexicon.entry(marked.folded)
        if bare.folded != bare.plain or not (entry.is_word and bare.entry.is_word):
            return False
        if "'" in marked.folded:
            return True
        return marked.folded.isalpha() and bare.entry.zipf - entry.zipf >= OWN_WORD_GAP

    @staticmethod
    def _is_slip(word: Word, typo: Word) -> bool:
        """Whether fingers or ears could have made one of the other."""
        right, wrong = word.plain, typo.plain
        slips = OSA.distance(right, wrong, score_cutoff=3)
        if len(right) < SHORT_WORD:
            return len(right) > 2 and slips == 1 and sorted(right) == sorted(wrong)
        if slips == 1:
            return len(right) > SHORT_WORD or right[0] == wrong[0] or right[:2] == wrong[1::-1]
        if word.sketch[0] != typo.sketch[0]:
            return False
        if slips == 2 and (len(right) >= LONG_WORD or sorted(right) == sorted(wrong)):
            return True
        return len(right) > SHORT_WORD + 1 and OSA.distance(word.sketch, typo.sketch) == 1
