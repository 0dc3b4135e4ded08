"""Messages as texts: GSM-7, and no character spent on looks."""

from config.decks import TWILIO_RESERVED
from config.languages import own_name
from config.words import is_cyrillic
from service.channels.sms.gsm import plain_marks, reduce_word, short_name, without_accents
from service.channels.wording import Wording, command_words, without_pictures
from service.play.messages import Exact

_LONGEST_AMBIGUOUS = 5  # without its accents, a short word is often another: ŁUK, AVÓ, MAÇÃ


class SmsWording(Wording):
    channel = "sms"

    def command(self, name: str, language: str) -> str:
        words = set(command_words(name, language)) - TWILIO_RESERVED
        typable = {word for word in words if without_accents(word.upper()) == word.upper()}
        return min(sorted(typable), key=len).upper()

    def slashed(self, name: str, language: str) -> str:
        return "/" + next(word for word in command_words(name, language) if " " not in word)

    def own_text(self, source: str) -> str:
        return without_pictures(without_accents(source))

    def player_text(self, text: str) -> str:
        is_ambiguous = isinstance(text, Exact) and len(text) <= _LONGEST_AMBIGUOUS
        return text if is_ambiguous else reduce_word(text)

    def player_name(self, name: str) -> str:
        return short_name(name)

    def named(self, name: str, language: str) -> str:
        """A text in Cyrillic is UCS-2 already, so a name in it costs nothing more."""
        return short_name(name, keep_cyrillic=is_cyrillic(own_name(language)[0]))

    def join(self, lines: list[str]) -> str:
        parts = (" ".join(line.split()) for text in lines for line in text.splitlines())
        return plain_marks("\n".join(part for part in parts if part))
