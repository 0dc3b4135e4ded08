"""All that one seat, or an onlooker, may see of a table now. Every screen is made from this."""

from typing import Literal

from msgspec import Struct

from service.game.state import Game
from service.game.timing import deadline
from service.game.views import GiverView, PublicView, Reveal, giver_view, public_view, reveal_of
from service.store.records import Table

PlaysFrom = Literal["lobby", "now", "next"]


class SeatView(Struct, frozen=True):
    code: str
    game_id: str
    language: str
    in_group: bool
    public: PublicView
    revealed: list[Reveal]
    """The latest round that has ended; once the game is over, every round."""
    unopened: list[str]
    """Who has yet to open the private chat."""
    viewer: str | None
    """None for an onlooker, and so for a group."""
    name: str
    is_host: bool
    is_awaited: bool
    may_accept: bool
    """For an onlooker: whether anyone may."""
    plays_from: PlaysFrom
    secret: GiverView | None
    is_new_to_it: bool
    """They have yet to play the part that they have in this round, so prompts explain it."""
    version: int
    """Rises with every commit that changes the table. It is 0 inside a commit."""
    deadline: float | None
    """The earliest that the phase can time out: a late prompt or an outage puts it off."""
    line: list[str] = []
    """Who is waiting for a seat."""


def seat_view(
    table: Table, player: str | None = None, version: int = 0, downtime: float = 0
) -> SeatView:
    """Someone with no seat is an onlooker. `downtime` turns game time into wall time."""
    game = table.game
    seat = game.seat(player) if player else None
    viewer = seat.player if seat else None
    ended = game.played if game.is_over else game.played[-1:]
    due = deadline(game)
    return SeatView(
        code=table.id,
        game_id=table.game_id,
        language=table.language,
        in_group=table.in_group,
        public=public_view(game),
        revealed=[reveal_of(game, played) for played in ended],
        unopened=[game.name(who) for who, member in table.members.items() if member.unopened],
        viewer=viewer,
        name=seat.name if seat else "",
        is_host=viewer == game.host,
        is_awaited=viewer in game.awaited,
        may_accept=viewer in game.may_accept if viewer else bool(game.may_accept),
        plays_from=plays_from(game, viewer),
        secret=giver_view(game, viewer) if viewer else None,
        is_new_to_it=viewer is not None and not _has_played_the_part(game, viewer),
        version=version,
        line=[waiter.name for waiter in table.line],
        deadline=None if due is None else due + downtime,
    )


def _has_played_the_part(game: Game, player: str) -> bool:
    if game.round and game.round.guesser == player:
        return any(played.guesser == player and played.rows for played in game.played)
    return any(row[0] == player for played in game.played for row in played.rows)


def plays_from(game: Game, player: str | None) -> PlaysFrom:
    if game.round is None:
        return "lobby"
    return "now" if player in (game.round.guesser, *game.round.givers) else "next"
