"""The ways in which two words can be one, each as a test on what the tables say."""

import re

from rapidfuzz.distance import OSA

from service.referee.languages import bare
from service.referee.lexicon import KNOWN_ZIPF, Lexicon, Word
from service.referee.table import Table

OWN_WORD_GAP = 2.0  # this many zipfs rarer than its plain twin, rosé is a word of its own
HASTE_GAP = 1.5  # this much rarer than aniversário, aniversario is that word in haste
TYPO_GAP = 1.0  # a misspelling is at least ten times rarer than its word...
TYPO_ZIPF = 3.0  # ...and rarer than this, or it is more likely a name
NAME_GAP = 2.5  # this much rarer than the word, what other languages use too is still a typo
SHORT_WORD = 4  # up to here, nearly any string is one slip from some word
LONG_WORD = 8  # from here, two slips leave a word recognisable
LONGEST_GAP = 3  # in length, between a word and any misspelling of it
ATTEMPT_APART = 0.4  # the share of its letters or sounds that a poor speller gets wrong

_VOWELS = re.compile("[aeiouyæøåäöüаеиоуыэюяії]")
_NOT_LETTERS = re.compile(r"[^\w']+|[\d_]+")


def _frame(word: Word) -> str:
    """Its consonants as heard, which poor spellers keep better than vowels."""
    return _VOWELS.sub("", word.sketch).replace("C", "k")  # the ch of stomach


def _is_swap(right: str, wrong: str) -> bool:
    return OSA.distance(right, wrong, score_cutoff=1) == 1 and sorted(right) == sorted(wrong)


class Likeness:
    """Tests take the mystery word first. It is read as meant, a clue in every way it can be."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def spelling(self, word: Word, clue: Word) -> bool:
        if word.plain == clue.plain:
            return not self._marks_matter(word, clue)
        forms = (frozenset({each.plain, each.folded}) for each in (word, clue))
        return self._share(self._lexicon.variants, *forms)

    def unaccented(self, word: Word, typed: Word) -> bool:
        """Whether it is the word with its accents left off, though that may be another word."""
        return self._lexicon.language.accents_matter and typed.folded == bare(word.folded)

    def inflection(self, word: Word, clue: Word) -> bool:
        if self._share(self._lexicon.variants, word.meant, clue.lemmas):
            return True
        return self._lexicon.share_a_stem(word, clue)

    def gender(self, word: Word, clue: Word) -> bool:
        return self._share(self._lexicon.masculines, word.meant, clue.meant)

    def family(self, word: Word, clue: Word) -> bool:
        if self._is_coined_from(word, clue) or self._is_coined_from(clue, word):
            return True
        lexicon = self._lexicon
        if lexicon.language.joins_siblings:
            return self._share(lexicon.roots, word.meant, clue.meant)
        ours, theirs = lexicon.likeliest(word), lexicon.likeliest(clue)
        return bool(
            lexicon.linked(lexicon.roots, ours) & theirs
            or lexicon.linked(lexicon.roots, theirs) & ours
        )

    def homophone(self, word: Word, clue: Word) -> bool:
        return not word.sounds.isdisjoint(clue.sounds)

    def translation(self, word: Word, clue: Word) -> bool:
        entry = clue.entry
        if clue.folded.isalpha() and clue.folded != clue.plain:
            entry = self._lexicon.entry(clue.folded)  # Löwe is not the surname Lowe
        return (entry.is_foreign or not entry.listed) and self._means_it_abroad(word, clue)

    def _means_it_abroad(self, word: Word, clue: Word) -> bool:
        meanings = self._lexicon.foreign_meanings(clue)
        return any(m in meanings for lemma in word.meant for m in self._lexicon.meanings[lemma])

    def misspelling(self, word: Word, typo: Word) -> bool:
        may_be_name = typo.entry.may_be_name and word.entry.zipf - typo.entry.zipf < NAME_GAP
        return not may_be_name and self.mistyped(word, typo)

    def mistyped(self, word: Word, typo: Word) -> bool:
        """Whether it could be a misspelling, even though it could be a name as well."""
        if not (word.plain.isalpha() and typo.plain.isalpha()):
            return False
        is_rarer = word.entry.zipf - typo.entry.zipf >= OWN_WORD_GAP
        if typo.entry.listed:
            is_alike = word.sketch == typo.sketch or _is_swap(word.plain, typo.plain)
            is_rare_name = typo.entry.is_name and 0 < typo.entry.zipf < KNOWN_ZIPF
            return (typo.entry.is_obscure or is_rare_name) and is_rarer and is_alike
        if typo.plain[1:] == word.plain and (typo.entry.zipf or typo.folded != typo.plain):
            return False  # a T-shirt is no misspelt shirt
        if abs(len(word.sketch) - len(typo.sketch)) > LONGEST_GAP:
            return False
        if typo.entry.zipf and word.entry.zipf - typo.entry.zipf < TYPO_GAP:
            return False
        if shortened := self._lexicon.shortened(typo):
            return word.plain in shortened
        if word.sketch == typo.sketch or bare(word.plain) == bare(typo.plain):
            return len(word.plain) > 2
        if self._is_slip(word, typo):
            return typo.entry.zipf < TYPO_ZIPF or (is_rarer and len(word.plain) >= LONG_WORD)
        return self._is_attempt(word, typo)

    def faint(self, word: Word, clue: Word) -> bool:
        """Whether a real word might give it away: tired for TIRE, or fly for Norwegian FLUE."""
        lexicon = self._lexicon
        if any(clue.plain in lexicon.meanings[lemma] for lemma in word.meant - {clue.plain}):
            return word.plain not in lexicon.meanings[clue.plain]  # Sofa is as English as Couch
        is_near = OSA.distance(word.plain, clue.plain, score_cutoff=1) == 1
        if lexicon.language.is_cyrillic and is_near and self._means_it_abroad(word, clue):
            return True  # лебедь is in the Ukrainian dictionary, and Russian for ЛЕБІДЬ
        ours, theirs = (
            lexicon.linked(lexicon.origins, each.meant) | lexicon.linked(lexicon.roots, each.meant)
            for each in (word, clue)
        )
        return not ours.isdisjoint(theirs)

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

    def _is_attempt(self, word: Word, typo: Word) -> bool:
        """Whether a string that nobody uses is a poor speller's try at the word: choklit."""
        right, wrong = word.plain, typo.plain
        if len(right) <= SHORT_WORD or len(wrong) <= SHORT_WORD or typo.entry.zipf >= KNOWN_ZIPF:
            return False
        pairs = ((right, wrong), (word.sketch, typo.sketch))
        apart = min(OSA.normalized_distance(*pair) for pair in pairs)
        starts_alike = any(a[0] == b[0] for a, b in pairs)
        if not starts_alike and sorted(right) != sorted(wrong):
            return False
        if apart > ATTEMPT_APART and not (apart <= 0.5 and _frame(word) == _frame(typo)):
            return False
        lexicon = self._lexicon
        return not (
            lexicon.knows(typo)
            or self.compound(word, typo)
            or lexicon.is_slip_of_another(typo, word)
        )

    def _is_coined_from(self, base: Word, coinage: Word) -> bool:
        if coinage.entry.listed or coinage.entry.zipf >= TYPO_ZIPF or len(base.plain) < 3:
            return False
        suffix = coinage.plain.removeprefix(base.plain)
        return suffix != coinage.plain and suffix in self._lexicon.language.suffixes

    def _marks_matter(self, a: Word, b: Word) -> bool:
        """Whether an apostrophe or an accent makes another word: she'll and shell."""
        if self._lexicon.language.accents_matter and (a.folded + b.folded).isalpha():
            return self._holds_its_own(a, b) and self._holds_its_own(b, a)
        simple, marked = (a, b) if a.folded == a.plain else (b, a)
        entry = self._lexicon.entry(marked.folded)
        if simple.folded != simple.plain or not (entry.is_word and simple.entry.is_word):
            return False
        if "'" in marked.folded:
            return True
        return marked.folded.isalpha() and simple.entry.zipf - entry.zipf >= OWN_WORD_GAP

    def _holds_its_own(self, word: Word, twin: Word) -> bool:
        """Spanish papa is a word beside papá, while numero, "I number", is a hasty número."""
        entry = self._lexicon.entry(word.folded)
        if not entry.is_word or entry.is_obscure:
            return False
        is_headword = entry.stands_alone or not entry.lemmas
        gap = twin.entry.zipf - entry.zipf
        return word.folded != word.plain or gap <= 0 or (is_headword and gap < HASTE_GAP)

    @staticmethod
    def _is_slip(word: Word, typo: Word) -> bool:
        """Whether fingers or ears could have made one of the other."""
        right, wrong = word.plain, typo.plain
        slips = OSA.distance(right, wrong, score_cutoff=3)
        if len(right) < SHORT_WORD:
            return len(right) > 2 and _is_swap(right, wrong)
        if slips == 1:
            return len(right) > SHORT_WORD or right[0] == wrong[0] or right[:2] == wrong[1::-1]
        if word.sketch[0] != typo.sketch[0]:
            return False
        if slips == 2 and (len(right) >= LONG_WORD or sorted(right) == sorted(wrong)):
            return True
        return len(right) > SHORT_WORD + 1 and OSA.distance(word.sketch, typo.sketch) == 1
