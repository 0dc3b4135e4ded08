"""What people type for the letters that their keyboard lacks, or that cost more in a text."""

from collections.abc import Callable, Mapping

Habit = Mapping[str, list[str]]
"""All that some letters may stand for, beside themselves."""

_LONGEST_KEY = 4


def _habit(rules: str) -> dict[str, list[str]]:
    pairs = (rule.split(":") for rule in rules.split())
    return {typed: meant.split(",") for keys, meant in pairs for typed in keys.split(",")}


WITHOUT_ACCENTS = _habit(
    "a:á,à,â,ã,ä,å,ą c:ç,ć e:é,è,ê,ë,ę i:í,ì,î,ï l:ł n:ñ,ń o:ó,ò,ô,õ,ö,ø s:ś u:ú,ù,û,ü z:ź,ż"
)
_CYRILLIC = _habit(
    "a:а b:б v:в w:в,ш g:г,ґ h:х,г kh:х x:х,кс d:д e:е,э,є ye,je,ie:е,є yo,jo:е zh:ж z:з "
    "i:и,і,й,ї,ы y:ы,й,и j:й,ж yi,ji:ї k:к l:л m:м n:н o:о p:п r:р s:с t:т u:у f:ф c:ц,к ts:ц "
    "ch:ч sh:ш,щ sch,shch:щ yu,ju,iu:ю ya,ja,ia:я ':ь,ъ"
)
# A sign that has no sound is mostly left out.
IN_LATIN_LETTERS = {
    typed: [letter + sign for letter in meant for sign in ("", "ь", "ъ", "'")]
    for typed, meant in _CYRILLIC.items()
}


def spellings(typed: str, habit: Habit, is_a_start: Callable[[str], bool]) -> list[str]:
    """Every way to have meant it. `is_a_start` of some word keeps the search small."""
    starts: dict[int, set[str]] = {0: {""}}  # by how much of `typed` they account for
    for at, letter in enumerate(typed):
        steps = [(at + 1, letter)]
        for end in range(at + 1, min(at + _LONGEST_KEY, len(typed)) + 1):
            steps += [(end, meant) for meant in habit.get(typed[at:end], ())]
        for start in starts.pop(at, ()):
            for end, meant in steps:
                if is_a_start(start + meant):
                    starts.setdefault(end, set()).add(start + meant)
        if not starts:
            break
    return sorted(starts.get(len(typed), ()))
