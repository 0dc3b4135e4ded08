"""What people write at the top of a column, in English and Norwegian."""

import re
from collections import Counter

from config.decks.entries import visible
from config.decks.model import MAX_ENTRY_LENGTH
from config.words import fold

# Labels that say "the words are here", the surest first.
_WORD_COLUMN = (
    re.compile(
        r"(?:(?:the|my|our|mystery|secret|deck|key|target|guess|main|english|norwegian"
        r"|mine|våre|hemmelige?|norske?|engelske?) ?)?(?:words?|ord|ordet|ordene)(?: ?list)?"
        r"|(?:stikk|nøkkel|løsnings|mysterie|gjette|oppslags|kode|hoved|mål)ord|ordliste"
        r"|words? to (?:guess|describe|explain)"
    ),
    re.compile(r"terms?|entry|entries|nouns?|vocabulary|begrep(?:er)?|gloser?|substantiv"),
    re.compile(r"names?|navn"),
)
# Labels that could as well be a deck's first word, so that one alone proves nothing.
_OTHER_COLUMN = re.compile(
    r"no|nr|id|number|nummer|index|row|rad|cards?|kort|deck|kortstokk|list|liste|title|tittel"
    r"|category|categories|kategori(?:er)?|theme|topic|tema|emne|type|group|gruppe|tags?"
    r"|difficulty|level|vanskelighet(?:sgrad)?|nivå|points|poeng|count|antall|length|lengde"
    r"|notes?|comments?|notat(?:er)?|merknad(?:er)?|kommentar(?:er)?|hints?|clues?|example|eksempel"
    r"|description|definition|meaning|beskrivelse|forklaring|betydning|translation|oversettelse"
    r"|language|språk|english|engelsk|norwegian|norsk|bokmål|en|nb|date|dato|author|added by"
    r"|source|kilde|items?|text|tekst|values?|verdi|answers?|svar|column|kolonne|unnamed"
    r"|easy|medium|hard|lett|middels|vanskelig|animals|dyr|food|mat|places|steder|things|ting"
)
# What a list is of. Most are good words too, so one counts only if it stands out by its case.
_THEME = re.compile(
    r"(?:animal|bird|insect|pet|plant|flower|tree|fruit|vegetable|food|drink|dish|object|thing|tool"
    r"|toy|game|sport|vehicle|instrument|colou?r|job|profession|occupation|place|location|landmark"
    r"|person|character|movie|film|book|song|brand|subject|concept|action|verb|adjective|emotion"
    r"|creature|prompt|phrase|solution|target)(?:e?s)?|(?:countr|cit|activit|hobb|celebrit)(?:y|ies)"
    r"|people|species|clothes|clothing|furniture|nature"
    r"|(?:fugl|insekt|plante|blomst|frukt|grønnsak|matvare|matrett|drikke|gjenstand|leke|idrett"
    r"|farge|yrke|sted|by|person|aktivitet|adjektiv)(?:e?r|e)?|land|verktøy|kjøretøy|klær"
)
# A Taboo card's other words, which may not be said.
_FORBIDDEN = re.compile(
    r"taboo|\btabu|forbidden|\bbanned|prohibited|restricted|blocked|excluded|\bavoid|buzz ?words?"
    r"|(?:not|n t|dont|cant) (?:say|use|allowed)|off limits|forbud|ulovlig|ikke (?:si|lov)\b"
)
_ABOUT_THE_LIST = re.compile(
    r"tags|keywords|authors?|contributors|credits|languages|categories|themes|levels|columns|fields"
)
_TRIMMINGS = re.compile(r"\([^()]*\)|[\W\d_]+")  # "Word (English)", "word_1", "Nr."


def _plain(cell: str) -> str:
    return " ".join(_TRIMMINGS.sub(" ", fold(visible(cell))[:MAX_ENTRY_LENGTH]).split())


def word_label_rank(cell: str) -> int | None:
    """How surely this label names the column of words, from 0 for the surest; None if not."""
    label = _plain(cell)
    return next((rank for rank, names in enumerate(_WORD_COLUMN) if names.fullmatch(label)), None)


def is_label(cell: str) -> bool:
    label = _plain(cell)
    if not label:
        return cell == "#"
    is_known = any(names.fullmatch(label) for names in (*_WORD_COLUMN, _OTHER_COLUMN))
    return is_known or bool(_FORBIDDEN.search(label))


def is_theme(cell: str) -> bool:
    return bool(_THEME.fullmatch(_plain(cell)))


def is_forbidden_label(cell: str) -> bool:
    return bool(_FORBIDDEN.search(_plain(cell)))


def is_about_the_list(key: str) -> bool:
    return bool(_ABOUT_THE_LIST.fullmatch(_plain(key)))


def numbered_series(labels: dict[int, str]) -> set[int]:
    """The columns whose labels differ only in a number at the end: "Clue 1, Clue 2"."""
    stems = {column: _plain(label) for column, label in labels.items() if label[-1:].isdigit()}
    counts = Counter(stems.values())
    return {column for column, stem in stems.items() if stem and counts[stem] > 1}
