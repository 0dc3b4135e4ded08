"""The line for a full table. Whoever is first gets the next free seat."""

from service.game import commands as cmd
from service.game.refusal import Refusal
from service.game.state import MOST_SEATS, Phase
from service.play.core.names import distinct_name
from service.play.core.request import Request
from service.play.core.work import OpenTable, Work
from service.play.handlers.settings import apply_options
from service.play.messages import Message, Text
from service.store.records import Person, Waiter

LONGEST_LINE = 12


def line_up(request: Request, table: OpenTable, waiter: Waiter) -> None:
    line, seats = table.record.line, table.game.rules.seats
    players = [each.player for each in line]
    if waiter.player not in players:
        if len(line) >= LONGEST_LINE:
            raise Refusal("table-full", most=seats)
        line.append(waiter)
        players.append(waiter.player)
        table.lobby_changed = True
    place = players.index(waiter.player) + 1
    lines = [Text("in-line", name=waiter.name, most=seats, place=place)]
    if request.action.stamp:
        request.note(lines[0])
    else:
        request.reply(Message(lines + [Text("more-seats", most=MOST_SEATS)] * (seats < MOST_SEATS)))


def step_out(table: OpenTable | None, player: str) -> bool:
    """False if they were not in line."""
    if table is None or all(each.player != player for each in table.record.line):
        return False
    table.record.line = [each for each in table.record.line if each.player != player]
    table.lobby_changed = True
    return True


async def fill_seats(work: Work, table: OpenTable) -> None:
    record = table.record
    while record.line and len(table.game.seats) < table.game.rules.seats:
        if table.game.phase is Phase.CLOSED:
            return
        waiter = record.line.pop(0)
        person = await work.tx.get(Person, waiter.player)
        # Their record points elsewhere if they have found another table meanwhile.
        is_still_waiting = person and person.table == table.code and not table.game.seat(person.id)
        if person and is_still_waiting and not (person.banned or person.opted_out):
            waiter.member.unopened = waiter.member.in_group and not person.reachable
            if person.id not in record.kicked:
                await seat(work, table, waiter)


async def seat(work: Work, table: OpenTable, waiter: Waiter) -> None:
    table.record.members[waiter.player] = waiter.member
    await apply_options(work, table)
    await table.apply(cmd.Join(waiter.player, unlike_the_others(waiter.name, table)))


def unlike_the_others(name: str, table: OpenTable) -> str:
    return distinct_name(name, (seat.name for seat in table.game.seats), table.channels)
