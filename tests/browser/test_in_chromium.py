"""The page itself, in real browsers."""

import io
import re
import shutil

import pytest
from axe_playwright_python.async_playwright import Axe
from PIL import Image
from playwright.async_api import async_playwright, expect

from service.play.core.codes import in_digits
from service.play.handlers.links import digest
from tests.world import news

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FAKE_MICROPHONE = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
MARKUP = "<i>Mia</i>"

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no Chromium on PATH")
expect.set_options(timeout=60_000)


@pytest.fixture
async def visit(world):
    """Each visit is a browser of its own. None may meet an error, or ask another site."""
    faults = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=FAKE_MICROPHONE)

        def vet(request):
            token = request.headers.get("authorization", "none").split()[-1]
            if not request.url.removeprefix("blob:").startswith(world.url) or token in request.url:
                faults.append(request.url)

        async def visit(url, width=390, height=780, scheme="light"):
            size = {"width": width, "height": height}
            page = await browser.new_page(
                viewport=size, color_scheme=scheme, reduced_motion="reduce"
            )
            page.set_default_timeout(60_000)
            page.on("pageerror", lambda error: faults.append(error))
            page.on(
                "console", lambda line: "Security Policy" in line.text and faults.append(line.text)
            )
            page.on("request", vet)
            await page.goto(url)
            return page

        yield visit
        await browser.close()
    assert faults == []


async def press(page, name):
    await page.get_by_role("button", name=name, exact=True).click()


async def shows(page, title):
    """It fits its width, and axe finds nothing serious in it."""
    await expect(page.get_by_role("heading", name=title)).to_be_visible()
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    found = (await Axe().run(page)).response["violations"]
    assert [each for each in found if each["impact"] in ("serious", "critical")] == []


async def sit(page, name):
    await page.get_by_label("Your name").fill(name)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("heading", name="Who is playing?")).to_be_visible()


async def write(page, label, word):
    await expect(page.get_by_label(label)).to_be_focused()
    await page.keyboard.type(word)
    await page.keyboard.press("Enter")


async def test_a_game_with_two_browsers_a_screen_telegram_and_sms(world, visit):
    party = await world.lobby("Ana")
    ana, liv = party.players[0], await party.seat_phone("Liv")
    link = re.search(r"http\S+/t/\w+", party.group.last.text)[0]
    mia, ben = await visit(link, 320, 568, "dark"), await visit(link)
    room = await visit(f"{link}/screen", 1280, 720, "dark")
    await shows(mia, "Join Ana")
    await sit(mia, MARKUP)
    await sit(ben, "Ben")
    await shows(room, "Who is playing?")
    await expect(room.get_by_text(MARKUP)).to_be_visible()
    await press(ben, "Settings")
    await press(ben, "Always review")
    await expect(ben.get_by_role("button", name="Always review", pressed=True)).to_be_visible()
    await shows(ben, "Settings")
    await ben.keyboard.press("Escape")
    await ana.say("/settings length 2")

    token = await ben.evaluate(f"JSON.parse(localStorage['seat:{party.code}'])")
    party.id_of = lambda player, id_of=party.id_of: (
        f"br:{digest(token)}" if player is ben else id_of(player)
    )
    party.load_dice(ben)
    await press(mia, "Begin")
    await shows(ben, "Your turn to guess")
    party.stack_deck("banana")
    await press(ben, "3")

    # Half a clue outlasts a reload, and a whole one a dead network.
    await mia.get_by_label("Your clue").fill("mon")
    await mia.reload()
    await expect(mia.get_by_label("Your clue")).to_have_value("mon")
    await shows(mia, "Give Ben a one-word clue")
    await mia.context.set_offline(True)
    await mia.get_by_label("Your clue").fill("monkey")
    await press(mia, "Send clue")
    await expect(mia.get_by_text("No connection")).to_be_visible()
    await ana.say("yellow")
    await liv.text("yellow")
    await mia.context.set_offline(False)

    await shows(mia, "Is this fair?")
    await press(mia, "Looks fair")
    await ana.say("/ok")
    await liv.text("/ok")
    await shows(ben, "What is the word?")
    for page in (ben, room):
        await expect(page.locator(".easel").first).to_have_text("monkey")
        assert not re.search("banana|yellow", await page.content(), re.I)
    await write(ben, "Your guess", "banana")
    await shows(room, "Ben got it!")
    assert "Ben got BANANA" in news(liv)

    await party.pick("castle")
    await write(mia, "Your clue", "moat")
    await write(ben, "Your clue", "king")
    await liv.text("tower")
    await press(mia, "Looks fair")
    await press(ben, "Looks fair")
    await liv.text("/ok")
    await expect(room.get_by_role("heading", name="Ana is guessing")).to_be_visible()
    await ana.say("palace")
    await press(mia, "Count “palace” as right")
    await shows(ben, "Score: 2 of 2")
    assert "Game over" in news(party.group)
    await expect(room.locator("main i")).to_have_count(0)
    async with ben.expect_download() as download:
        await press(ben, "Share picture")
    assert Image.open(io.BytesIO((await (await download.value).path()).read_bytes())).width == 1120


BROKEN_WORDS = """[...document.querySelectorAll("span.writing")]
    .filter((word) => word.offsetHeight > 1.5 * parseFloat(getComputedStyle(word).fontSize))
    .map((word) => word.textContent)"""


async def fonts_of(page, selector):
    """Those that its letters are really drawn in, and whether each is the page's own."""
    tools = await page.context.new_cdp_session(page)
    root = (await tools.send("DOM.getDocument"))["root"]["nodeId"]
    await tools.send("CSS.enable")
    await page.evaluate("document.fonts.ready")
    node = await tools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
    fonts = (await tools.send("CSS.getPlatformFontsForNode", node))["fonts"]
    return {(font["familyName"].split()[0], font["isCustomFont"]) for font in fonts}


async def test_twelve_seats_and_long_words_fit_a_small_phone_and_a_television(world, visit):
    party = await world.pages("Їжак Żółć")
    [host] = party
    for setting in ("seats 12", "length 1", "review never"):
        await host.say(f"/settings {setting}")
    for number in range(11):
        party.players.append(guest := world.page())
        await guest.join(party.code, f"Guest {number}")
    phone = await visit(f"{world.url}/t/{in_digits(party.code)}", 320, 568)
    await shows(phone, "Join Їжак Żółć")
    assert await fonts_of(phone, "h1") == {("Inter", True)}
    await phone.evaluate(f"localStorage['seat:{party.code}'] = '\"{host.token}\"'")
    await phone.reload()
    room = await visit(f"{world.url}/t/{party.code}/screen", 1280, 720)

    await party.begin()
    await party.pick("banana")
    long_words = ("Geschwindigkeitsbegrenzung", "достопримечательность", "Eichhörnchen")
    await party.clues(*long_words, *(f"{number}07" for number in range(1, 9)))
    await host.say("/guess pear")
    for page in (phone, room):
        await shows(page, "That was the last guess")
        await expect(page.locator("span.writing")).to_have_count(11)
        assert await page.evaluate(BROKEN_WORDS) == []
    await expect(room.locator("footer")).to_be_in_viewport(ratio=1)


async def test_a_game_ended_early_keeps_its_recap_and_a_kick_offers_no_way_back(world, visit):
    party = await world.lobby()
    ana, *_ = party
    mia, mal = [await visit(f"{world.url}/t/{party.code}") for _ in range(2)]
    await sit(mia, "Mia")
    await sit(mal, "Mal")
    await ana.say("/kick Mal")
    await shows(mal, "You were removed")
    await expect(mal.get_by_role("button")).to_have_text(["Start page"])

    await party.begin()
    await party.pick("banana")
    await write(mia, "Your clue", "monkey")
    await shows(mia, "Sent!")
    for giver, clue in zip(party.players[1:], ("17", "27", "37"), strict=True):
        await giver.say(clue)
    await ana.say("pear")
    await ana.say("/endgame")
    await shows(mia, "Score: 0 of 2")
    await mia.reload()
    await expect(mia.locator(".card b")).to_have_text(["BANANA", "Card lost"])


async def test_a_link_opens_a_seat_with_a_microphone_in_the_tables_language(world, visit):
    world.start_speech(
        hear=lambda audio, language: ["ape"] if audio[:4] == b"\x1aE\xdf\xa3" else []
    )
    party = await world.game(language="nb", word="banan")
    _, ben, *_ = party
    await ben.say("/link")
    page = await visit(re.search(r"http\S+#\S+", news(ben))[0])
    await shows(page, "Gi Ana et hint")
    assert "#" not in page.url
    microphone = page.get_by_role("button", name="Si det i stedet")
    await microphone.click()
    await expect(microphone).to_have_attribute("aria-pressed", "true")
    await page.wait_for_timeout(500)  # the length of the note
    await microphone.click()
    await expect(page.locator(".easel")).to_have_text("ape")

    for giver, clue in zip(party.players[2:], ("17", "27"), strict=True):
        await giver.say(clue)
    await world.wait(10)  # a spoken clue holds the round open for a correction
    await party.guesser.say("/pass")
    await expect(page.get_by_role("banner")).to_contain_text("Runde 2")  # no word is secret now
    await press(page, "Meny")
    await press(page, "Bytt navn")
    await page.get_by_label("Navnet ditt").fill("Bent")
    await press(page, "Lagre")
    await expect(page.locator("#toasts")).to_contain_text("Bent")
