"""What people write at the top of a column, in English and Norwegian."""

import re

from config.decks.entries import fold, visible

# Labels that say "the words are here", the surest first.
_WORD_COLUMN = (
    re.compile(
        r"(?:(?:the|my|our|mystery|secret|deck|key|target|english|norwegian"
        r"|mine|våre|hemmelige?|norske?|engelske?) ?)?(?:words?|ord|ordet|ordene)(?: ?list)?"
        r"|(?:stikk|nøkkel|løsnings|mysterie|gjette|oppslags|kode)ord|ordliste"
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
_TRIMMINGS = re.compile(r"\([^()]*\)|[\W\d_]+")  # "Word (English)", "word_1", "Nr."


def _plain(cell: str) -> str:
    return " ".join(_TRIMMINGS.sub(" ", fold(visible(cell))).split())


def word_label_rank(cell: str) -> int | None:
    """How surely this label names the column of words, from 0 for the surest; None if not."""
    label = _plain(cell)
    return next((rank for rank, names in enumerate(_WORD_COLUMN) if names.fullmatch(label)), None)


def is_label(cell: str) -> bool:
    label = _plain(cell)
    if not label:
        return cell == "#"
    return word_label_rank(cell) is not None or bool(_OTHER_COLUMN.fullmatch(label))
