"""The REST API's refusals."""

from starlette.responses import Response

from service.sandbox.traffic import Fault, json_response

ERRORS = {
    20001: (400, "Invalid ValidityPeriod: it must be between 1 and 36000 seconds"),
    20003: (401, "Authenticate"),
    20404: (404, "The requested resource was not found"),
    20429: (429, "Too Many Requests"),
    20500: (500, "Internal Server Error"),
    21211: (400, "Invalid 'To' Phone Number: {to}"),
    21402: (400, "Invalid Url"),
    21408: (400, "Permission to send an SMS has not been enabled for the region of {to}"),
    21602: (400, "Message body is required."),
    21603: (400, "A 'From' or 'MessagingServiceSid' parameter is required to send a message"),
    21604: (400, "A 'To' phone number is required."),
    21606: (400, "The 'From' phone number is not a message-capable number of this account"),
    21608: (400, "The number {to} is unverified. Trial accounts cannot send messages to it"),
    21609: (400, "The StatusCallback URL is not a valid URL"),
    21610: (400, "Attempt to send to unsubscribed recipient"),
    21614: (400, "'To' number {to} is not a valid mobile number"),
    21617: (400, "The concatenated message body exceeds the 1600 character limit"),
    21701: (400, "The Messaging Service does not exist"),
    30002: (400, "Account suspended"),
    63038: (429, "Account exceeded the daily messages limit"),
    572006: (400, "Trial accounts can only use predefined SMS templates"),
}


def error(code: int, to: str = "", status: int | None = None) -> Response:
    """Like Twilio's, some of these quote the number, which the bot must keep out of its logs."""
    usual_status, message = ERRORS.get(code, (400, "The message cannot be sent"))
    status = status or usual_status
    more_info = f"https://www.twilio.com/docs/errors/{code}"
    body = {"code": code, "message": message.format(to=to), "more_info": more_info}
    return json_response(body | {"status": status}, status)


def injected(fault: Fault) -> Response:
    code = {401: 20003, 429: 20429}.get(fault.status or 500, 20500)
    return error(code, status=fault.status)
