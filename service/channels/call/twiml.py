"""Our side of one turn of a call, as TwiML."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from twilio.twiml.voice_response import VoiceResponse

from config.catalogue import plain_catalogue
from config.settings import Settings

_ACCENT_KEYS = ("call-locale", "call-voice", "call-recogniser")


@dataclass
class Turn:
    """`news` is always read to its end. A caller may answer before `question` is over."""

    language: str
    news: str = ""
    question: str = ""
    keys: int = 1
    takes_speech: bool = False
    seconds: int = 3
    hangs_up: bool = False
    asides: Sequence["tuple[Accent, str]"] = ()
    """Said after the question, each in its own language."""
    answered_in: str = ""
    """The language of the words, when one of them is asked for."""


class Accent(NamedTuple):
    """How a language is spoken and heard. Twilio's two halves disagree on some tags."""

    locale: str
    voice: str
    recogniser: str


def accent_of(language: str, settings: Settings | None = None) -> Accent:
    usual = Accent(*(plain_catalogue(language).format(key) for key in _ACCENT_KEYS))
    if settings is None:
        return usual
    voice = settings.call_voices.get(language, usual.voice)
    return Accent(usual.locale, voice, settings.call_recognisers.get(language, usual.recogniser))


def as_twiml(
    turn: Turn, action: str = "", speech_model: str | None = None, accent: Accent | None = None
) -> str:
    accent = accent or accent_of(turn.language)
    response = VoiceResponse()
    if turn.news:
        response.say(turn.news, language=accent.locale, voice=accent.voice)
    if turn.hangs_up:
        response.hangup()
        return str(response)

    # No hints: the only word worth hinting is the secret one.
    speech = {
        "language": accent.recogniser,
        "speech_timeout": "1",
        "speech_model": speech_model,
        "profanity_filter": False,  # it stars out innocent clues too
    }
    gather = response.gather(
        input="dtmf speech" if turn.takes_speech else "dtmf",
        action=action,
        method="POST",
        timeout=turn.seconds,
        num_digits=turn.keys,
        action_on_empty_result=True,
        **(speech if turn.takes_speech else {}),
    )
    if turn.question:
        gather.say(turn.question, language=accent.locale, voice=accent.voice)
    for other, words in turn.asides:
        gather.say(words, language=other.locale, voice=other.voice)
    return str(response)


def rejection() -> str:
    """A rejected call is never answered, and so costs nothing."""
    response = VoiceResponse()
    response.reject()
    return str(response)


def try_again(url: str) -> str:
    response = VoiceResponse()
    response.pause(length=3)
    response.redirect(url, method="POST")
    return str(response)
