"""Limits on what a request may hold."""

import asyncio
import re
from urllib.parse import parse_qsl

from starlette.exceptions import HTTPException
from starlette.requests import Request

MAX_BYTES = 256 * 1024
MAX_NESTING = 64
MAX_FIELDS = 200
READING_SECONDS = 10

_STRINGS_AND_BRACKETS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


async def read_body(request: Request, most: int = MAX_BYTES) -> bytes:
    chunks, size = [], 0
    try:
        async with asyncio.timeout(READING_SECONDS):
            async for chunk in request.stream():
                chunks.append(chunk)
                if (size := size + len(chunk)) > most:
                    raise HTTPException(413, f"a request may hold at most {most} bytes")
    except TimeoutError:
        why = f"a request must arrive within {READING_SECONDS} s"
        raise HTTPException(408, why, {"Connection": "close"}) from None
    return b"".join(chunks)


async def read_form(request: Request) -> list[tuple[str, str]]:
    """The fields are counted first: checking Twilio's signature is quadratic in their number."""
    body = (await read_body(request)).decode(errors="replace")
    try:
        return parse_qsl(body, keep_blank_values=True, max_num_fields=MAX_FIELDS)
    except ValueError:
        raise HTTPException(413, f"a form may hold at most {MAX_FIELDS} fields") from None


def is_nested_too_deep(json: bytes) -> bool:
    if json.count(b"{") + json.count(b"[") <= MAX_NESTING:
        return False
    depth = 0
    for token in _STRINGS_AND_BRACKETS.findall(json):
        depth += (token in b"[{") - (token in b"]}")
        if depth > MAX_NESTING:
            return True
    return False


def without_deep_parts(json: bytes) -> bytes:
    """Whatever is nested too deep becomes null."""
    parts, depth, start = [], 0, 0
    for token in _STRINGS_AND_BRACKETS.finditer(json):
        if token[0] in b"[{" and (depth := depth + 1) == MAX_NESTING + 1:
            parts.append(json[start : token.start()])
        elif token[0] in b"]}" and (depth := depth - 1) == MAX_NESTING:
            start = token.end()
    return b"null".join([*parts, json[start:]])
