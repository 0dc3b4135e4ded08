"""Answers to our other questions: yes or no, which number, and what name."""

from collections.abc import Iterator

from service.talk.clauses import FILLERS, LEADS, TALK, without_signature
from service.talk.phrasebook import GIVEN_NAME, Phrasebook, Phrases, phrasebook
from service.talk.tokens import (
    MOST_TOKENS,
    QUESTION,
    Token,
    clauses_of,
    keys_of,
    tokens_of,
    without_pictures,
)

_LONGEST_NAME = 4
_MOST_DIGITS = 3
_SMALL = ("grammar", "and")  # the words of a name that take no capital


def spans(tokens: list[Token], own: Phrases, book: Phrasebook) -> Iterator[tuple[str, list[Token]]]:
    """Each phrase with its role, by a question's own lists or else the common ones."""
    for clause in clauses_of(tokens):
        keys, start = keys_of(clause), 0
        while start < len(keys):
            found = own.at(keys, start), book.frames.at(keys, start)
            role, end = max(found, key=lambda each: (each[1], bool(each[0])))
            yield role, clause[start:end]
            start = end


def is_padding(role: str, span: list[Token], book: Phrasebook) -> bool:
    return role in FILLERS or book.classes.get(span[0].key) in ("padding", "people")


def is_a_filler(word: str, language: str) -> bool:
    """Such as "please"."""
    book = phrasebook(language)
    return book.frames.role(book.key(word.strip(".,!"))) in FILLERS


def is_a_remark(text: str, language: str) -> bool:
    """Such as "guess what", whatever else its words could mean."""
    book = phrasebook(language)
    return book.frames.role(*keys_of(tokens_of(text, book))) == "remarks"


def yes_or_no(text: str, language: str, *, firmly: bool = False) -> bool | None:
    """None if it is neither, is both, or holds another word. "OK" and 👍 are not a firm yes."""
    book = phrasebook(language)
    tokens = tokens_of(text, book)
    if len(tokens) > MOST_TOKENS or (tokens and tokens[-1].mark == QUESTION):
        return None
    said = set()
    for role, span in spans(without_signature(tokens, book), book.answers, book):
        if span[0].is_picture:
            role = book.answers.role(span[0].key[0])  # 👍👍
            said.add("mild-yes" if role == "yes" and firmly else role)
        elif role in ("yes", "no", "mild-yes"):
            said.add(role)
        elif not (role == "neither" or is_padding(role, span, book)):
            return None
    if "no" in said:
        return None if "yes" in said else False
    return True if "yes" in said or ("mild-yes" in said and not firmly) else None


def number_in(text: str, language: str) -> int | None:
    """The one number that is chosen. None for "one sec", and for "2 or 3"."""
    book = phrasebook(language)
    tokens = tokens_of(text.replace("\ufe0f", "").replace("\u20e3", "").replace("🔟", "10"), book)
    if len(tokens) > MOST_TOKENS:
        return None
    tokens = without_signature(without_pictures(tokens), book)
    found: list[tuple[str, int]] = []
    for role, phrase in spans(tokens, book.picks, book):
        names_a_number = role == "naming" and phrase[-1].key.isdecimal()  # "clue 2"
        span = phrase[-1:] if names_a_number else phrase
        key = span[0].key.lstrip("#")
        if len(span) == 1 and key.isdecimal() and len(key) <= _MOST_DIGITS:
            found.append(("cardinal", int(key)))
        elif len(span) == 1 and key in book.numbers:
            found.append(book.numbers[key])
        elif key and not (role in LEADS | {"picks", "articles"} or is_padding(role, span, book)):
            return None
    if any(kind == "ordinal" for kind, _ in found):  # "the third one"
        found = [each for each in found if each != ("cardinal", 1)]
    if any(kind != "misheard" for kind, _ in found):  # "three for me"
        found = [each for each in found if each[0] != "misheard"]
    numbers = {number for _, number in found}
    return numbers.pop() if len(numbers) == 1 else None


def without_introduction(text: str, language: str) -> str:
    """Only "it is" and the like are cut, and the rest is kept as it was typed."""
    book, words = phrasebook(language), text.split()
    keys = [book.key(word) for word in words[:MOST_TOKENS]]
    role, end = book.introductions.at(keys, 0) if keys else ("", 0)
    return " ".join(words[end:]) if role == "openings" and end < len(words) else text


def name_in(text: str, language: str) -> str:
    """The name in an answer to "What is your name?", or "" if it holds none."""
    book = phrasebook(language)
    tokens = without_pictures(tokens_of(text, book))
    if len(tokens) > MOST_TOKENS:
        return ""
    names = []
    is_led = False
    for clause in clauses_of(tokens):
        name, is_led = _name(clause, is_led, book)
        if name:
            names.append((is_led, name))
            is_led = False
    _, name = max(names, key=lambda each: each[0], default=(False, []))
    small = [at > 0 and book.classes.get(each.key) in _SMALL for at, each in enumerate(name)]
    return " ".join(
        each.text if is_small else each.text[0].upper() + each.text[1:]
        for each, is_small in zip(name, small, strict=True)
    )


def _name(clause: list[Token], is_led: bool, book: Phrasebook) -> tuple[list[Token], bool]:
    """A clause's name, and whether it was introduced as one."""
    name: list[Token] = []
    phrases = list(spans(clause, book.introductions, book))
    for at, (role, span) in enumerate(phrases):
        word_class = book.classes.get(span[0].key, "")
        if role == "openings" and not name:
            is_led = True
        elif name and role == "closings":
            is_led = True
            break
        elif (len(span) == 1 and _is_a_name(span[0], book)) or (name and _goes_on(phrases[at:])):
            name += span
        elif name and (role in TALK | {"openings", "sign-offs"} or word_class == "and"):
            break
        elif role in FILLERS | {"sign-offs"}:
            continue
        elif role in TALK | LEADS | {"closings"} or word_class in ("grammar", "opinions"):
            return [], False
        else:
            name += span
    is_a_question = clause[-1].mark == QUESTION and not is_led
    is_chatter = not all(each.text[0].isupper() for each in name) and all(
        book.classes.get(each.key) in ("topics", "particles") and not _is_a_name(each, book)
        for each in name
    )
    if name and (len(name) > _LONGEST_NAME or is_a_question or is_chatter):
        return [], False
    return name, is_led


def _is_a_name(token: Token, book: Phrasebook) -> bool:
    return book.introductions.role(token.key) == "names" or book.has(token.key, GIVEN_NAME)


def _goes_on(rest: list[tuple[str, list[Token]]]) -> bool:
    """Whether capitals show the rest to be more of the name: "Ben and Jo", "Kim So Yeon"."""
    role, last = rest[-1]
    is_talk = role in TALK | {"closings", "sign-offs"}
    is_an_initial = len(rest) == 1 and len(last[0].text) == 1 and last[0].text.isupper()
    is_name = is_an_initial or (last[0].is_capitalised and not is_talk)
    return len(rest) <= 2 and len(last) == 1 and is_name
