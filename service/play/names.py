"""Players' names, told apart on every channel."""

from collections.abc import Iterable, Mapping

from service.channels.sms.gsm import short_name
from service.game.refusal import Refusal
from service.game.state import Game, Seat
from service.game.words import visible

MAX_NAME_LENGTH = 64
_DIGITS_IN_A_PHONE_NUMBER = 7


def usable_name(text: str) -> str:
    """Empty if the text cannot be shown as a name: a phone number never appears in a message."""
    name = visible(text)[:MAX_NAME_LENGTH].strip()
    return "" if sum(char.isdigit() for char in name) >= _DIGITS_IN_A_PHONE_NUMBER else name


def distinct_name(name: str, game: Game) -> str:
    return unlike(name, (seat.name for seat in game.seats))


def unlike(name: str, others: Iterable[str]) -> str:
    """A second Liv is "Liv 2". Names are compared as a text shows them, which is the coarsest."""
    taken = {_key(other) for other in others}
    candidates = [name, *(f"{name} {count}" for count in range(2, len(taken) + 2))]
    return next((candidate for candidate in candidates if _key(candidate) not in taken), name)


def find_seat(text: str, game: Game) -> Seat:
    player = find_by_name(text, {seat.player: seat.name for seat in game.seats})
    if (seat := game.seat(player or "")) is None:
        raise Refusal("which-player", names=[seat.name for seat in game.seats])
    return seat


def find_by_name(text: str, names: Mapping[str, str]) -> str | None:
    """The one player with this name, or with one that begins so."""
    wanted = _key(text.lstrip("@")) if text.strip("@ ") else None
    exact = [player for player, name in names.items() if _key(name) == wanted]
    alike = [player for player, name in names.items() if wanted and _key(name).startswith(wanted)]
    return found[0] if len(found := exact or alike) == 1 else None


def _key(name: str) -> str:
    return short_name(name).casefold()
