"""The last part of every attempt: what follows from the tables' changes goes into the commit."""

from logging import INFO

from service.game import commands as cmd
from service.game import events as ev
from service.game.state import Phase
from service.play import decks, happenings, posting, privacy, screens, statistics, texting
from service.play.messages import Mail
from service.play.schedule import agenda_of
from service.play.telling import tell
from service.play.work import OpenTable, Work
from service.store.records import Person

_COUNTED: dict[type[ev.Event], str] = {ev.Began: "games begun", ev.Finished: "games finished"}


async def wind_up(work: Work) -> None:
    for table in work.tables.values():
        await _text_those_who_hung_up(work, table)
    mail = _all_mail(work)
    texts = await texting.compose(work, mail)
    if unaffordable := await texting.over_the_limit(work, texts):
        alone = await texting.past_their_own_limit(work, texts)
        for table in list(work.tables.values()):
            await _stop_for_the_limit(table, unaffordable - alone)
            for player in filter(table.game.seat, sorted(alone)):
                await happenings.lose_touch(work, player, "limit")
        mail = _all_mail(work)
        texts = await texting.compose(work, mail)
    await texting.send(work, texts, unaffordable)
    await posting.post(work, mail)
    for table in list(work.tables.values()):
        await _keep_books(work, table)
        _update_agenda(work, table)


async def _text_those_who_hung_up(work: Work, table: OpenTable) -> None:
    """Someone who plays by SMS and rings once goes back to texts when the call ends."""
    for player, member in table.record.members.items():
        person = await work.tx.get(Person, player) if member.channel == "call" else None
        if not (person and person.call and person.reachable and not person.opted_out):
            continue
        if person.call.has_ended(work.tx.wall_time):
            member.channel = "sms"
            is_owed = player in table.game.awaited and table.game.step == table.before.step
            if is_owed and (prompt := screens.prompt(table, player)):
                work.tell(table.address(player), prompt)


def _all_mail(work: Work) -> Mail:
    mail = list(work.mail)
    for table in work.tables.values():
        mail += tell(table, work.services)
    return [(address, message) for address, message in mail if address.channel in message.channels]


async def _stop_for_the_limit(table: OpenTable, unaffordable: set[str]) -> None:
    """No prompt is dropped silently: the table pauses, and resuming sends them all again."""
    seats = [seat for seat in table.game.seats if seat.player in unaffordable]
    if seats and table.game.round:
        await table.apply(cmd.Suspend("sms-limit"))
    for seat in seats:
        member = table.record.members[seat.player]
        if member.trouble != "limit" and table.game.phase is not Phase.CLOSED:
            member.trouble = "limit"
            table.events.append(ev.WentAway(seat.player, seat.name, "limit"))


async def _keep_books(work: Work, table: OpenTable) -> None:
    record, game = table.record, table.game
    for event in table.events:
        if metric := _COUNTED.get(type(event)):
            work.tx.count(metric)
        if isinstance(event, ev.Finished):
            await statistics.record_game(work, table)
        if isinstance(event, ev.Began | ev.Finished | ev.Closed):
            work.log_lines.append((INFO, f"game {type(event).__name__.lower()}", record.game_id))
        if isinstance(event, ev.Left) and not game.seat(event.player):
            record.members.pop(event.player, None)
            work.tx.drop_prompt(table.code, event.player)

    if (game.phase, len(game.played)) != (table.before.phase, len(table.before.played)):
        record.phase_began = int(work.tx.wall_time)
    if game.step != table.before.step:
        record.excused_until = 0
    if any(isinstance(event, ev.Picked) for event in table.events):
        await decks.keep_place_in_deck(work.tx, record)
    if game.phase is Phase.CLOSED:
        work.tx.delete(record)
        for player, member in record.members.items():
            if member.channel == "call":
                privacy.clear_if_ended(await work.tx.get(Person, player), work.tx.wall_time)


def _update_agenda(work: Work, table: OpenTable) -> None:
    agenda = agenda_of(table.record)
    for entry in table.agenda_before.keys() - agenda.keys():
        work.tx.unschedule(str(entry))
    for entry, due in agenda.items():
        if table.agenda_before.get(entry) != due:
            work.tx.schedule(str(entry), due)
