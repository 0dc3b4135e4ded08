"""Reading TwiML, strictly: what Twilio would warn about or ignore is refused here."""

import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from service.sandbox.traffic import Reply

MAX_SAY = 4096
MAX_HINTS, MAX_HINT_LENGTH = 500, 100
VOICE_VERBS = frozenset({"Say", "Gather", "Pause", "Redirect", "Hangup", "Reject"})
MESSAGE_VERBS = frozenset({"Message"})

_NESTED = {"Gather": frozenset({"Say", "Pause"}), "Message": frozenset({"Body"})}
_ATTRIBUTES = {
    "Gather": {
        "action", "actionOnEmptyResult", "bargeIn", "enhanced", "finishOnKey", "hints", "input",
        "language", "maxSpeechTime", "method", "numDigits", "profanityFilter", "speechModel",
        "speechTimeout", "timeout",
    },
    "Message": {"to", "from", "action", "method", "statusCallback"},
    "Pause": {"length"},
    "Redirect": {"method"},
    "Reject": {"reason"},
    "Say": {"voice", "language", "loop"},
}  # fmt: skip
_NUMBERS = ("length", "loop", "numDigits", "timeout")
_GENERAL_MODELS = {
    "default", "numbers_and_commands", "experimental_conversations", "experimental_utterances",
    "googlev2_long", "googlev2_short", "googlev2_telephony", "googlev2_telephony_short",
    "deepgram_nova-2", "deepgram_nova-3",
}  # fmt: skip
_NORWEGIAN_VOICE = re.compile(r"Polly\.(Liv|Ida-Neural)|Google\.nb-NO-[\w-]+")
_PHONE_CALL_LANGUAGES = {
    "en-AU", "en-GB", "en-US", "es-ES", "es-US", "fr-CA", "fr-FR", "ja-JP", "pt-BR", "ru-RU",
}  # fmt: skip


class BadTwiml(Exception):
    """The webhook's answer is not TwiML that Twilio would run."""


def parse_twiml(reply: Reply, verbs: frozenset[str]) -> list[Element]:
    if reply.content_type not in ("text/xml", "application/xml", "text/html"):
        raise BadTwiml(f"12300 Invalid Content-Type: {reply.content_type}")
    try:
        root: Element = fromstring(reply.body)
    except (ParseError, DefusedXmlException) as error:
        raise BadTwiml(f"12100 Document parse failure: {error}") from None
    if root.tag != "Response":
        raise BadTwiml(f"12100 The root element is <{root.tag}>, not <Response>")
    _check_children(root, verbs)
    return list(root)


def text_of(verb: Element) -> str:
    return "".join(verb.itertext()).strip()


def _check_children(parent: Element, allowed: frozenset[str]) -> None:
    for verb in parent:
        if verb.tag not in allowed:
            raise BadTwiml(f"12200 <{verb.tag}> is not allowed in <{parent.tag}>")
        if problem := _problem(verb):
            raise BadTwiml(f"12200 <{verb.tag}> {problem}")
        if verb.tag == "Gather" and "speech" in verb.get("input", ""):
            _check_recogniser(verb.get("language", "en-US"), verb.get("speechModel", "default"))
        if verb.tag == "Say":
            _check_voice(verb.get("language"), verb.get("voice", "woman"))
        _check_children(verb, _NESTED.get(verb.tag, frozenset()))


def _check_voice(language: str | None, voice: str) -> None:
    """Only Norwegian is checked: the unnamed voices lack it, and the named ones call it nb-NO."""
    speaks_it = bool(_NORWEGIAN_VOICE.fullmatch(voice))
    asks_for_it = (language or "").partition("-")[0] in ("no", "nb", "nn")
    if language and (speaks_it or asks_for_it) and not (speaks_it and language == "nb-NO"):
        raise BadTwiml(f"13511 <Say> has no voice {voice} for the language {language}")


def _check_recogniser(language: str, model: str) -> None:
    """Twilio's pages disagree on Norwegian, so both no-NO and nb-NO pass."""
    if model == "phone_call":
        is_known = language in _PHONE_CALL_LANGUAGES
    else:
        region = "(-[A-Z]{2})?" if model.startswith("deepgram") else "(-[A-Z][a-z]{3})?-[A-Z]{2}"
        is_known = model in _GENERAL_MODELS and bool(re.fullmatch("[a-z]{2,3}" + region, language))
    if not is_known:
        raise BadTwiml(f"13331 <Gather> has no model {model} for the language {language}")


def _problem(verb: Element) -> str | None:
    if unknown := verb.attrib.keys() - _ATTRIBUTES.get(verb.tag, set()):
        return f"has no attribute {min(unknown)}"
    for name in _NUMBERS:
        if not verb.get(name, "0").isdecimal():
            return f"needs a whole number for {name}"
    if not set(verb.get("input", "").split()) <= {"dtmf", "speech"}:
        return "takes dtmf and speech as input, nothing else"
    if verb.get("method", "POST") not in ("GET", "POST"):
        return "takes GET or POST as method"
    if verb.get("finishOnKey", "") not in ("", *"0123456789#*"):
        return "takes one key as finishOnKey"
    hints = verb.get("hints", "").split(",")
    if len(hints) > MAX_HINTS or max(len(hint.strip()) for hint in hints) > MAX_HINT_LENGTH:
        return "has too many hints, or too long a hint"
    if verb.tag == "Say" and not 1 <= len(text_of(verb)) <= MAX_SAY:
        return f"needs 1 to {MAX_SAY} characters"
    return None
