"""What people ask for in their own words, when they know no command."""

from service.talk.answers import is_padding, spans
from service.talk.phrasebook import phrasebook
from service.talk.tokens import MOST_TOKENS, keys_of, tokens_of, without_pictures

QUESTIONS = ("rules", "status", "voice", "way-out")
"""These harm nobody if we have misread them, so they count wherever they stand."""
ORDERS = ("go-on", "solo", "addbot", "accept")


def request_in(text: str, language: str) -> str | None:
    """The name of a list under `requests`. An order counts only if nothing else is said."""
    book = phrasebook(language)
    tokens = without_pictures(tokens_of(text, book))
    if len(tokens) > MOST_TOKENS:
        return None
    keys = keys_of(tokens)
    for start in range(len(keys)):
        if (role := book.requests.at(keys, start)[0]) in QUESTIONS:
            is_negated = start and book.answers.role(keys[start - 1]) == "no"
            return None if is_negated and not tokens[start - 1].mark else role
    said = set()
    for role, span in spans(tokens, book.requests, book):
        if role in ORDERS:
            said.add(role)
        elif not is_padding(role, span, book) or book.answers.role(*keys_of(span)) == "no":
            return None
    return said.pop() if len(said) == 1 else None
