"""Twilio's error codes, on sending or by callback, under the names that the table is told."""

TOO_MANY_REQUESTS = "20429"

TROUBLES = {
    "20003": "account",
    "20005": "account",
    "30002": "account",
    "21606": "account",
    "63038": "capped",
    "30023": "capped",
    "30027": "capped",
    "21608": "trial",
    "572006": "trial",
    "30032": "unregistered",
    "30034": "unregistered",
    "21610": "opted-out",
    "21211": "invalid",
    "30005": "invalid",
    "21614": "not-mobile",
    "30006": "not-mobile",
    "21408": "country",
    "30003": "unreachable",
    "30007": "filtered",
    "30036": "expired",
}
