"""aiogram's types, in the shape of the specification that `specs.py` checks against.

Importing aiogram takes seconds, so its source is parsed instead, each class when first needed.
"""

import ast
from collections.abc import Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(find_spec("aiogram").origin).parent
NAMES = {
    "str": ["String"],
    "int": ["Integer"],
    "float": ["Float"],
    "bool": ["Boolean"],
    "DateTime": ["Integer"],
    "DateTimeUnion": ["Integer"],
    "InputFile": ["InputFile"],
    "Default": [],  # aiogram's own mark for a value left out
}


class Folder(Mapping):
    """The definitions in one of aiogram's folders, which has a file for each."""

    def __init__(self, name):
        self._files = {path.stem.replace("_", ""): path for path in (ROOT / name).glob("*.py")}

    def __getitem__(self, name):
        return _definition(self._files[name.lower()])

    def __iter__(self):
        return iter(self._files)

    def __len__(self):
        return len(self._files)

    def source(self, name):
        return _declaration(self._files[name.lower()])


METHODS, TYPES, ENUMS = Folder("methods"), Folder("types"), Folder("enums")
AIOGRAM = {"methods": METHODS, "types": TYPES}


class Updated(dict):
    """An older specification's definitions, with what aiogram has added or made optional."""

    def __init__(self, older, newer):
        self._older, self._newer = older, newer

    def __contains__(self, name):
        return name in self._older or name in self._newer

    def __missing__(self, name):
        old, new = self._older.get(name), self._newer.get(name)
        self[name] = old or new
        if old and new and "fields" in old and "fields" in new:
            fields = {field["name"]: field for field in new["fields"]}
            for field in old["fields"]:
                is_required = field["required"] and fields.get(field["name"], field)["required"]
                fields[field["name"]] = field | {"required": is_required}
            self[name] = {"fields": list(fields.values())}
        return self[name]


def brought_up_to_date(spec):
    return {part: Updated(spec[part], AIOGRAM[part]) for part in AIOGRAM}


@cache
def _declaration(path):
    """The class, or the alias of a union, that a file is named after."""
    # The constructor and the shortcuts after it are most of a file, and say nothing new.
    source = path.read_text("utf-8").partition("\n    if TYPE_CHECKING:")[0]
    for node in ast.parse(source).body:
        name = node.name if isinstance(node, ast.ClassDef) else _assigned(node)
        if name.lower() == path.stem.replace("_", ""):
            return node
    raise KeyError(path.stem)


@cache
def _definition(path):
    node = _declaration(path)
    if not isinstance(node, ast.ClassDef):
        return {"subtypes": _types(node.value)}
    fields = [_field(each) for each in node.body if isinstance(each, ast.AnnAssign)]
    returns = [each.value for each in node.body if _assigned(each) == "__returning__"]
    return {"fields": fields, "returns": _types(returns[0]) if returns else []}


def _assigned(node):
    match node:
        case ast.AnnAssign(target=ast.Name(name)) | ast.Assign(targets=[ast.Name(name)]):
            return name
    return ""


def _field(node):
    field = {"name": node.target.id, "types": _types(node.annotation), "required": not node.value}
    match node.value:
        case ast.Call(func=ast.Name("Field"), args=default, keywords=keywords):
            options = {each.arg: each.value for each in keywords}
            if "alias" in options:
                field["name"] = options["alias"].value
            field["required"] = not default or ast.unparse(default[0]) == "..."
        case ast.Attribute(value=ast.Name(enum), attr=member):  # the tag of a union's member
            [tag] = [each.value for each in ENUMS.source(enum).body if _assigned(each) == member]
            field |= {"required": True, "description": f"must be {tag.value}"}
    return field


def _types(annotation):
    match annotation:
        case ast.Constant(None):
            return []
        case ast.Name(name) if name in NAMES:
            return NAMES[name]
        case ast.Name("ChatIdUnion" | "InputFileUnion" as name):  # a form's text needs no decoding
            return TYPES[name]["subtypes"]
        case ast.Name(name):
            return [name]
        case ast.Attribute(ast.Name("datetime")):
            return NAMES["DateTime"]
        case ast.BinOp(left, ast.BitOr(), right):
            return _types(left) + _types(right)
        case ast.Subscript(ast.Name("list"), item):
            return [f"Array of {name}" for name in _types(item)]
        case ast.Subscript(ast.Name("Annotated"), ast.Tuple([inner, *_])):
            return _types(inner)
        case ast.Subscript(ast.Name("Literal"), ast.Constant(int() as value)):
            return NAMES[type(value).__name__]
        case ast.Subscript(ast.Name("Literal")):
            return ["String"]
    raise NotImplementedError(ast.unparse(annotation))
