"""What a page shows beside the view of its seat. Like that view, it lists what may be seen."""

from typing import Literal

from msgspec import Struct

from service.play.view import SeatView, seat_view
from service.store.records import Options, Table


class PageView(Struct, frozen=True):
    seat: SeatView
    computers: list[str]
    givers: list[str]
    outcomes: list[tuple[str, str]]
    """Each past round's outcome and penalty."""
    options: Options
    hears: bool
    """They have asked for the game to be read aloud."""
    knocks: dict[str, str]
    """For the host: who is asking for a seat."""
    waits: Literal["knocking", "in-line"] | None


def page_view(table: Table, player: str | None, version: int, downtime: float) -> PageView:
    game, member = table.game, table.members.get(player or "")
    is_in_line = any(waiter.player == player for waiter in table.line)
    return PageView(
        seat=seat_view(table, player, version, downtime),
        computers=[seat.name for seat in game.seats if seat.computer],
        givers=[game.name(giver) for giver in game.round.givers] if game.round else [],
        outcomes=[(played.outcome.value, played.penalty) for played in game.played],
        options=table.options,
        hears=bool(member and member.voice),
        knocks=table.knocks if player == game.host else {},
        waits="in-line" if is_in_line else "knocking" if player in table.knocks else None,
    )
