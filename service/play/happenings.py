"""What the platforms tell us, rather than the players: blocks, opt-outs, moves and lost texts."""

from msgspec.structs import replace

from service.game import commands as cmd
from service.game.events import WentAway
from service.play import screens, statistics
from service.play.actions import Sender
from service.play.messages import Address, Message, Text
from service.play.work import Work
from service.store.keys import MINUTE
from service.store.records import Home, Person
from service.store.transaction import Quota

# Texts that were filtered or ran out of time say nothing about whether the next will arrive.
_PASSING_TROUBLES = ("filtered", "expired", "failed")


async def greet(work: Work, group: str, language: str | None, topic: int | None = None) -> None:
    home = await work.tx.get(Home, group)
    # Telegram reports an arrival twice, and once more when a group becomes a supergroup.
    once = Quota("greetings", group, 1, MINUTE)
    if await work.tx.left(once) <= 0 or await work.table(home.table if home else None):
        return
    work.tx.spend(once)
    chosen = (home and home.options.language) or language or work.settings.language
    work.tell(Address(group, "telegram", chosen, topic), screens.greeting())


async def lose_group(work: Work, group: str) -> None:
    """We were removed, so its table closes, and its players are told in private."""
    work.tx.discard_letters(group)
    home = await work.tx.get(Home, group)
    if table := await work.table(home.table if home else None):
        table.record.in_group = False
        for member in table.record.members.values():
            member.in_group = False
        await table.apply(cmd.Close("removed"))


async def leave_group(work: Work, group: str, player: str) -> None:
    table = await work.table_of(await work.tx.get(Person, player))
    if table and table.record.home == group:
        await table.apply(cmd.Leave(player))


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
    member = table.record.members[player]
    if why not in _PASSING_TROUBLES:
        await table.apply(cmd.LoseTouch(player, why))
    elif member.trouble != why:
        table.events.append(WentAway(player, table.game.name(player), why))
    member.trouble = why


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
    if person and person.reachable and not person.opted_out and sender.number:
        language = table.record.language if table else person.language or work.settings.language
        work.numbers[sender.id] = sender.number
        work.tell(Address(sender.id, "sms", language), Message([Text("opted-out")]))
    await opt_out(work, sender.id)


async def hang_up(work: Work, player: str, call: str) -> None:
    person = await work.tx.get(Person, player)
    if person and person.call and person.call.sid == call:
        person.call.stage = "over"
        await work.table_of(person)  # opening it is enough: the commit sees the dead line
