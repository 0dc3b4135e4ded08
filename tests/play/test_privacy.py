"""What /privacy says is true of everything in Redis."""

import json

from service.play.core.codes import in_digits
from service.store import keys
from tests.store.dumping import read_key
from tests.world import Party, code_in
from workers.sweeps import Tidier


def keys_holding(world, text):
    return [
        key.decode()
        for key in world.store.scan_iter()
        if text.lower() in f"{key} {json.dumps(read_key(world.store, key))}".lower()
    ]


async def short_game(world, *names):
    party = await world.lobby(*names)
    await party.players[0].say("/settings length 3")
    await party.begin()
    return party


async def dial_in(party):
    call = await party.world.phone().call()
    await call.press(in_digits(party.code))
    await call.say("Liv")
    return call


async def test_forgetme_reaches_earlier_tables_and_callers(world):
    first = await short_game(world, "Ana", "Ben", "Zebedee")
    zebedee = first.players[2]
    calls = [await dial_in(first) for _ in range(3)]
    await first.pick()
    await zebedee.say("107")
    await world.wait(400)
    await calls[0].wait()
    await calls[1].wait()
    await calls[1].hang_up()
    await zebedee.say("/leave")

    kicked_from = await world.lobby("Eli")
    await zebedee.say(f"JOIN {kicked_from.code}")
    await kicked_from.players[0].say("/kick Zebedee")
    await zebedee.say("/newgame")
    own = Party(world, code_in(zebedee.chat.last.text), [zebedee])
    await dial_in(own)
    assert len(keys_holding(world, "Zebedee")) >= 5

    await zebedee.say("/forgetme")
    assert keys_holding(world, "Zebedee") == []
    await calls[0].press("*")
    assert not calls[0].ended


async def test_forgetme_reaches_statistics_after_the_persons_record_has_expired(world):
    party = await short_game(world, "Ana", "Ben", "Zebedee")
    await party.play_out()
    await party.players[0].say("/endgame")
    zebedee = party.players[2]
    world.store.delete(keys.record("person", party.id_of(zebedee)))
    assert keys_holding(world, "Zebedee")
    await zebedee.say("/forgetme")
    assert keys_holding(world, "Zebedee") == []
    assert keys_holding(world, "Ben")


async def test_a_name_leaves_a_groups_statistics_when_its_record_expires(world):
    party = await short_game(world, "Ana", "Ben", "Zebedee")
    await party.play_out()
    await party.players[0].say("/endgame")
    world.store.delete(keys.record("person", party.id_of(party.players[2])))
    await Tidier(world.play).step()
    await world.settle()
    assert keys_holding(world, "Zebedee") == []
    assert keys.record("home", f"tg:{party.group.id}") in keys_holding(world, "Ben")


async def test_a_forgotten_phone_leaves_neither_name_nor_number(world):
    party = await world.lobby("Ana", "Ben")
    phone = await party.seat_phone("Zebedee")
    await party.begin()
    await party.play_out()
    await phone.text("/forgetme")
    assert "erased" in phone.last.body
    assert keys_holding(world, "Zebedee") == keys_holding(world, phone.number[2:]) == []


async def test_no_clue_outlasts_its_table_in_a_callers_record(world):
    party = await short_game(world, "Ana", "Ben", "Cleo")
    hung_up, cut_off = [await dial_in(party) for _ in range(2)]
    await party.pick("banana")
    await party.clues("zqyellow 107", "207 307")
    await world.wait(200)
    await hung_up.wait()
    await hung_up.hang_up()
    assert len(keys_holding(world, "zqyellow")) > 1
    assert not cut_off.ended
    await world.wait(600)
    await party.players[0].say("/endgame")
    assert keys_holding(world, "zqyellow") == []


async def test_someone_who_has_opted_out_can_still_be_forgotten_and_gets_no_text(world):
    party = await world.lobby("Ana", "Ben")
    phone = await party.seat_phone("Zebedee")
    await party.begin()
    await party.play_out()
    await phone.text("STOP")
    sends = len(world.twilio.traffic.log)
    for text in ("/forgetme", "NEW Ada"):
        await phone.text(text)
    assert keys_holding(world, "Zebedee") == keys_holding(world, phone.number[2:]) == []
    assert len(world.twilio.traffic.log) == sends
