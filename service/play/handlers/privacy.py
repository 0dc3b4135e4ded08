"""/privacy and /forgetme, and taking a person out of the records that name them."""

import re

from service.game import commands as cmd
from service.game.state import NOBODY
from service.play.core.names import distinct_name
from service.play.core.request import Request
from service.play.core.work import OpenTable, Work
from service.play.handlers import settings, waiting
from service.play.messages import Message, Text
from service.play.output import statistics
from service.store.keys import DAY, HOUR
from service.store.records import KEPT_DAYS, Errand, Home, OwnDeck, Person
from service.store.transaction import Quota

_SWEEPS_A_DAY = 3


async def show_policy(request: Request) -> None:
    request.reply(Message([Text("privacy", days=KEPT_DAYS)]))


async def forget(request: Request) -> None:
    work, person = request.work, request.person
    tx = work.tx
    if request.own_table:
        await request.own_table.apply(cmd.Leave(person.id, "forgotten"))
    if home := await tx.get(Home, person.id):
        if deck := await tx.get(OwnDeck, home.options.own_deck):
            tx.delete(deck)
        tx.delete(home)
    if table := await work.table(person.table):
        await erase_from_table(work, table, person.id, person.name)
    for name in person.homes:
        await statistics.erase_from(work, name, person.id)
    # Their record does not know every place that names them, and may itself have expired.
    if await tx.try_to_spend(Quota("sweeps", person.id, _SWEEPS_A_DAY, DAY)):
        start_sweep(work, person.id)
    elif await tx.try_to_spend(Quota("late-sweeps", person.id, 1, HOUR)):
        start_sweep(work, person.id, after=HOUR)

    tx.delete(person)
    if person.banned or person.opted_out:
        tx.add(Person(id=person.id, banned=person.banned, opted_out=person.opted_out))
    tx.discard_letters(person.id)
    if person.number and not person.opted_out:
        work.numbers[person.id] = person.number
    request.reply(Message([Text("forgotten")]))


def start_sweep(work: Work, person: str = "", after: float = 0) -> None:
    """For one person's traces, or for those of everyone whose record has expired."""
    errand = Errand(id=work.new_errand_id(), address=person, channel="", language="")
    work.start_errand("sweep", errand, after)


async def erase_from_table(work: Work, table: OpenTable, player: str, name: str = "") -> None:
    record = table.record
    name = f"{name} {record.kicked.get(player) or table.before.name(player)}"
    await table.apply(cmd.Forget(player))
    waiting.step_out(table, player)
    if player in record.kicked:  # being forgotten does not undo a kick
        record.kicked[player] = distinct_name(NOBODY, record.kicked.values(), work.channels)
    record.knocks.pop(player, None)
    if record.home == player:
        record.home = NOBODY + table.code
    if record.options.own_deck and not await work.tx.get(OwnDeck, record.options.own_deck):
        record.options.own_deck = None
        await settings.options_changed(work, table)
    for other in record.members:
        work.tx.keep_notices(other, 0)
        person = await work.tx.get(Person, other)
        if person and (call := person.call):
            call.unheard = [_without(name, news) for news in call.unheard]
            call.last_news, call.reply, call.answered = "", "", -1


def _without(name: str, text: str) -> str:
    for word in re.findall(r"\w{2,}", name):
        text = re.sub(rf"\b{word}\b", NOBODY, text, flags=re.IGNORECASE)
    return text


def clear_if_ended(person: Person | None, wall_time: float) -> None:
    """What a call has said holds other players' names and clues."""
    if person and (call := person.call) and call.has_ended(wall_time):
        call.unheard, call.last_news, call.reply, call.confirming = [], "", "", None
