"""A stand-in for Twilio: the REST API on one side, plain phones on the other."""
