"""Twilio's error codes, on sending or by callback, under the names that the table is told."""

TOO_MANY_REQUESTS = "20429"

TROUBLES = {
    "21610": "opted-out",
    "21211": "invalid",
    "21614": "not-mobile",
    "21408": "country",
    "30003": "unreachable",
    "30007": "filtered",
    "30034": "unregistered",
    "30036": "expired",
}
