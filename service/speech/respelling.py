"""Where Whisper knows little of a language it spells by ear: "stjernes kort", "blomsterbøket"."""

from collections.abc import Iterator

_SOUND_ALIKE = (
    *("aeiouyáàâãäåæéèêíóôõöøúüąę", "bp", "dt", "gkc", "fvw", "szc", "mn", "gjy", "lł", "zż"),
    *("аеёиоуыэюяєії", "бп", "дт", "гкх", "вф", "зс", "жшщч", "мн"),
)
_EASILY_MISSED = "hjdgrtsвйь"


def respellings(word: str) -> set[str]:
    """The spellings that are one slip of the ear away."""
    return set(_slips(word)) - {word, ""}


def _slips(word: str) -> Iterator[str]:
    for place, letter in enumerate(word):
        before, after = word[:place], word[place + 1 :]
        alike = "".join(group for group in _SOUND_ALIKE if letter in group)
        for other in (*alike, "", letter * 2, *(missed + letter for missed in _EASILY_MISSED)):
            yield before + other + after
