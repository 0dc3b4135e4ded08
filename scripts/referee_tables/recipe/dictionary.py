"""What is a word, how common it is and what it is a form of: wordfreq, simplemma and hunspell."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from rapidfuzz.distance import Prefix
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from scripts.referee_tables.recipe.irregulars import IRREGULARS
from scripts.referee_tables.recipe.native import Hunspell
from scripts.referee_tables.recipe.sources import SOURCES
from scripts.referee_tables.tables import ONE_WORD, Links, folded, folded_zipfs
from service.referee.languages import rewrite

CHECKED_ZIPF = 2.5  # from here hunspell is asked too, for the lemmas that simplemma leaves out
SEEN_ZIPF = 1.5
SHORT_ENTRY = 8  # a rare word matters up to this length, where it can be taken for a typo
LONG_ENTRY = 12  # ...or to this, where wordfreq cannot tell which are rare
REGULAR = 15  # this many forms make a change of ending an inflection
MISFILED_GAP = 1.0
LONG_IRREGULAR = 5  # a shorter one ends other words by chance


@dataclass
class Dictionary:
    zipf: dict[str, float]
    words: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)
    headwords: set[str] = field(default_factory=set)
    lemmas: Links = field(default_factory=lambda: defaultdict(set))
    disputed: set[str] = field(default_factory=set)  # simplemma has it, hunspell does not
    borrowers: set[str] = field(default_factory=set)  # their senses are a related language's
    irregular: set[tuple[str, str]] = field(default_factory=set)  # those of our own lists
    spelt: dict[str, str] = field(default_factory=dict)  # what folding took: straße, ёж

    @cached_property
    def has_short_list(self) -> bool:
        """Whether wordfreq has only the commonest words, as for Danish."""
        return min(self.zipf.values()) > CHECKED_ZIPF


def read(code: str, folder: Path) -> Dictionary:
    source = SOURCES[code]
    found = Dictionary(zipf=dict(folded_zipfs(code)))
    longest = LONG_ENTRY if found.has_short_list else SHORT_ENTRY
    endings = _add_lemmas(found, code, longest)
    spellers = [Hunspell(folder, name) for name in source.hunspell]
    asked = {
        form
        for form, zipf in found.zipf.items()
        if zipf >= (CHECKED_ZIPF if form in found.words else SEEN_ZIPF)
    }
    entries = (folded(e) for speller in spellers for e in speller.entries() if len(e) <= longest)
    asked.update(entry for entry in entries if entry.isalpha() and entry not in found.words)
    for form in sorted(asked):
        spellings = {form, found.spelt.get(form, form)}
        if source.capitalises_nouns:
            spellings.add(form.replace("ss", "ß"))
        # With a capital it is accepted both as a name and as an ordinary word.
        readings = [
            speller.stems(word)
            for word in map(str.capitalize, spellings)
            for speller in spellers
            if speller.accepts(word)
        ]
        if not readings and form in found.words:
            found.disputed.add(form)
        is_misfiled = _is_misfiled(found, form)
        for stem in set().union(*readings):
            lemma = folded(stem)
            if not (stem.islower() or source.capitalises_nouns):
                found.names.add(form)
                continue
            found.words.add(form)
            if lemma == form and form not in found.lemmas:
                found.headwords.add(form)
            elif lemma in found.headwords and (
                change(form, lemma) in endings or (is_misfiled and form[0] == lemma[0])
            ):
                found.lemmas[form].add(lemma)
    _add_irregulars(found, code)
    _add_superlatives(found, code)
    return found


def _is_misfiled(found: Dictionary, form: str) -> bool:
    """Whether simplemma has it only under a word too rare to account for it."""
    if form in found.headwords or form not in found.lemmas:
        return False
    commonest = max(found.zipf.get(lemma, 0) for lemma in found.lemmas[form])
    return found.zipf.get(form, 0) - commonest >= MISFILED_GAP


def _add_superlatives(found: Dictionary, code: str) -> None:
    """Where they are the comparative with a prefix."""
    if rules := SOURCES[code].superlatives:
        for form in found.words & found.zipf.keys():
            if (comparative := rewrite(form, rules)) != form and comparative in found.words:
                found.lemmas[form] |= {comparative, *found.lemmas.get(comparative, ())}


def _add_irregulars(found: Dictionary, code: str) -> None:
    used = found.words & found.zipf.keys()
    for ending, its_lemma in IRREGULARS.get(code, ()):
        is_long = len(ending) >= LONG_IRREGULAR
        for form in (
            {form for form in used if form.endswith(ending)} if is_long else {ending} & used
        ):
            if (
                lemma := form.removesuffix(ending) + its_lemma
            ) in used and lemma in found.headwords:
                found.lemmas[form].add(lemma)
                found.irregular.add((form, lemma))


def _add_lemmas(found: Dictionary, code: str, longest_unseen: int) -> set[tuple[str, str]]:
    """Returns the changes of ending that inflect. Hunspell's affixes derive words as well."""
    nouns_too = SOURCES[code].capitalises_nouns
    changes: Counter[tuple[str, str]] = Counter()
    for written, its_lemma in DefaultDictionaryFactory().get_dictionary(code).items():
        form, lemma = folded(written), folded(its_lemma)
        is_seen = form in found.zipf
        if not (is_seen or lemma in found.zipf or len(lemma) <= longest_unseen):
            continue
        if not (ONE_WORD.fullmatch(form) and ONE_WORD.fullmatch(lemma)):
            continue
        is_word = its_lemma.islower() or nouns_too
        (found.words if is_word else found.names).update((form, lemma))
        if is_word:
            found.headwords.add(lemma)
        if form != lemma:
            found.lemmas[form].add(lemma)
            if is_seen and form[:2] == lemma[:2]:
                changes[change(form, lemma)] += 1
        if is_seen and form != written.lower():
            found.spelt[form] = written.lower()
    return {each for each, count in changes.items() if count >= REGULAR}


def change(form: str, lemma: str) -> tuple[str, str]:
    """The two endings in which they differ."""
    kept = Prefix.similarity(form, lemma)
    return form[kept:], lemma[kept:]
