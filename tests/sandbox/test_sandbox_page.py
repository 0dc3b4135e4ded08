import asyncio
import socket

import httpx
import pytest

from service.sandbox import serve_app
from service.sandbox.page import demo
from tests.sandbox.rig import TOKEN
from tests.sandbox.toybot import sandbox_for, toy_sandbox


@pytest.fixture
async def box():
    async with toy_sandbox() as box:
        yield box


async def state(box):
    return (await box.http.get("/api/state")).json()


async def play_demo(box):
    await box.http.post("/api/demo", json={"on": True})
    while (progress := (await state(box))["demo"])["running"]:
        await box.scene.changed(0.05)
    return progress["step"]


async def test_the_demo_plays_one_round_in_which_two_clues_cancel(box):
    assert await play_demo(box) == "done"
    assert box.scene.group.last.text == "It was BANANA.\nScore: 1"
    assert box.scene.players[0].chat.last.text == "Your clues: monkey, peel"
    assert box.bot.phase == "pick"


async def test_the_demo_goes_on_with_a_game_and_passes_a_review(box):
    await play_demo(box)
    box.bot.review = True
    assert await play_demo(box) == "done"
    assert box.scene.group.last.text == "It was PIANO.\nScore: 2"
    assert sum("/newgame" in message.text for message in box.scene.group.messages) == 1


async def test_the_demo_finishes_a_round_that_a_person_began(box):
    await play_demo(box)
    await box.scene.players[1].tap("3")
    assert await play_demo(box) == "done"
    assert box.bot.score == 2


async def test_the_demo_uses_an_open_lobby_and_seats_a_fourth_player(box):
    await box.http.post("/api/players", json={"name": "Dev", "kind": "nb"})
    await box.scene.players[0].say("/newgame@JustOneBot", box.scene.group)
    assert await play_demo(box) == "done"
    assert list(box.bot.clues.values()) == [["yellow"], ["yellow"], ["monkey"]]


async def test_the_demo_resumes_a_paused_game(box, monkeypatch):
    await play_demo(box)
    box.bot.paused = True
    monkeypatch.setattr(demo, "QUIET_SECONDS", 0.1)
    assert await play_demo(box) == "done"
    assert box.bot.score == 2


async def test_the_demo_asks_for_another_word_when_it_has_no_clues(box):
    box.bot.words.insert(0, "ZLOTY")
    assert await play_demo(box) == "done"
    assert box.scene.group.last.text == "It was BANANA.\nScore: 1"


async def test_the_demo_leaves_the_next_round_alone_while_the_reveal_is_held_back(box, monkeypatch):
    monkeypatch.setattr(demo, "QUIET_SECONDS", 0.1)
    held, reveal = asyncio.Queue(), box.bot.reveal
    box.bot.reveal = held.put
    playing = asyncio.create_task(play_demo(box))
    text = await held.get()
    while (await state(box))["demo"]["step"] != "waiting":
        await box.scene.changed(0.05)
    await reveal(text)
    assert (await playing, box.bot.round, box.bot.phase) == ("done", 1, "pick")


async def test_health_routes_are_the_bots_own(box):
    assert (await box.http.get("/healthz")).text == "ok"
    ready = await box.http.get("/readyz")
    assert (ready.status_code, ready.text) == (503, "no worker")


async def test_while_the_bot_is_down_health_is_503_and_it_is_not_in_the_group():
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        bot_url = f"http://127.0.0.1:{unanswered.getsockname()[1]}"
        async with (
            serve_app(sandbox_for(bot_url)) as url,
            httpx.AsyncClient(base_url=url, trust_env=False) as http,
        ):
            await http.post(f"/bot{TOKEN}/setWebhook", json={"url": f"{bot_url}/telegram"})
            assert (await http.get("/healthz")).status_code == 503
            assert not (await http.get("/api/state")).json()["ready"]


@pytest.mark.parametrize("path", ["/api/state", f"/bot{TOKEN}/getMe"])
async def test_other_websites_are_refused(box, path):
    for headers in (
        {"Host": "localhost.example"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert (await box.http.get(path, headers=headers)).status_code == 403
    assert (await box.http.get(path, headers={"Origin": box.url})).status_code == 200
    assert (await box.http.get("/", headers={"Sec-Fetch-Site": "cross-site"})).status_code == 200


async def test_bad_requests_are_told_the_cause(box):
    for action, body, cause in [
        ("say", {"player": 9, "text": "hi"}, "no player 9"),
        ("say", {"player": 0, "text": " "}, "$.text"),
        ("say", {"player": -1, "text": "hi"}, "$.player"),
        ("tap", {"player": 0, "message": 7, "label": "x", "row": 0, "column": 0}, "gone"),
        ("follow", {"player": 0, "url": "https://t.me/OtherBot"}, "out of the sandbox"),
        ("call", {"player": 0, "action": "dial"}, "cannot do that"),
        ("players", {"name": "Dev", "kind": "fax"}, "$.kind"),
        ("upload?player=x", {}, "$.player"),
    ]:
        response = await box.http.post(f"/api/{action}", json=body)
        assert response.status_code == 400
        assert cause in response.json()["error"]


async def test_an_uploaded_web_page_comes_back_as_a_plain_download(box):
    await box.http.post(
        "/api/upload?player=0&name=a.html", content=b"<p>", headers={"Content-Type": "text/html"}
    )
    (message,) = (await state(box))["players"][0]["messages"]
    served = await box.http.get(message["media"]["url"])
    assert (served.content, served.headers["content-type"]) == (b"<p>", "application/octet-stream")
