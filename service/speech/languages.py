"""What the recogniser knows about each language: how people wrap a word, and how numbers read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Language:
    whisper_code: str
    # Shown to Whisper as what was said before, so that it expects lone words. It holds no sample
    # words, since Whisper falls back on those when it is unsure.
    prompt: str
    prompt_echo: re.Pattern[str]
    hesitation: re.Pattern[str]
    lead_in: re.Pattern[str]
    # Matches "my clues are yellow and monkey", where the "and" is no clue.
    two_clues: re.Pattern[str]
    sign_off: re.Pattern[str]
    numbers: Mapping[str, str]
    # Said alone, these are far more often the number that they sound like.
    number_homophones: Mapping[str, str]
    # What Whisper, trained on subtitles, writes for sounds that it cannot place.
    subtitle_phrases: re.Pattern[str]
    # Children play: these are offered only when they are what was most likely said.
    coarse: re.Pattern[str]


def _numbers(names: str) -> dict[str, str]:
    values = [*range(20), *range(20, 101, 10), 1000]
    return dict(zip(map(str, values), names.split(), strict=True))


LANGUAGES = {
    "en": Language(
        whisper_code="en",
        prompt="How to pronounce the English word:",
        prompt_echo=re.compile(r"how to pronounce(?: (?:it|the|english|words?)\b)*"),
        hesitation=re.compile(r"u+h*m+|u+h+|erm?|h+m+|mm+|a+h+"),
        lead_in=re.compile(
            r"(?:(?:ok|okay|well|so|oh) (?=(?:my|the|i|it's) ))?"
            r"(?:(?:my \S+|(?:the )?(?:mystery |secret )?(?:clues?|guess|word|answer)) (?:is|are)\b"
            r"|(?:my|the) (?:clue|guess|word|answer)'s\b"
            r"|i(?:'ll| will|'d| would)? (?:guess|think|say|pick|choose|take|go with) "
            r"|i(?:'ll| will)? (?=pass$)|(?:it's|it is|is it|maybe|a|an|the) "
            r"|number (?=(?:\d|one|two|to|too|three|four|for|five)$))"
        ),
        two_clues=re.compile(r"(?:\S+ )?clues are (\S+) and (\S+)"),
        sign_off=re.compile(r" (?:please|i think|i guess|is my (?:clue|guess))$"),
        numbers=_numbers(
            "zero one two three four five six seven eight nine ten eleven twelve thirteen "
            "fourteen fifteen sixteen seventeen eighteen nineteen "
            "twenty thirty forty fifty sixty seventy eighty ninety hundred thousand"
        ),
        number_homophones={"to": "two", "too": "two", "for": "four", "fore": "four"},
        subtitle_phrases=re.compile(r"thanks? (?:you )?for watching|subtitles by|amara\.org"),
        coarse=re.compile(r"fuck|\b(?:shit|cunt|bitch|slut|whore|piss|dick|fag|nigg(?:er|a))s?\b"),
    ),
    "nb": Language(
        whisper_code="no",
        prompt="Slik uttales det norske ordet:",
        prompt_echo=re.compile(r"slik uttales(?: (?:det|norske?|ordet)\b)*"),
        hesitation=re.compile(r"[eøæ]+h+m*|h+m+|mm+"),
        lead_in=re.compile(
            r"(?:(?:mitt?|min|mine) \S+ er\b|\S+ (?:mitt?|min|mine) er\b"
            r"|(?:hint|stikkord|ledetråd|ord|svar)(?:et|en|ene)? er\b"
            r"|jeg (?:gjetter|tipper|tror|sier|velger|tar)(?: på)? "
            r"|jeg (?:melder )?(?=pass$)|(?:det er|er det|kanskje|en|ei|et) "
            r"|nummer (?=(?:\d|en|én|ett|to|tre|fire|fem)$))"
        ),
        two_clues=re.compile(r"(?:mine \S+|\S+ mine|\S+ene) er (\S+) og (\S+)"),
        sign_off=re.compile(r" (?:takk|tror jeg|tipper jeg)$"),
        numbers=_numbers(
            "null en to tre fire fem seks sju åtte ni ti elleve tolv tretten fjorten femten "
            "seksten sytten atten nitten tjue tretti førti femti seksti sytti åtti nitti "
            "hundre tusen"
        ),
        number_homophones={"én": "en", "ein": "en", "ett": "en"},
        subtitle_phrases=re.compile(r"teksting av|tekstet av|undertekster|takk for at du så"),
        coarse=re.compile(r"fuck|\b(?:faen|fitte|hore|pikk|kuk|neger|jævla)\b"),
    ),
}
