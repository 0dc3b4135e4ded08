"""Use cases that change nothing."""

from service.game.refusal import Refusal
from service.game.state import Phase
from service.play.core.expected import wanted_word
from service.play.core.request import Request
from service.play.handlers import groups
from service.play.messages import ADD_TO_GROUP, Button, Message, Text
from service.play.output import board, screens, statistics


async def welcome(request: Request) -> None:
    if request.table:
        await show_status(request)
    elif request.group:
        await groups.greet(request.work, request.group.id, request.language, request.here.topic)
    elif request.traits.has_buttons:
        buttons = [
            [Button(Text("button-solo"), "solo")],
            [Button(Text("button-new-game"), "newgame")],
            [Button(Text("button-add-to-group"), invite=ADD_TO_GROUP)],
        ]
        request.reply(Message([Text("welcome")], buttons))
    elif (left := await request.work.table(request.person.table)) and not left.game.is_over:
        if request.player in left.record.kicked:
            raise Refusal("kicked", name=left.game.name(left.game.host))
        request.reply(Message([Text("how-to-return", code=left.code)]))
    else:
        raise Refusal("no-table")


async def welcome_again(request: Request) -> None:
    """In the language that they have just named."""
    request.reply(Message([Text("refused-no-table")]))


async def show_help(request: Request) -> None:
    request.reply(Message([Text("help")]))


async def show_rules(request: Request) -> None:
    request.reply(Message([Text("rules")]))


async def show_the_way_out(request: Request) -> None:
    """To "I have to go" and "can we stop?". Any of these is too final to guess at."""
    request.reply(Message([Text("way-out")]))


async def show_score(request: Request) -> None:
    game = request.require_table().game
    if game.phase is Phase.LOBBY:
        raise Refusal("not-begun")
    request.reply(Message([Text("score", score=game.won, left=game.cards_left)]))


async def show_status(request: Request) -> None:
    table = request.require_table()
    show = board.status if request.is_public else screens.status
    status = show(table.view(), request.work.settings)
    seat, now = table.view(request.player), request.work.tx.now
    prompt = None if request.is_public else screens.prompt_again(seat, now)
    # If play has just moved on, their prompt is on its way anyhow.
    if prompt is None or table.game.step != table.before.step:
        request.reply(status)
        return
    prompt.slot = None  # as a new message, where they are looking
    if request.group and table.game.round and prompt.viewer:
        table.record.members[request.player].shown = table.game.round.word
    # The two leave as one, which may wait behind the next round's word and be answered for it.
    status.stamp, status.perishable = prompt.stamp, True
    request.reply(status)
    request.reply(prompt)


async def show_stats(request: Request) -> None:
    if request.group:
        request.reply(Message(statistics.describe_group(request.group.stats)))
    else:
        request.reply(Message(statistics.describe_person(request.person)))


async def hint_at_words(request: Request) -> None:
    """A sticker, photo or video in private."""
    if request.table and wanted_word(request.table.game, request.player):
        raise Refusal("words-only")
    await welcome(request)


async def hint_at_help(request: Request) -> None:
    raise Refusal("unheard-of")


async def stay_quiet(request: Request) -> None:
    """Small talk between turns needs no answer."""
