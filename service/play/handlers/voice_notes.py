"""Voice notes: taking one in, and making a move of what was heard in it."""

from service.game import commands as cmd
from service.game.moves import read_words
from service.game.refusal import Refusal
from service.game.state import Phase
from service.game.timing import deadline
from service.play.core import vocabulary
from service.play.core.expected import meaning_of_choice, wanted_word
from service.play.core.request import Request
from service.play.core.work import OpenTable, Work
from service.play.handlers.moves import take_clues
from service.play.messages import Address, Button, Message, Stamp, Text
from service.speech.languages import LANGUAGES
from service.speech.limits import MAX_BYTES, MAX_SECONDS
from service.store.records import Errand, Offer

HEARING_SECONDS = 45
"""How long a phase waits for a transcription, should the speech process die."""
_CORRECTING_SECONDS, _CORRECTING_SLOWLY_SECONDS = 8, 25
_CONFIRMING_SECONDS, _CONFIRMING_SLOWLY_SECONDS = 20, 45
_MOST_PENDING = 3


async def take_note(request: Request) -> None:
    work, note, player = request.work, request.action.attachment, request.player
    table = request.require_table()
    if note is None:
        raise Refusal("button-expired")
    if note.seconds > MAX_SECONDS or note.size > MAX_BYTES:
        why = "too-long" if note.seconds > MAX_SECONDS else "too-big"
        raise Refusal("audio", why=why, seconds=MAX_SECONDS)
    if table.record.language not in LANGUAGES or not await work.tx.is_alive("speech"):
        raise Refusal("no-speech")
    game, member = table.game, table.record.members[player]
    # Each note holds the phase open, so there has to be a last one.
    is_overdue = work.tx.now > (deadline(game) or 0) + HEARING_SECONDS
    if is_overdue or not (wanted_word(game, player) or player in game.awaited):
        raise Refusal("nothing-to-say")

    errand = Errand(
        id=work.new_errand_id(),
        address=player,
        channel=member.channel,
        language=table.record.language,
        table=table.code,
        step=game.step,
        file=note.file,
    )
    member.notes = [*member.notes, errand.id][-_MOST_PENDING:]
    await table.apply(cmd.Hold(player, HEARING_SECONDS))
    work.start_errand("hear", errand)


def discard_later(request: Request) -> None:
    """The platform keeps a file, even if we refuse it."""
    work, attachment = request.work, request.action.attachment
    assert attachment is not None
    errand = Errand(
        id=work.new_errand_id(),
        address=request.player,
        channel=request.action.sender.channel,
        language=request.language,
        file=attachment.file,
    )
    work.start_errand("discard", errand)


async def finish_note(work: Work, errand: Errand, heard: list[str] | str) -> None:
    """`heard` is the candidates, best first, or why the audio was refused."""
    player = errand.address
    address = Address(player, errand.channel, errand.language)
    table = await work.table(errand.table)
    member = table and table.record.members.get(player)
    if not (table and member and errand.id in member.notes):
        return  # they have left, or typed the move meanwhile
    member.notes.remove(errand.id)
    if table.game.step != errand.step:
        work.tell(address, Message([Text("refused-nothing-to-say")]))
        return

    try:
        if isinstance(heard, str):
            raise Refusal("audio", why=heard, seconds=MAX_SECONDS)
        if not heard:
            raise Refusal("no-word-heard")
        message, seconds = await _move(table, errand, heard)
    except Refusal as refusal:
        message, seconds = Message([Text(f"refused-{refusal.reason}", **refusal.details)]), 0
    message.viewer = player
    work.tell(address, message)
    if table.game.step == errand.step and not member.notes:
        await table.apply(cmd.Hold(player, seconds))


async def _move(table: OpenTable, errand: Errand, heard: list[str]) -> tuple[Message, float]:
    """What to answer, and for how long the phase should stay open for their reply."""
    player, language, phase = errand.address, errand.language, table.game.phase
    echo = Message([Text("heard", word=heard[0])])
    if phase is Phase.PICKING:
        numbers = [number for word in heard if (number := vocabulary.number_in(word, language))]
        await table.apply(cmd.Pick(player, numbers[0] if numbers else 0))
        return Message([Text("heard", word=str(numbers[0]))]), 0

    agrees = vocabulary.is_listed(heard[0], "words-yes", language)
    if phase is Phase.REVIEW:
        if not agrees:
            raise Refusal("say-ok", word=heard[0])
        await table.apply(cmd.Approve(player))
        return echo, 0

    offer = table.record.members[player].offer
    if agrees and offer and offer.step == errand.step:
        if phase is Phase.GUESSING:
            verb, word = meaning_of_choice(table.game, offer.words[0], language)
            await table.apply(cmd.Pass(player) if verb == "pass" else cmd.Guess(player, word))
        return echo, 0
    if phase is Phase.CLUING and vocabulary.command_in(heard[0], language) == "unknown":
        await table.apply(cmd.DontKnow(player))
        return echo, 0
    return await _offer(table, errand, heard)


async def _offer(table: OpenTable, errand: Errand, heard: list[str]) -> tuple[Message, float]:
    player, game = errand.address, table.game
    assert game.round is not None
    is_clue = game.phase is Phase.CLUING
    most = game.round.clues_each if is_clue else 1
    words = [candidate for candidate in heard if _fits(candidate, most)]
    if not words:
        raise Refusal("heard-too-much", word=heard[0][:80], most=most)

    offer = Offer(game.step, words, spoken=True)
    if is_clue:
        earlier = table.record.members[player].offer
        is_retry = earlier and earlier.step == game.step and player not in game.awaited
        misheard = tuple(earlier.taken) if earlier and is_retry else ()
        taken = await take_clues(table, cmd.GiveClues(player, words[0], misheard))
        offer.taken = read_words(words[0], most)
        lead = Text("heard-clue", word=words[0], owed=taken.owed)
    else:
        lead = Text("heard-guess", word=words[0])
    table.record.members[player].offer = offer

    numbered = list(enumerate(words, 1))
    choices = [Text("heard-choice", number=number, word=word) for number, word in numbered]
    buttons = [
        Button(Text("button-heard", number=number, word=word), verb, argument)
        for number, word in numbered
        for verb, argument in [meaning_of_choice(game, word, errand.language)]
    ]
    lines = [lead, Text("heard-choices", choices=choices)]
    if table.channels.traits(errand.channel).is_slow:
        seconds = _CORRECTING_SLOWLY_SECONDS if is_clue else _CONFIRMING_SLOWLY_SECONDS
    else:
        seconds = _CORRECTING_SECONDS if is_clue else _CONFIRMING_SECONDS
    return Message(lines, [buttons], Stamp(table.code, game.step), aloud=True), seconds


def _fits(candidate: str, most: int) -> bool:
    try:
        read_words(candidate, most)
    except Refusal:
        return False
    return True
