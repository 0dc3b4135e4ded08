"""A language's `talk` folder, laid over the English one."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, product
from pathlib import Path

import marisa_trie
from anyascii import anyascii
from fluent.syntax import FluentParser, ast

from config.languages import ENGLISH, FOLDERS
from config.words import fold, is_cyrillic

# What follows a key in names.marisa. A sentence word names no thing, quality or action by itself:
# it is an adverb, a pronoun, or a verb with a person.
PHRASE, GIVEN_NAME, NAME, CAPITALISED, SENTENCE_WORD = "", "\tg", "\tn", "\tc", "\ts"
NEW, OLD = "NEW", "OLD"  # the slots of a template

_Sections = dict[str, dict[tuple[str, ...], str]]
_OF_PHRASES = ("frames", "answers", "picks", "introductions", "requests", "rulings")
_CHOICE = re.compile(r"\(([^()]*)\)(\??)")
_DOUBLED = re.compile(r"(.)\1+")
_DRAWN_OUT = re.compile(r"(.)\1\1+")
_LAUGH = re.compile(r"a?(?:h+[aei]+){2,}h*|(?:lo+)+l+|(?:ja){2,}")
_ROMANISED = [  # merges the ways to write one Cyrillic letter
    (re.compile(ways), one)
    for ways, one in (("'", ""), ("s(?:hc|c)h", "sh"), ("kh|x|g", "h"), ("ts", "c"), ("[jy]", "i"))
]
_SKIN_TONES = dict.fromkeys(range(0x1F3FB, 0x1F400))


def key_of(word: str) -> str:
    """The form in which words are listed: "It's" and "its" are one."""
    if word.isascii() and word.isalnum():
        return word.lower()
    return fold(word).replace("'", "").translate(_SKIN_TONES) or word


def _in_latin_letters(key: str) -> str:
    key = anyascii(key)
    for ways, one in _ROMANISED:
        key = ways.sub(one, key)
    return _DOUBLED.sub(r"\1", key)


def sections_in(path: Path) -> dict[str, dict[str, str]]:
    """Each message of a Fluent file as its attributes, with its own value under ""."""
    terms: dict[str, str] = {}
    sections = {}

    def text(pattern: ast.Pattern | None) -> str:
        return "".join(
            each.value if isinstance(each, ast.TextElement) else terms[each.expression.id.name]  # type: ignore[union-attr]
            for each in (pattern.elements if pattern else ())
        )

    for entry in FluentParser(with_spans=False).parse(path.read_text(encoding="utf-8")).body:
        if isinstance(entry, ast.Junk):
            raise ValueError(f"{path} is not Fluent from here: {entry.content!r:.80}")
        if isinstance(entry, ast.Term):
            terms[entry.id.name] = text(entry.value)
        elif isinstance(entry, ast.Message):
            lists = {each.id.name: text(each.value) for each in entry.attributes}
            sections[entry.id.name] = {"": text(entry.value), **lists}
    return sections


def expand(entries: str) -> Iterator[list[str]]:
    """Every phrase of a list: "(i)? (give|gave) up, pass" holds five."""
    for entry in entries.split(","):
        pieces = _CHOICE.split(entry)
        choices = [[pieces[0]]]
        for choice, optional, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
            choices += [choice.split("|") + [""] * bool(optional), [after]]
        for chosen in product(*choices):
            if words := "".join(chosen).split():
                yield [word if word in (NEW, OLD) else key_of(word) for word in words]


def _joined(keys: Sequence[str]) -> str:
    return "\n".join(keys) + "\n"


class Phrases:
    """Phrases, each with the name of its list. In a trie, as a dict takes a megabyte a language."""

    def __init__(self, roles: Mapping[tuple[str, ...], str]) -> None:
        self._trie = marisa_trie.Trie(map(_joined, roles), num_tries=1)
        by_id = {self._trie[_joined(words)]: role for words, role in roles.items()}
        self._roles = [by_id[each] for each in range(len(by_id))]
        self._longest = max(map(len, roles), default=0)

    def role(self, *keys: str) -> str:
        found = self._trie.get(_joined(keys))
        return "" if found is None else self._roles[found]

    def at(self, keys: Sequence[str], start: int) -> tuple[str, int]:
        """The longest phrase that starts here: its role and its end. No role if there is none."""
        if found := self._trie.prefixes(_joined(keys[start : start + self._longest])):
            return self._roles[self._trie[found[-1]]], start + found[-1].count("\n")
        return "", start + 1


class Phrasebook:
    def __init__(self, folders: Sequence[Path]) -> None:
        self.classes: dict[str, str] = {}
        self.templates: list[tuple[str, list[str]]] = []
        self.numbers: dict[str, tuple[str, int]] = {}
        self.cues: set[str] = set()
        self._tables = []
        phrases: _Sections = {section: {} for section in _OF_PHRASES}
        for folder in folders:
            self._add(sections_in(folder / "lists.ftl"), phrases)
            if (path := folder / "names.marisa").exists():
                self._tables.append(marisa_trie.Trie().mmap(str(path)))
        self.frames, self.answers, self.picks, self.introductions, self.requests, self.rulings = (
            map(Phrases, phrases.values())
        )
        uses = Counter(chain(self.classes, self.numbers, *chain(*phrases.values())))
        # Where two come out the same, the one that more phrases hold wins.
        cyrillic = [word for word, _ in reversed(uses.most_common()) if is_cyrillic(word[0])]
        self._cyrillic = {_in_latin_letters(word): word for word in cyrillic}
        self._english = set(filter(str.isascii, uses)) if cyrillic else set()

    def _add(self, file: dict[str, dict[str, str]], phrases: _Sections) -> None:
        def listed(section: str) -> Iterator[tuple[str, list[str]]]:
            for role, entries in file.get(section, {}).items():
                yield from ((role, words) for words in expand(entries))

        for _, (word,) in listed("not-english"):
            phrases["frames"].pop((word,), None)
            self.classes.pop(word, None)
        for section, roles in phrases.items():
            roles |= {tuple(words): role for role, words in listed(section)}
        self.classes |= {word: role for role, words in listed("classes") for word in words}
        self.cues |= {word for _, (word,) in listed("cues")}
        self.templates += listed("templates")
        for role, entries in file.get("numbers", {}).items():
            for number, forms in enumerate(entries.split(","), 1):
                self.numbers |= {key_of(form): (role, number) for form in forms.split()}

    def key(self, word: str) -> str:
        """A word's key, with "waaait" as "wait", "spasibo" in Cyrillic and any laugh as "haha"."""
        key = key_of(word)
        if self._cyrillic and key.isascii() and key not in self._english:
            key = self._cyrillic.get(_in_latin_letters(key), key)
        if _LAUGH.fullmatch(key):
            return "haha"
        if not _DOUBLED.search(key):
            return key
        if self.frames.role(single := _DOUBLED.sub(r"\1", key)) == "sounds":
            return single
        if _DRAWN_OUT.search(key):
            for shorter in (_DRAWN_OUT.sub(r"\1", key), _DRAWN_OUT.sub(r"\1\1", key)):
                if self.knows(shorter) or self.answers.role(shorter):
                    return shorter
        return key

    def knows(self, key: str) -> bool:
        return key in self.classes or bool(self.frames.role(key))

    def has(self, key: str, kind: str) -> bool:
        return any(key + kind in table for table in self._tables)

    def is_glue(self, key: str) -> bool:
        """Whether it holds a sentence together, rather than names what the sentence is about."""
        return self.knows(key) or key in self.cues or self.has(key, SENTENCE_WORD)

    def is_one_thing(self, keys: Sequence[str]) -> bool:
        """Whether the words are a set phrase or a person's name."""
        return (
            self.has(" ".join(keys), PHRASE)
            or self.frames.role(*keys) == "titles"
            or (len(keys) == 2 and self.has(keys[0], GIVEN_NAME) and self.has(keys[1], NAME))
        )


def phrasebook(language: str, words: str = "") -> Phrasebook:
    """A table's language, and that of its words where it is another."""
    return _phrasebook(FOLDERS.get(language), FOLDERS.get(words) if words != language else None)


@lru_cache(maxsize=20)
def _phrasebook(own: Path | None, of_words: Path | None) -> Phrasebook:
    folders = dict.fromkeys(filter(None, (FOLDERS[ENGLISH], own, of_words)))
    return Phrasebook([each / "talk" for each in folders if (each / "talk/lists.ftl").exists()])
