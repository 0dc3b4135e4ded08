import socket

import httpx
import pytest

from service.sandbox import serve_app
from tests.sandbox.rig import TOKEN
from tests.sandbox.toybot import sandbox_for, toy_sandbox


@pytest.fixture
async def box():
    async with toy_sandbox() as box:
        yield box


async def state(box):
    return (await box.http.get("/api/state")).json()


async def show_word(box, place):
    """Returns the ephemeral message, as the page has it."""
    await box.bot.show_board(box.scene.group.id)
    await box.scene.players[place].tap("Word", box.scene.group)
    return (await state(box))["group"]["messages"][-1]


async def test_an_ephemeral_message_is_answered_by_its_viewer_alone(box):
    word = await show_word(box, 1)
    assert word["viewer"] == 1
    assert [each["replyBox"] for each in (await state(box))["players"]] == [None, word["id"], None]
    reply = {"group": True, "reply_to": word["id"]}
    assert (await box.http.post("/api/say", json=reply | {"player": 0, "text": "x"})).is_error

    voice = {"content": b"ogg", "headers": {"Content-Type": "audio/ogg"}}
    await box.http.post("/api/upload", params=reply | {"player": 1}, **voice)
    note = (await state(box))["group"]["messages"][-1]
    assert (note["viewer"], (await box.http.get(note["media"]["url"])).content) == (1, b"ogg")

    box.scene.group.seen_by(box.scene.players[1]).vanish()
    late = await box.http.post("/api/say", json=reply | {"player": 1, "text": "yellow"})
    assert "is gone" in late.json()["error"]
    assert box.scene.group.messages[-1].text == "The board"


async def test_a_long_paste_is_cut_as_in_telegram_and_refused_as_a_text(box):
    await box.http.post("/api/players", json={"name": "Liv", "kind": "phone"})
    await box.http.post("/api/say", json={"player": 0, "text": "cake\n" * 1000})
    assert sum(len(each.text) for each in box.scene.players[0].chat.messages) == 4999
    refused = await box.http.post("/api/say", json={"player": 3, "text": "cake\n" * 1000})
    assert "1,600" in refused.json()["error"]


async def test_players_are_removed_once_and_the_last_person_stays(box):
    outcomes = [await box.http.post("/api/remove", json={"player": each}) for each in (0, 0, 1, 2)]
    assert [each.json().get("error") for each in outcomes] == [
        None, "There is no player 0.", None, "The group needs at least one person.",
    ]  # fmt: skip
    assert [each["gone"] for each in (await state(box))["players"]] == [True, True, False]


async def test_the_scene_outlives_the_sandbox_until_it_starts_afresh(tmp_path):
    async with toy_sandbox(folder=tmp_path) as box:
        await box.http.post("/api/players", json={"name": "Liv", "kind": "phone"})
        await box.http.post("/api/say", json={"player": 3, "text": "NEW Liv"})
        await box.http.post("/api/remove", json={"player": 2})
        await box.scene.players[0].send_photo(b"picture")
        await box.scene.players[0].say("/newgame@JustOneBot", box.scene.group)
        word = await show_word(box, 1)
        before, ids = await state(box), [each.id for each in box.scene.group.members]

    async with toy_sandbox(folder=tmp_path) as box:
        after = await state(box)
        for part in ("group", "players", "sms", "code"):
            assert after[part] == before[part]
        assert [each.id for each in box.scene.group.members] == ids
        photo = after["players"][0]["messages"][0]["media"]["url"]
        assert (await box.http.get(photo)).content == b"picture"
        reply = await box.scene.players[1].reply("yellow", box.scene.group, quoted=True)
        assert reply.payload["message"]["reply_to_message"]["text"] == word["text"]
        assert (await show_word(box, 0))["id"] < word["id"]
        await box.http.post("/api/afresh", json={})

    async with toy_sandbox(folder=tmp_path) as box:
        players = (await state(box))["players"]
        assert [(each["name"], each["messages"]) for each in players] == [
            ("Ana", []), ("Ben", []), ("Cleo", []),
        ]  # fmt: skip
        assert not set(ids) & {each.id for each in box.scene.players}
    assert list((tmp_path / "files").iterdir()) == []


async def test_a_damaged_scene_is_set_aside(tmp_path, caplog):
    (tmp_path / "scene.json").write_text('{"players": [')
    async with toy_sandbox(folder=tmp_path) as box:
        assert len(box.scene.players) == 3
    assert "scene.unreadable cannot be read" in caplog.text
    assert (tmp_path / "scene.unreadable").read_text() == '{"players": ['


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
