"""A page has no platform to keep its files, so Redis holds them for the moment that they take."""

import asyncio

from config.settings import Settings
from service.channels.sending import NotFetched, TooBig, TryAgain
from service.store import pages
from service.store.connection import Connection, StoreUnavailable
from service.store.letters import Letter

UPLOADS = "upload"
"""Their owner, as no page may fetch one."""


class FileCourier:
    def __init__(self, settings: Settings) -> None:
        self._redis = Connection(settings)  # it connects when it is first used

    async def send(self, letter: Letter, message_id: int | None) -> None:
        """Only what the speech process has read aloud comes through the outbox."""
        try:
            name = await pages.put_file(self._redis, letter.to, letter.audio or b"")
            notice = pages.Notice("sound", name, at=self._redis.time())
            writes = pages.writes_for(letter.to, [notice])
            await asyncio.gather(*(self._redis.call(*write) for write in writes))
        except StoreUnavailable:
            raise TryAgain("redis") from None

    async def probe(self) -> None:
        pass

    async def fetch(self, file: str, most_bytes: int) -> bytes:
        data = await pages.read_file(self._redis, UPLOADS, file)
        if data is None:
            raise NotFetched
        if len(data) > most_bytes:
            raise TooBig
        return data

    async def discard(self, file: str) -> None:
        await pages.drop_file(self._redis, UPLOADS, file)

    async def close(self) -> None:
        await self._redis.close()
