"""/privacy and /forgetme."""

from service.game import commands as cmd
from service.game.state import NOBODY
from service.play import statistics
from service.play.messages import Message, Text
from service.play.request import Request
from service.store.records import KEPT_DAYS, Home, OwnDeck, Person


async def show_policy(request: Request) -> None:
    request.reply(Message([Text("privacy", days=KEPT_DAYS)]))


async def forget(request: Request) -> None:
    work, person = request.work, request.person
    tx = work.tx
    if request.own_table:
        await request.own_table.apply(cmd.Leave(person.id, "forgotten"))
    if table := await work.table(person.table):
        await table.apply(cmd.Forget(person.id))

    if home := await tx.get(Home, person.id):
        if (hosted := await work.table(home.table)) and hosted.record.home == home.id:
            hosted.record.home = NOBODY + hosted.code
        if deck := await tx.get(OwnDeck, home.options.own_deck):
            tx.delete(deck)
        tx.delete(home)
    for name in person.homes:
        await statistics.erase_from(work, name, person.id)

    tx.delete(person)
    if person.banned:
        tx.add(Person(id=person.id, banned=True))
    tx.discard_letters(person.id)
    if person.number:
        work.numbers[person.id] = person.number
    request.reply(Message([Text("forgotten")]))
