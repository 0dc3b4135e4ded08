"""JSON in and out. Whatever is wrong with a request is named in its answer."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from service.channels import bodies

T = TypeVar("T")
Endpoint = Callable[[Request], Awaitable[Response]]

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self'; media-src blob:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class Refused(Exception):
    """Raised inside a transaction, it leaves nothing committed."""

    def __init__(self, status: int, reason: str, text: str) -> None:
        super().__init__(reason)
        self.response = reply({"reason": reason, "error": text}, status)
        if status == 401:
            self.response.headers["WWW-Authenticate"] = "Bearer"


def reply(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, HEADERS, "application/json")


def refusing(endpoint: Endpoint) -> Endpoint:
    @wraps(endpoint)
    async def answer(request: Request) -> Response:
        try:
            # Or any site could spend its visitors' limits, as a form needs no preflight.
            if request.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
                raise Refused(403, "other-site", "only this site's own pages may use the API")
            return await endpoint(request)
        except Refused as refused:
            return refused.response
        except HTTPException as error:
            response = Refused(error.status_code, "bad-body", error.detail).response
            response.headers.update(error.headers or {})
            return response

    return answer


async def read_json(request: Request, kind: type[T]) -> T:
    body = await bodies.read_body(request)
    if bodies.is_nested_too_deep(body):
        raise Refused(400, "bad-body", f"JSON may be nested at most {bodies.MAX_NESTING} deep")
    try:
        return msgspec.json.decode(body, type=kind)
    except msgspec.ValidationError as error:
        raise Refused(400, "bad-body", str(error)) from None
    except msgspec.DecodeError as error:
        raise Refused(400, "bad-body", f"the body should be a JSON object: {error}") from None
    except UnicodeDecodeError:
        raise Refused(400, "bad-body", "JSON must be in UTF-8") from None
