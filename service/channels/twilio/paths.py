"""Where Twilio reaches us."""

SMS_PATH = "/twilio/sms"
STATUS_PATH = "/twilio/status"
VOICE_PATH = "/twilio/voice"

RETRIES = "#rc=3&rp=all"
"""Without this, Twilio gives up on a webhook at the first 503."""
