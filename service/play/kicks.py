"""Removing a player. A kick lasts for the table and its rematches, until it is undone."""

from service.game import commands as cmd
from service.game.refusal import Refusal
from service.game.state import NOBODY
from service.game.words import tidy
from service.play.messages import Message, Text
from service.play.names import find_by_name, find_seat, unlike, usable_name
from service.play.request import Request
from service.play.work import OpenTable

_MOST_BARRED = 50


def bar(table: OpenTable, player: str, name: str) -> None:
    kicked = table.record.kicked
    kicked.pop(player, None)
    kicked[player] = unlike(usable_name(name) or NOBODY, kicked.values())
    if len(kicked) > _MOST_BARRED:
        del kicked[next(iter(kicked))]


async def kick(request: Request) -> None:
    table = request.require_table()
    target = find_seat(tidy(request.text), table.game)
    is_admin = request.player != table.game.host and await request.is_admin()
    await table.apply(cmd.Kick(request.player, target.player, is_admin))
    if not target.computer and target.player != request.player:
        bar(table, target.player, target.name)


async def unkick(request: Request) -> None:
    table = request.require_table()
    game, kicked = table.game, table.record.kicked
    if request.player != game.host and not await request.is_admin():
        raise Refusal("host-only", name=game.name(game.host))
    if not kicked:
        raise Refusal("nobody-kicked")
    if (player := find_by_name(tidy(request.text), kicked)) is None:
        raise Refusal("which-kicked", names=list(kicked.values()))
    request.reply(Message([Text("unkicked", name=kicked.pop(player))]))
