import pytest

from service.sandbox import Media
from tests.sandbox.aiogram_spec import brought_up_to_date
from tests.sandbox.specs import check_telegram, check_twilio


def field(name, *types, required=True, description=""):
    return {"name": name, "types": types, "required": required, "description": description}


TELEGRAM = {
    "methods": {
        "wave": {
            "fields": [
                field("hand", "Integer"),
                field("note", "String", required=False),
                field("photo", "InputFile", required=False),
                field("moves", "Array of Move", required=False),
            ]
        }
    },
    "types": {
        "Move": {"subtypes": ["Up", "Down"]},
        "Up": {"fields": [field("type", "String", description="Kind, must be up")]},
        "Down": {
            "fields": [
                field("type", "String", description="Kind, must be down"),
                field("fast", "Boolean"),
            ]
        },
    },
}
FORM = {
    "required": ["To"],
    "properties": {
        "To": {"type": "string"},
        "Wait": {"type": "integer"},
        "Url": {"type": "string", "format": "uri"},
        "Mood": {"$ref": "#/components/schemas/mood"},
    },
}
TWILIO = {
    "components": {"schemas": {"mood": {"type": "string", "enum": ["glad"]}}},
    "paths": {
        "/{Sid}/Waves.json": {
            "post": {
                "parameters": [{"name": "Sid", "schema": {"type": "string", "pattern": "^AC"}}],
                "requestBody": {"content": {"application/x-www-form-urlencoded": {"schema": FORM}}},
            }
        }
    },
}


def test_sound_requests_pass_as_forms_and_as_json():
    moves = '[{"type": "up"}, {"type": "down", "fast": true}]'
    form = {"hand": "1", "note": "007", "moves": moves, "photo": Media(b"x", "image/png")}
    assert check_telegram(TELEGRAM, "wave", form) == []
    assert check_telegram(TELEGRAM, "wave", {"hand": 1, "moves": [{"type": "up"}]}) == []
    params = {"To": "1", "Wait": "5", "Mood": "glad", "Url": "https://bot.example/x"}
    assert check_twilio(TWILIO, "POST", "/AC1/Waves.json", params) == []


@pytest.mark.parametrize(
    ("method", "params", "problem"),
    [
        ("nod", {}, "no such method"),
        ("wave", {}, "hand: missing"),
        ("wave", {"hand": "left"}, "expected Integer"),
        ("wave", {"hand": "true"}, "expected Integer"),
        ("wave", {"hand": 1, "foot": 1}, "foot: unknown field"),
        ("wave", {"hand": 1, "photo": "x"}, "expected InputFile"),
        ("wave", {"hand": 1, "moves": "{}"}, "expected Array of Move"),
        ("wave", {"hand": 1, "moves": '[{"type": "left"}]'}, "moves[0].type"),
        ("wave", {"hand": 1, "moves": '[{"type": "down", "fast": 1}]'}, "expected Boolean"),
    ],
)
def test_telegram_problems_are_named(method, params, problem):
    (found,) = check_telegram(TELEGRAM, method, params)
    assert problem in found


def test_an_old_specification_keeps_its_rules_and_learns_what_is_new():
    old = {"methods": {"sendMessage": {"fields": [field("chat_id", "Integer")]}}, "types": {}}
    spec = brought_up_to_date(old)
    sent = {"chat_id": 1, "text": "Hi", "ephemeral_message_parameters": '{"receiver_user_id": 2}'}
    assert check_telegram(spec, "sendMessage", sent) == []
    for change, problem in (
        ({"chat_id": "@group"}, "expected Integer"),
        ({"ephemeral_message_parameters": "{}"}, "receiver_user_id: missing"),
    ):
        (found,) = check_telegram(spec, "sendMessage", sent | change)
        assert problem in found


@pytest.mark.parametrize(
    ("method", "path", "params", "problem"),
    [
        ("POST", "/AC1/Nods.json", {}, "no such path"),
        ("GET", "/AC1/Waves.json", {}, "no such operation"),
        ("POST", "/XX1/Waves.json", {"To": "1"}, "Sid"),
        ("POST", "/AC1/Waves.json", {}, "To: missing"),
        ("POST", "/AC1/Waves.json", {"To": "1", "Cc": "2"}, "Cc: unknown field"),
        ("POST", "/AC1/Waves.json", {"To": "1", "Wait": "1.5"}, "integer"),
        ("POST", "/AC1/Waves.json", {"To": "1", "Mood": "sad"}, "glad"),
        ("POST", "/AC1/Waves.json", {"To": "1", "Url": "/x"}, "absolute"),
    ],
)
def test_twilio_problems_are_named(method, path, params, problem):
    (found,) = check_twilio(TWILIO, method, path, params)
    assert problem in found
