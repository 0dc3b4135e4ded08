"""Whom an operator means, by an id or a number as people write them."""

import re

import click
import phonenumbers

from config.settings import Settings
from service.channels.twilio.numbers import Numbers

_WANTED = "write a Telegram id, such as 123456789, or a phone number, such as +12025550123"


def readings(typed: str, settings: Settings) -> dict[str, str]:
    """Each person that it could be, the likeliest first, with a way to write only them."""
    # A number that is copied from a phone brings marks of direction along.
    text = "".join(char for char in typed if char.isprintable() or char.isspace()).strip().lower()
    if re.fullmatch(r"tg:[1-9][0-9]{0,18}|ph:[0-9a-f]{16}|br:[0-9a-f]{32}", text):
        return {text: text}
    if re.fullmatch(r"(tg:)?-[0-9]+", text):
        raise click.ClickException(f"That is a group, and only people are banned: {_WANTED}")
    if text.startswith("@"):
        raise click.ClickException("We keep no usernames: `justone tables` shows players' ids")

    found = {}
    number = _number(text, settings.twilio_phone_number)
    is_id = re.fullmatch(r"[1-9][0-9]{0,18}", text)
    if is_id and (settings.has_telegram or not settings.has_twilio):
        found[f"tg:{text}"] = f"tg:{text}"
    if number and settings.has_twilio:
        found[Numbers(settings).person_id(number)] = number
    if found:
        return found
    if number:
        raise click.ClickException("A phone is known by way of TWILIO_ACCOUNT_SID, which is unset")
    raise click.ClickException(f"That is nobody's id or number: {_WANTED}")


def _number(text: str, ours: str | None) -> str | None:
    """In the form that Twilio gives it. Without a country code, it is in our number's country."""
    text = re.sub(r"^\(?00", "+", text.removeprefix("tel:"))
    if any(char.isalpha() for char in text):
        return None
    if "+" in text:
        whole = _parse(text)
        fitting = [whole] if whole and phonenumbers.is_possible_number(whole) else []
    else:
        home = _parse(ours or "")
        region = phonenumbers.region_code_for_country_code((home and home.country_code) or 0)
        guesses = (_parse(text, region), _parse(f"+{text}"))
        fitting = [each for each in guesses if each and phonenumbers.is_valid_number(each)]
    if not fitting:
        return None
    return phonenumbers.format_number(fitting[0], phonenumbers.PhoneNumberFormat.E164)


def _parse(text: str, region: str | None = None) -> phonenumbers.PhoneNumber | None:
    try:
        return phonenumbers.parse(text, region)
    except phonenumbers.NumberParseException:
        return None
