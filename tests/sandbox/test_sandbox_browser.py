import io
import shutil
import wave

import pytest
from PIL import Image
from playwright.async_api import async_playwright, expect

from tests.sandbox.toybot import toy_sandbox

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FAKE_MICROPHONE = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no Chromium on PATH")
expect.set_options(timeout=60_000)


@pytest.fixture
async def box():
    async with toy_sandbox() as box, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=FAKE_MICROPHONE)
        box.page = await browser.new_page(viewport={"width": 1440, "height": 860})
        errors = []
        box.page.on("pageerror", lambda error: errors.append(error))
        await box.page.goto(box.url)
        yield box
        await browser.close()
        assert errors == []


async def add_player(page, name, kind):
    await page.get_by_role("button", name="Add player").click()
    await page.get_by_label("Name").fill(name)
    await page.get_by_role("radio", name=kind).check()
    await page.get_by_role("button", name="Add", exact=True).click()
    return page.get_by_role("region", name=f"{name}’s phone")


async def test_a_newcomer_joins_by_deep_link_speaks_and_watches_the_demo(box):
    page, name = box.page, "<i>Mia</i> <3"
    group = page.get_by_role("region", name="Group chat")
    await group.get_by_role("button", name="/newgame").click()
    mia = await add_player(page, name, "Telegram in English")
    await group.get_by_role("radiogroup").get_by_text(name).click()
    await group.get_by_role("button", name="Join").press("Enter")
    await expect(mia.locator("strong")).to_have_text(name)
    await expect(page.locator("i")).to_have_count(0)

    await mia.get_by_role("button", name="/rules").click()
    await expect(mia.locator(".mine").last).to_contain_text("/rules")

    microphone = mia.get_by_role("button", name="Record a voice note")
    await microphone.click()
    await expect(microphone).to_have_attribute("aria-pressed", "true")
    await page.wait_for_timeout(1000)  # the length of the note
    await microphone.click()
    await expect(mia.locator("audio")).to_have_count(1)
    with wave.open(io.BytesIO(box.scene.players[3].chat.messages[-1].media.data)) as note:
        assert (note.getframerate(), note.getnchannels()) == (16000, 1)

    await page.set_viewport_size({"width": 360, "height": 700})
    await page.get_by_role("button", name="Demo").click()
    await expect(page.locator("#status")).to_contain_text("That was one round")
    await expect(group.get_by_text("Score: 1")).to_be_in_viewport()
    await expect(mia).to_be_hidden()
    assert await page.evaluate("document.documentElement.scrollWidth") == 360


async def test_uploads_arrive_and_the_bots_pictures_and_voice_notes_load(box):
    ana, person = box.page.get_by_role("region", name="Ana’s phone"), box.scene.players[0]
    deck = {"name": "party.txt", "mimeType": "text/plain", "buffer": b"cake"}
    await ana.locator("[type=file]").set_input_files(deck)
    await expect(ana.get_by_role("link", name="party.txt")).to_be_visible()
    assert person.chat.messages[0].media == (b"cake", "text/plain", "party.txt")

    picture, sound = io.BytesIO(), io.BytesIO()
    Image.new("RGB", (30, 20)).save(picture, "PNG")
    with wave.open(sound, "wb") as note:
        note.setparams((1, 2, 8000, 0, "NONE", ""))
        note.writeframes(bytes(16000))
    for kind, file in (("photo", picture), ("voice", sound)):
        files = {kind: ("upload", file.getvalue(), "application/octet-stream")}
        await box.bot.api.post(f"send{kind}", data={"chat_id": person.id}, files=files)
    await expect(ana.locator("img")).to_have_js_property("naturalWidth", 30)
    await expect(ana.locator("audio")).to_have_js_property("readyState", 4)


async def test_a_plain_phone_texts_calls_and_holds_by_itself(box):
    liv = await add_player(box.page, "Liv", "A plain phone")
    await liv.get_by_role("button", name="NEW Liv").click()
    await expect(liv.get_by_text("You wrote NEW Liv")).to_be_visible()
    await expect(box.page.locator("#meter")).to_have_text("SMS: 2 segments · $0.02")

    address = "http://justone.example/t/K7QX4#a-secret"
    await liv.get_by_role("textbox").fill(address)
    await liv.get_by_role("textbox").press("Enter")
    await expect(liv.locator(".theirs").get_by_role("link")).to_have_attribute("href", address)

    await liv.get_by_role("button", name="Call").click()
    await expect(liv.get_by_text("Key in the code.")).to_be_visible()
    for key in "42":
        await liv.get_by_role("button", name=key, exact=True).click()
    await expect(liv.locator(".heard")).to_have_text(["Key in the code.", "Code 42.", "Goodbye."])
    await expect(liv.get_by_text("Call ended")).to_be_visible()


async def test_each_member_has_their_own_copy_of_the_group(box):
    group, (ana, ben, _) = box.page.get_by_role("region", name="Group chat"), box.scene.players
    await ana.say("/newgame@JustOneBot", box.scene.group)
    await box.bot.show_board(box.scene.group.id)
    await group.get_by_role("button", name="Word").click()
    await expect(group.get_by_role("alert")).to_contain_text("No peeking!")

    await group.get_by_role("radiogroup").get_by_text("Ben").click()
    await expect(group.get_by_role("alert")).to_have_count(0)
    await group.get_by_role("button", name="Word").click()
    await expect(group.locator(".ephemeral")).to_contain_text("Only Ben sees this")
    await expect(group.locator(".replying")).to_contain_text("The word is BANANA")
    await group.get_by_role("textbox").fill("yellow")
    await group.get_by_role("textbox").press("Enter")
    await expect(group.locator(".ephemeral.mine")).to_contain_text("yellow")

    await group.get_by_role("button", name="Word").click()
    await expect(group.locator(".replying")).to_be_visible()
    microphone = group.get_by_role("button", name="Record a voice note")
    await microphone.click()
    await expect(microphone).to_have_attribute("aria-pressed", "true")
    await box.page.wait_for_timeout(1000)  # the length of the note
    await microphone.click()
    await expect(group.locator(".ephemeral audio")).to_have_count(1)
    assert box.scene.group.seen_by(ben).messages[-1].kind == "voice"

    await group.get_by_role("radiogroup").get_by_text("Ana").click()
    await expect(group).not_to_contain_text("BANANA")
    await expect(group).not_to_contain_text("yellow")
    await group.get_by_role("button", name="Reply", exact=True).last.click()
    await group.get_by_role("textbox").fill("banana")
    await group.get_by_role("textbox").press("Enter")
    await expect(group.get_by_text("Score: 1")).to_be_visible()


async def test_players_come_and_go_on_a_laptop(box):
    page = box.page
    await page.set_viewport_size({"width": 1280, "height": 800})
    ana = page.get_by_role("region", name="Ana’s phone")
    height = (await ana.bounding_box())["height"]
    await page.get_by_role("button", name="Add player").click()
    await page.get_by_role("button", name="Add", exact=True).dblclick()
    await expect(page.get_by_role("region", name="Dev’s phone")).to_be_in_viewport(ratio=1)
    await expect(ana).to_be_in_viewport(ratio=1)
    assert (await ana.bounding_box())["height"] == height

    await ana.get_by_role("textbox").fill("cake\npie")
    await ana.get_by_role("textbox").press("Enter")
    await expect(ana.locator(".mine")).to_have_count(1)
    assert box.scene.players[0].chat.messages[0].text == "cake\npie"

    await page.get_by_role("button", name="Remove Ana").click()
    await page.get_by_role("button", name="Remove", exact=True).click()
    await expect(page.locator(".phone h2")).to_have_text(["Ben", "Cleo", "Dev"])
    await expect(page.get_by_placeholder("Message as Ben")).to_be_visible()

    await page.get_by_role("button", name="Start afresh").click()
    await page.get_by_role("button", name="Clear them").click()
    await expect(page.locator(".phone h2")).to_have_text(["Ana", "Ben", "Cleo"])
