"""A browser's seat, through the routes alone."""

import asyncio
import logging
from random import Random

import pytest

from service.channels.browser.pages import STATIC
from service.play.core.vocabulary import spelling
from service.play.handlers import strangers
from service.play.handlers.choices import SETTINGS
from service.play.input.verbs import VERBS
from service.store import keys
from tests.world import news

FOUR = ("Ana", "Ben", "Cleo", "Dev")


def everything_stored(store):
    read = {b"string": store.get, b"hash": store.hgetall, b"set": store.smembers}
    read |= {
        b"list": lambda key: store.lrange(key, 0, -1),
        b"zset": lambda k: store.zrange(k, 0, -1),
    }
    return repr({key: read[store.type(key)](key) for key in store.scan_iter()})


async def test_a_whole_game_is_played_and_no_token_is_stored_or_logged(world, caplog):
    caplog.set_level(logging.INFO)
    party = await world.pages(*FOUR)
    ana, ben, *_ = party
    await ben.listen()
    await ana.say("/settings length 2")
    await party.begin()
    words = await party.play_out()

    view = await ben.sees(lambda view: view["phase"] == "finished")
    assert [card["word"] for card in view["recap"]["rounds"]] == [word.upper() for word in words]
    assert view["score"] == 2
    kept = everything_stored(world.store) + caplog.text
    assert "Cleo" in kept
    assert not any(player.token in kept or player.address in kept for player in party)


async def test_a_repeated_id_counts_once_and_a_late_move_not_at_all(world):
    party = await world.pages(*FOUR)
    ana, ben, *_ = party
    for _ in range(2):
        await ana.say("/addbot", id="same")
    await ben.say("/addbot", id="same")
    assert len(party.state.seats) == 6

    await party.begin()
    await party.pick()
    stamp = {"table": party.code, "step": party.state.step}
    await ben.say("/unknown")
    await party.pick()
    assert (await ben.say("/clue 17", **stamp))["reason"] == "button-expired"
    assert (await ben.view())["secret"]["own_clues"] == []


async def test_a_repeat_of_a_refused_move_is_not_told_that_it_counted(world):
    [ana] = await world.pages("Ana")
    first, again = [await ana.say("/begin", id="same") for _ in range(2)]
    assert (again["ok"], again["reason"]) == (False, first["reason"])
    assert [await ana.say("/addbot", id="other") for _ in range(2)] == [{"ok": True}] * 2


async def test_a_command_is_read_as_in_telegram(world):
    party = await world.pages("Ana")
    [ana] = party
    await ana.say("/AddBot@JustOneBot")
    await ana.say("/settings language de")
    await ana.say(f"/{spelling('addbot', 'de')}")
    assert len(party.state.seats) == 3


async def test_asking_again_for_a_seat_takes_no_second_one(world):
    party = await world.pages("Ana")
    body = {"name": "Ben", "id": "a long and random text of mine"}
    first, second = [await world.page().enter(f"/{party.code}/seats", **body) for _ in range(2)]
    assert first == second
    assert [seat.name for seat in party.state.seats] == ["Ana", "Ben"]


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("tables", b"{", 400, "truncated"),
        ("tables", b"name=Ana", 400, "JSON object"),
        ("tables", b"{}", 400, "`name`"),
        ("tables", b'{"name": 5}', 400, "Expected `str`"),
        ("tables", b'{"name": "\xff"}', 400, "UTF-8"),
        ("tables", b'{"name": " "}', 400, "Type a name"),
        ("tables", b"[" * 100, 400, "nested"),
        ("tables", b" " * 300_000, 413, "at most"),
        ("tables/K7QX4/seats", b'{"name": "Ben"}', 404, "No open table"),
        ("tables/%00%ff/seats", b'{"name": "Ben"}', 404, "No open table"),
        ("actions", b'{"text": "ok"}', 400, "`id`"),
        ("deck", b"", 400, "the file"),
        ("view", b"{}", 405, "takes GET"),
        ("tables//seats", b"{}", 404, "no such route"),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_a_bad_request_is_told_why(world, path, body, status, cause):
    [ana] = await world.pages("Ana")
    got, answer = await ana.request("POST", f"/api/{path}", data=body)
    assert (got, cause in answer["error"]) == (status, True), answer


async def test_any_button_with_any_text_gets_an_answer(world):
    party = await world.pages(*FOUR)
    await party.begin()
    await party.pick()
    dice, texts = Random(1), ("", "\0", "1", "Ana", party.code, "a < b", "𝔸" * 300, "-", "br:-1")
    for verb in sorted(VERBS.keys() - {"leave", "forgetme", "endgame", "kick", "solo"}):
        for stamp in ({}, {"table": dice.choice(texts)[:99], "step": party.state.step}):
            answer = await party.players[1].say(f"/{verb} {dice.choice(texts)}", **stamp)
            assert answer["ok"] or answer["error"]


async def test_a_seat_needs_its_token(world):
    [ana] = await world.pages("Ana")
    for token in (None, "x" * 32, f"{ana.code}.{'x' * 32}", "short"):
        ana.token = token
        assert (await ana.request("GET", "/api/view"))[0] == 401
        assert await ana.listen() == 401
        assert (await ana.request("POST", "/api/actions", json={"id": "1", "text": "x"}))[0] == 401


@pytest.mark.parametrize("settings", [{"browser": None}, {"hosts": ["1"]}])
async def test_with_credentials_or_hosts_a_browser_can_only_join(make_world, settings):
    world = await make_world(**settings)
    page = world.page()
    assert (await page.open_table("Mia"))[0] == 403
    assert world.store.keys("person:*") == []
    if "hosts" not in settings:
        party = await world.lobby()
        assert f"{world.url}/t/{party.code}" in party.group.last.text
        await page.join(party.code, "Mia")
        await page.say("/leave")
        for typed in ("/newgame", "/solo", "/again", "new game"):
            assert (await page.say(typed))["reason"] == "join-only"


async def test_turned_off_there_is_no_page_and_no_link(make_world):
    world = await make_world(browser="off")
    party = await world.lobby()
    assert "/t/" not in party.group.last.text
    assert (await world.page().request("GET", "/"))[0] == 404
    assert (await world.page().request("GET", f"/api/tables/{party.code}/view"))[0] == 404


async def test_wrong_codes_count_by_address_however_they_are_tried(world):
    party, stranger = await world.pages("Ana"), world.page("198.51.100.7")
    await stranger.open_table("Mal")
    await stranger.say("/leave")
    await stranger.say("/join K7QX4")
    await stranger.request("GET", "/api/tables/K7QX4/view")
    await stranger.listen("/api/tables/K7QX4/events")
    await stranger.enter("/K7QX4/links", secret="x")
    await stranger.join("K7QX4", "Mal")

    # What a client writes in the header itself stands before what our proxy adds.
    for address in ("198.51.100.7", "10.9.9.9, 198.51.100.7", "::ffff:198.51.100.7"):
        assert (await world.page(address).join(party.code, "Mal"))[0] == 429
    assert (await stranger.say(f"/join {party.code}"))["reason"] == "too-many-codes"
    assert (await world.page().join(party.code, "Ben"))[0] == 200


async def test_tables_seats_and_streams_are_limited_by_address_and_overall(make_world, monkeypatch):
    monkeypatch.setattr(strangers, "OVERALL", 2)
    world = await make_world(
        tables_per_day=1, browser_seats_per_hour=1, browser_pages_per_address=1, browser_pages=2
    )
    addresses = ("2001:db8::1", "2001:db8::2", "198.51.100.1", "198.51.100.2")
    hosts, guests = ([world.page(address) for address in addresses] for _ in range(2))
    limited = [200, 429, 200, 429]
    assert [(await host.open_table("Ana"))[0] for host in hosts] == limited
    assert [(await guest.join(hosts[0].code, "Ben"))[0] for guest in guests] == limited
    screen = f"/api/tables/{hosts[0].code}/events"
    assert [await guest.listen(screen) for guest in guests] == limited


async def test_once_play_has_begun_the_host_is_asked(world):
    party = await world.game()
    ana, ben, *_ = party
    mia, mal = world.page(), world.page()
    assert (await mia.join(party.code, "Mia"))[0] == 202
    await mia.listen()
    assert "players" not in mia.events[0]
    await world.settle()
    assert "Mia asks to join" in news(ana)
    await ben.say("/admit Mia")
    assert len(party.state.seats) == 4

    await ana.tap("Let in")
    await mia.sees(lambda view: view["standing"] == "seated")
    await mal.join(party.code, "Mal")
    await ana.say("/decline")
    assert "did not let you in" in await mal.notices()
    assert [seat.name for seat in party.state.seats][4:] == ["Mia"]


async def test_someone_who_was_kicked_cannot_come_back_as_someone_new(world):
    party = await world.pages("Ana", "Mal")
    ana, mal = party
    await mal.listen()
    await ana.say("/kick Mal")
    farewell = (await mal.sees(lambda view: view["standing"] == "out"))["notices"][-1]
    assert (farewell["kind"], farewell["text"]) == ("kicked", "You were removed from the table.")
    assert (await mal.join(party.code, "Mal"))[0] == 403
    assert (await world.page().join(party.code, "Not Mal"))[0] == 202
    assert list((await ana.view())["you"]["knocks"].values()) == ["Not Mal"]
    assert len(party.state.seats) == 1


async def test_at_a_full_table_a_page_waits_in_line_but_never_for_a_kicked_players_seat(world):
    party = await world.pages("Ana", "Ben", "Mal")
    ana, ben, _ = party
    await ana.say("/settings seats 3")
    mia, again = world.page(), world.page()
    await mia.join(party.code, "Mia")
    await again.join(party.code, "Mal again")
    await mia.listen()
    assert mia.events[0]["standing"] == "in-line"
    await ben.say("/leave")
    await mia.sees(lambda view: view["standing"] == "seated")
    await ana.say("/kick Mal")
    assert (await again.view())["standing"] == "knocking"


async def test_a_host_who_texts_is_given_the_link_too(world):
    party = await world.sms_lobby("Liv")
    assert f"{world.url}/t/{party.code}" in news(party.players[0])


async def test_the_settings_are_those_of_a_chat_and_the_page_follows_the_language(world):
    [ana] = await world.pages("Ana")
    await ana.say("/settings language nb")
    view = await ana.view()
    choices = [choice for row in view["notices"][-1]["buttons"] for choice in row]
    assert len({choice.get("heading") for choice in choices} - {None}) == len(SETTINGS) - 1, (
        "words are typed"
    )
    assert "/settings language nb" in [each["text"] for each in choices if each.get("is_chosen")]
    _, words = await ana.request("GET", f"/api/words?language={view['language']}")
    assert words["lobby.begin"] == "Begynn"


async def test_a_deck_is_uploaded_and_a_clue_is_spoken_and_read_aloud(world):
    world.start_speech(hear=lambda audio, language: [audio.decode()])
    party = await world.pages(*FOUR)
    ana, ben, *_ = party
    deck = [f"w{chr(97 + n // 10)}{chr(97 + n % 10)}rd" for n in range(100)]
    await ana.request("POST", "/api/deck", data="\n".join(deck).encode())
    assert "a deck of 100 words" in await ana.notices()
    await ben.say("/voice on")
    await party.begin()
    await party.pick()
    assert party.word in deck
    await world.wait(1)

    sound = [each for each in (await ben.view())["notices"] if each["kind"] == "sound"][-1]["text"]
    assert party.word.encode() in (await ben.request("GET", f"/api/sounds/{sound}"))[1]
    assert (await ana.request("GET", f"/api/sounds/{sound}"))[0] == 404

    before = set(world.store.keys("file:upload:*"))
    await ben.request("POST", "/api/voice", data=b"pebble")
    assert (await ben.view())["secret"]["own_clues"] == ["pebble"]
    assert set(world.store.keys("file:upload:*")) == before


async def test_a_stream_catches_up_after_redis_has_dropped_its_subscription(world):
    ana, ben = await world.pages("Ana", "Ben")
    await ben.listen()
    await ana.say("/addbot")
    await ben.sees(lambda view: len(view["players"]) == 3)
    while not world.store.pubsub_numsub(keys.CHANGES)[0][1]:
        await ana.view()
    assert world.store.client_kill_filter(_type="pubsub") == 1
    await ana.say("/addbot")
    await ben.sees(lambda view: len(view["players"]) == 4)


async def test_asking_for_a_streams_headers_leaves_the_connection_free(world):
    [ana] = await world.pages("Ana")
    reader, writer = await asyncio.open_connection(*world.url.removeprefix("http://").split(":"))
    writer.write(f"HEAD /api/tables/{ana.code}/events HTTP/1.1\r\nHost: x\r\n\r\n".encode())
    writer.write(b"GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n")
    async with asyncio.timeout(60):
        assert (await reader.read()).count(b"200 OK") == 2
    writer.close()


async def test_a_lobby_offers_a_real_number_to_text_but_not_a_stand_ins(world):
    [ana] = await world.pages("Ana")
    assert "phone" not in (await ana.view())["captions"]
    real = {"twilio_api_url": "https://twilio.example"}  # only the page's scene reads these
    world.play.settings = world.settings.model_copy(update=real)
    assert f"JOIN {ana.code}" in (await ana.view())["captions"]["phone"]


async def test_the_first_load_is_small_and_names_no_other_site(world):
    page = world.page()
    for path in (
        "/",
        "/api/words",
        "/t/K7QX4/qr.svg",
        *(f"/static/{each.name}" for each in STATIC.iterdir()),
    ):
        assert (await page.request("GET", path))[0] == 200
    assert len(page.traffic) < 150_000  # before compression
    assert page.traffic.count(b"://") == page.traffic.count(b"http://www.w3.org/2000/svg")
