"""Reads WordNet 3.0's database files."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SENSE_KEY_PARTS = dict(zip("12345", "nvara", strict=True))
ANIMAL_FILE, PERSON_FILE = CREATURE_FILES = ("05", "18")
MEMBER_OF = "#m"
LEADING_SHARE = 0.15  # of a word's tagged uses
NOUN_SHARE = 0.4


@dataclass
class Synset:
    lemmas: list[str]
    common: set[str]  # the lemmas that are not proper names
    definition: set[str]
    is_creature: bool
    links: list[tuple[str, str, str, int]]  # lemma, pointer symbol, target synset, its lemma
    groups: list[str] = field(default_factory=list)  # for a person, the synsets it is a member of
    is_animal: bool = False

    @property
    def names(self) -> set[str]:
        """Its one-word proper names."""
        return {lemma for lemma in self.lemmas if lemma not in self.common and lemma.isalpha()}


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: dict[str, Synset] = {}
        self.senses: dict[str, dict[str, list[str]]] = defaultdict(dict)  # commonest first
        self.irregular: list[tuple[str, str, str]] = []  # form, part of speech, lemma
        self._uses: dict[str, Counter[str]] = defaultdict(Counter)
        for part, name in PARTS.items():
            for line in _lines(folder / f"data.{name}"):
                self.synsets[f"{line[:8]}-{part}"] = _synset(line)
            for lemma, _, count, *rest in map(str.split, _lines(folder / f"index.{name}")):
                self.senses[lemma][part] = [f"{offset}-{part}" for offset in rest[-int(count) :]]
            for form, *lemmas in map(str.split, _lines(folder / f"{name}.exc")):
                self.irregular += [(form, part, lemma) for lemma in lemmas]
        self.senses = dict(self.senses)
        for key, number, uses in map(str.split, _lines(folder / "cntlist.rev")):
            lemma, _, kind = key.partition("%")
            senses = self.senses.get(lemma, {}).get(SENSE_KEY_PARTS[kind[0]], [])
            if int(number) <= len(senses):
                self._uses[lemma][senses[int(number) - 1]] = int(uses)

    def parts(self, word: str) -> set[str]:
        """Its parts of speech, as anything but a name."""
        return {
            part
            for part, senses in self.senses.get(word, {}).items()
            if any(word in self.synsets[sense].common for sense in senses)
        }

    def is_noun(self, word: str) -> bool:
        """Whether it is a noun often enough to be read as one."""
        uses = self._uses.get(word, Counter())
        as_noun = sum(count for sense, count in uses.items() if sense[-1] == "n")
        return "n" in self.parts(word) and as_noun >= NOUN_SHARE * uses.total()

    def related(self, sense: str) -> set[str]:
        """The senses that a word of this one is linked to."""
        return {target for _, _, target, _ in self.synsets[sense].links}

    def leading(self, word: str) -> set[str]:
        """The senses that come to mind: a shower is not one who shows."""
        by_part = self.senses.get(word, {}).values()
        common = [[s for s in senses if word in self.synsets[s].common] for senses in by_part]
        uses = self._uses.get(word, Counter())
        if not uses:
            return {sense for senses in common for sense in senses[:2]}
        often = {sense for sense, count in uses.items() if count >= LEADING_SHARE * uses.total()}
        return often | {senses[0] for senses in common if senses}

    def foremost(self, word: str) -> set[str]:
        """Its first sense in each part of speech."""
        return {senses[0] for senses in self.senses.get(word, {}).values()}

    def is_creature_first(self, word: str) -> bool:
        return any(self.synsets[sense].is_creature for sense in self.foremost(word))

    def is_animal_first(self, word: str) -> bool:
        return "n" in self.parts(word) and self.synsets[self.senses[word]["n"][0]].is_animal

    def is_creature(self, word: str) -> bool:
        return any(self.synsets[sense].is_creature for sense in self.leading(word))

    def recalls(self, word: str, base: str) -> bool:
        """Whether a foremost sense is linked to the base, shared with it or defined by it."""
        return any(
            base in synset.lemmas
            or any(each.startswith(base[:-1]) for each in synset.definition)
            or any(base in self.synsets[target].lemmas for _, _, target, _ in synset.links)
            for synset in map(self.synsets.__getitem__, self.foremost(word))
        )

    def defining_words(self, word: str) -> set[str]:
        return set().union(*(self.synsets[sense].definition for sense in self.leading(word)))


def _lines(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith(" ")]  # the licence is indented


def _synset(line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    written = [re.sub(r"\(.*", "", lemma) for lemma in fields[4:end:2]]
    lemmas = [lemma.lower() for lemma in written]
    links, groups = [], []
    for start in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
        symbol, offset, part, ends = fields[start : start + 4]
        source, target = int(ends[:2], 16), int(ends[2:], 16)
        if source:  # between two words, not between two meanings
            synset = f"{offset}-{part.replace('s', 'a')}"
            links.append((lemmas[source - 1], symbol, synset, target - 1))
        elif symbol == MEMBER_OF and fields[1] == PERSON_FILE:
            groups.append(f"{offset}-{part}")
    definition = set(re.findall("[a-z]+", gloss.partition('"')[0].lower()))
    common = {lemma for lemma in written if lemma.islower()}
    file = fields[1]
    return Synset(
        lemmas, common, definition, file in CREATURE_FILES, links, groups, file == ANIMAL_FILE
    )
