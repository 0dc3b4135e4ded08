"""Reading a Bot API request's parameters, which may be JSON values or their form-encoded text."""

from typing import Any
from urllib.parse import parse_qsl

import msgspec
from starlette.requests import Request

from service.sandbox.telegram.chats import Button, Json, Keyboard
from service.sandbox.telegram.errors import bad_request
from service.sandbox.telegram.markup import Entity, parse_html
from service.sandbox.traffic import Media

MAX_CALLBACK_BYTES = 64


async def read_params(http: Request) -> Json:
    params: Json = dict(parse_qsl(http.scope["query_string"].decode(errors="replace")))
    content_type = http.headers.get("content-type", "")
    if content_type.startswith("multipart/"):
        async with http.form() as form:
            for name, value in form.items():
                params[name] = (
                    value
                    if isinstance(value, str)
                    else Media(await value.read(), value.content_type or "", value.filename or "")
                )
        return params
    body = await http.body()
    if body and content_type.startswith("application/json"):
        try:
            return params | msgspec.json.decode(body, type=dict[str, Any])
        except msgspec.DecodeError:
            raise bad_request("can't parse JSON object") from None
    return params | dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))


def integer(params: Json, name: str, default: int = 0) -> int:
    try:
        return int(float(params[name]))
    except (KeyError, TypeError, ValueError, OverflowError):
        return default


def flag(params: Json, name: str) -> bool:
    return str(params.get(name)).lower() in ("true", "1")


def nested(params: Json, name: str, shape: type) -> Any:
    """A list or an object, which is empty if the parameter was left out."""
    value = params.get(name) or shape()
    if isinstance(value, str):
        try:
            value = msgspec.json.decode(value)
        except msgspec.DecodeError:
            value = None
    if not isinstance(value, shape):
        raise bad_request(f"can't parse {name.replace('_', ' ')} JSON object")
    return value


def formatted(params: Json, name: str) -> tuple[str, list[Entity]]:
    source, mode = str(params.get(name, "")), str(params.get("parse_mode") or "").lower()
    if mode == "html":
        return parse_html(source)
    if mode:
        raise bad_request("unsupported parse_mode")
    return source.strip(), []


def keyboard(params: Json) -> Keyboard:
    rows = nested(params, "reply_markup", dict).get("inline_keyboard", [])
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad_request('field "inline_keyboard" must be an Array of Arrays')
    return tuple(tuple(_button(button) for button in row) for row in rows if row)


def _button(button: object) -> Button:
    if not isinstance(button, dict) or not button.get("text"):
        raise bad_request("can't parse inline keyboard button: Can't find field \"text\"")
    data, url = button.get("callback_data"), button.get("url")
    if url:
        if not str(url).startswith(("https://", "http://", "tg://", "t.me/")):
            raise bad_request("BUTTON_URL_INVALID")
        return Button(str(button["text"]), url=str(url))
    if not data:
        raise bad_request(
            "can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard"
        )
    if len(str(data).encode()) > MAX_CALLBACK_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
    return Button(str(button["text"]), data=str(data))
