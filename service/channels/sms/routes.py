"""POST /twilio/sms and /twilio/status."""

from collections.abc import Mapping

from starlette.requests import Request
from starlette.routing import Route

from service.channels.call.switchboard import Switchboard
from service.channels.sms.inbox import SmsInbox
from service.channels.twilio.paths import SMS_PATH, STATUS_PATH
from service.channels.twilio.webhooks import number_in_query, signed_route
from service.play.play import Play


def sms_routes(play: Play) -> list[Route]:
    inbox, switchboard = SmsInbox(play), Switchboard(play)

    async def status(request: Request, form: Mapping[str, str]) -> None:
        if "CallStatus" in form:
            await switchboard.take_status(form)
        else:
            heard, step = (number_in_query(request, name) for name in ("heard", "step"))
            await inbox.receive_status(form, heard, step)

    return [
        signed_route(play.settings, SMS_PATH, lambda _, form: inbox.receive(form)),
        signed_route(play.settings, STATUS_PATH, status),
    ]
