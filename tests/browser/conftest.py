from contextlib import AsyncExitStack

import aiohttp
import pytest

from service.play.handlers.links import digest
from tests.browser.pages import Client
from tests.world import Party


class MixedParty(Party):
    def id_of(self, player):
        return f"br:{digest(player.token)}" if isinstance(player, Client) else super().id_of(player)


@pytest.fixture
async def make_world(make_world):
    """Its `page()` is a new visitor, and its `pages(...)` a table of them."""
    async with AsyncExitStack() as stack:
        http = await stack.enter_async_context(aiohttp.ClientSession())

        async def make(**settings):
            world = await make_world(**{"browser": "open"} | settings)

            def page(address=None):
                client = Client(world, http, address)
                stack.push_async_callback(client.close)
                return client

            async def pages(*names):
                host, *guests = clients = [page() for _ in names]
                await host.open_table(names[0])
                for guest, name in zip(guests, names[1:], strict=True):
                    await guest.join(host.code, name)
                return MixedParty(world, host.code, clients)

            world.page, world.pages = page, pages
            return world

        yield make
