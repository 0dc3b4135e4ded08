"""A voice note that is no move may be a command, so that a whole game can be played by ear."""

from service.game import commands as cmd
from service.play.actions import Action, Sender
from service.play.core import vocabulary
from service.play.core.expected import Meaning, question_in, read_move
from service.play.core.work import OpenTable, Work
from service.play.handlers import voice_notes
from service.play.input import dispatch, free_text
from service.play.messages import Address, Message, Text
from service.store.records import Errand, Person


async def finish_note(work: Work, errand: Errand, heard: list[str] | str) -> None:
    person = await work.tx.get(Person, errand.address)
    table = await work.table_of(person)
    language = table.record.language if table else errand.language
    game = table.game if table else None
    candidates = [] if isinstance(heard, str) else heard
    is_private = work.channels.traits(errand.channel).carries_audio and errand.text
    if errand.table is None:
        found = (free_text.spoken_command(each, language, game) for each in candidates)
    else:
        found = (
            _instead_of_a_move(table, errand.address, each)
            for each in candidates[:1]
            if table and is_private
        )
    command = next(filter(None, found), None)

    if command is None and errand.table:
        await voice_notes.finish_note(work, errand, heard)
    elif person and command:
        member = table.record.members[person.id] if table else None
        if table and member and errand.id in member.notes:
            member.notes.remove(errand.id)
            if table.game.round and person.id in table.game.round.holds and not member.notes:
                await table.apply(cmd.Hold(person.id, 0))
        username = member.username if member else None
        sender = Sender(person.id, errand.channel, errand.text, person.language, None, username)
        await dispatch.handle(work, Action(sender, *command))
    elif person:
        lines = [Text("heard", word=each[:80]) for each in candidates[:1]]
        lines.append(
            Text("refused-nothing-to-say" if table and table.game.round else "say-a-command")
        )
        work.tell(
            Address(person.id, errand.channel, language, errand.topic, person.voice), Message(lines)
        )


def _instead_of_a_move(table: OpenTable, player: str, said: str) -> Meaning | None:
    slashed = vocabulary.slashed(said, table.record.language)
    return slashed or question_in(table, said, read_move(table, player, said))
