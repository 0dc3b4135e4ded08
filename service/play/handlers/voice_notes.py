"""Voice notes: taking one in, and making a move of what was heard in it."""

from collections.abc import Callable

from config.words import fold
from service import talk
from service.game import commands as cmd
from service.game.moves import read_words
from service.game.refusal import Refusal
from service.game.state import Phase
from service.game.timing import deadline
from service.play.core import vocabulary
from service.play.core.corrections import IN_PLACE_OF, corrected
from service.play.core.expected import (
    PASS,
    UNKNOWN,
    Meaning,
    agrees_to,
    answer_to,
    clues_wanted,
    meaning_of_choice,
    open_offer,
    own_clues,
    read_move,
    wanted_word,
)
from service.play.core.request import Request
from service.play.core.work import OpenTable, Work
from service.play.handlers import moves
from service.play.messages import Button, Message, Stamp, Text
from service.speech.languages import LANGUAGES
from service.speech.limits import MAX_BYTES, MAX_SECONDS
from service.store.keys import HOUR
from service.store.records import Errand, Offer
from service.store.transaction import Quota

HEARING_SECONDS = 45
"""How long a phase waits for a transcription, should the speech process die."""
_CORRECTING_SECONDS, _CORRECTING_SLOWLY_SECONDS = 8, 25
_CONFIRMING_SECONDS, _CONFIRMING_SLOWLY_SECONDS = 20, 45
_MOST_PENDING = 3
_COMMANDS_AN_HOUR = 40
_PLAIN: dict[str, Callable[[str], cmd.Command]] = {
    "ok": cmd.Approve,
    "accept": cmd.Accept,
    "pass": cmd.Pass,
    "unknown": cmd.DontKnow,
}
_COMMANDS = ("ok", "accept", "drop", "keep")


async def take_note(request: Request) -> None:
    work, note, player = request.work, request.action.attachment, request.player
    takes_commands = request.traits.carries_audio and not (request.group or request.action.through)
    table = request.table if takes_commands else request.require_table()
    if note is None or table is not request.own_table:
        raise Refusal("button-expired")
    if note.seconds > MAX_SECONDS or note.size > MAX_BYTES:
        why = "too-long" if note.seconds > MAX_SECONDS else "too-big"
        raise Refusal("audio", why=why, seconds=MAX_SECONDS)
    errand = Errand(
        id=work.new_errand_id(),
        address=player,
        channel=request.channel,
        language=request.language,
        file=note.file,
        text=(request.action.sender.name or player) if takes_commands else "",
    )
    is_a_move = table is not None and _may_move(table, player, work.tx.now)
    if table and is_a_move and wanted_word(table.game, player):
        errand.language = table.word_language
    if errand.language not in LANGUAGES or not await work.tx.is_alive("speech"):
        raise Refusal("no-speech")

    if table and is_a_move:
        errand.table, errand.step = table.code, table.game.step
        errand.home = table.record.home if request.is_public else None
        member = table.record.members[player]
        member.notes = [*member.notes, errand.id][-_MOST_PENDING:]
        if table.game.round:
            await table.apply(cmd.Hold(player, HEARING_SECONDS))
    elif not (
        takes_commands
        and await work.tx.try_to_spend(Quota("notes", player, _COMMANDS_AN_HOUR, HOUR))
    ):
        raise Refusal("nothing-to-say")
    work.start_errand("hear", errand)


def _may_move(table: OpenTable, player: str, now: float) -> bool:
    # Each note holds the phase open, so there has to be a last one.
    is_overdue = now > (deadline(table.game) or 0) + HEARING_SECONDS
    return not is_overdue and bool(wanted_word(table.game, player) or player in table.game.awaited)


def discard_later(request: Request) -> None:
    """The platform keeps a file, even if we refuse it."""
    work, attachment = request.work, request.action.attachment
    assert attachment is not None
    errand = Errand(
        id=work.new_errand_id(),
        address=request.player,
        channel=request.channel,
        language=request.language,
        file=attachment.file,
    )
    work.start_errand("discard", errand)


async def finish_note(work: Work, errand: Errand, heard: list[str] | str) -> None:
    """`heard` is the candidates, best first, or why the audio was refused."""
    player = errand.address
    table = await work.table(errand.table)
    member = table and table.record.members.get(player)
    if not (table and member and errand.id in member.notes):
        return  # they have left, or typed the move meanwhile
    member.notes.remove(errand.id)
    # Only a guess is spoken in public.
    address, viewer = (table.group, None) if errand.home else (table.address(player), player)
    if table.game.step != errand.step:
        work.tell(address, Message([Text("refused-nothing-to-say")], viewer=viewer))
        return

    try:
        if isinstance(heard, str):
            raise Refusal("audio", why=heard, seconds=MAX_SECONDS)
        if not heard:
            raise Refusal("no-word-heard")
        message, seconds = await _move(table, errand, heard)
    except Refusal as refusal:
        message, seconds = Message([Text(f"refused-{refusal.reason}", **refusal.details)]), 0
    message.viewer = viewer
    if message.lines:
        work.tell(address, message)
    if table.game.step == errand.step and table.game.round and not member.notes:
        await table.apply(cmd.Hold(player, seconds))


async def _move(table: OpenTable, errand: Errand, heard: list[str]) -> tuple[Message, float]:
    """What to answer, and for how long the phase should stay open for their reply."""
    player, language, game = errand.address, table.record.language, table.game
    if not wanted_word(game, player):
        return await _answer(table, errand, heard), 0

    offer = open_offer(table, player)
    agrees = agrees_to(offer, heard[0], language) if offer else None
    if offer and offer.spoken and game.phase is Phase.GUESSING and agrees is None:
        agrees = fold(heard[0]) == fold(offer.words[0]) or None  # said twice, it is confirmed
    if agrees is False:
        return await moves.take_back_offer(table, player), 0
    if offer and agrees:
        if offer.spoken and offer.taken:
            return Message([Text("own-clues", clues=own_clues(game, player))]), 0
        return await _make(table, player, meaning_of_choice(game, offer.words[0], language)), 0

    readings = [read_move(table, player, candidate) for candidate in heard]
    first, slowly = readings[0], table.channels.traits(errand.channel).is_slow
    confirming = _CONFIRMING_SLOWLY_SECONDS if slowly else _CONFIRMING_SECONDS
    echo = Text("heard", word=heard[0][:80])
    if first.kind == "talk" or (offer and talk.yes_or_no(heard[0], language)):
        return Message([echo, *moves.what_is_wanted(table, player).lines]), 0
    is_a_command = vocabulary.command_in(" ".join(first.words), language) is not None
    if first.kind in ("pass", "unknown", "unsure") or is_a_command:
        word = {"pass": PASS, "unknown": UNKNOWN}.get(first.kind) or " ".join(first.words)
        instead_of = corrected(table, player, first) if first.words else ()
        return moves.question_about(table, player, word, instead_of), confirming
    if not (readings := [each for each in readings if each.kind == "move"]):
        raise Refusal("heard-too-much", word=heard[0][:80], most=clues_wanted(game))
    message = await _offer(table, errand, readings)
    correcting = _CORRECTING_SLOWLY_SECONDS if slowly else _CORRECTING_SECONDS
    return message, correcting if game.phase is Phase.CLUING else confirming


async def _answer(table: OpenTable, errand: Errand, heard: list[str]) -> Message:
    """To a question that wants no word: which number, or whether a ruling is fair."""
    game, language = table.game, table.record.language
    for said in heard if game.phase is Phase.PICKING else heard[:1]:
        found = vocabulary.split_command(said, language)
        command = found[:2] if found and found[0] in _COMMANDS else None
        if meaning := answer_to(game, errand.address, said, language) or command:
            await _make(table, errand.address, meaning)
            return Message([Text("heard", word=meaning[1] if meaning[0] == "pick" else said)])
    wanted = moves.what_is_wanted(table, errand.address)
    return Message([Text("heard", word=heard[0][:80]), *wanted.lines])


async def _make(table: OpenTable, player: str, meaning: Meaning) -> Message:
    verb, text = meaning
    member = table.record.members[player]
    offer, member.offer = member.offer, None
    if verb == "correct":
        instead_of = tuple(offer.taken) if offer else ()
        taken = await moves.take_clues(table, cmd.GiveClues(player, text, instead_of))
        return Message([moves.clue_receipt(table, taken)])
    number = talk.number_in(text, table.record.language) or 0
    with_text = {
        "guess": cmd.Guess(player, text),
        "pick": cmd.Pick(player, number),
        "drop": cmd.Overrule(player, number, keep=False),
        "keep": cmd.Overrule(player, number, keep=True),
    }
    await table.apply(with_text.get(verb) or _PLAIN[verb](player))
    return Message([])


async def _offer(table: OpenTable, errand: Errand, readings: list[talk.Reading]) -> Message:
    player, game = errand.address, table.game
    words = list(dict.fromkeys(" ".join(each.words) for each in readings))
    offer = Offer(game.step, words, spoken=True)
    if is_clue := game.phase is Phase.CLUING:
        misheard = corrected(table, player, readings[0])
        taken = await moves.take_clues(table, cmd.GiveClues(player, words[0], misheard))
        offer.taken = read_words(words[0], clues_wanted(game))
        lead = Text("heard-clue", word=", ".join(offer.taken), owed=taken.owed)
    else:
        lead = Text("heard-guess", word=words[0])
    table.record.members[player].offer = offer

    numbered = list(enumerate(words, 1))
    choices = [Text("heard-choice", number=number, word=word) for number, word in numbered]
    about = IN_PLACE_OF + words[0] if is_clue else ""
    buttons = [
        Button(Text("button-heard", number=number, word=word), verb, argument + about)
        for number, word in numbered
        for verb, argument in [meaning_of_choice(game, word, table.record.language)]
    ]
    lines = [lead, Text("heard-choices", choices=choices)]
    return Message(lines, [buttons], Stamp(table.code, game.step))
