"""A call has no outbox: news waits in the caller's record for the call's next turn."""

from service.play.core.work import OpenTable, Work
from service.play.messages import Address, Message
from service.play.output import screens
from service.store.records import Person

_UNHEARD_KEPT = 8


async def leave_for_caller(work: Work, address: Address, message: Message) -> None:
    person = await work.tx.get(Person, address.id)
    if person is None or person.call is None:
        return
    if message.asks:
        person.call.repeat = True  # the call reads it afresh, so it is never out of date
    else:
        words = work.channels[address.channel].wording.render(message.lines, address.language)
        person.call.unheard = [*person.call.unheard, words][-_UNHEARD_KEPT:]


async def text_if_hung_up(work: Work, table: OpenTable, player: str) -> bool:
    """Someone who plays by SMS and rings once goes back to texts when the call ends."""
    person = await work.tx.get(Person, player)
    takes_texts = person and person.reachable and not person.opted_out
    if not (takes_texts and person and person.call and person.call.has_ended(work.tx.wall_time)):
        return False
    table.record.members[player].channel = "sms"
    is_owed = player in table.game.awaited and table.game.step == table.before.step
    if is_owed and (prompt := screens.prompt(table.view(player))):
        work.tell(table.address(player), prompt)
    return True
