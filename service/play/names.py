"""Players' names, told apart on every channel."""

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
    """A second Liv is "Liv 2". Names are compared as a text shows them, which is the coarsest."""
    taken = {_key(seat.name) for seat in game.seats}
    candidates = [name, *(f"{name} {count}" for count in range(2, len(taken) + 2))]
    return next(candidate for candidate in candidates if _key(candidate) not in taken)


def find_seat(text: str, game: Game) -> Seat:
    wanted = _key(text.lstrip("@")) if text.strip("@ ") else None
    exact = [seat for seat in game.seats if _key(seat.name) == wanted]
    alike = [seat for seat in game.seats if wanted and _key(seat.name).startswith(wanted)]
    if len(found := exact or alike) != 1:
        raise Refusal("which-player", names=[seat.name for seat in game.seats])
    return found[0]


def _key(name: str) -> str:
    return short_name(name).casefold()
