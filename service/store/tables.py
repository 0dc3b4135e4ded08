"""The open tables. Each has one timer in the agenda, so no key has to be scanned for."""

from service.store import keys
from service.store.agenda import Entry
from service.store.connection import Connection


async def open_codes(connection: Connection) -> set[str]:
    entries = await connection.call("ZRANGE", keys.AGENDA, 0, -1)
    timers = (entry.decode(errors="replace") for entry in entries if entry.startswith(b"timer-"))
    return {Entry.parse(timer).subject for timer in timers if Entry.is_well_formed(timer)}
