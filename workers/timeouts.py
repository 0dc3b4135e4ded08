"""The jobs behind every deadline, reminder and idle table."""

from functools import partial

from service.game.views import seconds_allowed
from service.play.core.work import OpenTable, Work
from service.play.handlers import deadlines
from service.play.play import Play
from service.store.agenda import Entry
from service.store.metrics import lateness_counts


async def time_out(work: Work, table: OpenTable) -> None:
    game = table.game
    started = await deadlines.tick(work, table)

    lateness = work.tx.now - started - seconds_allowed(game)
    was_deadline = game.awaited and game.round and not game.round.holds and started < work.tx.now
    if was_deadline and table.game.step != game.step:
        for metric, amount in lateness_counts(lateness).items():
            work.tx.count(metric, amount)


async def watch(play: Play, entry: Entry) -> None:
    await play.transact(partial(deadlines.look, code=entry.subject), table=entry.subject)
