"""People who know no command, and perhaps no English."""

import pytest

from config.languages import FOLDERS
from service.game.state import Phase
from tests.play.test_voice import clues_in, scripted_ear
from tests.world import Party, news


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Hallo, ich möchte mitspielen", "Tisch"),
        ("Oi, quero jogar", "mesa"),
        ("francais", "code"),
        ("på svenska tack", "bord"),
        ("Привет, что это?", "стол"),
        ("hello, what is this", "word game"),
        ("hallo", "word game"),  # three languages say so
    ],
)
async def test_a_stranger_is_answered_in_the_language_that_they_write(world, text, answer):
    phone = world.phone()
    await phone.text(text)
    assert answer in phone.last.body
    assert ("word game" in phone.last.body) == (answer == "word game")


async def test_a_stranger_who_did_not_understand_our_first_text_gets_another(world):
    phone = world.phone()
    await phone.text("???")
    await phone.text("não entendi, não falo inglês")
    assert "mesa" in phone.last.body


async def test_a_code_is_found_late_in_a_sentence(world):
    party = await world.lobby("Anke", language="de")
    phone = world.phone()
    await phone.text(f"Hallo hier ist Günther, der Code ist {party.code}")
    await phone.text("Günther")
    assert party.state.seats[-1].name == "Günther"


async def test_a_table_is_set_up_begun_and_played_again_in_plain_words(world):
    party = await world.sms_lobby("Ada", "Ben", "Cleo")
    ada = party.players[0]
    await ada.text("how do we play?")
    assert "matching clues cancel" in ada.last.body
    await ada.text("3")
    assert party.state.rules.cards == 13, "a number alone is no setting"
    await ada.text("1 card")
    await ada.text("Okay, let's go!")
    await party.play_out()
    assert (party.state.phase, party.state.won) == (Phase.FINISHED, 1)
    await ada.text("one more game please")
    assert party.state.phase is Phase.LOBBY
    await ada.text("Deutsch")
    assert party.table.language == "de"


async def test_a_question_is_answered_with_the_word_and_the_time_that_is_left(world):
    world.start_speech(scripted_ear)
    party = await world.game(word="banana")
    _, ben, cleo, _ = party
    await world.wait(30)
    party.forget_news()
    await ben.say("sorry, what was the word?")
    await cleo.send_voice(b"can you say it again")
    for asker in (ben, cleo):
        assert "BANANA" in (answer := news(asker))
        assert "You have 60 seconds" in answer
    assert clues_in(party) == []


async def test_read_aloud_can_be_asked_for_by_voice(world):
    world.start_speech(scripted_ear)
    [ana] = await world.people("Ana")
    for _ in range(2):
        await ana.send_voice(b"hello I am blind can you help")
        assert "Read-aloud is on" in news(ana)


async def test_a_callers_key_steps_through_every_language(world):
    call = await world.phone().call()
    for key in "91":
        await call.press(key)
    [key] = world.store.keys("table:*")
    party, seen = Party(world, key.decode().removeprefix("table:"), []), []
    for _ in FOLDERS:
        seen.append(party.table.language)
        await call.press("3")
    assert seen == list(FOLDERS)


async def test_a_caller_is_offered_their_countrys_language_and_can_hear_all(make_world):
    world = await make_world(sms_allowed_prefixes=["+49"])
    call = await world.twilio.phone("+4915112345678").call()
    assert "Für Deutsch drück die 8" in call.heard
    listed = await call.press("7")
    assert "For English, press 11" in listed
    assert "För svenska, tryck 21" in listed
    assert "Välkommen" in await call.press("21")


@pytest.mark.parametrize("text", ["hi everyone", "no thanks", "3 please", "normal", "off we go"])
async def test_small_talk_in_a_lobby_sets_nothing(world, text):
    party = await world.lobby()
    before = party.table.options
    await party.players[1].say(text)
    assert party.table.options == before


async def test_a_second_wish_for_a_rematch_deals_no_cards(world):
    party = await world.sms_lobby("Ada", "Ben", "Cleo")
    await party.players[0].text("1 card")
    await party.begin()
    await party.play_out()
    for phone in party:
        await phone.text("rematch")
    assert party.state.phase is Phase.LOBBY


async def test_a_stranger_who_speaks_no_english_is_not_held_to_it(world):
    phone = world.phone()
    for text in ("I don't speak English", "Hallo, ich möchte mitspielen"):
        await phone.text(text)
    assert "Tisch" in phone.last.body


@pytest.mark.parametrize("name", ["So Yeon", "Love Bug", "rose 🌹"])
async def test_a_new_name_is_kept_as_it_was_typed(world, name):
    party = await world.lobby()
    await party.players[1].say(f"/name {name}")
    assert party.state.seats[1].name == name


async def test_a_new_name_cannot_tell_the_guesser_the_word(world):
    party = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev")
    ada, ben, *_ = party
    await party.begin()
    await party.pick("banana")
    await ben.text("/name Banana")
    assert "only after this round" in ben.last.body
    await party.harmless_clues()
    assert not any("banana" in text.body.lower() for text in ada.received)
    await ada.text("pass")
    await ben.text("/name Benny")
    assert party.state.seats[1].name == "Benny"


async def test_the_settings_buttons_word_is_a_command_as_telegram_can_spell_it(world):
    party = await world.lobby("Åsa", "Bo", language="sv")
    await party.players[0].say("/installningar@JustOneBot 3 kort", party.group)
    assert party.table.options.cards == 3


async def test_a_code_may_be_typed_in_the_cyrillic_letters_that_look_the_same(world):
    party = await world.lobby("Оля", "Тарас", language="uk")
    [petro] = await world.people("Петро", language="uk")
    typed = party.code.translate(str.maketrans("CHKMPTXY", "СНКМРТХУ"))
    assert typed != party.code
    await petro.say(typed)
    assert party.state.seats[-1].name == "Петро"


async def test_whoever_guesses_last_in_private_hears_the_outcome_there(world):
    party = await world.lobby()
    await party.players[0].say("/settings length 1")
    await party.begin()
    word = await party.round()
    assert word.upper() in party.players[0].chat.last.text


async def test_a_player_who_asks_for_a_new_game_is_not_told_to_join_their_own(world):
    party = await world.game()
    await party.players[1].say("/newgame@JustOneBot", party.group)
    assert "You already have a seat" in party.group.last.text
