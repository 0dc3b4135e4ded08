"""The network between the processes and Redis: a loopback proxy that can be far, or go wrong."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

LOOPBACK = "127.0.0.1"


class Proxy:
    """`target` is the port that new connections reach, and `round_trip` is in seconds."""

    def __init__(self, target: int, round_trip: float = 0.0) -> None:
        self.target, self.round_trip = target, round_trip
        self.port = 0
        self._links: set[asyncio.Task[object]] = set()
        self._silenced: set[asyncio.Task[object]] = set()

    @property
    def url(self) -> str:
        return f"redis://{LOOPBACK}:{self.port}"

    def half_open(self) -> int:
        """Drop all that today's connections carry from now on, closing none. Returns how many."""
        self._silenced = set(self._links)
        return len(self._silenced)

    @contextlib.asynccontextmanager
    async def serving(self) -> AsyncIterator["Proxy"]:
        server = await asyncio.start_server(self._link, LOOPBACK, 0)
        self.port = server.sockets[0].getsockname()[1]
        try:
            yield self
        finally:
            server.close()
            for link in self._links:
                link.cancel()
            await asyncio.gather(*self._links, return_exceptions=True)

    async def _link(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        link = asyncio.current_task()
        assert link
        self._links.add(link)
        link.add_done_callback(self._links.discard)
        with contextlib.closing(writer), contextlib.suppress(OSError, asyncio.CancelledError):
            answers, requests = await asyncio.open_connection(LOOPBACK, self.target)
            with contextlib.closing(requests):
                await asyncio.gather(
                    self._carry(link, reader, requests), self._carry(link, answers, writer)
                )

    async def _carry(
        self, link: object, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        """One direction. Reading runs ahead, so that distance costs time and no bandwidth."""
        clock = asyncio.get_running_loop().time
        on_the_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def read() -> None:
            with contextlib.suppress(OSError):
                while data := await reader.read(65536):
                    on_the_way.put_nowait((clock() + self.round_trip / 2, data))
            on_the_way.put_nowait((0, b""))

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(read())
            while (parcel := await on_the_way.get())[1]:
                if (wait := parcel[0] - clock()) > 0:
                    await asyncio.sleep(wait)
                if link not in self._silenced and not writer.is_closing():
                    writer.write(parcel[1])
        if link not in self._silenced:
            writer.close()
