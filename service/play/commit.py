"""The last part of every attempt: what follows from the tables' changes goes into the commit."""

from logging import INFO

from service.game import events as ev
from service.game.state import Phase
from service.play.core import decks
from service.play.core.agenda import agenda_of
from service.play.core.work import OpenTable, Work
from service.play.handlers import links, privacy, waiting
from service.play.messages import Mail
from service.play.output import statistics
from service.play.output.announcements import tell
from service.store.keys import MINUTE
from service.store.records import Person

_COUNTED: dict[type[ev.Event], str] = {ev.Began: "games begun", ev.Finished: "games finished"}
_LAST_NOTICES_SECONDS = 5 * MINUTE
"""They hold clues, but a page has yet to show the ending."""


class Leak(Exception):
    """A secret was addressed to someone else. Nothing of the attempt is committed."""


async def wind_up(work: Work) -> None:
    for table in list(work.tables.values()):
        await waiting.fill_seats(work, table)
    mail = _sorted_mail(work)
    for channel in work.channels:
        if await channel.prepare(work, mail.get(channel.name, [])):
            mail = _sorted_mail(work)
    for name, its_mail in mail.items():
        await work.channels[name].stage(work, its_mail)
    for table in list(work.tables.values()):
        await _keep_books(work, table)
        _update_agenda(work, table)


def _sorted_mail(work: Work) -> dict[str, Mail]:
    """By channel. Every message passes here, so this is the one gate for secrets."""
    mail = list(work.mail)
    for table in work.tables.values():
        mail += tell(table, work.services)
    by_channel: dict[str, Mail] = {}
    for address, message in links.with_open_pages(work, mail):
        if message.viewer not in (None, address.viewer):
            raise Leak(f"a message for {message.viewer} alone was addressed to {address.id}")
        if message.suits(address):
            by_channel.setdefault(address.channel, []).append((address, message))
    return by_channel


async def _keep_books(work: Work, table: OpenTable) -> None:
    record, game = table.record, table.game
    for event in table.events:
        if metric := _COUNTED.get(type(event)):
            work.tx.count(metric)
        if isinstance(event, ev.Finished):
            await statistics.record_game(work, table)
        if isinstance(event, ev.Began | ev.Finished | ev.Closed):
            work.log_lines.append((INFO, f"game {type(event).__name__.lower()}", record.game_id))
        if isinstance(event, ev.Paused):
            await _note_who_was_asked(work, table)
        if isinstance(event, ev.Left) and not game.seat(event.player):
            record.members.pop(event.player, None)
            work.tx.drop_prompt(table.code, event.player)

    has_new_word = any(isinstance(event, ev.Picked | ev.Dealt) for event in table.events)
    if has_new_word or (game.phase, len(game.played)) != (
        table.before.phase,
        len(table.before.played),
    ):
        record.phase_began = int(work.tx.wall_time)
        if table.before.phase is Phase.CLUING:
            work.tx.drop_sources(table.code)
    if game.step != table.before.step:
        record.excused_until = 0
    if has_new_word:
        await decks.keep_place_in_deck(work.tx, record)
    if game.phase is Phase.CLOSED:
        work.tx.delete(record)
        for player, member in record.members.items():
            work.tx.keep_notices(player, _LAST_NOTICES_SECONDS)
            if work.channels.traits(member.channel).is_live:
                privacy.clear_if_ended(await work.tx.get(Person, player), work.tx.wall_time)


async def _note_who_was_asked(work: Work, table: OpenTable) -> None:
    """Resuming asks again, and their answer counts even if that text never leaves."""
    before, members = table.before, table.record.members
    for player, prompt in (await work.tx.prompts(table.code)).items():
        was_asked = prompt.step == before.step and prompt.left_at is not None
        is_by_text = player in members and work.channels.traits(members[player].channel).costs_money
        if was_asked and is_by_text and player in before.awaited and before.round:
            members[player].shown = before.round.word


def _update_agenda(work: Work, table: OpenTable) -> None:
    agenda = agenda_of(table.record)
    for entry in table.agenda_before.keys() - agenda.keys():
        work.tx.unschedule(str(entry))
    for entry, due in agenda.items():
        if table.agenda_before.get(entry) != due:
            work.tx.schedule(str(entry), due)
