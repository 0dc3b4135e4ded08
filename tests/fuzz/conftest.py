"""A table at each stage of a game, put back as it was before every request."""

import logging
import re

import aiohttp
import pytest

from config.decks import DeckRefused, read_deck
from service.game.state import Phase
from tests.world import say
from workers.files import file_jobs


class InPlace:
    """Reads a pasted list on this thread, where its work is counted."""

    async def read_deck(self, data):
        try:
            return read_deck(data)
        except DeckRefused as refusal:
            return refusal


class Stage:
    """Ana hosts and guesses, Ben is on Telegram and a page, Cleo texts, and Dev is on a call."""

    def __init__(self, world, session, caplog):
        self.world, self._session, self._caplog = world, session, caplog
        self._saved, self.steps = {}, {}

    async def play(self):
        party = self.party = await self.world.lobby("Ana", "Ben")
        self.texter = await party.seat_phone("Cleo")
        self.caller = await party.seat_phone("Dev")
        self.call = await self.caller.call()
        self.token = await self._open_page(party.players[1])
        self._save("lobby")
        await party.begin()
        self._save("picking")
        await party.pick("banana")
        self._save("clues")
        await party.clues("yellow", "yellow", "peel")
        self._save("review")
        for giver in party.givers:
            await say(giver, "/ok")
        self._save("guessing")
        assert party.state.phase is Phase.GUESSING

    async def _open_page(self, player):
        await player.say("/link")
        secret = re.search(r"#([\w-]+)", player.chat.last.text)[1]
        url = f"{self.world.url}/api/tables/{self.party.code}/links"
        async with self._session.post(url, json={"secret": secret}) as reply:
            return (await reply.json())["token"]

    def _save(self, moment):
        store = self.world.store
        self._saved[moment] = {key: store.dump(key) for key in store.scan_iter()}
        self.steps[moment] = self.party.state.step

    def go_to(self, moment):
        with self.world.store.pipeline() as pipeline:
            pipeline.flushall()
            for key, value in self._saved[moment].items():
                pipeline.restore(key, 0, value)
            pipeline.execute()

    async def post(self, path, body, headers):
        """The status, once the workers have done their part too, and nothing has gone wrong."""
        self._caplog.clear()
        async with self._session.post(self.world.url + path, data=body, headers=headers) as reply:
            await reply.read()
        errors = [each for each in self._caplog.records if each.levelno >= logging.ERROR]
        assert not errors, self._caplog.text
        return reply.status


@pytest.fixture
async def stage(world, caplog):
    world.jobs |= file_jobs(world.couriers, InPlace())
    async with aiohttp.ClientSession() as session:
        stage = Stage(world, session, caplog)
        await stage.play()
        yield stage
