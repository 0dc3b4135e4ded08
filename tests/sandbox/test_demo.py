"""The demo and the page's players, against the real bot."""

import pytest

from service.sandbox.page import demo
from service.sandbox.page.prompts import table_of
from service.sandbox.page.scene import Scene
from tests.world import ACCOUNT, AUTH, OUR_NUMBER, TOKEN, Party

CLUES = [f"{number}07" for number in range(1, 9)]  # legal beside any word


class Stage:
    def __init__(self, world):
        self.world = world
        self.scene = Scene(TOKEN, ACCOUNT, AUTH, OUR_NUMBER, 0)
        self.scene.telegram, self.scene.twilio = world.telegram, world.twilio
        self.unknown_words = 0
        self.demo = demo.Demo(self.scene, self.suggest, pace=0)

    def suggest(self, word, count):
        self.unknown_words -= 1
        return CLUES if self.unknown_words < 0 else []

    @property
    def party(self):
        return Party(self.world, table_of(self.scene.group), self.scene.players, self.scene.group)

    async def command(self, text, place=0):
        name, _, rest = text.partition(" ")
        await self.scene.players[place].say(f"{name}@JustOneBot {rest}", self.scene.group)

    async def play(self):
        """Why it could not, or None."""
        await self.world.wait(1)
        self.demo.start()
        while self.demo.progress["running"]:
            await self.scene.changed(0.05)
        return self.demo.progress["why"]


@pytest.fixture
async def stage(world, monkeypatch):
    # Here the bot has said everything by the time a move returns.
    monkeypatch.setattr(demo, "PAUSE_SECONDS", 0.05)
    monkeypatch.setattr(demo, "QUIET_SECONDS", 0.3)
    stage = Stage(world)
    await stage.scene.start_afresh()
    await stage.scene.welcome_bot()
    return stage


@pytest.mark.parametrize("players", [3, 4])
async def test_it_wins_a_round_at_a_time_in_which_two_clues_cancel(stage, players):
    if players == 4:
        await stage.scene.add_person("Dev", "nb")
    for score in (1, 2):
        assert (await stage.play(), stage.party.state.won) == (None, score)
    assert len(stage.party.state.seats) == players
    assert any(event.text.count(CLUES[0]) == 2 for event in stage.scene.group.log)


@pytest.mark.parametrize(
    "commands",
    [
        ["/pause"],
        ["/endgame"],
        ["/endgame", "/newgame"],
        ["/leave"],
        ["/endgame", "/newgame", "/settings language nb"],
        ["/endgame", "/newgame", "/settings review always"],
        ["/endgame", "/newgame", "/settings pick auto"],
    ],
    ids=" ".join,
)
async def test_it_goes_on_from_whatever_people_did(stage, commands):
    await stage.play()
    for command in commands:
        await stage.command(command)
    assert await stage.play() is None
    assert stage.party.state.won == (1 if "/endgame" in commands else 2)


async def test_a_recap_that_arrives_after_the_next_lobby_does_not_mislead_it(stage):
    await stage.play()
    await stage.command("/endgame")
    group = stage.scene.group
    recap = next(event for event in group.log if "Game over" in event.text)
    await stage.command("/newgame")
    group.log.append(group.log.pop(group.log.index(recap)))  # as when its picture is slow
    assert (await stage.play(), stage.party.state.won) == (None, 1)


async def test_it_finishes_a_round_that_people_began(stage):
    await stage.play()
    await stage.party.pick()
    await stage.party.clues("17")
    assert (await stage.play(), stage.party.state.won) == (None, 2)


@pytest.mark.parametrize("ending", ["right", "wrong"])
async def test_it_opens_a_new_table_when_the_game_is_over_or_all_but(stage, ending):
    await stage.play()
    old = stage.party
    while old.state.round and old.state.cards_left > 1:
        await old.round()
    await old.round("zebra7" if ending == "wrong" else None)
    assert await stage.play() is None
    assert (stage.party.code != old.code, stage.party.state.won) == (True, 1)


async def test_it_asks_for_other_words_but_not_for_ever(stage):
    stage.unknown_words = 1
    assert (await stage.play(), stage.party.state.won) == (None, 1)
    stage.unknown_words = 99
    assert "no clues" in await stage.play()


async def test_it_leaves_a_solo_game_alone_and_says_why(stage):
    await stage.play()
    await stage.command("/endgame")
    ben = stage.scene.players[1]
    await ben.say("/solo")
    assert "Ben is at another table" in await stage.play()
    said = [message.text for message in ben.chat.messages if message.sender]
    assert said[-2:] == ["/solo", "/start"]

    await stage.scene.add_person("Dev", "en")
    assert await stage.play() is None
    assert {seat.name for seat in stage.party.state.seats} == {"Ana", "Cleo", "Dev"}


async def test_a_removed_player_gives_up_their_seat_and_the_demo_misses_them(stage):
    await stage.play()
    stage.scene.add_phone("Liv")
    ana, _, _, liv = stage.scene.players
    await stage.party.seat_phone("Liv", liv.phone)
    for player in (ana, liv):
        await stage.scene.remove(player)
    assert {seat.name for seat in stage.party.state.seats} == {"Ben", "Cleo"}
    assert await stage.play() == "It needs 3 players on Telegram."


async def test_starting_afresh_closes_the_table(stage):
    await stage.play()
    old = stage.party
    await stage.scene.start_afresh()
    assert old.table is None or old.state.is_over
    assert (await stage.play(), stage.party.state.won) == (None, 1)
