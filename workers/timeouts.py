"""The job behind every deadline, reminder and idle table."""

from service.game.commands import Tick
from service.game.views import seconds_allowed
from service.play.work import OpenTable, Work
from service.store.metrics import lateness_counts


async def time_out(work: Work, table: OpenTable) -> None:
    game, now = table.game, work.tx.now
    marks = await work.tx.prompts(table.code) if game.awaited else {}
    prompts = [marks[player] for player in game.awaited if player in marks]
    left_at = [
        now if each.left_at is None else each.left_at for each in prompts if each.step == game.step
    ]
    started = max([game.clock_started, *left_at])
    await table.apply(Tick(started))

    deadline = started + seconds_allowed(game)
    was_deadline = game.awaited and game.round and not game.round.holds
    if was_deadline and table.game.step != game.step:
        for metric, amount in lateness_counts(now - deadline).items():
            work.tx.count(metric, amount)
