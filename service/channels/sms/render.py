"""Messages as texts: GSM-7, and no character spent on looks."""

from config.decks import TWILIO_RESERVED
from service.channels.sms.gsm import plain_marks, reduce_word, short_name
from service.channels.wording import Wording, without_pictures
from service.play.core.vocabulary import listed


class SmsWording(Wording):
    channel = "sms"

    def command(self, name: str, language: str) -> str:
        words = set(listed(f"command-{name}", language)) - TWILIO_RESERVED
        return min(sorted(words), key=len).upper()

    def own_text(self, source: str) -> str:
        return without_pictures(plain_marks(source))

    def player_text(self, text: str) -> str:
        return reduce_word(text)

    def player_name(self, name: str) -> str:
        return short_name(name)

    def join(self, lines: list[str]) -> str:
        parts = (" ".join(line.split()) for text in lines for line in text.splitlines())
        return plain_marks("\n".join(part for part in parts if part))
