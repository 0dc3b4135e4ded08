"""The host's answer to a stranger who has asked for a seat."""

from config.words import tidy
from service.game.refusal import Refusal
from service.play.actions import Action, Sender
from service.play.core.names import find_player
from service.play.core.request import Request
from service.play.handlers import seats
from service.play.messages import Address, Message, Text
from service.store.records import Person


async def admit(request: Request) -> None:
    """They join as anyone would whom a platform vouches for."""
    work, table = request.work, request.require_table()
    player, name = await _who(request)
    if person := await work.tx.get(Person, player):
        channel = work.channels.of_address(player).name
        action = Action(Sender(player, channel, name), "join", table.code)
        own = await work.table_of(person)
        if person.table == table.code and not (own or person.banned):
            await seats.join(Request(work, action, person, None, None, None, "join", table.code))
    del table.record.knocks[player]
    request.note(Text("admitted", name=name))


async def decline(request: Request) -> None:
    player, name = await _who(request)
    del request.require_table().record.knocks[player]
    theirs = Address(player, request.work.channels.of_address(player).name, request.language)
    request.work.tell(theirs, Message([Text("you-were-declined")]))
    request.note(Text("declined", name=name))


async def _who(request: Request) -> tuple[str, str]:
    table, text = request.require_table(), tidy(request.text)
    game, knocks = table.game, table.record.knocks
    if request.player != game.host and not await request.is_admin():
        raise Refusal("host-only", name=game.name(game.host))
    if not knocks:
        raise Refusal("nobody-knocks")
    if text in knocks:
        return text, knocks[text]
    is_plain = len(knocks) == 1 and not text
    player = next(iter(knocks)) if is_plain else find_player(text, knocks, table.channels)
    if player is None:
        raise Refusal("which-knock", names=list(knocks.values()))
    return player, knocks[player]
