"""What keeps a stale move out of the game."""

from service.game.refusal import Refusal
from service.play.core.expected import has_had_the_question
from service.play.core.request import Request
from service.play.input.verbs import VERBS

_DELAY_SECONDS = 5  # less may be only a difference between Telegram's clock and ours
DATE_ROUNDING_SECONDS = 2


async def refuse_if_stale(request: Request) -> None:
    _check_button(request)
    if VERBS[request.verb].is_move and await _answers_an_earlier_prompt(request):
        raise Refusal("before-prompt")


def _check_button(request: Request) -> None:
    stamp, table = request.action.stamp, request.table
    if stamp is None or not stamp.table or request.verb == "again":
        return
    if request.verb == "join" and not request.group:
        return  # as if the code had been typed
    if table is None:
        raise Refusal("button-expired")
    game = table.game
    if request.verb == "accept":
        is_current = bool(game.played) and stamp.step >= game.played[-1].step
    else:
        is_current = not VERBS[request.verb].is_move or stamp.step == game.step
    if not is_current:
        raise Refusal("button-expired")


async def _answers_an_earlier_prompt(request: Request) -> bool:
    table, action, tx = request.table, request.action, request.work.tx
    if table is None or request.player not in table.game.awaited:
        return False
    if not (request.traits.dates_messages or request.traits.is_live):
        # A text has no date, but cannot answer a prompt that has yet to leave.
        if has_had_the_question(table, request.player):
            return False
        prompt = (await tx.prompts(table.code)).get(request.player)
        return prompt is not None and prompt.step == table.game.step and prompt.is_waiting
    # Telegram retries for a day, so a message can be from a phase that is long over.
    latest = min(table.record.phase_began - DATE_ROUNDING_SECONDS, tx.wall_time - _DELAY_SECONDS)
    return 0 < action.sent_at < latest
