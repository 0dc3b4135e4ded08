"""Whether a message is a clue or a guess, talk, or something to ask about."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from config.words import fold, tidy
from service.talk.clauses import (
    CORRECTING,
    FILLERS,
    GIVING_UP,
    LEADS,
    TALK,
    Clause,
    is_person,
    peeled,
    without_signature,
)
from service.talk.phrasebook import CAPITALISED, NEW, OLD, SENTENCE_WORD, Phrasebook, phrasebook
from service.talk.pointers import pointers
from service.talk.requests import QUESTIONS
from service.talk.tokens import (
    COMMA,
    MOST_TOKENS,
    QUESTION,
    SLASH,
    STOP,
    Token,
    keys_of,
    tokens_of,
    without_pictures,
)

Asked = Literal["clue", "guess"]
Kind = Literal["move", "unsure", "talk", "pass", "unknown", "too-many"]

_GIVES_UP = ("pass", "unknown")
_CHATTY = ("opinions", "particles")
_AFTER_AND = ("articles", "sounds", "fillers", "hedges")
_WITH_A_SIGN = re.compile(r"[+=]\w+|[^\s&]*&\S*")  # +47 and &c: the sign is part of the word
_LONGEST_PHRASE = 3  # more words in a row than this are a sentence, whatever they are


class Reading(NamedTuple):
    kind: Kind
    words: tuple[str, ...] = ()  # as the player spelled them, tidied
    corrects: bool = False  # it replaces what they last gave
    instead_of: str = ""  # the word that it replaces, if they named it
    is_inferred: bool = False  # picked out of a sentence, and good only for a question


def read(
    text: str,
    language: str,
    *,
    asked: Asked,
    most: int = 1,
    replaces: bool = False,
    words: str = "",
) -> Reading:
    """What a player means who was asked for a guess, or for up to `most` clues.

    `replaces` is for a clue that would push out another, and `words` the language of the words.
    """
    book = phrasebook(language, words)
    is_costly = replaces or asked == "guess"
    if text.isalpha() and not book.knows(key := book.key(text)):
        is_doubtful = is_costly and book.has(key, SENTENCE_WORD)
        return Reading("unsure" if is_doubtful else "move", (tidy(text),))
    tokens = tokens_of(text, book)
    if not tokens:
        return _symbol(tidy(text), asked)
    if len(tokens) > MOST_TOKENS:
        return Reading("talk")
    if len(tokens) == 1 and _WITH_A_SIGN.fullmatch(tidy(text)):
        return Reading("move", (tidy(text),))
    tokens = without_pictures(tokens)
    reader = _Reader(book, asked, most, replaces)
    unsigned = without_signature(tokens, book)
    if len(unsigned) == len(tokens) or (reading := reader.read(unsigned)).kind == "talk":
        reading = reader.read(tokens)
    is_settled = len(reading.words) == most if reading.kind == "move" else reading.kind in _GIVES_UP
    if is_settled or reader.is_a_request(tokens):
        return reading
    return _pointed_at(reader, unsigned, reading)


def _pointed_at(reader: "_Reader", tokens: list[Token], reading: Reading) -> Reading:
    """No list has every way to offer a word, but a message may point at it all the same."""
    for part, is_plain in pointers(tokens, reader.book, reader.most):
        if (inner := reader.read(part)).kind != "move":
            continue
        is_new = not set(inner.words) <= set(reading.words)
        if is_plain and reader.asked == "clue" and (is_new or reading.kind != "move"):
            return inner._replace(corrects=inner.corrects or reading.corrects)
        if reading.kind == "too-many" or (is_new and reading.kind != "move"):
            return Reading("unsure", inner.words, reading.corrects, is_inferred=True)
        break
    return reading


def _symbol(symbol: str, asked: Asked) -> Reading:
    if not symbol or " " in symbol:
        return Reading("talk")
    is_a_shrug = not symbol.strip("?!.…") and (asked == "guess" or symbol not in ("!", "."))
    is_a_smile = asked == "guess" and len(symbol) > 1
    return Reading("unsure" if is_a_shrug or is_a_smile else "move", (symbol,))


def _texts(tokens: Iterable[Token]) -> tuple[str, ...]:
    return tuple(token.text for token in tokens)


def _once(tokens: Iterable[Token]) -> list[Token]:
    """People say a word twice to be sure."""
    first: dict[str, Token] = {}
    for token in tokens:
        first.setdefault(fold(token.text), token)
    return list(first.values())


class _Reader(NamedTuple):
    book: Phrasebook
    asked: Asked
    most: int
    replaces: bool

    def read(self, tokens: list[Token]) -> Reading:
        keys = keys_of(tokens)
        if len(tokens) == 1:
            return self._alone(tokens[0])
        if self.is_a_request(tokens):
            return Reading("talk")  # "read aloud" is no two clues
        if len(set(keys)) == 1 and self._class(tokens[0]) == "opinions":
            return self._alone(tokens[0])
        if len(keys) == 4 and keys[::2] == ["1", "2"]:
            tokens = tokens[1::2]
            tokens[0].mark = COMMA
        if len(keys) > 2 and all(len(key) == 1 and key.isalpha() for key in keys):
            return Reading("unsure", ("".join(_texts(tokens)),))  # spelt out
        return self._by_template(tokens) or self._by_clauses(peeled(tokens, self.book))

    def is_a_request(self, tokens: list[Token]) -> bool:
        return self.book.requests.role(*keys_of(tokens)) in QUESTIONS

    def _is_of_a_sentence(self, token: Token) -> bool:
        return self.book.has(token.key, SENTENCE_WORD)

    def _class(self, token: Token) -> str:
        return self.book.classes.get(token.key, "")

    def _alone(self, token: Token) -> Reading:
        role, word_class = self.book.frames.role(token.key), self._class(token)
        if token.is_quoted or token.is_starred:
            return Reading("move", (token.text,), corrects=token.is_starred)
        if kind := self._giving_up({role}):
            return Reading(kind)
        is_doubtful = (
            role in TALK | {"hedges"}
            or (token.mark == QUESTION and (self.replaces or word_class == "grammar"))
            or (
                self.asked == "guess"
                and (word_class in ("opinions", "grammar") or token.is_picture)
            )
            or (self.replaces and (word_class in ("opinions", "people") or token.is_gesture))
            or (
                (self.replaces or self.asked == "guess" or token.mark == QUESTION)
                and self._is_of_a_sentence(token)
            )
        )
        return Reading("unsure" if is_doubtful else "move", (token.text,))

    def _giving_up(self, roles: set[str]) -> Kind | None:
        if self.asked == "guess":
            return "pass" if roles & {"shrugs", "passes"} else None
        return "unknown" if roles & {"shrugs", "unknowns"} else None

    def _by_template(self, tokens: list[Token]) -> Reading | None:
        """Sentences with a word in the middle: "change cat to dog", "what does elf mean?"."""
        frames = self.book.frames
        tokens = [token for token in tokens if frames.role(token.key) != "articles"]
        while tokens and frames.role(tokens[-1].key) in FILLERS:
            tokens.pop()
        keys, start = keys_of(tokens), 0
        while start < len(keys):
            frame, end = frames.at(keys, start)
            for role, template in self.book.templates:
                if len(template) == len(keys) - start and (
                    reading := self._fill(role, template, tokens[start:])
                ):
                    return reading
            if frame not in FILLERS | LEADS | {"waits"}:
                break
            start = end
        return None

    def _fill(self, role: str, template: list[str], tokens: list[Token]) -> Reading | None:
        slots, frames = {}, self.book.frames
        for part, token in zip(template, tokens, strict=True):
            if part in (NEW, OLD):
                slots[part] = token
            elif part != token.key:
                return None
        for token in slots.values():
            if self._class(token) == "grammar" or frames.role(token.key):
                return None
        opening, length = frames.at(keys_of(tokens), 0)
        if role == "swaps" and opening in TALK and (length > 1 or template[0] == NEW):
            return None  # "vet ikke, troll" swaps nothing
        is_chatty = any(self._class(token) in ("opinions", "topics") for token in slots.values())
        if role == "swaps" and any(map(self._is_of_a_sentence, slots.values())):
            return None  # nor does "hittar inte glasögonen"
        if role == "unknowns":
            return Reading("unknown" if self.asked == "clue" and not is_chatty else "talk")
        old = slots[OLD].text if OLD in slots else ""
        return Reading("unsure" if is_chatty else "move", (slots[NEW].text,), bool(old), old)

    def _by_clauses(self, clauses: list[Clause]) -> Reading:
        roles = {role for clause in clauses for role in clause.before | clause.after}
        offers = [clause for clause in clauses if clause.words and not self._is_talk(clause)]
        sentences = [clause for clause in clauses if clause.words and clause not in offers]
        if not offers:
            is_plain = all(self._is_chatty(clause.words) for clause in sentences)
            return Reading((is_plain and self._giving_up(roles)) or "talk")
        first = next(at for at, clause in enumerate(clauses) if clause is offers[0])
        last = next(at for at, clause in enumerate(clauses) if clause is offers[-1])
        if any(clause.before & CORRECTING for clause in clauses[first + 1 : last + 1]):
            # "Cat. No, wait, dog": only what follows the change of mind counts.
            return self._by_clauses(clauses[first + 1 :])
        corrects = any(clause.before & CORRECTING for clause in clauses[: first + 1]) or any(
            token.is_starred for clause in offers for token in clause.words
        )

        offers = self._without_asides(offers)
        is_mere_padding = all(map(self._is_padding, offers)) and bool(roles & TALK or sentences)
        if is_mere_padding and offers[-1].mark != QUESTION:  # "oh well", "cool, thanks"
            if sentences or roles & (TALK - {"sounds", "fillers"}):
                return Reading(self._giving_up(roles) or "talk")
            return Reading("unsure", (offers[-1].words[-1].text,))
        words = _once(token for clause in offers for token in self._listed(clause))
        has_choice = any(self._class(token) == "or" for each in offers for token in each.words[:-1])
        if self.asked == "guess" and len(words) == 2 and self.book.is_one_thing(keys_of(words)):
            return Reading("unsure", ("".join(_texts(words)),))  # a speaker chooses no spaces
        if len(words) > self.most:
            is_one_list = all(clause.mark in ("", COMMA) for clause in offers[:-1])
            if is_one_list and not has_choice:
                is_meant = not sentences and not roles & (GIVING_UP | {"remarks", "waits"})
                is_meant = is_meant or any(clause.is_led for clause in offers)
                return Reading("too-many", _texts(words), corrects) if is_meant else Reading("talk")
            return Reading("unsure", _texts(words[: self.most]), corrects)
        is_sure = not has_choice and all(self._is_sure(clause) for clause in offers)
        if not any(clause.is_led or clause.is_named for clause in offers):
            is_sure = is_sure and self._stands_out(offers, clauses, roles, sentences)
        return Reading("move" if is_sure else "unsure", _texts(words), corrects)

    def _listed(self, clause: Clause) -> list[Token]:
        """A clause's words without the "and" or "or" between them, and the article after that."""
        words = clause.words
        joints = {at for at in range(1, len(words) - 1) if self._class(words[at]) in ("and", "or")}
        if len(words) > 1 and self._class(words[0]) == "or":
            joints.add(0)
        for at in sorted(joints):
            while at + 2 < len(words) and self.book.frames.role(words[at + 1].key) in _AFTER_AND:
                joints.add(at := at + 1)
        return [token for at, token in enumerate(words) if at not in joints]

    def _is_chatty(self, words: list[Token]) -> bool:
        return all(self._class(token) or self.book.frames.role(token.key) for token in words)

    def _is_talk(self, clause: Clause) -> bool:
        words = _once(self._listed(clause))
        classes = [self._class(token) for token in words]
        if len(words) == 1:
            if clause.is_named:
                return False
            return classes[0] == "grammar" or self.book.frames.role(words[0].key) == "tails"
        keys = keys_of(clause.words)
        is_title = self.book.frames.role(*keys) == "titles"
        if is_title or (len(words) > 2 and self.book.is_one_thing(keys)):
            return False
        if "grammar" in classes or len(words) > _LONGEST_PHRASE:
            return True
        if len(words) <= self.most and (clause.is_named or len(words) < len(clause.words)):
            return False
        if len(words) > self.most and not clause.is_led:
            return clause.mark == QUESTION or any(each in _CHATTY for each in classes)
        return "topics" in classes and self._is_chatty(words)

    def _is_padding(self, clause: Clause) -> bool:
        is_bare = not (clause.is_led or clause.is_named or "articles" in clause.before)
        return is_bare and all(
            self._class(each) in ("opinions", "padding") for each in clause.words
        )

    def _without_asides(self, offers: list[Clause]) -> list[Clause]:
        """Drops "Well," and "- Sam" where they are words too many."""
        inner = offers[1:-1]
        others = [each for each in offers if each in inner or not self._is_padding(each)]
        if others and sum(len(self._listed(clause)) for clause in offers) > self.most:
            offers = others
        if sum(len(self._listed(clause)) for clause in offers) > self.most and len(offers) > 1:
            led = [clause for clause in offers if clause.is_led]
            if offers[-2].mark != COMMA and is_person(offers[-1].words[0], self.book):
                return offers[:-1]
            if led and is_person(offers[0].words[0], self.book) and not offers[0].is_led:
                return offers[1:]
        return offers

    def _is_sure(self, clause: Clause) -> bool:
        words = _once(self._listed(clause))
        if len(words) > 1 and self.book.is_one_thing(keys_of(clause.words)):
            return False
        if len(words) > 1 and len(words) == len(clause.words):
            is_plain = all(self.book.has(token.key, CAPITALISED) for token in words)  # Sand Meer
            if all(token.is_capitalised for token in words) and not is_plain:
                return False
            if self._is_chatty(words) and not clause.is_named:
                return False
        if clause.is_named:
            return True
        if any(self.book.frames.role(token.key) in TALK for token in words):
            return False
        is_offered = clause.is_led and self.asked == "clue"
        if not is_offered and any(map(self._is_of_a_sentence, words)):
            return False  # "luego sigo"
        has_a_number = any(token.key in self.book.numbers for token in words)
        if has_a_number and clause.mark == QUESTION and len(words) > 1 and not clause.is_led:
            return False  # "två stycken?"
        is_wrapped = bool(clause.before or clause.after)
        if is_wrapped and any(self._class(each) in _CHATTY for each in words):
            return False
        # "Thanks Ben" and "no signal" lack the comma of "no, saw".
        return clause.is_led or not clause.before & (TALK - {"sounds", "fillers"})

    def _stands_out(
        self, offers: list[Clause], clauses: list[Clause], roles: set[str], sentences: list[Clause]
    ) -> bool:
        """Whether a word that nothing leads up to is a move, for all the talk around it."""
        if "waits" in roles:
            return False  # "hold on, doorbell"
        if roles & {"greetings", "corrections"} and is_person(offers[-1].words[0], self.book):
            return False  # "sorry, Sam"
        if self._praises_someone(offers, clauses):
            return False
        if not (sentences or roles & (GIVING_UP | {"remarks"})):
            return True
        if any(clause.mark == QUESTION for clause in sentences):
            return False  # "Who's guessing? Ben?"
        if self.asked == "guess":  # a wrong one cannot be taken back
            return offers[-1].mark == QUESTION
        return not sentences or all(clause.mark in (STOP, SLASH) for clause in clauses[:-1])

    def _praises_someone(self, offers: list[Clause], clauses: list[Clause]) -> bool:
        """As in "Great, Grandma!", though "Grandma, knitting" may be two."""
        said = [token for clause in clauses for token in clause.words]
        is_chatty = any(clause.before or clause.after for clause in clauses) or any(
            self._class(token) == "opinions" for token in said
        )
        offered = (token for clause in offers for token in clause.words)
        return is_chatty and any(self._class(token) == "people" for token in offered)
