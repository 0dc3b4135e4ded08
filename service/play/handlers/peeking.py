"""The board's button, which shows a player their own part in the round and nobody else."""

from service.game.refusal import Refusal
from service.game.state import Phase
from service.play.core.request import Request
from service.play.core.work import OpenTable
from service.play.messages import Text
from service.play.output import screens


async def peek(request: Request, *first: Text) -> None:
    table, player = request.require_table(), request.player
    if table is not request.own_table or request.group is None:
        raise Refusal("not-seated")
    seat = table.view(player)
    if seat.secret is None or (prompt := screens.prompt_again(seat, request.work.tx.now)) is None:
        raise _nothing_to_see(table, player)
    word = seat.secret.word
    table.record.members[player].shown = word
    prompt.lines, prompt.slot = [*first, *prompt.lines], None
    if await request.work.channels[request.action.sender.channel].can_whisper(request.work):
        request.work.tell(request.whisper, prompt)
    task = "clue" if seat.public.phase is Phase.CLUING else "review"
    request.answer.instead = [
        Text("the-word", word=word.upper()),
        Text("go-private", task=task, count=seat.secret.clues_each),
    ]


def _nothing_to_see(table: OpenTable, player: str) -> Refusal:
    game = table.game
    if game.paused:
        return Refusal("paused", why=game.paused)
    if game.round and player == game.round.guesser:
        return Refusal("no-peeking")
    if game.round and player not in game.round.givers:
        return Refusal("next-round")
    return Refusal("no-word-open")


async def show_missed_word(request: Request) -> None:
    await peek(request, Text("missed-word"))


async def point_to_the_group(request: Request) -> None:
    """For a group that no link leads to."""
    request.note(Text("back-to-group"))
