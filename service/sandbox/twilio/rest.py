"""The part of Twilio's REST API that the bot uses."""

import base64
import re
from collections.abc import Callable
from email.utils import formatdate
from typing import Any
from urllib.parse import parse_qsl

from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from service.sandbox.traffic import ApiRequest, json_response
from service.sandbox.twilio.account import API_VERSION
from service.sandbox.twilio.errors import error, injected
from service.sandbox.twilio.longcode import LONGEST_VALIDITY
from service.sandbox.twilio.phones import Network

__all__ = ["RestApi", "error", "injected"]

Params = dict[str, Any]

MAX_BODY = 1600
MEDIA_LINK_SECONDS = 4 * 60 * 60
_ACCOUNT = f"/{API_VERSION}/Accounts/{{account}}"
_NUMBER_URLS = {
    "SmsUrl": "sms_url",
    "SmsFallbackUrl": "sms_fallback_url",
    "VoiceUrl": "voice_url",
    "VoiceFallbackUrl": "voice_fallback_url",
    "StatusCallback": "status_callback",
}
_NUMBER_FIELDS = _NUMBER_URLS | {
    "SmsApplicationSid": "sms_application_sid",
    "VoiceApplicationSid": "voice_application_sid",
    "TrunkSid": "trunk_sid",
}
_E164 = re.compile(r"\+[1-9]\d{6,14}")


class RestApi:
    """Requests are logged under the operation names of Twilio's specification."""

    def __init__(self, twilio: Network) -> None:
        self.twilio = twilio
        self.number_sid = twilio.new_sid("PN")
        credentials = f"{twilio.account_sid}:{twilio.auth_token}".encode()
        self._authorization = f"Basic {base64.b64encode(credentials).decode()}"
        numbers, service = f"{_ACCOUNT}/IncomingPhoneNumbers", "/v1/Services/{service}"
        number = f"{numbers}/{{number}}.json"
        media = f"{_ACCOUNT}/Messages/{{message}}/Media/{{media}}"
        self.routes = [
            self._route("POST", f"{_ACCOUNT}/Messages.json", "CreateMessage", self._create_message),
            self._route("GET", f"{numbers}.json", "ListIncomingPhoneNumber", self._list),
            self._route("GET", number, "FetchIncomingPhoneNumber", self._update_number),
            self._route("POST", number, "UpdateIncomingPhoneNumber", self._update_number),
            self._route("GET", media, "FetchMedia", self._media),
            self._route("DELETE", f"{media}.json", "DeleteMedia", self._delete_media),
            self._route("GET", f"{_ACCOUNT}.json", "FetchAccount", self._account),
            self._route("GET", "/v1/Services", "ListService", self._list_services),
            self._route("GET", service, "FetchService", self._fetch_service),
            self._route("GET", f"{service}/PhoneNumbers", "ListPhoneNumber", self._list_senders),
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
            if http.path_params.get("account") not in (None, self.twilio.account_sid):
                return error(20404)
            self.twilio.url = self.twilio.url or str(http.base_url).rstrip("/")
            params = dict(parse_qsl(encoded.decode(errors="replace"), keep_blank_values=True))

            async def perform() -> Response:
                return error(20003) if self.twilio.refusal == 20003 else handle(http, params)

            request = ApiRequest(name, params, self.twilio.now(), method, http.scope["path"])
            return await self.twilio.traffic.answer(http, request, perform)

        return Route(path, endpoint, methods=[method])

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
            "messaging_service_sid": params.get("MessagingServiceSid"),
            "to": to,
            "num_media": "0",
            "num_segments": str(text.segments),
            "status": "queued",
        }
        return json_response(message, 201)

    def _refusal(self, params: Params) -> int | None:
        to, body = params.get("To", ""), params.get("Body", "")
        validity = params.get("ValidityPeriod", "1")
        sender, service = params.get("From"), params.get("MessagingServiceSid")
        checks = (
            (21604, to),
            (21211, _E164.fullmatch(to)),
            (21603, sender or service),
            (21701, not service or service == self.twilio.messaging_service_sid),
            (21606, not sender or sender == self.twilio.phone_number),
            (21602, body),
            (21617, len(body) <= MAX_BODY),
            (20001, validity.isdecimal() and 1 <= int(validity) <= LONGEST_VALIDITY),
            (21609, _is_url(params.get("StatusCallback"))),
        )
        for code, passed in checks:
            if not passed:
                return code
        return self.twilio.refusal_for(self.twilio.phone(to))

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
        for name in _NUMBER_FIELDS.keys() & params.keys():
            setattr(self.twilio, _NUMBER_FIELDS[name], params[name])
        return json_response(self._number())

    def _number(self) -> Params:
        return {
            "sid": self.number_sid,
            "account_sid": self.twilio.account_sid,
            "phone_number": self.twilio.phone_number,
            "capabilities": {"sms": True, "mms": True, "voice": True, "fax": False},
            "sms_method": "POST",
            "sms_fallback_method": "POST",
            "voice_method": "POST",
            "voice_fallback_method": "POST",
            "status_callback_method": "POST",
            **{name: getattr(self.twilio, name) for name in _NUMBER_FIELDS.values()},
        }

    def _account(self, http: Request, params: Params) -> Response:
        state = {"status": self.twilio.account_status, "type": self.twilio.account_type}
        return json_response({"sid": self.twilio.account_sid, "friendly_name": "Sandbox", **state})

    def _list_services(self, http: Request, params: Params) -> Response:
        return _page("services", [self._service()] if self.twilio.messaging_service_sid else [])

    def _fetch_service(self, http: Request, params: Params) -> Response:
        if http.path_params["service"] != self.twilio.messaging_service_sid:
            return error(20404)
        return json_response(self._service())

    def _list_senders(self, http: Request, params: Params) -> Response:
        if http.path_params["service"] != self.twilio.messaging_service_sid:
            return error(20404)
        sender = {
            "sid": self.number_sid,
            "account_sid": self.twilio.account_sid,
            "service_sid": self.twilio.messaging_service_sid,
            "phone_number": self.twilio.phone_number,
            "capabilities": ["SMS", "MMS", "Voice"],
        }
        return _page("phone_numbers", [sender])

    def _service(self) -> Params:
        return {
            "sid": self.twilio.messaging_service_sid,
            "account_sid": self.twilio.account_sid,
            "friendly_name": "Sandbox",
            "inbound_request_url": None,
            "use_inbound_webhook_on_number": self.twilio.use_inbound_webhook_on_number,
        }

    def _media(self, http: Request, params: Params) -> Response:
        sid = http.path_params["media"]
        if sid not in self.twilio.media:
            return error(20404)
        expiry = int(self.twilio.now()) + MEDIA_LINK_SECONDS
        return RedirectResponse(f"{self.twilio.url}/mms/{sid}?Expires={expiry}")

    def _delete_media(self, http: Request, params: Params) -> Response:
        was_there = self.twilio.media.pop(http.path_params["media"], None)
        return Response(status_code=204) if was_there else error(20404)

    async def _download(self, http: Request) -> Response:
        media = self.twilio.media.get(http.path_params["media"])
        if media is None:
            return error(20404)
        if "authorization" in http.headers:  # they are not for this host
            return Response(status_code=400)
        expiry = http.query_params.get("Expires", "")
        if expiry.isdecimal() and self.twilio.now() > int(expiry):
            return Response(status_code=403)
        inert = {"Content-Security-Policy": "sandbox"}  # an upload may share the page's origin
        return Response(media.data, media_type=media.content_type, headers=inert)


def _page(key: str, entries: list[Params]) -> Response:
    meta = {"key": key, "page": 0, "page_size": 50, "next_page_url": None}
    return json_response({key: entries, "meta": meta})


def _is_url(value: str | None) -> bool:
    return not value or value.startswith(("http://", "https://"))
