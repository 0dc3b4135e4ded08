"""/settings, languages and tables' own decks."""

import pytest

from config.decks import DeckLibrary
from tests.world import code_in, news

OWN_WORDS = [f"zq{a}{b}" for a in "bcdfgh" for b in "bcdfghjklmnpr"]


async def test_settings_buttons_edit_their_own_message_and_outlast_the_table(world):
    party = await world.lobby()
    ana, ben, *_ = party
    await ana.tap("Settings", party.group)
    overview = party.group.last
    await ben.tap("7 cards", party.group)
    await ben.tap("Quick", party.group)
    assert party.group.last is overview
    assert {"✓ 7 cards", "✓ Quick"} <= set(overview.labels)

    await ana.say("/stop@JustOneBot", party.group)
    await ben.say("/newgame@JustOneBot", party.group)
    assert "7 cards" in party.group.last.text


async def test_a_setting_that_cannot_be_made_says_what_would_work(world):
    party = await world.game()
    ana = party.players[0]
    for typed, answer in (
        ("pace warp", "quick, normal"),
        ("length 99", "1 to 20"),
        ("length 5", "between games"),
    ):
        await ana.say(f"/settings {typed}")
        assert answer in ana.chat.last.text
    [gus] = await world.people("Gus")
    await party.group.join(gus)
    await gus.say("/settings@JustOneBot slow", party.group)
    assert "Only players" in party.group.last.text


async def test_a_table_with_a_phone_gets_longer_deadlines_unless_it_chooses(world):
    party = await world.lobby()
    await party.seat_phone("Liv")
    assert party.state.rules.clue_seconds == 180
    await party.players[0].say("/settings normal")
    assert party.state.rules.clue_seconds == 90


@pytest.mark.parametrize(
    ("host", "default", "expected"), [("nb", "en", "nb"), ("ja", "nb", "nb"), ("en", "nb", "en")]
)
async def test_a_tables_language_starts_from_its_hosts(make_world, host, default, expected):
    world = await make_world(language=default)
    party = await world.game(language=host)
    await party.pick()
    assert party.word in DeckLibrary().words(expected)
    await party.harmless_clues()
    await party.guesser.say(party.word)
    assert {"en": "Score: 1", "nb": "Poeng: 1"}[expected] in news(party.group)


async def test_a_norwegian_table_takes_typed_words_in_both_languages(world):
    party = await world.lobby()
    ana, ben, *_ = party
    await ana.say("/settings language norsk")
    await ana.say("/innstillinger lengde 5")
    await party.begin()
    await party.pick("hund")
    await ben.say("hint katt")
    await party.clues("clue katten", "katter", "bjeffe")
    await party.clues("ok", "ja", "ok")
    assert "bjeffe" in ana.chat.last.text
    assert "katt" not in ana.chat.last.text
    await ana.say("gjett hunden")
    assert (party.state.won, party.state.cards_left) == (1, 4)


@pytest.mark.parametrize("how", ["file", "pasted", "in the group"])
async def test_a_host_sends_the_tables_own_deck(world, how):
    party = await world.lobby()
    ana = party.players[0]
    listing = "\r\n".join(["Word", *OWN_WORDS, "ice cream"])
    if how == "pasted":
        await ana.say(listing)
    elif how == "file":
        await ana.send_document("words.csv", listing.encode("utf-16"))
    else:
        await ana.send_document("w.txt", listing.encode(), party.group, caption="/deck@JustOneBot")
    told = news(party.group if how == "in the group" else ana)
    assert "78 words" in told
    assert "“ice cream” (more than one word)" in told

    await party.begin()
    assert await party.round() in OWN_WORDS
    await ana.say("/settings deck en-kids")
    assert await party.round() in DeckLibrary().words("en-kids")

    await ana.say("/settings deck own")
    await ana.say("/endgame")
    await ana.say("/newgame@JustOneBot", party.group)
    party.code = code_in(party.group.last.text)
    assert party.table.deck == "own"


async def test_a_list_that_makes_no_deck_is_refused_and_the_old_deck_stays(world):
    party = await world.lobby()
    ana, ben, *_ = party
    await ana.say(", ".join(OWN_WORDS))
    for data, why in (
        ("\n".join(OWN_WORDS[:64]).encode(), "I found 64 words"),
        ("\n".join(f"w{n}x" for n in range(20_001)).encode(), "at most 20,000"),
        (b"a\n" * 600_000, "at most 1 MB"),
        (b"%PDF-1.7\n\x00\x01", "can’t read"),
    ):
        await ana.send_document("words", data)
        assert why in ana.chat.last.text
    await ben.send_document("words", "\n".join(OWN_WORDS).encode())
    assert "Only the host" in ben.chat.last.text
    await party.begin()
    assert await party.round() in OWN_WORDS


async def test_each_tap_on_the_lobbys_settings_shows_them_anew(world):
    party = await world.lobby()
    for _ in range(2):
        await party.players[0].tap("Settings", party.group)
    assert sum("Pace" in message.text for message in party.group.received) == 2


async def test_a_language_chosen_in_private_outranks_telegrams(world):
    [ana] = await world.people("Ana")
    await ana.say("/settings nb")
    await ana.start()
    assert "Hei" in ana.chat.last.text


async def test_with_pick_auto_the_reveal_and_the_next_word_are_one_text(world):
    party = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev")
    ada, _, cleo, _ = party
    assert "PICK AUTO" in news(ada)
    await ada.text("SETTINGS pick auto")
    await party.begin()
    await party.harmless_clues()
    party.forget_news()
    await ada.text(f"guess {party.word}")
    [text] = cleo.unread()
    assert "Score: 1" in text.body
    assert f"The word is {party.word.upper()}" in text.body


async def test_by_post_the_guesser_is_reminded_too(world):
    party = await world.lobby()
    await party.players[0].say("/settings pace post")
    await party.begin()
    await party.harmless_clues()
    await world.wait(9 * 3600)
    assert "still waiting for you" in party.guesser.chat.last.text


async def test_a_settings_name_works_as_a_command(world):
    party = await world.lobby()
    await party.players[0].say("/language polski")
    assert party.table.language == "pl"


async def test_a_deck_is_chosen_by_the_name_on_its_button(world):
    party = await world.lobby()
    await party.players[0].say("/settings deck Deutsch")
    assert party.table.deck == "de"


async def test_a_setting_may_be_named_twice(world):
    party = await world.lobby()
    await party.players[0].say("/settings language français")
    await party.players[0].say("/options duree 3 cartes")
    assert party.state.rules.cards == 3
