"""What the platforms tell us, rather than the players: blocks, opt-outs, moves and lost texts."""

from logging import WARNING

from msgspec.structs import replace

from service.game import commands as cmd
from service.game.events import WentAway
from service.play import screens, statistics
from service.play.actions import Sender
from service.play.budgets import farewells
from service.play.kicks import bar
from service.play.messages import Address, Message, Text
from service.play.privacy import clear_if_ended
from service.play.work import OpenTable, Work
from service.store.keys import HOUR, MINUTE
from service.store.letters import Letter
from service.store.records import Home, Member, Options, Person, is_group
from service.store.transaction import Quota

# Texts that were filtered or ran out of time say nothing about whether the next will arrive.
_PASSING_TROUBLES = ("filtered", "expired", "failed")


async def greet(work: Work, group: str, language: str | None, topic: int | None = None) -> None:
    home = await work.tx.get(Home, group)
    # Telegram reports an arrival twice, and once more when a group becomes a supergroup.
    once = Quota("greetings", group, 1, MINUTE)
    if await work.table(home.table if home else None) or not await work.tx.try_to_spend(once):
        return
    chosen = (home and home.options.language) or language or work.settings.language
    work.tell(Address(group, "telegram", chosen, topic), screens.greeting())


async def lose_group(work: Work, group: str) -> None:
    """We were removed, so its table closes, and its players are told in private."""
    work.tx.discard_letters(group)
    if table := await _table_in(work, group):
        table.record.in_group = False
        for member in table.record.members.values():
            member.in_group = False
        await table.apply(cmd.Close("removed"))


async def leave_group(work: Work, group: str, player: str) -> None:
    table = await work.table_of(await work.tx.get(Person, player))
    if table and table.record.home == group:
        await table.apply(cmd.Leave(player))


async def remove_from_group(work: Work, group: str, player: str, name: str) -> None:
    """An admin has put them out, and they know the code."""
    if table := await _table_in(work, group):
        bar(table, player, table.game.name(player) if table.game.seat(player) else name)
        if table.game.seat(player):
            await table.apply(cmd.Leave(player, "kicked"))


async def _table_in(work: Work, group: str) -> OpenTable | None:
    home = await work.tx.get(Home, group)
    return await work.table(home.table if home else None)


async def mute(work: Work, group: str, refused: Letter | None = None) -> None:
    """We may not write in the group, so its game, and the letter that it refused, go by private."""
    table, readers = await _table_in(work, group), refused.readers if refused else []
    players = list(filter(table.sees_group, table.record.members)) if table else []
    if table and not table.record.muted:
        table.record.muted = table.lobby_changed = True
    for player in dict.fromkeys((*players, *readers)):
        person = await work.tx.get(Person, player)
        if not (person and person.reachable):
            continue
        language = table.record.language if table else person.language or work.settings.language
        once = Quota("mutes", f"{group} {player}", 1, HOUR)
        if await work.tx.try_to_spend(once) or player in players:
            work.tell(Address(player, "telegram", language), Message([Text("muted")]))
        is_board_or_lobby = refused and refused.slot and refused.table
        if refused and player in readers and not is_board_or_lobby:
            work.tx.post(replace(refused, to=player, topic=None, slot=None, readers=[]))


async def unmute(work: Work, group: str) -> None:
    table = await _table_in(work, group)
    if table and table.record.muted:
        table.record.muted, table.lobby_changed = False, True
        for player in filter(table.sees_group, table.record.members):
            work.tell(table.address(player), Message([Text("unmuted")]))


async def get_through(work: Work, address: str) -> None:
    """A message has been taken where ours were being refused."""
    if is_group(address):
        await unmute(work, address)
    elif table := await work.table_of(await work.tx.get(Person, address)):
        table.record.members[address].trouble = None
        await table.apply(cmd.Appear(address))


async def refuse_voice(work: Work, letter: Letter) -> None:
    """The chat takes no voice messages, so reading aloud is turned off there."""
    chat, was_on = letter.to, False
    if is_group(chat):
        home, table = await work.tx.get(Home, chat), await _table_in(work, chat)
        switches: list[Options | Member | Person | None] = [
            home.options if home else None,
            table.record.options if table else None,
        ]
    else:
        person = await work.tx.get(Person, chat)
        table = await work.table_of(person)
        switches = [person, table.record.members[chat] if table else None]
    for switch in filter(None, switches):
        was_on, switch.voice = was_on or switch.voice, False
    if was_on:
        language = table.record.language if table else work.settings.language
        address = Address(chat, letter.channel, language, letter.topic)  # type: ignore[arg-type]
        work.tell(address, Message([Text("voice-refused")]))


async def turn_away_abroad(work: Work, sender: str, code: str) -> None:
    """We may not answer this number, so the table that it asked for is told instead."""
    tries = Quota("codes", sender, work.settings.wrong_codes_per_hour, HOUR)
    table = await work.table(code) if await work.tx.try_to_spend(tries) else None
    if table and await work.tx.try_to_spend(Quota("abroad", table.code, 1, HOUR)):
        work.tell(table.group or table.address(table.game.host), Message([Text("from-abroad")]))


async def move_group(work: Work, old: str, new: str) -> None:
    """A group has become a supergroup. We hear of it in three ways, so this is repeatable."""
    tx = work.tx
    target = await tx.get(Home, new)
    if old == new or (target and target.moved_to):
        return
    tx.forward_letters("telegram", old, new)
    source = await tx.get(Home, old)
    if source and not source.moved_to:
        moved = tx.add(replace(source, id=new))
        if target and await work.table(target.table):
            moved.table = target.table
        if table := await work.table(source.table):
            table.record.home = new
        for player in statistics.named_in(moved.stats):
            if person := await tx.get(Person, player):
                person.homes = [new if home == old else home for home in person.homes]
    tx.add(Home(id=old, moved_to=new))


async def regain_touch(work: Work, player: str) -> None:
    if person := await work.tx.get(Person, player):
        person.reachable = True


async def lose_touch(work: Work, player: str, why: str) -> None:
    """Our messages do not reach someone. Their table is told once, by name."""
    if why == "opted-out":
        await opt_out(work, player)
        return
    person = await work.tx.get(Person, player)
    if person and why == "blocked":
        person.reachable = False
    table = await work.table_of(person)
    if table is None or table.game.is_over:
        return
    member, news = table.record.members[player], WentAway(player, table.game.name(player), why)
    if why not in _PASSING_TROUBLES:
        await table.apply(cmd.LoseTouch(player, why))
    elif member.trouble != why:
        table.events.append(news)
    member.trouble = why
    if news in table.events:
        work.log_lines.append((WARNING, f"a player is not reached: {why}", table.record.game_id))
        # Each message from them brings them back, only for our answer to fail again.
        if not await work.tx.try_to_spend(Quota("troubles", f"{player} {why}", 3, HOUR)):
            table.events.remove(news)


async def opt_out(work: Work, player: str) -> None:
    """Only they leave, even as host (S24)."""
    person = await work.tx.get(Person, player) or work.tx.add(Person(id=player))
    person.opted_out, person.unnamed = True, None
    work.tx.discard_letters(player)
    if table := await work.table_of(person):
        await table.apply(cmd.Leave(player, "opted-out"))


async def opt_out_and_say_so(work: Work, sender: Sender) -> None:
    """For a word that only we know as an opt-out, and so Twilio does not confirm."""
    person = await work.tx.get(Person, sender.id)
    table = await work.table_of(person)
    may_text = person and person.reachable and not person.opted_out
    if person and may_text and sender.number and await work.tx.try_to_spend(farewells(sender.id)):
        language = table.record.language if table else person.language or work.settings.language
        work.numbers[sender.id] = sender.number
        work.tell(Address(sender.id, "sms", language), Message([Text("opted-out")]))
    await opt_out(work, sender.id)


async def hang_up(work: Work, player: str, call: str) -> None:
    person = await work.tx.get(Person, player)
    if person and person.call and person.call.sid == call:
        person.call.stage = "over"
        clear_if_ended(person, work.tx.wall_time)
        await work.table_of(person)  # opening it is enough: the commit sees the dead line
