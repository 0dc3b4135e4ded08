"""Texts as phones really send them: with reactions and signatures that nobody typed."""

import re

from service.play.input.free_text import is_pasted_list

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
_QUOTED_AT_LENGTH = re.compile(r"[^\"“«\n]{1,40} [\"“«] ?(?:\S+\s+){3,}.*[\"”»]", re.DOTALL)
_INVISIBLE = str.maketrans({"\u200b": "", "\u200e": "", "\u200f": "", "\u200a": " "})
_SIGNATURE = re.compile(r"[-–—~_*=:;]|/?mvh\b|xx+$|[^,]*\s[^,]*$", re.IGNORECASE)


def is_reaction(body: str) -> bool:
    """`Liked "The word is…"` quotes one of our texts, in the phone's own language."""
    text = " ".join(body.translate(_INVISIBLE).split())
    return bool(_REACTION.fullmatch(text) or _QUOTED_AT_LENGTH.fullmatch(text))


def without_signature(body: str) -> str:
    """The first line, and those after it for as long as they could be clues."""
    lines = [line.strip() for line in body.splitlines() if line.strip()]
    if is_pasted_list(body):
        return "\n".join(lines)
    end = next((n for n, line in enumerate(lines) if n and _SIGNATURE.match(line)), len(lines))
    return "\n".join(lines[:end])
