"""Messages as texts: GSM-7, and no character spent on looks."""

from config.decks import TWILIO_RESERVED
from service.channels.sms.gsm import plain_marks, reduce_word, short_name, without_accents
from service.channels.wording import Wording, without_pictures
from service.play.core.vocabulary import listed


class SmsWording(Wording):
    channel = "sms"

    def command(self, name: str, language: str) -> str:
        words = set(listed(f"command-{name}", language)) - TWILIO_RESERVED
        typable = {word for word in words if without_accents(word.upper()) == word.upper()}
        return min(sorted(typable), key=len).upper()

    def own_text(self, source: str) -> str:
        return without_pictures(without_accents(source))

    def player_text(self, text: str) -> str:
        return reduce_word(text)

    def player_name(self, name: str) -> str:
        return short_name(name)

    def join(self, lines: list[str]) -> str:
        parts = (" ".join(line.split()) for text in lines for line in text.splitlines())
        return plain_marks("\n".join(part for part in parts if part))
