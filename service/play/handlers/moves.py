"""Use cases inside a round."""

from collections.abc import Awaitable, Callable

from config.words import fold
from service import talk
from service.game import commands as cmd
from service.game.events import CluesTaken
from service.game.moves import read_words
from service.game.refusal import Refusal
from service.game.state import Phase
from service.play.core import vocabulary
from service.play.core.corrections import IN_PLACE_OF, corrected
from service.play.core.expected import (
    PASS,
    UNKNOWN,
    clues_wanted,
    open_offer,
    own_clues,
    read_move,
    wanted_word,
)
from service.play.core.request import Request
from service.play.core.work import OpenTable
from service.play.messages import Button, Message, Stamp, Text
from service.play.output import board, screens
from service.store.records import Offer


def plainly(command: Callable[[str], cmd.Command]) -> Callable[[Request], Awaitable[None]]:
    """The use case for a command that needs nothing but its player."""

    async def handle(request: Request) -> None:
        await request.require_table().apply(command(request.player))

    return handle


def _number(request: Request) -> int:
    """Zero for anything else: the rules then say which numbers would do."""
    return talk.number_in(request.text.partition("\n")[0], request.language) or 0


async def pick(request: Request) -> None:
    await request.require_table().apply(cmd.Pick(request.player, _number(request)))


def _words_in(request: Request, table: OpenTable) -> str:
    """After /clue or /guess, any one word is meant as it stands; a sentence is read."""
    if len(request.text.split()) <= clues_wanted(table.game):
        return request.text
    reading = read_move(table, request.player, request.text)
    return " ".join(reading.words) if reading.kind == "move" else request.text


async def give_clue(request: Request) -> None:
    table, player = request.require_table(), request.player
    if request.is_public:
        await _refuse_in_public(request)
        return
    request.text, _, named = request.text.partition(IN_PLACE_OF)
    text, offer = _words_in(request, table), open_offer(table, player)
    words = read_words(text, most=2) if wanted_word(table.game, player) == "clue" else []
    instead_of = request.instead_of
    if named:
        is_offered = offer is not None and named == offer.words[0]
        instead_of = (*named.split(), *(offer.taken if offer and is_offered else ()))
        if not set(instead_of) & set(own_clues(table.game, player)):
            raise Refusal("button-expired")  # or it would replace some other clue
    elif instead_of is None:
        instead_of = corrected(table, player, talk.Reading("move", tuple(words))) if words else ()
    taken = await take_clues(table, cmd.GiveClues(player, text, instead_of))

    member = table.record.members[player]
    member.offer = None
    if offer and offer.spoken and set(offer.taken) & set(instead_of):
        member.offer, offer.taken = offer, words  # a correction can be corrected in turn
    if request.action.message_id and not request.group:
        request.work.tx.note_source(table.code, player, request.action.message_id, words)
    if not taken.owed:
        member.notes = []  # a voice note that is still being heard must not replace this
    if table.game.round and player in table.game.round.holds and not member.notes:
        await table.apply(cmd.Hold(player, 0))

    is_news = taken.replaced or taken.owed or request.wants_receipt or offer is not None
    lines = [clue_receipt(table, taken)]
    if request.wants_receipt and (verb := vocabulary.command_in(request.text, request.language)):
        lines.append(Text("clue-or-command", command=verb))
    channels = None if is_news else table.channels.free
    receipt = Message(lines, channels=channels, subject="receipt", viewer=player)
    receipt.is_dispensable, receipt.wants_reply = not is_news, bool(taken.owed)
    request.work.tell(request.here, receipt)


async def expose(request: Request) -> None:
    """Words that the guesser may have read can no longer be clues."""
    table = request.own_table
    if table and wanted_word(table.game, request.player) == "clue":
        words = read_move(table, request.player, request.text).words
        await table.apply(cmd.Expose(request.player, words or request.text.split()[:2]))


async def _refuse_in_public(request: Request) -> None:
    table, player = request.own_table, request.player
    if table is None or wanted_word(table.game, player) != "clue":
        raise Refusal("clue-in-group")
    await expose(request)
    exposed = table.game.round.exposed if table.game.round else []
    if seen := tuple(clue for clue in own_clues(table.game, player) if fold(clue) in exposed):
        await table.apply(cmd.Withdraw(player, seen))
    if not table.plays_in_group(player):
        raise Refusal("clue-in-group")
    # A reply to this would be public too, so it comes with the way to give a secret one.
    stamp, buttons = Stamp(table.code, table.game.step), board.buttons(table.view())[:1]
    request.reply(Message([Text("refused-clue-in-group")], buttons, stamp))


async def take_clues(table: OpenTable, command: cmd.GiveClues) -> CluesTaken:
    return next(event for event in await table.apply(command) if isinstance(event, CluesTaken))


def clue_receipt(table: OpenTable, taken: CluesTaken) -> Text:
    is_open = table.game.phase is Phase.CLUING
    state = "owed" if taken.owed else "open" if is_open else "closed"
    return Text("clue-taken", clues=taken.clues, count=len(taken.clues), state=state)


async def overrule(request: Request) -> None:
    keep = request.verb == "keep"
    table = request.require_table()
    clues = [fold(clue.text) for clue in table.game.round.clues] if table.game.round else []
    said = fold(request.text)
    number = clues.index(said) + 1 if said in clues and not said.isdecimal() else _number(request)
    await table.apply(cmd.Overrule(request.player, number, keep))
    is_elsewhere = request.action.is_whisper and not table.plays_in_group(request.player)
    if is_elsewhere and (review := screens.prompt(table.view(request.player))):
        request.reply(review)  # the one that is kept up to date is in their private chat


async def approve(request: Request) -> None:
    table = request.require_table()
    await table.apply(cmd.Approve(request.player))
    if request.action.stamp or not request.traits.costs_money:
        request.note(Text("review-approved"), privately=True)


async def guess(request: Request) -> None:
    table = request.require_table()
    words = _words_in(request, table)
    await table.apply(cmd.Guess(request.player, words))
    if request.action.message_id and not request.group:
        request.work.tx.note_source(table.code, request.player, request.action.message_id, [words])


async def ask_back(request: Request) -> None:
    """It may be talk, or a command's name, and would replace a clue or spend the guess."""
    table, word = request.require_table(), request.text
    request.reply(question_about(table, request.player, word, request.instead_of or ()))
    if request.action.message_id and not request.group:
        request.work.tx.note_source(
            table.code, request.player, request.action.message_id, word.split()
        )


def question_about(
    table: OpenTable, player: str, word: str, instead_of: tuple[str, ...] = ()
) -> Message:
    verb = "clue" if table.game.phase is Phase.CLUING else "guess"
    table.record.members[player].offer = Offer(table.game.step, [word], False, list(instead_of))
    if word in (PASS, UNKNOWN):
        verb = word.removeprefix("/")
        lines = [Text("ask-instead", verb=verb)]
        confirm = Button(Text("button-pass" if word == PASS else "button-unknown"), verb)
    else:
        command = vocabulary.command_in(word, table.record.language)
        is_phrase = len(word.split()) > 1
        lines = [
            Text("ask-two", clues=word.split())
            if is_phrase
            else Text("ask-back", word=word, verb=verb)
        ]
        if command and command != "ok":
            lines.append(Text("clue-or-command", command=command))
        confirm = Button(Text("button-confirm", word=word), verb, word)
    stamp, viewer = Stamp(table.code, table.game.step), _keeper(table, player)
    return Message(lines, [[confirm]], stamp, perishable=True, viewer=viewer)


def _keeper(table: OpenTable, player: str) -> str | None:
    """Who alone may see what is said to this player. The guesser has no secrets."""
    return None if table.game.round and table.game.round.guesser == player else player


async def never_mind(request: Request) -> None:
    table = request.require_table()
    request.reply(await take_back_offer(table, request.player))


async def take_back_offer(table: OpenTable, player: str) -> Message:
    """A spoken clue has counted already, so saying no to it has to undo that."""
    offer, table.record.members[player].offer = open_offer(table, player), None
    if offer and offer.spoken and offer.taken:
        await table.apply(cmd.Withdraw(player, tuple(offer.taken)))
        return Message([Text("taken-back", clues=offer.taken)], viewer=player)
    return Message([Text("never-mind")], channels=table.channels.free)


async def say_what_is_wanted(request: Request) -> None:
    """The answer to talk, from someone whom the game is asking for something."""
    table = request.require_table()
    request.reply(what_is_wanted(table, request.player))


def what_is_wanted(table: OpenTable, player: str) -> Message:
    game = table.game
    if game.phase is Phase.PICKING:
        numbers = ", ".join(map(str, table.view().public.numbers))
        text = Text("refused-pick-a-number", numbers=numbers)
    elif game.phase is Phase.CLUING and player not in game.awaited:
        text = Text("own-clues", clues=own_clues(game, player))
    else:
        owed = clues_wanted(game) - len(own_clues(game, player))
        text = Text("wanted", phase=str(game.phase), owed=owed)
    stamp = Stamp(table.code, game.step)
    return Message([text], stamp=stamp, perishable=True, viewer=_keeper(table, player))


async def refuse_too_many(request: Request) -> None:
    """Its text is the command that they began with, if they did."""
    most = clues_wanted(request.require_table().game)
    if not request.text:
        raise Refusal("too-many-words", most=most)
    lines = [
        Text("refused-too-many-words", most=most),
        Text("clue-or-command", command=request.text),
    ]
    request.reply(Message(lines))


async def refuse_late_edit(request: Request) -> None:
    raise Refusal("late-edit")


async def ask_for_slash(request: Request) -> None:
    """A bare "leave" or "endgame" just after the clues have closed may be a late clue."""
    lines = [Text("refused-clue-too-late"), Text("clue-or-command", command=request.text)]
    request.reply(Message(lines))
