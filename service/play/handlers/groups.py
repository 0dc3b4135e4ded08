"""What happens to a group: we are added, muted or removed, its members go, or it moves."""

from msgspec.structs import replace

from service.game import commands as cmd
from service.play.core.work import OpenTable, Work
from service.play.handlers.kicks import bar
from service.play.handlers.waiting import step_out
from service.play.messages import Address, Message, Text
from service.play.output import screens, statistics
from service.store.keys import HOUR, MINUTE
from service.store.letters import Letter
from service.store.records import Home, Person
from service.store.transaction import Quota


async def greet(work: Work, group: str, language: str | None, topic: int | None = None) -> None:
    home = await work.tx.get(Home, group)
    # Telegram reports an arrival twice, and once more when a group becomes a supergroup.
    once = Quota("greetings", group, 1, MINUTE)
    if await work.tables_in(home) or not await work.tx.try_to_spend(once):
        return
    chosen = (home and home.options.language) or language or work.settings.language
    work.tell(
        Address(group, work.channels.of_address(group).name, chosen, topic), screens.greeting()
    )


async def lose_group(work: Work, group: str) -> None:
    """We were removed, so its table closes, and its players are told in private."""
    work.tx.discard_letters(group)
    for table in await tables_in(work, group):
        table.record.in_group = False
        for member in table.record.members.values():
            member.in_group = False
        await table.apply(cmd.Close("removed"))


async def leave_group(work: Work, group: str, player: str) -> None:
    table = await work.table_of(await work.tx.get(Person, player))
    if table and table.record.home == group:
        await table.apply(cmd.Leave(player))
    for each in await tables_in(work, group):
        step_out(each, player)


async def remove_from_group(work: Work, group: str, player: str, name: str) -> None:
    """An admin has put them out, and they know the code."""
    for table in await tables_in(work, group):
        bar(table, player, table.game.name(player) if table.game.seat(player) else name)
        if table.game.seat(player):
            await table.apply(cmd.Leave(player, "kicked"))


async def tables_in(work: Work, group: str) -> list[OpenTable]:
    return await work.tables_in(await work.tx.get(Home, group))


async def mute(work: Work, group: str, refused: Letter | None = None, why: str = "rights") -> None:
    """We may not write in the group, so its game, and the letter that it refused, go by private."""
    tables, readers = await tables_in(work, group), refused.readers if refused else []
    players = {
        who: table for table in tables for who in table.record.members if table.sees_group(who)
    }
    for table in tables:
        unprompted = list(filter(table.plays_in_group, table.record.members))
        if not table.record.muted:
            table.record.muted = table.lobby_changed = True
        for player in unprompted:
            if prompt := screens.prompt(table.view(player)):
                work.tell(table.address(player), prompt)
    for player in dict.fromkeys((*players, *readers)):
        person = await work.tx.get(Person, player)
        if not (person and person.reachable):
            continue
        own = players.get(player)
        language = own.record.language if own else person.language or work.settings.language
        once = Quota("mutes", f"{group} {player}", 1, HOUR)
        if await work.tx.try_to_spend(once) or player in players:
            work.tell(
                Address(player, work.channels.of_address(group).name, language),
                Message([Text("muted", why=why)]),
            )
        is_board_or_lobby = refused and refused.slot and refused.table
        if refused and player in readers and not is_board_or_lobby:
            work.tx.post(replace(refused, to=player, topic=None, slot=None, readers=[]))


async def go_round(work: Work, letter: Letter) -> None:
    """The platform makes the group wait for minutes, which is as bad as being muted."""
    if any(not table.record.muted for table in await tables_in(work, letter.to)):
        await mute(work, letter.to, letter, "flood")


async def unmute(work: Work, group: str) -> None:
    for table in [each for each in await tables_in(work, group) if each.record.muted]:
        table.record.muted, table.lobby_changed = False, True
        for player in filter(table.sees_group, table.record.members):
            work.tell(table.address(player), Message([Text("unmuted")]))


async def move_group(work: Work, old: str, new: str) -> None:
    """A group has become a supergroup. We hear of it in three ways, so this is repeatable."""
    tx = work.tx
    target = await tx.get(Home, new)
    if old == new or (target and target.moved_to):
        return
    tx.forward_letters(work.channels.of_address(old).name, old, new)
    source = await tx.get(Home, old)
    if source and not source.moved_to:
        moved = tx.add(replace(source, id=new))
        if target and await work.table(target.table):
            moved.table = target.table
        for table in await work.tables_in(source):
            table.record.home = new
        for player in statistics.named_in(moved.stats):
            if person := await tx.get(Person, player):
                person.homes = [new if home == old else home for home in person.homes]
    tx.add(Home(id=old, moved_to=new))
