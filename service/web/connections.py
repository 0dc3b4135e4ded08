"""Limits on a request's head and on its pace, which uvicorn's fast parser does not have."""

import asyncio
from http import HTTPStatus

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from service.channels import bodies

MAX_HEAD_BYTES = 32 * 1024
MAX_HEADERS = 100


class BoundedProtocol(HttpToolsProtocol):
    _timer: asyncio.TimerHandle | None = None
    _is_whole = False
    _head_bytes: int | None = 0
    """How much of a head has come; None while a body is coming."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._keep_time()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        """A stream of events never finishes, and its page will connect again."""
        if self.cycle and self.cycle.scope["path"].endswith("/events"):
            self.transport.close()
        super().shutdown()

    def data_received(self, data: bytes) -> None:
        self._is_whole = False
        if self._head_bytes is None or self._head_bytes + len(data) <= MAX_HEAD_BYTES:
            self._feed(data)
        else:
            room = MAX_HEAD_BYTES - self._head_bytes
            self._feed(data[:room])
            if self._head_bytes == MAX_HEAD_BYTES:
                self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)
            elif not self.transport.is_closing():
                self.data_received(data[room:])
        self._keep_time()

    def _feed(self, data: bytes) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)

    def on_message_begin(self) -> None:
        self._is_whole = False
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        if len(self.headers) > MAX_HEADERS:
            raise ValueError("too many headers")  # uvicorn answers 400
        self._head_bytes = None
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = None
        super().on_body(body)

    def on_chunk_header(self) -> None:
        self._head_bytes = 0  # after the last chunk, more headers may follow

    def on_message_complete(self) -> None:
        self._is_whole, self._head_bytes = True, 0
        self._stop_timer()
        super().on_message_complete()

    def _keep_time(self) -> None:
        if not (self._is_whole or self._timer or self.transport.is_closing()):
            # A little longer than a route allows, so that one which is reading gives the answer.
            seconds = bodies.READING_SECONDS * 1.2
            self._timer = self.loop.call_later(seconds, self._refuse, HTTPStatus.REQUEST_TIMEOUT)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _refuse(self, status: HTTPStatus) -> None:
        if not self.transport.is_closing():
            head = f"HTTP/1.1 {status.value} {status.phrase}\r\n"
            self.transport.write(f"{head}content-length: 0\r\nconnection: close\r\n\r\n".encode())
            self.transport.close()
