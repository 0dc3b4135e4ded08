"""What the platforms tell us, rather than the players: blocks, opt-outs and lost texts."""

from logging import WARNING

from service.game import commands as cmd
from service.game.events import WentAway
from service.game.state import Phase
from service.play.actions import Sender
from service.play.core.budgets import farewells
from service.play.core.expected import has_had_the_question
from service.play.core.work import Work
from service.play.handlers.groups import tables_in, unmute
from service.play.handlers.privacy import clear_if_ended
from service.play.messages import Address, Message, Text
from service.store.keys import HOUR
from service.store.letters import Letter
from service.store.records import Home, Member, Options, Person, is_group
from service.store.transaction import Quota

# Texts that were filtered or ran out of time say nothing about whether the next will arrive.
_PASSING_TROUBLES = ("filtered", "expired", "failed", "hung-up")
TROUBLES_THAT_LIFT = ("stalled", "account", "capped")
"""We keep trying one message, and they are back when it gets through."""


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
        home, tables = await work.tx.get(Home, chat), await tables_in(work, chat)
        table = next(iter(tables), None)
        switches: list[Options | Member | Person | None] = [
            home.options if home else None,
            *(each.record.options for each in tables),
        ]
    else:
        person = await work.tx.get(Person, chat)
        table = await work.table_of(person)
        switches = [person, table.record.members[chat] if table else None]
    for switch in filter(None, switches):
        was_on, switch.voice = was_on or switch.voice, False
    if was_on:
        language = table.record.language if table else work.settings.language
        address = Address(chat, letter.channel, language, letter.topic)
        work.tell(address, Message([Text("voice-refused")]))


async def turn_away_abroad(work: Work, sender: str, code: str) -> None:
    """We may not answer this number, so the table that it asked for is told instead."""
    tries = Quota("codes", sender, work.settings.wrong_codes_per_hour, HOUR)
    table = await work.table(code) if await work.tx.try_to_spend(tries) else None
    if table and await work.tx.try_to_spend(Quota("abroad", table.code, 1, HOUR)):
        work.tell(table.group or table.address(table.game.host), Message([Text("from-abroad")]))


async def regain_touch(work: Work, player: str) -> None:
    if person := await work.tx.get(Person, player):
        person.reachable = True


async def fail_to_reach(work: Work, letter: Letter, why: str) -> None:
    """Someone who has the question can still answer it, while the trouble is only ours."""
    table = await work.table_of(await work.tx.get(Person, letter.to))
    if table and why in TROUBLES_THAT_LIFT:
        is_only_news = letter.prompt is None and letter.to in table.game.awaited
        if is_only_news or has_had_the_question(table, letter.to):
            return
    await lose_touch(work, letter.to, why, letter.channel, letter.prompt or 0)


async def lose_touch(
    work: Work, player: str, why: str, channel: str | None = None, step: int | None = None
) -> None:
    """Our messages on a channel do not reach someone. Their table is told once, by name.

    `step` is that of the prompt which was lost, if we know: 0 for any other message.
    """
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
    if channel not in (None, member.channel):
        return  # they are playing by other means now
    if why == "blocked" and table.sees_group(player):
        member.unopened = True
        if await work.channels[member.channel].can_whisper(work):
            return  # they can play in the group
    if why == "blocked":
        work.cause = player
    # A guesser who never got the question must not lose the card for it.
    owes_a_guess = table.game.phase is Phase.GUESSING and player in table.game.awaited
    lacks_the_clues = owes_a_guess and step in (None, table.game.step) and why != "hung-up"
    if why not in _PASSING_TROUBLES or lacks_the_clues:
        await table.apply(cmd.LoseTouch(player, why))
    elif member.trouble != why:
        table.events.append(news)
    member.trouble = why
    if news in table.events and why in TROUBLES_THAT_LIFT and (address := table.address(player)):
        trial = Message([Text("you-were-cut-off")], subject="away", is_courtesy=True)
        work.tell(address._replace(is_trial=True), trial)
    if news in table.events:
        work.log_lines.append((WARNING, f"a player is not reached: {why}", table.record.game_id))
        # Each message from them brings them back, only for our answer to fail again.
        if not await work.tx.try_to_spend(Quota("troubles", f"{player} {why}", 3, HOUR)):
            table.events.remove(news)


async def opt_out(work: Work, player: str) -> None:
    """Only they leave, even as host."""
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
        work.tell(Address(sender.id, sender.channel, language), Message([Text("opted-out")]))
    await opt_out(work, sender.id)


async def hang_up(work: Work, player: str, call: str) -> None:
    person = await work.tx.get(Person, player)
    if person and person.call and person.call.sid == call:
        person.call.stage = "over"
        clear_if_ended(person, work.tx.wall_time)
        table = await work.table_of(person)  # for someone who takes texts, opening it is enough
        if table and table.game.round and not (person.reachable and not person.opted_out):
            await lose_touch(work, player, "hung-up")
