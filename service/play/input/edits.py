"""An edited message corrects the move that it made, and never makes a second one."""

from config.words import fold
from service.game.state import Phase
from service.play.core.expected import read_move
from service.play.core.request import Request
from service.play.input.guards import DATE_ROUNDING_SECONDS

ANSWERS = ("ask-back", "too-many", "late-edit")
"""Beside moves, all that an edit may come to. An edited command is not run again."""
_WORDED = ("say", "clue", "guess", "pick")


async def place(request: Request) -> None:
    table, action = request.own_table, request.action
    if table is None or table.game.phase is Phase.LOBBY or action.verb not in _WORDED:
        request.verb = "chatter"
        return
    reading = read_move(table.game, request.text, request.language)
    if gave := await request.work.tx.clues_from(table.code, request.player, action.message_id):
        request.instead_of = tuple(gave)
        # Telegram also reports edits that change no text.
        if list(map(fold, gave)) == list(map(fold, reading.words)):
            request.verb = "chatter"
        return
    is_of_this_phase = action.sent_at >= table.record.phase_began - DATE_ROUNDING_SECONDS
    if not (is_of_this_phase and request.player in table.game.awaited):
        request.verb = "late-edit" if reading.kind == "move" else "chatter"
