"""Limits on what a request may hold."""

import re

from starlette.exceptions import HTTPException
from starlette.requests import Request

MAX_BYTES = 256 * 1024
MAX_NESTING = 64

_STRINGS_AND_BRACKETS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


async def read_body(request: Request) -> bytes:
    chunks, size = [], 0
    async for chunk in request.stream():
        chunks.append(chunk)
        if (size := size + len(chunk)) > MAX_BYTES:
            raise HTTPException(413, f"a request may hold at most {MAX_BYTES} bytes")
    return b"".join(chunks)


def is_nested_too_deep(json: bytes) -> bool:
    if json.count(b"{") + json.count(b"[") <= MAX_NESTING:
        return False
    depth = 0
    for token in _STRINGS_AND_BRACKETS.findall(json):
        depth += (token in b"[{") - (token in b"]}")
        if depth > MAX_NESTING:
            return True
    return False
