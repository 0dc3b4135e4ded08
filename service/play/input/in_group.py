"""What a reply to us in a group means. Only the guesser's can be a move in public."""

from config.words import fold
from service import talk
from service.game.refusal import Refusal
from service.game.state import Phase
from service.play.core.expected import Meaning, answer_to, own_clues, read_move, wanted_word
from service.play.core.request import Request
from service.play.core.work import OpenTable
from service.play.input import free_text
from service.play.messages import slot_in
from service.play.output import board
from service.store.keys import HOUR
from service.store.transaction import Quota


async def interpret(request: Request) -> Meaning:
    table, action = request.table, request.action
    if table is None or table is not request.own_table:
        return "chatter", ""
    game = table.game
    guesses = game.round and game.round.guesser == request.player and game.phase is Phase.GUESSING
    if game.paused and guesses and await _answers_the_clues(request, table):
        raise Refusal("paused", why=game.paused)
    if game.phase is Phase.PICKING and request.player in game.awaited:
        number = talk.number_in(request.text, request.language)
        return ("pick", str(number)) if number else ("chatter", "")
    if game.phase is Phase.REVIEW and request.player in game.awaited:
        return "ok" if talk.yes_or_no(request.text, request.language) else "chatter", ""
    if game.phase is Phase.LAST_CALL and request.player in game.awaited:
        return answer_to(game, request.player, request.text, request.language) or ("chatter", "")
    may_accept = request.player in game.may_accept
    if may_accept and talk.request_in(request.text, request.language) == "accept":
        return "accept", ""
    wanted = wanted_word(game, request.player)
    if wanted == "clue":
        reading = read_move(table, request.player, request.text)
        is_their_clue = {*map(fold, reading.words)} & {*map(fold, own_clues(game, request.player))}
        kind = "move" if action.attachment or is_their_clue else reading.kind
        # A clue is refused. What may be only talk is noted in silence.
        verbs = {"move": "clue", "too-many": "clue", "unsure": "expose"}
        return verbs.get(kind, "chatter"), request.text
    if wanted != "guess" or not await _answers_the_clues(request, table):
        return "chatter", ""
    if action.attachment:
        return "note", ""
    verb, text = free_text.interpret(request)
    if verb == "talk":  # it may be meant as a guess, but a group has few messages to spare
        once = Quota("hints", f"{table.record.game_id} {game.step}", 1, HOUR)
        return "talk" if await request.work.tx.try_to_spend(once) else "chatter", ""
    return ("chatter", "") if verb in ("deck", "voice") else (verb, text)


async def _answers_the_clues(request: Request, table: OpenTable) -> bool:
    """Or something that we have said since. A quick reply can overtake our record of the send."""
    record, tx = table.record, request.work.tx
    tag, clues = await tx.message_in(record.home, slot_in(board.CLUES, record.topic))
    if tag == board.tag_of(table.view()):
        return request.action.replies_to >= clues
    _, latest_board = await tx.message_in(record.home, slot_in(board.BOARD, record.topic))
    return request.action.replies_to > max(clues, latest_board)


def has_missed_the_word(request: Request) -> bool:
    """An old ephemeral message can still be replied to, when its word is no longer in play."""
    table = request.own_table
    if not (table and table.game.round and request.verb in ("say", "note", "clue")):
        return False
    is_stale = table.record.members[request.player].shown != table.game.round.word
    return is_stale and wanted_word(table.game, request.player) == "clue"
