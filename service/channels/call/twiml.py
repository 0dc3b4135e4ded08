"""Our side of one turn of a call, as TwiML."""

from dataclasses import dataclass

from twilio.twiml.voice_response import VoiceResponse

from config.catalogue import plain_catalogue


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


def as_twiml(turn: Turn, action: str = "", speech_model: str | None = None) -> str:
    locale = plain_catalogue(turn.language).format("call-locale")
    response = VoiceResponse()
    if turn.news:
        response.say(turn.news, language=locale)
    if turn.hangs_up:
        response.hangup()
        return str(response)

    # No hints: the only word worth hinting is the secret one.
    speech = {"language": locale, "speech_timeout": "1", "speech_model": speech_model}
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
        gather.say(turn.question, language=locale)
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
