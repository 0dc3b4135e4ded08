"""Where Twilio reaches us."""

SMS_PATH = "/twilio/sms"
STATUS_PATH = "/twilio/status"
VOICE_PATH = "/twilio/voice"
