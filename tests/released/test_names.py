"""A program written against release 1.0.0 keeps working."""

import ast
import importlib
import inspect
import pkgutil
import re
from pathlib import Path
from random import Random

import pytest

from justone.released.aliases import MOVED, NAMES
from tests.world import news

ROOT = Path(__file__).parents[2]
DEFS = (ast.FunctionDef, ast.AsyncFunctionDef)


def definitions(body):
    for node in body:
        if isinstance(node, (*DEFS, ast.ClassDef)):
            yield node.name, node
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                yield from ((n.id, None) for n in ast.walk(target) if isinstance(n, ast.Name))


def takes_the_same_calls(function, node):
    """By position and by keyword, with and without the arguments that were optional."""
    arguments, signature = node.args, inspect.signature(function)
    positional = [each.arg for each in (*arguments.posonlyargs, *arguments.args)]
    keywords = dict.fromkeys(each.arg for each in arguments.kwonlyargs)
    needed = {k: v for k, v in zip(keywords, arguments.kw_defaults, strict=True) if v is None}
    try:
        signature.bind(*positional[: len(positional) - len(arguments.defaults)], **needed)
        bound = signature.bind(*positional, **keywords).arguments
    except TypeError:
        return False
    return all(bound.get(name) == name for name in positional)


def faults_in(owner, body, *, is_class=False):
    for name, node in definitions(body):
        if (name.startswith("_") and name != "__init__") or (is_class and node is None):
            continue
        if not hasattr(owner, name):
            yield f"{name} is gone"
        elif isinstance(node, ast.ClassDef):
            inner = faults_in(getattr(owner, name), node.body, is_class=True)
            yield from (f"{name}.{fault}" for fault in inner)
        elif node and not (node.decorator_list or takes_the_same_calls(getattr(owner, name), node)):
            yield f"{name} takes other arguments"


def test_every_released_name_is_there_and_takes_the_same_calls(first_release):
    faults, modules = [], 0
    for path in first_release.rglob("*.py"):
        parts = path.relative_to(first_release).with_suffix("").parts
        if parts[-1] != "__main__":
            name, modules = ".".join(parts).removesuffix(".__init__"), modules + 1
            found = faults_in(importlib.import_module(name), ast.parse(path.read_text()).body)
            faults += [f"{name}.{fault}" for fault in found]
    assert modules > 150
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    "source", ["def gone(): ...", "def join(b, a): ...", "def join(a, *, loudly): ...", "GONE = 1"]
)
def test_that_check_can_fail(source):
    class Today:
        def join(a, b=None): ...  # noqa: N805

    assert list(faults_in(Today, ast.parse(source).body))


def test_the_names_that_the_manual_offers_are_there():
    offered = re.findall(
        r"`((?:justone|config|service|workers)\.[\w.]+)`", (ROOT / "docs/python.md").read_text()
    )
    assert offered
    for name in offered:
        assert pkgutil.resolve_name(name)


def test_nothing_of_ours_uses_an_old_name():
    old = {*MOVED, *(f"{module}.{name}" for module, names in NAMES.items() for name in names)}
    for folder in ("justone", "config", "service", "workers", "benchmarks", "scripts", "tests"):
        for path in (ROOT / folder).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text())):
                if isinstance(node, ast.ImportFrom) and "released" not in path.parts:
                    used = {node.module, *(f"{node.module}.{each.name}" for each in node.names)}
                    assert not used & old, path


async def test_the_old_signatures_do_what_they_did(world):
    from config.decks import DeckLibrary
    from justone.wiring import renderers
    from service.game.views import public_view
    from service.play import names, options, posting, schedule, screens, texting
    from service.play.messages import CHATS, Message, Text
    from service.play.play import Play
    from service.play.work import OpenTable, Services

    party = await world.lobby("Ana", "Ben", "Cleo")
    dev = await party.seat_phone("Dev")
    await party.begin()
    await party.pick("banana")
    party.forget_news()
    services = Services(world.settings, DeckLibrary(), renderers(), Random(1))
    assert isinstance(world.play.services.renderers.sms, type(services.renderers.sms))

    async def old_program(work):
        table = OpenTable(work.tx, services.decks, party.table)
        ben, phone = (table.address(party.id_of(each)) for each in (party.players[1], dev))
        mail = [(each, screens.prompt(table, each.id)) for each in (ben, phone)]
        await posting.post(
            work, [*mail, (table.group, screens.board(table, public_view(table.game)))]
        )
        work.tell(phone, Message([Text("rules")], channels=CHATS))
        return await texting.compose(work, mail)

    [draft] = await Play(world.play.connection, services, world.clock).transact(old_program)
    await world.settle()
    assert "BANANA" in draft.letter.text
    assert "BANANA" in news(party.players[1])
    assert news(dev) == ""
    assert options.pace_of(party.table) == "slow"
    assert [entry.kind for entry in schedule.agenda_of(party.table)] == ["timer"]
    assert names.distinct_name("ana", party.state) == "ana 2"
    assert names.find_seat("cl", party.state).name == "Cleo"
