"""Phone calls, through Twilio."""
