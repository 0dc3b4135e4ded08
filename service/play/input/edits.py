"""An edited message corrects the move that it made, and never makes a second one."""

from config.words import fold
from service.game.state import Phase
from service.play.core.expected import open_offer, own_clues, read_move, wanted_word
from service.play.core.request import Request
from service.play.core.work import OpenTable
from service.play.input.guards import DATE_ROUNDING_SECONDS

ANSWERS = ("ask-back", "too-many", "late-edit")
"""Beside moves, all that an edit may come to. An edited command is not run again."""
_WORDED = ("say", "clue", "guess", "pick")


async def place(request: Request) -> None:
    table, action = request.own_table, request.action
    if table is None or table.game.phase is Phase.LOBBY or action.verb not in _WORDED:
        request.verb = "chatter"
        return
    player, offer = request.player, open_offer(table, request.player)
    reading = read_move(table, player, request.text)
    gave = await request.work.tx.clues_from(table.code, player, action.message_id)
    is_asked_about = offer is not None and not offer.spoken and offer.words[0].split() == gave
    was_replaced = gave and not is_asked_about and player not in table.game.awaited
    if gave and list(map(fold, gave)) == list(map(fold, reading.words)):
        request.verb = "chatter"  # Telegram also reports edits that change no text
    elif set(gave) & set(own_clues(table.game, player)):
        request.instead_of = tuple(gave)
    elif was_replaced or not _is_still_asked(request, table):
        request.verb = "late-edit" if reading.kind == "move" else "chatter"


def _is_still_asked(request: Request, table: OpenTable) -> bool:
    game, player = table.game, request.player
    if game.phase is Phase.REVIEW:
        return False  # by its date, the clue that brought it on would pass for an answer to it
    is_of_this_phase = request.action.sent_at >= table.record.phase_began - DATE_ROUNDING_SECONDS
    return is_of_this_phase and (player in game.awaited or wanted_word(game, player) is not None)
