"""What each form is a form of, and whether a reader would take it so."""

from collections import defaultdict

from scripts.referee_tables.recipe.dictionary import Dictionary
from scripts.referee_tables.recipe.grammar import Grammar
from scripts.referee_tables.recipe.senses import Link, Senses
from scripts.referee_tables.tables import Links

PLURAL_GAP = 1.0  # in zipfs; a noun's other forms are seldom this much rarer than itself


class Lemmas:
    def __init__(
        self, dictionary: Dictionary, grammar: Grammar, senses: Senses, headwords: set[str]
    ) -> None:
        self._grammar, self._senses, self._headwords = grammar, senses, headwords
        self._zipf, self._rarest = dictionary.zipf, min(dictionary.zipf.values())
        self._irregular = dictionary.irregular
        self._forms: Links = defaultdict(set)
        for form, lemmas in dictionary.lemmas.items():
            for lemma in lemmas - {form}:
                self._forms[lemma].add(form)
        self._listed = dict(dictionary.lemmas)
        for form, lemmas in grammar.lemmas.items():
            taken = {lemma for lemma in lemmas if self._reads_as(form, lemma)}
            self._listed[form] = taken.union(dictionary.lemmas.get(form, ()))

    def of(self, form: str) -> set[str]:
        lemmas = set(self._listed.get(form, ()))
        if form not in self._headwords:  # the verb behind a participle
            behind = (self._listed.get(e, ()) for e in lemmas if not self._is_a_thing(e))
            lemmas = lemmas.union(*behind)
        return lemmas - {form} - self.namesakes(form)

    def namesakes(self, form: str) -> set[str]:
        """Words that a headword could be a form of, as Reise could of Reis, or porta of porto."""
        senses = self._senses
        if form not in senses or form not in self._forms:
            return set()
        return {
            lemma
            for lemma in self._listed.get(form, ())
            if "v" not in senses.parts(lemma)
            and not self._is_plain_form(form, lemma)
            and (
                senses.link(form, lemma) is Link.NONE
                or (form[:-1] == lemma[:-1] and senses.parts(lemma) == {"n"} and self.is_noun(form))
            )
        }

    def stands_alone(self, form: str, lemmas: set[str]) -> bool:
        """Whether a reader takes it for itself: menta is the herb, and no form of mentire."""
        senses = self._senses
        if "n" in self.parts(form):
            return self.is_noun(form) or not any("n" in self.parts(each) for each in lemmas)
        return form in self._forms and all(senses.link(form, e) is Link.NONE for e in lemmas)

    def parts(self, word: str) -> set[str]:
        return self._senses.parts(word) or self._grammar.parts.get(word, set())

    def is_noun(self, form: str) -> bool:
        """With forms of its own: fiori has a sense, the suit of clubs, but is only a plural."""
        return form in self._forms and "n" in self._senses.parts(form)

    def _is_a_thing(self, form: str) -> bool:
        """A noun by either source."""
        return self.is_noun(form) or self._grammar.is_noun(form)

    def _reads_as(self, form: str, lemma: str) -> bool:
        """A word in its own right takes no far-fetched reading: livre is not "I deliver"."""
        if not (form in self._grammar.parts or self.is_noun(form)):
            return True
        return self._is_plain_form(form, lemma) or self._senses.link(form, lemma) is Link.FAMILY

    def _is_plain_form(self, form: str, lemma: str) -> bool:
        """A plural, participle or comparative is seen for one, unless a noun hides it."""
        pair = form, lemma
        if self._is_a_thing(form):
            return pair in self._grammar.plurals and self._is_mostly_plural(form, lemma)
        return any(
            pair in each for each in (self._grammar.plurals, self._grammar.grades, self._irregular)
        )

    def _is_mostly_plural(self, form: str, lemma: str) -> bool:
        """Swedish kor is far more often cows than a chancel, to judge by their other forms."""
        its_own = self._forms.get(form, set()) - self._forms.get(lemma, set()) - {lemma}
        its_own = {each for each in its_own if lemma not in self._grammar.lemmas.get(each, ())}
        use = max((self._zipf.get(each, self._rarest) for each in its_own), default=0)
        return min(self._zipf.get(form, 0), self._zipf.get(lemma, 0)) - use >= PLURAL_GAP
