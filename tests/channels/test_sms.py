"""Playing by text, with its costs and limits."""

import pytest

from service.game.state import Phase
from service.sandbox import Fault
from tests.world import code_in, news


async def mixed_game(world, word="banana"):
    """Ana, Ben and Cleo on Telegram, and Dev by SMS."""
    party = await world.lobby("Ana", "Ben", "Cleo")
    await party.seat_phone("Dev")
    await party.begin()
    if word:
        await party.pick(word)
    return party


def clues_in(party):
    return [clue.text for clue in party.state.round.clues]


async def test_a_table_of_four_phones_plays_a_whole_game_within_its_budget(world):
    party = await world.sms_lobby("Ada", "Bernard", "Charlotte", "Liv")
    await party.begin()
    for number in range(13):
        await party.pick()
        # Ordinary words, two of them the same in every third round.
        await party.clues("marvellous", "ancient", "ancient" if number % 3 == 0 else "peculiar")
        await party.guesser.text("pass" if number % 4 == 0 else party.word)

    for phone in party:
        assert "Score: 9 of 13" in phone.last.body
        assert all(text.gsm7 for text in phone.received)
        assert sum("STOP" in text.body for text in phone.received) == 1
        assert "STOP" in phone.received[0].body
    assert sum(phone.segments for phone in party) / (4 * 13) <= 2.5


async def test_the_reveal_is_one_segment_and_carries_the_next_guessers_prompt(world):
    party = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev")
    await party.begin()
    await party.pick("banana")
    await party.clues("yellow", "yellow", "monkey")
    party.forget_news()
    await party.guesser.text("Banana.")
    [reveal] = party.players[1].unread()
    assert reveal.segments == 1
    for part in ("BANANA", "Ben: yellow (same)", "Score: 1", "Reply 1-5"):
        assert part in reveal.body
    assert "Ben guesses next" in party.players[2].last.body


async def test_a_first_clue_gets_no_reply_but_a_replaced_or_refused_one_does(world):
    party = await mixed_game(world)
    dev = party.players[3]
    party.forget_news()
    await dev.text("Yellow. ")
    assert news(dev) == ""
    await dev.text("long and bent")
    assert "one word" in news(dev)
    await dev.text("monkey")
    assert "monkey" in news(dev)


async def test_a_join_without_a_name_asks_for_one(world):
    party, liv = await world.lobby("Ana"), world.phone()
    await liv.text(f"Join {party.code.lower()}.")
    assert "name" in news(liv)
    await liv.text(liv.number)
    assert "name" in news(liv)
    await liv.text("Liv.\nSent from my phone")
    assert "Ana and Liv" in party.group.last.text


async def test_a_stranger_gets_one_short_explanation(world):
    stranger = world.phone()
    for text in ("hello?", "who is this", "SCORE"):
        await stranger.text(text)
    [explanation] = stranger.received
    assert "JOIN" in explanation.body
    assert explanation.segments == 1


@pytest.mark.parametrize(
    ("typed", "taken"),
    [
        ("Yellow.", ["Yellow"]),
        ("“yellow” \n", ["yellow"]),
        ("yellow\n\nSent from my iPhone", ["yellow"]),
        ("yellow\n-- \nGrandma", ["yellow"]),
        ("yellow\nDev", ["yellow"]),
        ("yellow\nGrandma", ["yellow"]),
        ("Clue yellow\n- D", ["yellow"]),
        ("Score", ["Score"]),
        ('CLUE "end"', ["end"]),
        ("Liked “The word is BANANA.\nText a one-word clue for Ana”", []),
        ('Laughed at "Hi"', []),
        ("Reacted 😂 to “The word is BANANA.”", []),
        ("\u200a\u200b👍\u200b to “\u200aThe word\u200a”\u200a", []),
        ("Likte «Ordet er BANAN»", []),
        ("A aimé « The word is BANANA. Text »", []),
    ],
)
async def test_texts_are_read_as_phones_send_them(world, typed, taken):
    party = await mixed_game(world)
    dev = party.players[3]
    news(dev)
    await dev.text(typed)
    assert clues_in(party) == taken
    assert taken or news(dev) == ""


async def test_commands_need_no_slash_unless_a_word_is_wanted(world):
    party = await mixed_game(world, word=None)
    dev = party.players[3]
    await dev.text("Score")
    assert "Score: 0" in dev.last.body
    await dev.text("leave it to me")
    assert party.state.seat(party.id_of(dev))

    await party.pick()
    await dev.text("/unknown")
    assert party.state.phase is Phase.PICKING
    await dev.text("PAUSE")
    assert party.state.paused
    await dev.text("Settings quick")
    assert "pace Quick" in dev.last.body


@pytest.mark.parametrize("how", ["Stop", "Stop.", "21610"])
async def test_opting_out_ends_all_texts_and_only_that_player_leaves(world, how):
    party = await world.sms_lobby("Dev", "Ana", "Ben", "Cleo")
    dev, ana, *_ = party
    await party.begin(first=ana)
    if how == "21610":
        dev.refusal = 21610
    else:
        await dev.text(how)
    sent_before = len(world.twilio.traffic.log)
    await party.round()
    assert "Dev turned off texts" in news(ana)
    assert [seat.name for seat in party.state.seats] == ["Ana", "Ben", "Cleo"]

    await dev.text(f"JOIN {party.code} Dev")
    to_dev = [r for r in world.twilio.traffic.log[sent_before:] if r.params["To"] == dev.number]
    assert len(to_dev) == (how == "21610")

    dev.refusal = None
    await dev.text("START")
    await dev.text(f"JOIN {party.code} Dev")
    assert "You're in" in dev.last.body


async def test_reserved_words_have_safe_forms_that_the_prompts_teach(world):
    party = await mixed_game(world)
    ana, *_, dev = party
    await ana.say("/settings review always")
    assert "CLUE end" in dev.last.body
    await dev.text("yes")
    assert 'Is "yes" your clue?' in dev.last.body
    await party.clues("yellow", "monkey", "CLUE end")
    assert "a number to cancel" in dev.last.body
    await dev.text("DROP 2")
    assert "monkey OUT" in dev.last.body
    await party.clues("ok", "ok", "Ok.")
    assert "• end\n• yellow" in ana.chat.last.text


async def test_names_are_reduced_to_gsm_but_a_clue_keeps_its_meaning(world):
    party = await world.lobby("Zoë 🎉", "Дмитрий", "🦄")
    dev = await party.seat_phone("Dev")
    await party.begin()
    await party.pick("banana")
    assert "for Zoe in" in dev.last.body
    await party.clues("crêpe", "yellow", "monkey")
    await party.guesser.say("/pass")
    assert "Dmitriy: crepe\nunicorn: yellow" in dev.last.body
    assert all(text.gsm7 for text in dev.received)

    await party.pick("lemon")
    await party.clues("🍌", "yellow", "monkey")
    await party.guesser.say("/pass")
    assert "🍌" in dev.last.body


@pytest.mark.parametrize(("word", "shown"), [("łuk", "ŁUK"), ("château", "CHATEAU")])
async def test_a_short_mystery_word_keeps_the_accents_that_tell_it_from_another(world, word, shown):
    party = await world.lobby("Ana", "Ben", "Cleo")
    dev = await party.seat_phone("Dev")
    await party.begin()
    await party.pick()
    party.rig(lambda game: setattr(game.round, "word", word))
    await dev.text("/status")
    assert f"The word is {shown}" in dev.last.body


async def test_a_short_clue_keeps_its_accents_for_the_guesser(world):
    party = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev")
    await party.players[0].text("SETTINGS review off")
    await party.begin()
    await party.pick("banana")
    await party.clues("mamá", "château", "7")
    assert "chateau\nmamá" in party.guesser.last.body


async def test_a_late_clue_gets_one_reply_and_is_never_held_over(world):
    party = await mixed_game(world)
    dev = party.players[3]
    await party.clues("yellow", "monkey")
    await world.wait(181)
    news(dev)
    await dev.text("peel", twice=True)
    [reply] = dev.unread()
    assert "too late" in reply.body
    assert party.state.phase is Phase.GUESSING

    await party.guesser.say("banana")
    await party.pick()
    assert clues_in(party) == []


async def test_a_text_that_comes_before_its_prompt_has_left_is_late(world):
    party = await mixed_game(world, word=None)
    dev = party.players[3]
    world.twilio.traffic.fail_next(Fault(429))
    await party.pick("banana")
    await dev.text("leftover")
    assert clues_in(party) == []
    await world.wait(3)
    assert "did not count" in dev.last.body
    await dev.text("yellow")
    assert clues_in(party) == ["yellow"]


async def test_a_prompt_expires_with_its_round(world):
    party = await mixed_game(world)
    ben, dev = party.players[1], party.players[3]
    assert dev.last.validity == 180

    await ben.say("/unknown")
    world.twilio.traffic.fail_next(Fault(429))
    await party.pick("guitar")
    await ben.say("/unknown")
    await world.wait(3)
    assert "GUITAR" not in news(dev)


@pytest.mark.parametrize(
    ("code", "told", "is_away"),
    [
        (21211, "not valid", True),
        (21614, "not a mobile", True),
        (21408, "their country", True),
        (30003, "seems to be off", True),
        (30034, "not registered", True),
        (30007, "blocked by their carrier", False),
        (30036, "ran out of time", False),
    ],
)
async def test_the_table_is_told_by_name_when_texts_do_not_arrive(world, code, told, is_away):
    party = await mixed_game(world, word=None)
    dev = party.players[3]
    await world.twilio.send_statuses()
    setattr(dev, "refusal" if code < 30000 else "undelivered", code)
    party.forget_news()
    await party.pick()
    await world.twilio.send_statuses()
    await world.wait(10)
    [notice] = [event.text for event in party.group.unread() if told in event.text]
    assert "Dev" in notice
    assert party.state.seats[3].away == is_away


async def test_a_text_that_may_have_been_billed_is_tried_only_a_few_times(world):
    party = await mixed_game(world, word=None)
    world.twilio.traffic.log.clear()
    world.twilio.traffic.fail_next(Fault(500), "CreateMessage", times=100)
    await party.pick()
    await world.wait(60)
    tries = sum(each.method == "CreateMessage" for each in world.twilio.traffic.log)
    assert tries == 7 + 7, "the prompt, and then the word that they were cut off"
    assert "messages to Dev are not getting through" in news(party.group)
    [counter] = world.store.keys("quota:sms:*")
    assert int(world.store.hget(counter, "all")) >= party.players[3].segments + tries


@pytest.mark.parametrize(
    ("prefixes", "number", "is_answered"),
    [
        ("", "+14155550123", True),
        ("", "+18765550123", False),
        ("", "+4740000000", False),
        ("+47, +1876", "+18765550123", True),
        ("+47", "+14155550123", False),
    ],
)
async def test_only_allowed_prefixes_are_texted(make_world, prefixes, number, is_answered):
    world = await make_world(sms_allowed_prefixes=prefixes)
    phone = world.twilio.phone(number)
    assert (await phone.text("NEW Ada")).ok
    assert bool(phone.received) == is_answered


async def test_the_table_plays_on_when_one_number_reaches_its_limit(make_world):
    world = await make_world(sms_daily_limit_per_number=6)
    party = await world.lobby("Ana", "Ben", "Cleo")
    dev = await party.seat_phone("Dev")
    await party.begin()
    await party.round()
    await party.pick("banana")
    await party.harmless_clues()
    await party.guesser.say("banana")

    assert not party.state.paused
    assert party.state.seat(party.id_of(dev)).away
    assert "Texts don’t reach Dev: today’s limit" in news(party.group)
    assert "plays on" in dev.last.body
    await dev.text("hello?")
    assert news(party.group) == ""
    assert dev.segments == 6

    await party.players[0].say("/settings pace post")
    await party.players[0].say("/pause")
    await world.wait(13 * 3600)
    await dev.text("hello?")
    assert "Welcome back" in dev.last.body


async def test_the_overall_limit_is_never_passed_and_everyone_hears_why(make_world):
    world = await make_world(sms_daily_limit=30)
    party = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev")
    await party.begin()
    while not party.state.paused:
        if party.state.phase is Phase.PICKING:
            await party.pick()
        elif party.state.phase is Phase.CLUING:
            await party.harmless_clues()
        else:
            await party.guesser.text(party.word)
    assert all("limit" in phone.last.body for phone in party)
    for _ in range(5):
        await world.phone().text("hello")
    assert sum(phone.segments for phone in world.twilio.phones.values()) <= 30


async def test_a_number_is_only_ever_in_its_owners_record_and_letters(world, caplog):
    caplog.set_level("INFO", "service")
    party = await mixed_game(world)
    dev = party.players[3]
    dev.undelivered = 30007
    await party.clues("yellow", "monkey", "peel")
    await party.guesser.say("banana")
    await world.twilio.send_statuses()

    digits = dev.number[2:].encode()
    holders = [key for key in world.store.keys() if digits in key + world.store.dump(key)]  # noqa: SIM118
    assert all(key.startswith(b"person:") for key in holders)
    said = news(party.group) + "".join(text.body for text in dev.texts) + caplog.text
    assert digits.decode() not in said


async def test_a_norwegian_word_opens_a_norwegian_table(world):
    kari, ola = world.phone(), world.phone()
    await kari.text("Ny Kåre")
    await ola.text(f"JOIN {code_in(kari.last.body)} Ola")
    await ola.text("Nyrobot")
    await ola.text("Begynn")
    await kari.text("/poeng")
    assert "Poeng: 0" in kari.last.body


async def test_yes_agrees_in_a_review_and_brings_someone_back(world):
    party = await mixed_game(world)
    dev = party.players[3]
    await party.clues("cat", "cats", "dog")
    await party.clues("ok", "ok", "Yes")
    assert party.state.phase is Phase.GUESSING
    party.rig(lambda game: setattr(game.seats[3], "away", True))
    await dev.text("Yes")
    assert "Welcome back" in dev.last.body


async def test_an_opt_out_that_twilio_does_not_know_is_confirmed_once(world):
    party = await mixed_game(world)
    dev = party.players[3]
    news(dev)
    for text in ("Opt out", "opt-out", "hello?"):
        await dev.text(text)
    [confirmation] = dev.unread()
    assert "START" in confirmation.body
    assert "Dev turned off texts" in news(party.group)


async def test_someone_without_a_seat_gets_only_so_many_texts(world):
    stranger = world.phone()
    for _ in range(15):
        await stranger.text("JOIN K7QX4 Eve")
    assert len(stranger.received) == 10


async def test_new_game_is_not_a_name(make_world):
    world = await make_world(browser="off")  # the link takes a segment of its own
    ada = world.phone()
    await ada.text("New game")
    assert "your name" in news(ada)
    await ada.text("Ada")
    assert ada.last.segments == 1
    await ada.text("Solo")
    assert "Go!" in news(ada)


async def test_phones_are_told_when_their_group_opens_a_new_table(world):
    party = await mixed_game(world, word=None)
    await party.play_out()
    await party.players[0].say("/newgame@JustOneBot", party.group)
    assert "new table" in party.players[3].last.body


async def test_a_clue_counts_though_the_question_cannot_be_texted_again(world):
    party = await mixed_game(world)
    ana, *_, dev = party
    world.twilio.daily_cap = 0
    for _ in range(2):
        await ana.say("/pause")
        await ana.say("/resume")
    await dev.text("peel")
    assert clues_in(party) == ["peel"]


@pytest.mark.parametrize(("lost", "phase"), [(-2, Phase.GUESSING), (-1, Phase.PICKING)])
async def test_a_round_is_dropped_only_if_the_lost_text_held_the_clues(world, lost, phase):
    party = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev")
    await party.begin()
    await party.pick("banana")
    ada = party.guesser
    await ada.text("/score")
    await party.harmless_clues()
    await world.twilio.report(ada.received[lost], "undelivered", 30007)
    assert party.state.phase is phase
