"""Texts as phones really send them: with reactions and signatures that nobody typed."""

import re

from service.play.core.vocabulary import command_in_any
from service.play.input.free_text import is_pasted_list
from service.play.input.verbs import VERBS

_REACTION_VERBS = (
    r"liked|loved|disliked|laughed at|emphasi[sz]ed|questioned|reacted .{1,20} to|"
    r"removed .{1,30} from|likte|likte ikke|mislikte|elsket|lo av|uthevet|fremhevet|"
    r"stilte spørsmål (?:ved|til|om)|reagerte (?:med )?.{1,20} på|fjernet .{1,30} fra|"
    r"[^\w\s]{1,12} (?:to|til|på)"
)
_REACTION = re.compile(
    rf"(?:{_REACTION_VERBS}):? (?:[\"“”«„‘'].*|an? (?:image|photo|audio message|attachment)\.?)",
    re.IGNORECASE | re.DOTALL,
)
_QUOTES = '"“”„‟«»「」『』'
_QUOTATIONS = (
    re.compile(rf"[^{_QUOTES}]{{0,40}}[{_QUOTES}](.*)[{_QUOTES}][^{_QUOTES}]{{0,30}}"),
    re.compile(r"[^'‘‚]{1,40} ['‘‚]((?:(?! ['‘‚]).)*)['’‘]"),  # these are apostrophes too
)
_SENTENCE = re.compile(r"\S+ \S.*[.!?…]|(?:\S+ ){3}")
_INVISIBLE = str.maketrans({"\u200b": "", "\u200e": "", "\u200f": "", "\u200a": " "})
_SIGNATURE = re.compile(r"[-–—~_*=:;]|/?mvh\b|xx+$|[^,]*\s[^,]*$", re.IGNORECASE)


def is_reaction(body: str) -> bool:
    """`Liked "The word is…"` quotes one of our texts, in the phone's own language."""
    text = " ".join(body.translate(_INVISIBLE).split())
    if _REACTION.fullmatch(text):
        return True
    quoted = next((found[1].strip() for each in _QUOTATIONS if (found := each.fullmatch(text))), "")
    is_a_quoted_word = re.match(rf"\w+[{_QUOTES}]", quoted)  # "dog" instead of "cat"
    return bool(_SENTENCE.match(quoted) and not is_a_quoted_word)


def without_signature(body: str) -> str:
    """The first line, and those after it for as long as they could be clues."""
    lines = [line.strip() for line in body.splitlines() if line.strip()]
    if is_pasted_list(body):
        return "\n".join(lines)
    if len(lines) > 1 and _wants_more(lines[0]):
        lines[:2] = [" ".join(lines[:2])]
    end = next((n for n, line in enumerate(lines) if n and _SIGNATURE.match(line)), len(lines))
    return "\n".join(lines[:end])


def _wants_more(line: str) -> bool:
    """JOIN alone on its line has its code on the next."""
    found = command_in_any(line)
    return found is not None and VERBS[found[0]].takes_text
