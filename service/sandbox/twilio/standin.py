"""Twilio as the bot meets it: an account and its phones, behind the REST API's routes."""

import time
from collections.abc import Callable

from service.sandbox.twilio.phones import Network
from service.sandbox.twilio.rest import RestApi


class TwilioStandIn(Network):
    """Status callbacks wait for `send_statuses`, unless `auto_status` is set."""

    def __init__(
        self,
        account_sid: str,
        auth_token: str,
        phone_number: str,
        *,
        now: Callable[[], float] = time.time,
        segment_price: float = 0.0083,
        auto_status: bool = False,
        keep_log: bool = True,
    ) -> None:
        super().__init__(account_sid, auth_token, phone_number, now, keep_log=keep_log)
        self.segment_price = segment_price
        self.auto_status = auto_status
        self.routes = RestApi(self).routes

    @property
    def cost(self) -> float:
        """Segments are billed both ways."""
        return (self.segments + self.incoming_segments) * self.segment_price
