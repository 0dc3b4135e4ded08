"""Use cases inside a round."""

from collections.abc import Awaitable, Callable

from config.words import fold
from service.game import commands as cmd
from service.game.events import CluesTaken
from service.game.moves import read_words
from service.game.refusal import Refusal
from service.game.state import Phase
from service.play.core import vocabulary
from service.play.core.expected import wanted_word
from service.play.core.request import Request
from service.play.core.work import OpenTable
from service.play.messages import Button, Message, Stamp, Text
from service.store.records import Offer


def plainly(command: Callable[[str], cmd.Command]) -> Callable[[Request], Awaitable[None]]:
    """The use case for a command that needs nothing but its player."""

    async def handle(request: Request) -> None:
        await request.require_table().apply(command(request.player))

    return handle


def _number(request: Request) -> int:
    """Zero for anything else: the rules then say which numbers would do."""
    return vocabulary.number_in(request.text.partition("\n")[0], request.language) or 0


async def pick(request: Request) -> None:
    await request.require_table().apply(cmd.Pick(request.player, _number(request)))


async def give_clue(request: Request) -> None:
    table = request.require_table()
    if request.group:
        raise Refusal("clue-in-group")
    member = table.record.members.get(request.player)
    offer = member.offer if member and request.verb == "correct" else None
    misheard = tuple(offer.taken) if offer else ()
    taken = await take_clues(table, cmd.GiveClues(request.player, request.text, misheard))

    member = table.record.members[request.player]
    member.offer = offer  # a correction can be corrected in turn
    if offer:
        offer.taken = read_words(request.text, most=2)
    if not taken.owed:
        member.notes = []  # a voice note that is still being heard must not replace this
    if table.game.round and request.player in table.game.round.holds and not member.notes:
        await table.apply(cmd.Hold(request.player, 0))

    is_news = taken.replaced or request.wants_receipt or offer is not None
    lines = [clue_receipt(table, taken)]
    if request.wants_receipt and (verb := vocabulary.command_in(request.text, request.language)):
        lines.append(Text("clue-or-command", command=verb))
    channels = None if is_news else table.channels.free
    request.work.tell(
        request.here, Message(lines, channels=channels, subject="receipt", viewer=request.player)
    )


async def take_clues(table: OpenTable, command: cmd.GiveClues) -> CluesTaken:
    return next(event for event in await table.apply(command) if isinstance(event, CluesTaken))


def clue_receipt(table: OpenTable, taken: CluesTaken) -> Text:
    is_open = table.game.phase is Phase.CLUING
    state = "owed" if taken.owed else "open" if is_open else "closed"
    return Text("clue-taken", clues=taken.clues, count=len(taken.clues), state=state)


async def overrule(request: Request) -> None:
    keep = request.verb == "keep"
    await request.require_table().apply(cmd.Overrule(request.player, _number(request), keep))


async def approve(request: Request) -> None:
    table = request.require_table()
    await table.apply(cmd.Approve(request.player))
    if request.action.stamp or not request.traits.costs_money:
        request.note(Text("review-approved"), privately=True)


async def guess(request: Request) -> None:
    await request.require_table().apply(cmd.Guess(request.player, request.text))


async def ask_back(request: Request) -> None:
    """Small talk, or a command's name, would replace a clue or spend the guess."""
    table, word = request.require_table(), request.text
    verb = "clue" if table.game.phase is Phase.CLUING else "guess"
    table.record.members[request.player].offer = Offer(table.game.step, [word], spoken=False)
    lines = [Text("ask-back", word=word, verb=verb)]
    command = vocabulary.command_in(word, request.language)
    if command and not vocabulary.is_small_talk(fold(word), request.language):
        lines.append(Text("clue-or-command", command=command))
    confirm = Button(Text("button-confirm", word=word), verb, word)
    request.reply(Message(lines, [[confirm]], Stamp(table.code, table.game.step), perishable=True))


async def never_mind(request: Request) -> None:
    request.require_table().record.members[request.player].offer = None
    request.reply(Message([Text("never-mind")], channels=request.work.channels.free))


async def ask_for_slash(request: Request) -> None:
    """A bare "leave" or "endgame" just after the clues have closed may be a late clue."""
    lines = [Text("refused-clue-too-late"), Text("clue-or-command", command=request.text)]
    request.reply(Message(lines))


async def hint_at_private(request: Request) -> None:
    """One word in reply to us, from someone who owes one, is no move but was meant as one."""
    table, text = request.table, request.text
    is_one_word = len(text.split()) == 1 and not vocabulary.is_small_talk(text, request.language)
    if table and is_one_word and request.player in table.game.awaited:
        wanted = wanted_word(table.game, request.player)
        if wanted and request.person.reachable:
            raise Refusal("clue-in-group" if wanted == "clue" else "guess-in-group")
