"""Keeps the Python names of release 1.0.0 working, wherever their code has gone since.

Importing any of our packages installs the finder. Nothing of ours uses an old name.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from justone.released.aliases import ADAPTERS, ATTRIBUTES, MOVED, NAMES


def _offer_old_names(module: ModuleType) -> None:
    old = module.__name__

    def look_up(name: str) -> Any:
        if home := NAMES.get(old, {}).get(name):
            return getattr(import_module(home), name)
        if old in MOVED and name == "__all__":
            names = [*vars(import_module(MOVED[old])), *NAMES.get(old, ())]
            return [each for each in names if not each.startswith("_")]
        if old in MOVED and not name.startswith("__"):
            return getattr(import_module(MOVED[old]), name)
        raise AttributeError(f"module {old!r} has no attribute {name!r}")

    vars(module)["__getattr__"] = look_up
    for owner, attribute, adapter in ATTRIBUTES.get(old, ()):
        setattr(getattr(module, owner), attribute, _adapted(adapter))


def _adapted(adapter: str) -> property:
    return property(lambda self: getattr(import_module(ADAPTERS), adapter)(self))


class _Forwarding(ModuleType):
    def __setattr__(self, name: str, value: Any) -> None:
        """So that a program which patches an old module still changes what runs."""
        is_moved = not name.startswith("__") and name not in NAMES.get(self.__name__, ())
        owner = import_module(MOVED[self.__name__]) if is_moved else self
        ModuleType.__setattr__(owner, name, value)


class _MovedModule(Loader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Forwarding(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        _offer_old_names(module)


class _StayingModule(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _offer_old_names(module)


class _Finder(MetaPathFinder):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if fullname in MOVED:
            return ModuleSpec(fullname, _MovedModule())
        if fullname not in NAMES and fullname not in ATTRIBUTES:
            return None
        spec = PathFinder.find_spec(fullname, path)
        if spec and spec.origin:
            spec.loader = _StayingModule(fullname, spec.origin)
        return spec


sys.meta_path.insert(0, _Finder())
