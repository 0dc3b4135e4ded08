"""Noticing that a linked page has closed."""

from functools import partial

from service.play.handlers import links
from service.play.play import Play
from service.store.agenda import Entry


async def let_close(play: Play, entry: Entry) -> None:
    await play.transact(partial(links.let_close, entry=entry))
