"""How long a table waits for a player whom a platform has cut off.

Time in an outage, or in our own queue, counts against nobody. A player whose messages are refused
holds the table for a short while, and is then away, which costs no card.
"""

from service.game import commands as cmd
from service.game.state import MIN_PLAYERS
from service.play.core.work import OpenTable, Work
from service.play.handlers import platform_events
from service.play.messages import Message, Text
from service.store.agenda import Entry
from service.store.outages import WEB, Outage, seconds_lost
from service.store.records import Person
from service.store.transaction import Blockage

PATIENCE_SECONDS = 30
_GROUP_PATIENCE_SECONDS = 65  # a group that has had its 20 messages waits out the minute
_LOOK_AGAIN_SECONDS = 5
_ROUNDING = 0.001


async def keep_an_eye_on(work: Work, player: str) -> None:
    """A letter to them has to be tried again."""
    if table := await work.table_of(await work.tx.get(Person, player)):
        _look_again(work, table, [])


async def look(work: Work, code: str) -> None:
    work.tx.unschedule(str(Entry("watch", code)))
    if (table := await work.table(code)) and table.game.round:
        await go_on_without_the_cut_off(work, table)
        present = [seat.player for seat in table.game.active]
        if blockages := [each for player in present if (each := await work.tx.blockage(player))]:
            _look_again(work, table, blockages)


def _look_again(work: Work, table: OpenTable, blockages: list[Blockage]) -> None:
    now = work.tx.now
    ends = [each.since + PATIENCE_SECONDS for each in blockages]
    due = min([now + _LOOK_AGAIN_SECONDS, *(end for end in ends if end > now)])
    work.tx.schedule(str(Entry("watch", table.code)), due, unless_sooner=True)


async def go_on_without_the_cut_off(work: Work, table: OpenTable) -> None:
    game, members, now = table.game, table.record.members, work.tx.now
    down = {each.source: each for each in await work.tx.outages_since(now)}
    unsent = [player for player, at in (await _prompted(work, table)).items() if at >= now]
    for player in filter(members.__contains__, game.awaited):
        blockage = await _blockage(work, table, player) if player in unsent else None
        if outage := down.get(members[player].channel):
            if not _can_do_without(table, outage):
                _explain_the_wait(work, table, player, outage)
                continue
            blockage = Blockage(outage.began, now, "stalled")
        if blockage and blockage.since + PATIENCE_SECONDS <= now + _ROUNDING:
            await platform_events.lose_touch(work, player, blockage.why)


async def _blockage(work: Work, table: OpenTable, player: str) -> Blockage | None:
    """What was refused during an outage says nothing about this player."""
    if blockage := await work.tx.blockage(player):
        outages = await work.tx.outages_since(blockage.since)
        channel = table.record.members[player].channel
        since = max([blockage.since, *(each.ended for each in outages if each.source == channel)])
        return blockage._replace(since=since) if since <= blockage.last_tried else None
    return None


def _can_do_without(table: OpenTable, outage: Outage) -> bool:
    if table.group and table.group.channel == outage.source:
        return False
    cut_off = {who for who, each in table.record.members.items() if each.channel == outage.source}
    others = [seat for seat in table.game.active if seat.player not in cut_off]
    return len(others) >= MIN_PLAYERS and not all(seat.computer for seat in others)


def _explain_the_wait(work: Work, table: OpenTable, player: str, outage: Outage) -> None:
    members = table.record.members
    if any(member.trouble == "outage" for member in members.values()):
        return
    members[player].trouble = "outage"
    message = Message([Text("waiting-out", name=table.game.name(player))])
    for other, member in members.items():
        if member.channel != outage.source:
            work.tell(table.address(other), message)


async def _prompted(work: Work, table: OpenTable) -> dict[str, float]:
    """When each awaited player's prompt left; now, for one that still waits."""
    game, tx = table.game, work.tx
    times = {}
    for player, mark in (await tx.prompts(table.code) if game.awaited else {}).items():
        if player in game.awaited and mark.step == game.step:
            if mark.left_at is not None:
                times[player] = mark.left_at
            elif await tx.has_letters(player):
                times[player] = tx.now
        elif player == table.record.home and mark.step == game.step:  # the board is a prompt too
            is_on_its_way = tx.wall_time < table.record.phase_began + _GROUP_PATIENCE_SECONDS
            is_the_only_one = any(map(table.plays_in_group, game.awaited))
            if (
                mark.left_at is not None
                or is_on_its_way
                or (is_the_only_one and await tx.has_letters(player))
            ):
                times[player] = tx.now if mark.left_at is None else mark.left_at
    return times


async def tick(work: Work, table: OpenTable) -> float:
    """Do what has fallen due. Returns the time from which the phase's clock was reckoned."""
    record, step = table.record, table.game.step
    started = max([table.game.clock_started, *(await _prompted(work, table)).values()])
    since = max(started, record.excused_until)
    outages = await work.tx.outages_since(since) if table.game.awaited else []
    if outages or started >= work.tx.now:
        await go_on_without_the_cut_off(work, table)
    if table.game.step != step:
        return work.tx.now

    awaited = table.game.awaited
    sources = {WEB, *(each.channel for who, each in record.members.items() if who in awaited)}
    if outages := [each for each in outages if each.source in sources]:
        started += seconds_lost(outages, since)
        record.excused_until = max(each.ended for each in outages)
    await table.apply(cmd.Tick(started))
    return started
