"""One address that is a new person each time, and what pages keep of other people."""

from itertools import islice, product

from justone.identities import readings
from service.play.handlers import operating
from tests.play.test_privacy import keys_holding
from tests.play.test_trolls import texts_sent
from tests.world import Party, code_in, news

ADDRESS = "198.51.100.9"


def word_list(start, count):
    return "\n".join(
        start + "".join(each) for each in islice(product("bcdfghjklm", repeat=4), count)
    )


async def test_coming_and_going_under_new_names_costs_few_texts(world):
    party = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay")
    before = texts_sent(world)
    for _ in range(25):
        page = world.page(ADDRESS)
        if (await page.join(party.code, "Mal"))[0] == 200:
            await page.say("/leave")
    assert texts_sent(world) - before <= 50


async def test_only_a_host_may_send_a_deck_and_strangers_decks_fill_no_store(world):
    party = await world.lobby("Ana")
    guest = world.page(ADDRESS)
    await guest.join(party.code, "Mal")
    await guest.say("/leave")
    await guest.request("POST", "/api/deck", data=word_list("z", 100).encode())
    assert not world.store.keys("deck:*")

    for _ in range(3):
        host = world.page()
        await host.open_table("Mal")
        await host.request("POST", "/api/deck", data=word_list("z" * 20, 5000).encode())
    assert len(world.store.keys("deck:*")) == 2
    assert "no room" in await host.notices()


async def test_one_address_cannot_use_up_a_tables_knocks(world):
    party = await world.game()
    for _ in range(25):
        await world.page(ADDRESS).join(party.code, "Mal")
    await world.page().join(party.code, "Mia")
    assert "Mia" in party.table.knocks.values()


async def test_a_host_who_plays_in_the_group_is_asked_there(world):
    ana, *others = people = [world.telegram.person(name) for name in ("Ana", "Ben", "Cleo")]
    group = world.telegram.group("Family", *people)
    await group.add_bot()
    await ana.say("/newgame@JustOneBot", group)
    party = Party(world, code_in(group.last.text), people, group)
    for person in others:
        await person.tap("Join", group)
    await ana.tap("Begin", group)

    await world.page().join(party.code, "Mia")
    await world.wait(1)
    await ana.tap(group.last.labels[0], group)
    assert party.state.seats[-1].name == "Mia"

    await ana.say("/link@JustOneBot", group)
    assert "Open my private chat" in news(group)
    assert "#" not in group.last.text


async def test_after_a_page_is_banned_newcomers_have_to_knock(world):
    party = await world.pages("Ana", "Mal")
    mal = party.players[1]
    [player] = readings(party.id_of(mal), world.settings)
    await world.play.transact(lambda work: operating.ban(work, player))
    assert (await mal.join(party.code, "Mal"))[0] == 403
    await world.page(mal.address).join(party.code, "Mel")
    assert [seat.name for seat in party.state.seats] == ["Ana"]


async def test_other_pages_keep_no_forgotten_name_and_soon_no_clue(world):
    party = await world.pages("Ana", "Ben", "Zebedee")
    ana, _, zebedee = party
    await ana.say("/settings length 3")
    await party.begin()
    await party.play_out()
    assert any(key.startswith("notices:") for key in keys_holding(world, "Zebedee"))
    await zebedee.say("/forgetme")
    assert keys_holding(world, "Zebedee") == []

    await ana.say("/status")
    await ana.say("/endgame")
    assert 0 < world.store.ttl(f"notices:{party.id_of(ana)}") <= 300
