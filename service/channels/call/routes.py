"""POST /twilio/voice."""

from collections.abc import Mapping

from starlette.requests import Request
from starlette.routing import Route

from service.channels.call.switchboard import Switchboard
from service.channels.call.twiml import try_again
from service.channels.twilio.paths import VOICE_PATH
from service.channels.twilio.webhooks import number_in_query, signed_route
from service.play.play import Play
from service.store.connection import StoreUnavailable

_MOST_RETRIES_OF_A_TURN = 20


def voice_route(play: Play) -> Route:
    switchboard = Switchboard(play)

    async def voice(request: Request, form: Mapping[str, str]) -> str:
        turn = None if "fallback" in request.query_params else number_in_query(request, "turn") or 0
        tries = number_in_query(request, "tries") or 0
        try:
            return await (
                switchboard.pick_up(form) if turn is None else switchboard.answer(form, turn)
            )
        except StoreUnavailable:
            if tries >= _MOST_RETRIES_OF_A_TURN:
                raise
            return try_again(switchboard.url(turn, tries + 1))  # a 503 would end the call

    return signed_route(play.settings, VOICE_PATH, voice)
