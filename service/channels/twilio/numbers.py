"""Phone numbers: whom we deal with, and the id that stands for a number everywhere else."""

import hmac
import re

import phonenumbers

from config.settings import Settings

# Under +1 but billed as other countries, or at premium rates: the usual targets of toll fraud.
_COSTLY_IN_NORTH_AMERICA = (
    "242 246 264 268 284 340 345 441 473 649 658 664 670 671 684 721 758 767 784 787 809 829 "
    "849 868 869 876 900 939"
)


class Numbers:
    def __init__(self, settings: Settings) -> None:
        self._key = (settings.twilio_account_sid or "").encode()
        self._allowed = tuple(settings.sms_allowed_prefixes)
        self._barred: tuple[str, ...] = ()
        if not self._allowed:
            ours = settings.twilio_phone_number or ""
            self._allowed = (f"+{code}" if (code := _calling_code(ours)) else ours[:4],)
            self._barred = tuple(f"+1{area}" for area in _COSTLY_IN_NORTH_AMERICA.split())

    def is_allowed(self, number: str) -> bool:
        in_range = number.startswith(self._allowed) and not number.startswith(self._barred)
        return in_range and is_number(number)

    def person_id(self, number: str) -> str:
        """Keyed, since there are few enough numbers to try them all against a plain hash."""
        digest = hmac.digest(self._key, number.encode(errors="replace"), "sha256")
        return f"ph:{digest.hex()[:16]}"


def is_number(text: str) -> bool:
    return re.fullmatch(r"\+[1-9][0-9]{6,14}", text) is not None


def country_of(number: str) -> str | None:
    code = _calling_code(number)
    return phonenumbers.region_code_for_country_code(code) if code else None


def _calling_code(number: str) -> int | None:
    try:
        return phonenumbers.parse(number).country_code
    except phonenumbers.NumberParseException:
        return None
