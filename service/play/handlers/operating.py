"""What the operator can do to tables and people."""

from service.game import commands as cmd
from service.play.core.work import Work
from service.play.handlers import kicks, strangers
from service.store.records import Person


async def end_table(work: Work, code: str) -> bool:
    """False if no such table is open."""
    if table := await work.table(code):
        await table.apply(cmd.Close("operator"))
    return table is not None


async def ban(work: Work, player: str) -> str | None:
    """The code of the table where they lost a seat, if they had one."""
    person = await work.tx.get(Person, player) or work.tx.add(Person(id=player))
    person.banned, person.unnamed = True, None
    if table := await work.table_of(person):
        name = table.game.name(player)
        await table.apply(cmd.Leave(player, "kicked"))
        if work.channels.of_address(player).traits.is_anonymous:  # they can return as another
            kicks.bar(table, player, name)
            strangers.question_the_line(work, table)
    return table.code if table else None


async def unban(work: Work, player: str) -> bool:
    """False if they were not banned."""
    person = await work.tx.get(Person, player)
    if not (person and person.banned):
        return False
    person.banned = False
    if person == Person(id=player, format=person.format):  # the ban was all that we had
        work.tx.delete(person)
    return True
