"""Players' names, told apart on every channel."""

import unicodedata
from collections.abc import Iterable, Mapping

from config.words import visible
from service.play.channel import Channels

MAX_NAME_LENGTH = 64
_DIGITS_IN_A_PHONE_NUMBER = 7


def usable_name(text: str) -> str:
    """Empty if the text cannot be shown as a name: a phone number never appears in a message."""
    name = visible(text)[:MAX_NAME_LENGTH].strip()
    if all(unicodedata.category(char)[0] in "CMZ" for char in name):
        return ""
    return "" if sum(char.isdigit() for char in name) >= _DIGITS_IN_A_PHONE_NUMBER else name


def distinct_name(name: str, others: Iterable[str], channels: Channels) -> str:
    """A second Liv is "Liv 2". Two names are the same if any channel shows them so."""
    others = list(others)
    taken = {form for other in others for form in _forms(other, channels)}
    candidates = (name, *(f"{name} {count}" for count in range(2, len(others) + 2)))
    return next((each for each in candidates if taken.isdisjoint(_forms(each, channels))), name)


def find_player(text: str, names: Mapping[str, str], channels: Channels) -> str | None:
    """The one player with this name, or with one that begins so."""
    wanted = _forms(text.lstrip("@"), channels) if text.strip("@ ") else []
    pairs = [
        (player, typed, shown)
        for player, name in names.items()
        for (_, typed), (_, shown) in zip(wanted, _forms(name, channels), strict=False)
    ]
    exact = {player for player, typed, shown in pairs if shown == typed}
    alike = {player for player, typed, shown in pairs if shown.startswith(typed)}
    return found.pop() if len(found := exact or alike) == 1 else None


def _forms(name: str, channels: Channels) -> list[tuple[str, str]]:
    return [(each.name, each.wording.player_name(name).casefold()) for each in channels]
