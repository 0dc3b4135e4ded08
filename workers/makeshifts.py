"""What is done in place of a job that keeps failing, so that its table goes on."""

from collections import Counter
from collections.abc import Awaitable, Callable

from config.words import fold
from service.game import commands as cmd
from service.game.state import Phase
from service.game.views import giver_view, public_view
from service.play.core.work import OpenTable, Work
from service.play.handlers.deck_upload import finish_deck
from service.play.handlers.voice_notes import finish_note
from service.play.messages import Message, Text
from service.store.agenda import Entry
from service.store.records import Errand


async def _rule_by_the_letter(work: Work, table: OpenTable) -> None:
    """The rules themselves catch the word, as a clue or as a guess."""
    assert table.game.round is not None
    if table.game.phase is Phase.RULING_GUESS:
        await table.apply(cmd.RuleGuess(False))
        return
    clues = [fold(clue.text) for clue in table.game.round.clues]
    times = Counter(clues)
    await table.apply(
        cmd.RuleClues(
            [("duplicate", "identical") if times[c] > 1 else ("stands", "") for c in clues]
        )
    )


async def _warn_nobody(work: Work, table: OpenTable) -> None:
    await table.apply(cmd.CheckClues({}))


async def _abstain(work: Work, table: OpenTable) -> None:
    game = table.game
    for player in [seat.player for seat in game.seats if seat.computer]:
        if player not in game.awaited:
            continue
        if game.phase is Phase.PICKING:
            await table.apply(cmd.Pick(player, public_view(game).numbers[0]))
        else:
            await table.apply(cmd.Abstain(player) if giver_view(game, player) else cmd.Pass(player))


async def _close(work: Work, table: OpenTable) -> None:
    await table.apply(cmd.Close("broken"))


FOR_TABLES: dict[str, Callable[[Work, OpenTable], Awaitable[None]]] = {
    "referee": _rule_by_the_letter,
    "check": _warn_nobody,
    "computer": _abstain,
    "timer": _close,
}


async def apologise(work: Work, errand: Errand, kind: str) -> None:
    if kind == "hear":
        await finish_note(work, errand, "not-fetched")
    elif kind == "deck":
        await finish_deck(work, errand, None)


async def set_aside(work: Work, entry: Entry) -> None:
    """Nothing that we can do to this table works, so it is treated as one that cannot be read."""
    work.tx.unschedule(str(entry))
    if entry.kind in FOR_TABLES and (table := await work.table(entry.subject)):
        del work.tables[table.code]
        work.tx.set_aside(table.record)
        for address in (table.group, *map(table.address, table.record.members)):
            work.tell(address, Message([Text("refused-table-damaged")]))
