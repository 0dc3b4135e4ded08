"""What outlasts a table belongs to a group or to one person, and is theirs alone."""

from service.store.records import Home
from tests.world import Party, code_in


def words(stem, count=65):
    return [f"{stem}{a}{b}" for a in "bcdfghjklm" for b in "bcdfghjklmnpr"][:count]


async def private_table(world, host, *guests):
    await host.say("/newgame")
    party = Party(world, code_in(host.chat.last.text), [host, *guests])
    for guest in guests:
        await guest.say(f"JOIN {party.code}")
    return party


async def play(party):
    await party.begin()
    return await party.play_out()


async def home_of(world, person):
    return await world.play.read(Home, f"tg:{person.id}")


async def test_a_host_sees_no_word_twice_across_their_tables(world):
    ana, ben, cleo, dev, eli = await world.people("Ana", "Ben", "Cleo", "Dev", "Eli")
    await ana.say("/settings length 4")
    first = await private_table(world, ana, ben, cleo)
    seen = await play(first)
    second = await private_table(world, ana, dev, eli)
    seen += await play(second)
    for party in (first, second):
        await party.players[1].say("/again")
        await ana.say(f"JOIN {party.code}")
        seen += await play(party)
    assert len(set(seen)) == 16


async def test_a_new_deck_of_ones_own_is_dealt_to_its_last_word(world):
    party = await world.lobby("Ana", "Ben", "Cleo")
    ana = party.players[0]
    await ana.say("\n".join(words("zq")))
    await ana.say("/settings length 20")
    await play(party)
    await ana.say("\n".join(words("xq")))
    seen = []
    for _ in range(3):
        await ana.say("/again")
        seen += await play(party)
    assert len(set(seen)) == 60
    assert set(seen) <= set(words("xq"))


async def test_guests_change_the_table_but_not_the_hosts_defaults(world):
    ana, ben, cleo = await world.people("Ana", "Ben", "Cleo")
    party = await private_table(world, ana, ben, cleo)
    await ben.say("/settings pace quick")
    await ana.say("/settings length 5")
    assert (party.table.options.pace, party.table.options.cards) == ("quick", 5)
    options = (await home_of(world, ana)).options
    assert (options.pace, options.cards) == (None, 5)


async def test_a_host_who_has_left_keeps_their_deck_and_settings(world):
    ana, ben, cleo, dev = await world.people("Ana", "Ben", "Cleo", "Dev")
    await ana.say("\n".join(words("zq")))
    party = await private_table(world, ana, ben, cleo, dev)
    await ana.say("/leave")
    before = (await home_of(world, ana)).options
    await ben.say("/settings length 2")
    await ben.say("\n".join(words("xq")))
    party.players.remove(ana)
    assert set(await play(party)) <= set(words("xq"))

    assert (await home_of(world, ana)).options == before
    again = await private_table(world, ana, cleo, dev)
    assert set(await play(again)) <= set(words("zq"))


async def test_a_table_keeps_its_deck_when_the_host_who_left_sends_a_new_one(world):
    ana, ben, cleo, dev = await world.people("Ana", "Ben", "Cleo", "Dev")
    await ana.say("\n".join(words("zq")))
    party = await private_table(world, ana, ben, cleo, dev)
    await ana.say("/leave")
    await ana.say("\n".join(words("xq")))
    party.players.remove(ana)
    assert set(await play(party)) <= set(words("zq"))


async def test_a_later_hosts_deck_repeats_no_word_at_their_own_table(world):
    ana, ben, cleo, dev = await world.people("Ana", "Ben", "Cleo", "Dev")
    party = await private_table(world, ana, ben, cleo, dev)
    await ana.say("/leave")
    await ben.say("\n".join(words("xq")))
    party.players.remove(ana)
    seen = await play(party)
    for _ in range(3):
        seen += await play(await private_table(world, ben, cleo, dev))
    assert len(set(seen)) == 52


async def test_a_deck_sent_in_one_topic_is_not_taken_from_a_table_in_another(world):
    def deck(start):
        return "/deck " + "\n".join(start + a + b for a in "bcdfghjkl" for b in "bcdfghjkl")

    party = await world.lobby("Ana", "Ben", "Cleo", forum=True)
    await party.players[0].say(deck("zq"))
    await party.begin()
    [gus] = await world.people("Gus")
    await party.group.join(gus)
    await gus.say("/newgame@JustOneBot", party.group, topic=await party.group.open_topic("Other"))
    await gus.say(deck("xy"))
    assert (await party.round()).startswith("zq")
