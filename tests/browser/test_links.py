"""/link: a Telegram or SMS player's own seat, in a browser."""

import re

from service.play.handlers.links import LINK_MINUTES, OPEN_SECONDS
from tests.world import news, say


async def link_of(player):
    await say(player, "/link")
    return re.search(r"/t/(\w+)#([\w-]+)", news(player)).groups()


async def opened(world, player):
    code, secret = await link_of(player)
    page = world.page()
    await page.enter(f"/{code}/links", secret=secret)
    await page.listen()
    return page


async def until_open(party, player, page):
    while not party.table.members[party.id_of(player)].link.is_open:
        await page.view()


async def test_a_link_goes_to_its_owner_alone_and_works_once_and_not_for_long(world):
    party = await world.lobby()
    ana, ben, *_ = party
    await ben.say("/link@JustOneBot", party.group)
    assert "#" not in news(party.group)
    secret = re.search(r"#([\w-]+)", news(ben))[1]
    page = world.page()
    assert (await page.enter(f"/{party.code}/links", secret=secret))[0] == 200
    assert (await page.view())["you"]["name"] == "Ben"
    for used in (secret, page.token):
        assert (await world.page().enter(f"/{party.code}/links", secret=used))[0] == 410

    _, secret = await link_of(ana)
    await world.wait(LINK_MINUTES * 60)
    assert (await world.page().enter(f"/{party.code}/links", secret=secret))[0] == 410


async def test_a_new_link_shuts_the_old_page_out(world):
    party = await world.lobby()
    ana, *_ = party
    page = await opened(world, ana)
    _, secret = await link_of(ana)
    await page.sees(lambda view: view["standing"] == "out")
    assert secret.encode() not in page.traffic
    assert (await page.request("GET", "/api/view"))[0] == 401


async def test_no_texts_are_sent_while_the_page_is_open_and_they_resume_when_it_closes(world):
    party = await world.lobby("Ana", "Ben", "Cleo")
    liv = await party.seat_phone("Liv")
    page = await opened(world, liv)
    await until_open(party, liv, page)
    await party.begin()
    await party.pick("banana")
    await page.sees(lambda view: view.get("secret", {}).get("word") == "BANANA")
    await page.say("/rules")
    await page.say("bananas")
    await world.wait(1)
    assert "will be cancelled" in await page.notices()
    await page.say("/unknown")
    await party.pick("castle")
    assert news(liv) == ""

    await page.close()
    while True:  # the server may hold the page open once more before it notices
        await world.wait(OPEN_SECONDS)
        if told := news(liv):
            break
    assert "The word is CASTLE" in told
    await liv.text("moat")
    assert [clue.text for clue in party.state.round.clues] == ["moat"]


async def test_a_telegram_player_moves_from_the_page_and_keeps_the_chat(world):
    party = await world.game()
    _, ben, *_ = party
    page = await opened(world, ben)
    await until_open(party, ben, page)
    await party.pick("banana")
    await page.say("yellow")
    assert "The word is BANANA" in news(ben)
    assert party.state.round.clues[0].author == party.id_of(ben)
    assert party.table.members[party.id_of(ben)].channel == "telegram"
