"""Someone whom no platform vouches for can be a new person at will.

So their limits count by network address, and a table in play takes them only by its host's leave.
"""

from service.game.refusal import Refusal
from service.game.state import Phase
from service.play.core.codes import read_code
from service.play.core.names import distinct_name
from service.play.core.request import Request
from service.play.core.work import OpenTable, Work
from service.play.messages import Button, Message, Stamp, Text
from service.play.output.screens import FROM_GROUP
from service.store.keys import DAY, HOUR
from service.store.transaction import Quota

OVERALL = 100
"""All strangers together may do this many times what one address may."""
MOST_KNOCKS = 5
_KNOCKS_AN_HOUR, _OWN_KNOCKS_AN_HOUR = 20, 6


def quotas(name: str, origin: str, limit: int, seconds: int) -> tuple[Quota, Quota]:
    name = f"stranger-{name}"
    return Quota(name, origin, limit, seconds), Quota(name, "all", limit * OVERALL, seconds)


async def look_up(work: Work, origin: str, typed: str) -> OpenTable:
    wrong_codes = quotas("codes", origin, work.settings.wrong_codes_per_hour, HOUR)
    for quota in wrong_codes:
        if await work.tx.left(quota) <= 0:
            raise Refusal("too-many-codes")
    if table := await work.table(read_code(typed)):
        return table
    await work.tx.try_to_spend(*wrong_codes)
    raise Refusal("wrong-code")


async def vet_code(request: Request, typed: str) -> None:
    if typed and (origin := request.action.sender.origin):
        await look_up(request.work, origin, typed.removeprefix(FROM_GROUP))


async def vet_opening(request: Request) -> None:
    work, origin = request.work, request.action.sender.origin
    if origin is None:
        return
    if work.settings.browsers != "open":
        raise Refusal("join-only")
    most = work.settings.tables_per_day
    if not await work.tx.try_to_spend(*quotas("tables", origin, most, DAY)):
        raise Refusal("too-many-from-here")


async def has_to_wait(request: Request, table: OpenTable, name: str) -> bool:
    """True if the host has been asked, and no seat may be taken until they answer."""
    work, origin, knocks = request.work, request.action.sender.origin, table.record.knocks
    if origin is None:
        return False
    if request.player in knocks:
        return True
    most = work.settings.browser_seats_per_hour
    if not await work.tx.try_to_spend(*quotas("seats", origin, most, HOUR)):
        raise Refusal("too-many-from-here")
    game = table.game
    if game.phase is Phase.LOBBY and not (game.step or table.record.kicked):
        return False

    if not await work.tx.try_to_spend(
        Quota("knocks", table.code, _KNOCKS_AN_HOUR, HOUR),
        Quota("knocks", f"{table.code} {origin}", _OWN_KNOCKS_AN_HOUR, HOUR),
    ):
        raise Refusal("too-many-knocks")
    request.person.table, request.person.name = table.code, name
    _knock(work, table, request.player, name)
    return True


def question_the_line(work: Work, table: OpenTable) -> None:
    """After a kick, or whoever it was could be waiting for the seat under another name."""
    for waiter in list(table.record.line):
        if not work.channels.traits(waiter.member.channel).is_anonymous:
            continue
        table.record.line.remove(waiter)
        if len(table.record.knocks) < MOST_KNOCKS:
            _knock(work, table, waiter.player, waiter.name)


def _knock(work: Work, table: OpenTable, player: str, name: str) -> None:
    game, knocks = table.game, table.record.knocks
    if len(knocks) >= MOST_KNOCKS:
        del knocks[next(iter(knocks))]
    others = [*knocks.values(), *(seat.name for seat in game.seats)]
    name = knocks[player] = distinct_name(name, others, table.channels)
    answers = [
        Button(Text("button-admit"), "admit", player),
        Button(Text("button-decline"), "decline", player),
    ]
    question = Message([Text("knock", name=name)], [answers], Stamp(table.code))
    question.is_courtesy, question.subject = True, f"knock {player}"
    work.tell(
        table.group if table.plays_in_group(game.host) else table.address(game.host), question
    )
