"""The recap, /stats and /forgetme."""

import io

from PIL import Image

from service.play.output import statistics
from service.sandbox import Fault
from service.store.records import Home
from tests.world import news


async def short_game(world, *names):
    """Right, right, right, wrong, right, right; Ben and Cleo think alike in the first round."""
    party = await world.lobby(*names)
    await party.players[0].say("/settings length 7")
    await party.begin()
    await party.pick("banana")
    await party.clues("yellow", "yellow", "monkey")
    await party.guesser.say("banana")
    for guess in (None, None, "zzz", None, None):
        await party.round(guess)
    return party


async def test_a_game_ends_with_one_picture_and_a_caption_that_says_the_same(world):
    world.paints = True
    party = await short_game(world, "Åse-Marie 🎉 " + "x" * 50, "Ben", "Cleo", "Dev")
    [recap] = [message for message in party.group.received if message.kind == "photo"]
    assert Image.open(io.BytesIO(recap.media.data)).width >= 800
    assert "Score: 5 of 7" in recap.text
    assert "Clues that fell: yellow" in recap.text
    assert all(played.word.upper() in recap.text for played in party.state.played)
    assert recap.labels == ["Play again"]


async def test_a_group_that_takes_no_pictures_gets_the_caption(world):
    world.paints = True
    world.telegram.traffic.fail_next(Fault(400), "sendPhoto")
    party = await short_game(world)
    assert "Score: 5 of 7" in party.group.last.text


async def test_the_longest_game_still_fits_a_caption(world):
    world.paints = True
    party = await world.lobby()
    await party.players[0].say("/settings length 20")
    await party.begin()
    for number in range(20):
        await party.pick()
        await party.clues(*[f"{number:🦄>40}"] * 3)
    assert party.group.last.kind == "photo"


async def test_stats_count_games_streaks_and_titles(world):
    party = await short_game(world)
    ana = party.players[0]
    await ana.tap("Play again", party.group)
    await party.begin()
    await party.play_out()

    await ana.say("/stats@JustOneBot", party.group)
    shown = party.group.last.text
    assert "2 games\nBest: 7/7 · Latest: 7/7, 5/7" in shown
    assert "in a row: 9 (record 9)" in shown
    assert "Ben and Cleo wrote the same clue once" in shown
    assert "Most original: Dev" in shown
    await ana.say("/stats")
    assert "You guessed 4 of your 4 words" in ana.chat.last.text


async def test_stats_follow_a_group_that_becomes_a_supergroup_and_can_still_be_erased(world):
    party = await short_game(world)
    ana, ben, *_ = party
    await party.group.migrate()
    await ana.say("/stats@JustOneBot", party.group)
    assert "Ben and Cleo" in party.group.last.text
    await ben.say("/forgetme")
    await ana.say("/stats@JustOneBot", party.group)
    assert "1 game" in party.group.last.text
    assert "Ben" not in party.group.last.text


def records_naming(world, *traces):
    strings = [key for key in world.store.scan_iter() if world.store.type(key) == b"string"]
    return [key for key in strings if any(t.encode() in key + world.store.get(key) for t in traces)]


async def test_forgetme_erases_a_person_even_in_mid_game(world):
    party = await short_game(world, "Ana", "Bartholomew", "Cleo", "Dev")
    ana, bart, *_ = party
    await ana.tap("Play again", party.group)
    await party.begin()
    await party.round()
    assert len(records_naming(world, "Bartholomew")) == 3

    await bart.say("/privacy")
    assert "180 days" in news(bart)
    await bart.say("/forgetme")
    assert "erased" in news(bart)
    assert records_naming(world, "Bartholomew", f"tg:{bart.id}") == []
    await party.play_out()
    assert records_naming(world, "Bartholomew", f"tg:{bart.id}") == []


async def test_forgetme_by_text_erases_the_number(world):
    party = await world.sms_lobby("Adalovelace", "Ben", "Cleo", "Dev")
    ada = party.players[0]
    await ada.text("FORGETME")
    assert "erased" in ada.last.body
    assert records_naming(world, "Adalovelace", ada.number, party.id_of(ada)) == []
    party.players.remove(ada)
    await party.begin()
    await party.play_out()
    assert records_naming(world, party.id_of(ada)) == []


async def test_a_groups_statistics_name_only_so_many_players(world, monkeypatch):
    monkeypatch.setattr(statistics, "PLAYERS_A_GROUP", 3)
    party = await short_game(world)
    await party.players[0].tap("Play again", party.group)
    await party.begin()
    await party.play_out()
    home = await world.play.read(Home, party.table.home)
    assert len(home.stats.players) == 3
