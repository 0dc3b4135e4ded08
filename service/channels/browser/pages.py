"""The page, its files and its words. None of them says whether a table exists."""

import gzip
import io
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from config.languages import FOLDERS
from config.settings import Settings
from service.channels.browser.replies import HEADERS, Refused
from service.channels.browser.visitors import language_of
from service.channels.browser.wording import labels
from service.play.core.codes import read_code

STATIC = Path(__file__).parent / "static"
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


class _File(NamedTuple):
    media_type: str
    plain: bytes
    packed: bytes
    tag: str

    @classmethod
    def of(cls, suffix: str, data: bytes) -> "_File":
        return cls(
            _TYPES[suffix], data, gzip.compress(data), f'W/"{sha256(data).hexdigest()[:16]}"'
        )

    def response(self, request: Request) -> Response:
        """A browser asks again each time, so a deploy never leaves it with a mix of files."""
        vary = "Accept-Encoding, Accept-Language"
        headers = HEADERS | {"Cache-Control": "no-cache", "ETag": self.tag, "Vary": vary}
        if request.headers.get("if-none-match") == self.tag:
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(
                self.packed, 200, headers | {"Content-Encoding": "gzip"}, self.media_type
            )
        return Response(self.plain, 200, headers, self.media_type)


@cache
def _files() -> dict[str, _File]:
    return {path.name: _File.of(path.suffix, path.read_bytes()) for path in STATIC.iterdir()}


@cache
def _words(language: str) -> _File:
    return _File.of(".json", msgspec.json.encode(labels(language)))


@lru_cache(maxsize=256)
def _qr_code(url: str) -> _File:
    import segno

    picture = io.BytesIO()
    # Choosing the best mask would take most of the time, and any of them scans.
    code = segno.make(url, error="m", micro=False, mask=2)
    code.save(picture, kind="svg", border=3, dark="#241b4e", light="#fff", omitsize=True)
    return _File.of(".svg", picture.getvalue())


def page_routes(settings: Settings) -> list[Route]:
    async def page(request: Request) -> Response:
        return _files()["index.html"].response(request)

    async def static(request: Request) -> Response:
        if file := _files().get(request.path_params["name"]):
            return file.response(request)
        return Refused(404, "no-file", "the page has no such file").response

    async def words(request: Request) -> Response:
        asked = request.query_params.get("language", "")
        language = asked if asked in FOLDERS else language_of(request) or settings.language
        return _words(language).response(request)

    async def qr_code(request: Request) -> Response:
        if not (code := read_code(request.path_params["code"][:16])):
            return Refused(404, "wrong-code", "that is not a table's code").response
        root = settings.pages_url or str(request.base_url).rstrip("/")[:100]
        return _qr_code(f"{root}/t/{code}").response(request)

    return [
        *(Route(path, page) for path in ("/", "/t/{code}", "/t/{code}/screen")),
        Route("/t/{code}/qr.svg", qr_code),
        Route("/static/{name}", static),
        Route("/api/words", words),
    ]
