"""What happens to a group: we are added, muted or removed, its members go, or it moves."""

from msgspec.structs import replace

from service.game import commands as cmd
from service.game.state import MIN_PLAYERS, Phase
from service.play.core.work import OpenTable, Work
from service.play.handlers.kicks import bar
from service.play.handlers.waiting import step_out
from service.play.messages import Address, Message, Text
from service.play.output import board, screens, statistics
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
        step_out(table, player)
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
            await _do_without_the_group(work, table)
        for player in unprompted if table.game.step == table.before.step else ():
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


def _only_in_the_group(table: OpenTable) -> list[str]:
    members = table.record.members
    return [who for who in members if members[who].unopened and table.sees_group(who)]


async def _do_without_the_group(work: Work, table: OpenTable) -> None:
    """Those who have no private chat are left out, if the round can spare them."""
    game, stranded = table.game, _only_in_the_group(table)
    if not (game.round and stranded):
        return
    others = [seat for seat in game.active if seat.player not in stranded]
    if len(others) < MIN_PLAYERS or game.round.guesser in stranded:
        await _wait_for_the_group(table)
        return
    for player in stranded:
        await table.apply(cmd.LoseTouch(player, "blocked"))
        table.record.members[player].trouble = "muted"


async def _wait_for_the_group(table: OpenTable) -> None:
    if not table.game.paused:
        await table.apply(cmd.Suspend("cut-off"))


async def lose_board(work: Work, letter: Letter) -> None:
    """We have given up on a message that may be someone's only prompt."""
    table = await work.table(letter.table)
    if table and letter.prompt == table.game.step:
        await _wait_for_the_group(table)


async def go_round(work: Work, letter: Letter) -> None:
    """The group must wait for minutes, so we write in private, if everyone can be reached so."""
    tables = await tables_in(work, letter.to)
    if any(not table.record.muted for table in tables) and not any(map(_only_in_the_group, tables)):
        await mute(work, letter.to, letter, "flood")


async def unmute(work: Work, group: str) -> None:
    for table in [each for each in await tables_in(work, group) if each.record.muted]:
        table.record.muted, table.lobby_changed = False, True
        for player, member in table.record.members.items():
            if table.sees_group(player):
                work.tell(table.address(player), Message([Text("unmuted")]))
            if member.trouble == "muted":
                member.trouble = None
                await table.apply(cmd.Appear(player))
        if _only_in_the_group(table) and (revealed := (view := table.view()).revealed):
            work.tell(table.group, screens.reveal(view, revealed[-1]))
        _show_again(work, table)


def _show_again(work: Work, table: OpenTable) -> None:
    """For those who play in the group, when it has lost or never had its board."""
    if table.game.phase is Phase.LOBBY:
        table.lobby_changed = True
    elif table.game.round and any(map(table.plays_in_group, table.record.members)):
        work.tell(table.group, board.status(table.view(), work.settings))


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
            _show_again(work, table)
        for player in statistics.named_in(moved.stats):
            if person := await tx.get(Person, player):
                person.homes = [new if home == old else home for home in person.homes]
    tx.add(Home(id=old, moved_to=new))
