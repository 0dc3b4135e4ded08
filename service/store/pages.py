"""What waits in Redis for a page: its latest notices, and a file on its way in or out."""

import secrets
from typing import Any

import msgspec
from msgspec import Struct, field

from service.store import keys
from service.store.connection import Argument, Connection

NOTICES_KEPT = 8
FILE_SECONDS = 2 * keys.MINUTE


class Choice(Struct, omit_defaults=True):
    """A button. Pressing it sends `text`."""

    label: str
    text: str
    is_chosen: bool = False
    heading: str = ""
    """The setting that it belongs to."""


class Notice(Struct, omit_defaults=True):
    """Something said to one player that the view of their seat does not show."""

    kind: str
    """The catalogue's name for its first line."""
    text: str = ""
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    at: float = 0
    buttons: list[list[Choice]] = []
    table: str = ""
    step: int = 0
    perishable: bool = False
    recap: dict[str, Any] | None = None
    has_sound: bool = False
    """The speech process is reading it aloud."""


def writes_for(player: str, notices: list[Notice]) -> list[tuple[Argument, ...]]:
    key = keys.notices(player)
    return [
        ("RPUSH", key, *(msgspec.json.encode(notice).decode() for notice in notices)),
        ("LTRIM", key, -NOTICES_KEPT, -1),
        ("EXPIRE", key, keys.HOUR),
        ("PUBLISH", keys.NOTICES, player),
    ]


async def notices_for(connection: Connection, player: str) -> list[Notice]:
    stored = await connection.call("LRANGE", keys.notices(player), 0, -1)
    return [msgspec.json.decode(raw, type=Notice) for raw in stored]


async def put_file(connection: Connection, owner: str, data: bytes) -> str:
    """Returns its id, which opens it only for this owner."""
    name = secrets.token_hex(8)
    await connection.call("SET", keys.file(owner, name), data, "EX", FILE_SECONDS)
    return name


async def read_file(connection: Connection, owner: str, name: str) -> bytes | None:
    data: bytes | None = await connection.call("GET", keys.file(owner, name))
    return data


async def drop_file(connection: Connection, owner: str, name: str) -> None:
    await connection.call("DEL", keys.file(owner, name))
