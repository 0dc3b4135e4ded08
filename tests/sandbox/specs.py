"""Checks a stand-in's logged requests against the platforms' published specifications.

Each function returns a request's problems, so a sound request gives an empty list.
"""

import json
import re
from urllib.parse import urlsplit

from jsonschema import Draft202012Validator

from service.sandbox import Media

SCALARS = {"String": (str,), "Integer": (int,), "Float": (int, float), "Boolean": (bool,)}


def check_telegram(spec, method, params) -> list[str]:
    """`spec` is api.json of PaulSonOfLars/telegram-bot-api-spec."""
    if method not in spec["methods"]:
        return [f"{method}: no such method"]
    fields = spec["methods"][method].get("fields", [])
    textual = {field["name"] for field in fields if "String" in field["types"]}
    decoded = {name: value if name in textual else _decode(value) for name, value in params.items()}
    return _check_fields(spec, fields, decoded, method)


def check_twilio(spec, http_method, path, params) -> list[str]:
    """`spec` is Twilio's OpenAPI document. Media bytes are its media path without `.json`."""
    where = f"{http_method} {path}"
    if path.startswith("/v1/Services"):  # the Messaging API has a document of its own
        return []
    if re.fullmatch(r"/2010-04-01/Accounts/\w+\.json", path):  # left out of our copy
        return []
    if re.search(r"/Media/\w+$", path):
        path += ".json"
    for template in sorted(spec["paths"], key=lambda template: template.count("{")):
        pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(template))
        if match := re.fullmatch(pattern, path):
            break
    else:
        return [f"{where}: no such path"]
    operation = spec["paths"][template].get(http_method.lower())
    if operation is None:
        return [f"{where}: no such operation"]

    content = operation.get("requestBody", {}).get("content", {})
    form = content.get("application/x-www-form-urlencoded", {}).get("schema", {})
    listed = operation.get("parameters", [])
    schemas = form.get("properties", {}) | {entry["name"]: entry["schema"] for entry in listed}
    required = form.get("required", []) + [
        entry["name"] for entry in listed if entry.get("required")
    ]
    given = params | match.groupdict()
    problems = [f"{name}: missing" for name in required if name not in given]
    for name, value in given.items():
        found = _check_schema(spec, schemas[name], value) if name in schemas else ["unknown field"]
        problems += [f"{name}: {problem}" for problem in found]
    return [f"{where}: {problem}" for problem in problems]


def _decode(value):
    """A form carries everything but strings as JSON."""
    try:
        return json.loads(value) if isinstance(value, str) else value
    except ValueError:
        return value


def _check_fields(spec, fields, given, where):
    known = {field["name"]: field for field in fields}
    problems = [f"{where}.{name}: unknown field" for name in given if name not in known]
    for name, field in known.items():
        if name in given:
            problems += check_value(spec, field["types"], given[name], f"{where}.{name}")
            if name in ("type", "status"):
                fixed = re.search(r"must be (\w+)$", field.get("description", ""))
                if fixed and given[name] != fixed[1]:
                    problems.append(f"{where}.{name}: expected {fixed[1]!r}")
        elif field["required"]:
            problems.append(f"{where}.{name}: missing")
    return problems


def check_value(spec, types, value, where):
    """The problems under whichever of the types fits best."""
    return min((_check_type(spec, name, value, where) for name in types), key=len)


def _check_type(spec, name, value, where):
    mismatch = [f"{where}: expected {name}, got {value!r:.60}"]
    if name in SCALARS:
        return [] if type(value) in SCALARS[name] else mismatch
    if name == "InputFile":
        return [] if isinstance(value, Media) else mismatch
    if name.startswith("Array of "):
        if not isinstance(value, list):
            return mismatch
        return [
            problem
            for index, item in enumerate(value)
            for problem in _check_type(spec, name[len("Array of ") :], item, f"{where}[{index}]")
        ]
    definition = spec["types"][name]
    if "subtypes" in definition:
        return check_value(spec, definition["subtypes"], value, where)
    if not isinstance(value, dict):
        return mismatch
    return _check_fields(spec, definition.get("fields", []), value, where)


def _check_schema(spec, schema, value):
    if "$ref" in schema:
        schema = spec["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    if schema.get("type") == "array":
        items = value if isinstance(value, list) else [value]
        return [problem for item in items for problem in _check_schema(spec, schema["items"], item)]
    if schema.get("type") != "string":
        value = _decode(value)
    problems = [error.message for error in Draft202012Validator(schema).iter_errors(value)]
    if schema.get("format") == "uri" and value and not urlsplit(str(value)).netloc:
        problems.append(f"{value!r} is not an absolute URL")
    return problems
