"""Walking through all the records, a little at a time."""

from collections.abc import AsyncIterator

from service.store.connection import Connection, Script

_SEARCH = Script("search")


async def records_holding(connection: Connection, *texts: str) -> AsyncIterator[tuple[str, str]]:
    """The kind and id of each record whose JSON holds any of these."""
    cursor = b"0"
    while True:
        cursor, found = await connection.run(_SEARCH, cursor, *texts)
        for key in found:
            kind, _, name = key.decode().partition(":")
            yield kind, name
        if cursor == b"0":
            return
