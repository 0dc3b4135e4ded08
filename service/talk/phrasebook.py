"""A language's `talk` folder, laid over the English one."""

import re
import sys
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from pathlib import Path

import marisa_trie
from fluent.syntax import FluentParser, ast

from config.languages import ENGLISH, FOLDERS
from config.words import fold

PHRASE, GIVEN_NAME, NAME, CAPITALISED = (
    "",
    "\tg",
    "\tn",
    "\tc",
)  # what follows a key in names.marisa
NEW, OLD = "NEW", "OLD"  # the slots of a template

_CHOICE = re.compile(r"\(([^()]*)\)(\??)")
_DOUBLED = re.compile(r"(.)\1+")
_DRAWN_OUT = re.compile(r"(.)\1\1+")
_LAUGH = re.compile(r"a?(?:h+[aei]+){2,}h*|(?:lo+)+l+|(?:ja){2,}")
_SKIN_TONES = dict.fromkeys(range(0x1F3FB, 0x1F400))


def key_of(word: str) -> str:
    """The form in which words are listed: "It's" and "its" are one."""
    if word.isascii() and word.isalnum():
        return word.lower()
    return fold(word).replace("'", "").translate(_SKIN_TONES) or word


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


class Phrases:
    """Phrases, each with the name of its list."""

    def __init__(self) -> None:
        self._roles: dict[str, str] = {}
        self._longest: dict[str, int] = {}  # by first word

    def add(self, words: list[str], role: str) -> None:
        # Interned, as every language's book holds the English phrases too.
        self._roles[sys.intern(" ".join(words))] = role
        self._longest[sys.intern(words[0])] = max(len(words), self._longest.get(words[0], 0))

    def discard(self, word: str) -> None:
        self._roles.pop(word, None)

    def role(self, *keys: str) -> str:
        return self._roles.get(" ".join(keys), "")

    def at(self, keys: Sequence[str], start: int) -> tuple[str, int]:
        """The longest phrase that starts here: its role and its end. No role if there is none."""
        for end in range(min(len(keys), start + self._longest.get(keys[start], 0)), start, -1):
            if role := self.role(*keys[start:end]):
                return role, end
        return "", start + 1


class Phrasebook:
    def __init__(self, folders: Sequence[Path]) -> None:
        self.frames, self.answers, self.picks, self.introductions = (Phrases() for _ in range(4))
        self.requests, self.rulings = Phrases(), Phrases()
        self.classes: dict[str, str] = {}
        self.templates: list[tuple[str, list[str]]] = []
        self.numbers: dict[str, tuple[str, int]] = {}
        self._tables = []
        for folder in folders:
            self._add(sections_in(folder / "lists.ftl"))
            if (path := folder / "names.marisa").exists():
                self._tables.append(marisa_trie.Trie().mmap(str(path)))

    def _add(self, file: dict[str, dict[str, str]]) -> None:
        def listed(section: str) -> Iterator[tuple[str, list[str]]]:
            for role, entries in file.get(section, {}).items():
                yield from ((role, words) for words in expand(entries))

        for _, (word,) in listed("not-english"):
            self.frames.discard(word)
            self.classes.pop(word, None)
        for section in ("frames", "answers", "picks", "introductions", "requests", "rulings"):
            for role, words in listed(section):
                getattr(self, section).add(words, role)
        self.classes |= {word: role for role, words in listed("classes") for word in words}
        self.templates += listed("templates")
        for role, entries in file.get("numbers", {}).items():
            for number, forms in enumerate(entries.split(","), 1):
                self.numbers |= {key_of(form): (role, number) for form in forms.split()}

    def key(self, word: str) -> str:
        """A word's key, with "waaait" as "wait" and any laugh as "haha"."""
        key = key_of(word)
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
