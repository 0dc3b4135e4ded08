"""The made-up accounts that the tests and benchmarks have with the stand-ins."""

TOKEN = "4242:token-for-the-stand-in"
ACCOUNT = "AC" + "0123456789abcdef" * 2
AUTH = "twilio-auth-token"
OUR_NUMBER = "+12025550100"
