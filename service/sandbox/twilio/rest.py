"""The part of Twilio's REST API that the bot uses."""

from __future__ import annotations

import base64
import re
from collections.abc import Callable
from email.utils import formatdate
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl

from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from service.sandbox.traffic import ApiRequest, Fault, json_response

if TYPE_CHECKING:
    from service.sandbox.twilio.standin import TwilioStandIn

Params = dict[str, Any]

API_VERSION = "2010-04-01"
MAX_BODY = 1600
MAX_VALIDITY = 36_000
ERRORS = {
    20001: (400, "Invalid ValidityPeriod: it must be between 1 and 36000 seconds"),
    20003: (401, "Authenticate"),
    20404: (404, "The requested resource was not found"),
    20429: (429, "Too Many Requests"),
    20500: (500, "Internal Server Error"),
    21211: (400, "Invalid 'To' Phone Number: {to}"),
    21402: (400, "Invalid Url"),
    21408: (400, "Permission to send an SMS has not been enabled for the region of {to}"),
    21602: (400, "Message body is required."),
    21603: (400, "A 'From' or 'MessagingServiceSid' parameter is required to send a message"),
    21604: (400, "A 'To' phone number is required."),
    21606: (400, "The 'From' phone number is not a message-capable number of this account"),
    21609: (400, "The StatusCallback URL is not a valid URL"),
    21610: (400, "Attempt to send to unsubscribed recipient"),
    21614: (400, "'To' number {to} is not a valid mobile number"),
    21617: (400, "The concatenated message body exceeds the 1600 character limit"),
}
_NUMBER_URLS = {"SmsUrl": "sms_url", "VoiceUrl": "voice_url", "StatusCallback": "status_callback"}
_E164 = re.compile(r"\+[1-9]\d{6,14}")


def error(code: int, to: str = "", status: int | None = None) -> Response:
    """Like Twilio's, some of these quote the number, which the bot must keep out of its logs."""
    usual_status, message = ERRORS.get(code, (400, "The message cannot be sent"))
    status = status or usual_status
    more_info = f"https://www.twilio.com/docs/errors/{code}"
    body = {"code": code, "message": message.format(to=to), "more_info": more_info}
    return json_response(body | {"status": status}, status)


def injected(fault: Fault) -> Response:
    return error(20429 if fault.status == 429 else 20500, status=fault.status)


class RestApi:
    """Requests are logged under the operation names of Twilio's specification."""

    def __init__(self, twilio: TwilioStandIn) -> None:
        self.twilio = twilio
        self.number_sid = twilio.new_sid("PN")
        credentials = f"{twilio.account_sid}:{twilio.auth_token}".encode()
        self._authorization = f"Basic {base64.b64encode(credentials).decode()}"
        number = "/IncomingPhoneNumbers/{number}.json"
        media = "/Messages/{message}/Media/{media}"
        self.routes = [
            self._route("POST", "/Messages.json", "CreateMessage", self._create_message),
            self._route("GET", "/IncomingPhoneNumbers.json", "ListIncomingPhoneNumber", self._list),
            self._route("GET", number, "FetchIncomingPhoneNumber", self._update_number),
            self._route("POST", number, "UpdateIncomingPhoneNumber", self._update_number),
            self._route("GET", media, "FetchMedia", self._media),
            self._route("DELETE", f"{media}.json", "DeleteMedia", self._delete_media),
            self._route("GET", ".json", "FetchAccount", self._account),
            Route("/mms/{media}", self._download),
        ]

    def _route(
        self, method: str, path: str, name: str, handle: Callable[[Request, Params], Response]
    ) -> Route:
        async def endpoint(http: Request) -> Response:
            try:
                encoded = await http.body() or http.scope["query_string"]
            except ClientDisconnect:
                return Response(status_code=400)
            if http.headers.get("authorization") != self._authorization:
                return error(20003)
            if http.path_params["account"] != self.twilio.account_sid:
                return error(20404)
            self.twilio.url = self.twilio.url or str(http.base_url).rstrip("/")
            params = dict(parse_qsl(encoded.decode(errors="replace"), keep_blank_values=True))

            async def perform() -> Response:
                return handle(http, params)

            request = ApiRequest(name, params, self.twilio.now(), method, http.scope["path"])
            return await self.twilio.traffic.answer(http, request, perform)

        return Route(f"/{API_VERSION}/Accounts/{{account}}{path}", endpoint, methods=[method])

    def _create_message(self, http: Request, params: Params) -> Response:
        twilio, to = self.twilio, params.get("To", "")
        if code := self._refusal(params):
            return error(code, to)
        validity = int(params["ValidityPeriod"]) if "ValidityPeriod" in params else None
        callback = params.get("StatusCallback", "")
        text = twilio.send(twilio.phone(to), params["Body"], callback, validity)
        message = {
            "sid": text.sid,
            "account_sid": twilio.account_sid,
            "api_version": API_VERSION,
            "body": text.body,
            "date_created": formatdate(text.at),
            "direction": "outbound-api",
            "from": twilio.phone_number,
            "to": to,
            "num_media": "0",
            "num_segments": str(text.segments),
            "status": "queued",
        }
        return json_response(message, 201)

    def _refusal(self, params: Params) -> int | None:
        to, body = params.get("To", ""), params.get("Body", "")
        validity = params.get("ValidityPeriod", "1")
        checks = (
            (21604, to),
            (21211, _E164.fullmatch(to)),
            (21603, params.get("From")),
            (21606, params.get("From") == self.twilio.phone_number),
            (21602, body),
            (21617, len(body) <= MAX_BODY),
            (20001, validity.isdecimal() and 1 <= int(validity) <= MAX_VALIDITY),
            (21609, _is_url(params.get("StatusCallback"))),
        )
        for code, passed in checks:
            if not passed:
                return code
        phone = self.twilio.phone(to)
        return 21610 if phone.opted_out else phone.refusal

    def _list(self, http: Request, params: Params) -> Response:
        wanted = params.get("PhoneNumber", "") in self.twilio.phone_number
        numbers = [self._number()] if wanted else []
        page = {"page": 0, "page_size": 50, "next_page_uri": None, "uri": http.scope["path"]}
        return json_response({"incoming_phone_numbers": numbers, **page})

    def _update_number(self, http: Request, params: Params) -> Response:
        if http.path_params["number"] != self.number_sid:
            return error(20404)
        if not all(_is_url(params.get(name)) for name in _NUMBER_URLS):
            return error(21402)
        for name in _NUMBER_URLS.keys() & params.keys():
            setattr(self.twilio, _NUMBER_URLS[name], params[name])
        return json_response(self._number())

    def _number(self) -> Params:
        return {
            "sid": self.number_sid,
            "account_sid": self.twilio.account_sid,
            "phone_number": self.twilio.phone_number,
            "capabilities": {"sms": True, "mms": True, "voice": True, "fax": False},
            "sms_method": "POST",
            "voice_method": "POST",
            "status_callback_method": "POST",
            **{name: getattr(self.twilio, name) for name in _NUMBER_URLS.values()},
        }

    def _account(self, http: Request, params: Params) -> Response:
        account = {"friendly_name": "Sandbox", "status": "active", "type": "Full"}
        return json_response({"sid": self.twilio.account_sid, **account})

    def _media(self, http: Request, params: Params) -> Response:
        sid = http.path_params["media"]
        if sid not in self.twilio.media:
            return error(20404)
        return RedirectResponse(f"{self.twilio.url}/mms/{sid}")

    def _delete_media(self, http: Request, params: Params) -> Response:
        was_there = self.twilio.media.pop(http.path_params["media"], None)
        return Response(status_code=204) if was_there else error(20404)

    async def _download(self, http: Request) -> Response:
        media = self.twilio.media.get(http.path_params["media"])
        if media is None:
            return error(20404)
        inert = {"Content-Security-Policy": "sandbox"}  # an upload may share the page's origin
        return Response(media.data, media_type=media.content_type, headers=inert)


def _is_url(value: str | None) -> bool:
    return not value or value.startswith(("http://", "https://"))
