"""What one person can and cannot do to other people's tables, and to the bill."""

import pytest

from service.game.state import Phase
from service.play.core.codes import in_digits
from service.sandbox import Button
from tests.world import news, say


def forge(person, data, chat=None):
    return person.tap(Button("forged", data), (chat or person.chat).last)


async def stranger_with_a_group(world):
    [gus] = await world.people("Gus")
    group = world.telegram.group("Elsewhere", gus)
    await group.add_bot()
    return gus, group


@pytest.mark.parametrize("in_group", [True, False])
@pytest.mark.parametrize(
    "press", ["endgame:", "kick:Ben", "settings:pace quick", "status:", "voice:on", "score:"]
)
async def test_a_button_gives_no_rights_at_another_groups_table(world, press, in_group):
    party = await world.game(word="banana")
    gus, elsewhere = await stranger_with_a_group(world)
    before = party.table
    tap = await forge(gus, f"{party.code}:0:{press}", elsewhere if in_group else None)
    assert "expired" in tap.text
    assert party.table == before
    assert "Ana" not in news(gus) + news(elsewhere)


@pytest.mark.parametrize("verb", ["join", "again"])
async def test_a_button_takes_no_seat_at_another_groups_table(world, verb):
    party = await world.game("Ana", "Ben", "Cleo")
    await party.play_out()
    gus, elsewhere = await stranger_with_a_group(world)
    await forge(gus, f"{party.code}:0:{verb}:", elsewhere)
    assert len(party.state.seats) == 3


async def test_codes_tried_by_button_count_as_wrong_codes(world):
    party = await world.lobby()
    [gus] = await world.people("Gus")
    for code in ("K7QX3", "K7QX4", "K7QX6", "K7QX7", "K7QX9"):
        assert "No open table" in (await forge(gus, f"{code}:0:join:")).text
    assert "too many wrong codes" in (await forge(gus, f"{party.code}:0:join:")).text
    assert len(party.state.seats) == 4


@pytest.mark.parametrize("verb", ["ask-back", "never-mind", "slash-it", "note", "say", "aloud", ""])
async def test_a_verb_that_no_button_has_is_an_expired_button(world, verb):
    party = await world.game(word="banana")
    [gus] = await world.people("Gus")
    await party.group.join(gus)
    for person, chat in ((gus, party.group), (party.players[1], None)):
        tap = await forge(person, f"{party.code}:{party.state.step}:{verb}:x", chat)
        assert "expired" in tap.text


@pytest.fixture
async def party(world):
    party = await world.lobby()
    await party.players[0].say("/settings pace slow")
    await party.begin()
    await party.pick("banana")
    await world.enforce_limits()
    return party


async def seconds_until_reveal(world, party):
    await party.harmless_clues()
    await party.guesser.say(party.word)
    began = world.now
    await world.wait(25)
    return next(e.at for e in party.group.log if "got it" in e.text and e.at >= began) - began


@pytest.mark.parametrize("command", ["/join", "/rules", "/settings", "/newgame", "/nonsense"])
async def test_bystanders_commands_do_not_hold_up_the_reveal(world, party, command):
    crowd = [world.telegram.person(f"Gus {number}") for number in range(6)]
    party.group.members += crowd
    for _ in range(14):
        for gus in crowd:
            await gus.say(f"{command}@JustOneBot", party.group)
        await world.wait(1)
    assert await seconds_until_reveal(world, party) < 3


async def test_pausing_over_and_over_does_not_hold_up_the_reveal(world, party):
    for _ in range(25):
        for command in ("/pause", "/resume"):
            await party.players[3].say(command)
            await world.wait(0.6)
    assert await seconds_until_reveal(world, party) <= 3
    await world.wait(120)
    assert "goes on" in [e.text for e in party.group.log if "pause" in e.text or "▶" in e.text][-1]


async def test_coming_and_going_does_not_hold_up_the_reveal(world, party):
    [gus] = await world.people("Gus")
    for _ in range(14):
        for command in (f"JOIN {party.code}", "/leave"):
            await gus.say(command)
            await world.wait(0.6)
    assert await seconds_until_reveal(world, party) < 3


async def test_a_players_own_commands_do_not_hold_up_their_prompt(world, party):
    ana = party.players[0]
    for _ in range(40):
        await ana.say("/rules")
    await party.harmless_clues()
    await world.wait(2)
    assert "Your clues" in news(ana)


@pytest.mark.parametrize("by_phone", [False, True])
async def test_a_status_that_has_been_overtaken_asks_for_no_clue(world, by_phone):
    party = await (world.sms_lobby if by_phone else world.lobby)("Ana", "Ben", "Cleo", "Dev")
    await party.begin()
    await party.pick("banana")
    ben = party.players[1]
    party.forget_news()
    world.worker_is_alive = False
    await say(ben, "/status")
    await party.harmless_clues()
    await world.revive_worker()
    assert "The word is BANANA" not in news(ben)


async def test_news_that_has_been_overtaken_is_not_sent(world, party):
    _, ben, cleo, _ = party
    party.forget_news()
    for _ in range(7):
        await ben.say("/unknown")
        await party.guesser.say(str(len(party.state.round.tried) + 1))
    await world.wait(30)

    heard = [event.text for event in cleo.chat.unread()]
    assert len(heard) <= 3
    assert party.word.upper() in heard[-1]
    assert "dropped" in heard[-2]
    assert news(party.group).count("dropped") <= 1


async def table_with_phones(world):
    party = await world.lobby("Ana")
    phones = [await party.seat_phone(f"Phone {letter}") for letter in "ABCDEF"]
    await party.begin()
    await party.pick("banana")
    return party, phones


def texts_sent(world):
    return sum(len(phone.received) for phone in world.twilio.phones.values())


@pytest.mark.parametrize("by_phone", [True, False])
async def test_fifty_pauses_and_resumes_cost_about_fifty_texts(world, by_phone):
    party, phones = await table_with_phones(world)
    send, before = phones[0].text if by_phone else party.players[0].say, texts_sent(world)
    for _ in range(25):
        await send("/pause")
        await send("/resume")
    assert texts_sent(world) - before <= 50
    assert not party.state.paused
    assert "many texts already" in news(phones[0] if by_phone else party.players[0])

    await phones[1].text("/pause")
    assert party.state.paused


@pytest.mark.parametrize("texts", [["/forgetme"], ["START", "opt out"], ["JOIN", "/forgetme"]])
async def test_saying_goodbye_over_and_over_is_soon_unanswered(world, texts):
    phone = world.phone()
    await phone.text("NEW Ada")
    phone.unread()
    for _ in range(25):
        for text in texts:
            await phone.text(text)
    assert len(phone.unread()) <= 4 + 10 * ("JOIN" in texts)


async def test_one_host_cannot_use_up_the_days_texts(make_world):
    world = await make_world(sms_daily_limit=120)
    party = await world.sms_lobby("Ada", "Ben", "Cleo", "Dev")
    await party.begin()
    while not party.state.paused:
        if party.state.phase is Phase.PICKING:
            await party.pick()
        elif party.state.phase is Phase.CLUING:
            await party.harmless_clues()
        else:
            await party.guesser.text(party.word)
    assert party.state.paused == "sms-limit"
    assert world.twilio.segments <= 60 + 4

    other = await world.sms_lobby("Eli", "Fay", "Gus")
    await other.begin()
    await other.round()
    assert other.state.won == 1


@pytest.mark.parametrize(
    "reply",
    ["I am driving, and will see your message when I get there", "Busy now", "Auto reply: {text}"],
)
async def test_a_phone_that_answers_every_text_by_itself_is_soon_left_alone(world, reply):
    party = await world.lobby("Ana", "Ben")
    liv = await party.seat_phone("Liv")
    await party.begin()
    liv.unread()
    await party.pick("banana")
    answered = 0
    while answered < 50 and (texts := liv.unread()):
        answered += 1
        await liv.text(reply.format(text=f"{texts[-1].body[:20]} {answered}"))
    assert answered <= 6


async def test_a_kick_lasts_through_rematches_until_it_is_undone(world):
    party = await world.game()
    ana, ben, _, dev = party
    await ana.say("/kick Dev")
    for chat, text in ((party.group, "/join@JustOneBot"), (None, f"JOIN {party.code}")):
        await dev.say(text, chat)
        assert "You were removed from that table" in dev.chat.last.text
    await party.play_out()
    assert "removed" in (await dev.tap("Play again", party.group)).text
    await ana.say("/again")
    await dev.say("/forgetme")
    assert "removed" in (await dev.tap("Join", party.group)).text

    await ben.say("/unkick Dev")
    assert "Only the host" in ben.chat.last.text
    await ana.say("/unkick Dev")
    assert "one of these names: ?" in ana.chat.last.text
    await ana.say("/unkick ?")
    await dev.tap("Join", party.group)
    assert party.state.seat(party.id_of(dev))


async def test_a_kicked_phone_comes_back_neither_by_text_nor_by_call(world):
    party = await world.lobby("Ana")
    liv = await party.seat_phone("Liv")
    await party.players[0].say("/kick Liv")
    await liv.text(f"JOIN {party.code} Someone")
    assert "removed from that table" in liv.last.body
    call = await liv.call()
    await call.press(in_digits(party.code))
    assert "removed from that table" in await call.say("Someone")
    assert len(party.state.seats) == 1

    await party.players[0].say("/unkick liv")
    assert "Liv may join again" in party.players[0].chat.last.text
    await liv.text(f"JOIN {party.code} Liv")
    assert len(party.state.seats) == 2


async def test_someone_put_out_of_the_group_cannot_return_by_code(world):
    party = await world.game("Ana", "Ben", "Cleo", "Dev", "Eli")
    ana, _, _, dev, eli = party
    await party.group.remove(dev, by=ana)
    await party.group.leave(eli)
    for person in (dev, eli):
        await person.say(f"JOIN {party.code}")
    assert [seat.name for seat in party.state.seats] == ["Ana", "Ben", "Cleo", "Eli"]


async def test_a_bystander_cannot_crowd_out_the_news_of_a_pause(world, party):
    [gus] = await world.people("Gus")
    party.group.members.append(gus)
    for number in range(30):
        await forge(gus, f":{number}:settings:pace slow", party.group)
        await party.players[0].tap(Button("forged", f":{number}:settings:slow"), party.group.last)
        if number == 12:
            await party.players[1].say("/pause")
            await world.wait(3)
            assert "paused the game" in news(party.group)
        await world.wait(1)


async def test_a_bystander_does_not_turn_on_reading_aloud(world):
    party = await world.game()
    [gus] = await world.people("Gus")
    await party.group.join(gus)
    await gus.say("/voice@JustOneBot on", party.group)
    assert not party.table.options.voice


async def test_a_kicked_player_cannot_replace_the_table(world):
    party = await world.game()
    await party.players[0].say("/kick Dev")
    await party.play_out()
    await party.players[3].say("/newgame@JustOneBot", party.group)
    assert party.state.phase is Phase.FINISHED


async def test_coming_and_going_has_an_end(world):
    party = await world.game()
    [gus] = await world.people("Gus")
    for _ in range(6):
        await gus.say("/leave")
        await gus.say(f"JOIN {party.code}")
    assert "come and gone a lot" in gus.chat.last.text


async def test_a_spent_budget_for_texts_stops_nothing_at_a_table_without_phones(world):
    party, _ = await table_with_phones(world)
    ana = party.players[0]
    for command in ("/pause", "/resume") * 4:
        await ana.say(command)
    assert "many texts already" in news(ana)
    await ana.say("/leave")
    other = await world.lobby("Ben")
    await ana.say(f"JOIN {other.code}")
    assert len(other.state.seats) == 2


async def test_blocking_and_unblocking_is_charged_for_the_texts_that_it_causes(world):
    party = await world.lobby("Ana")
    for name in ("Liv", "Sam"):
        await party.seat_phone(name)
    await party.begin()
    ana, before = party.players[0], texts_sent(world)
    for _ in range(25):
        await ana.block()
        await ana.unblock()
        await ana.say("/score")
    assert texts_sent(world) - before <= 35


async def test_the_same_slip_is_answered_in_every_round(world):
    party = await world.lobby("Ana", "Ben", "Cleo", "Dev")
    liv = await party.seat_phone("Liv")
    await party.begin()
    for _ in range(4):
        await party.pick()
        liv.unread()
        await liv.text("thanks")
        assert news(liv)
        await party.harmless_clues()
        await party.guesser.say(party.word)


@pytest.mark.parametrize("command", ["/newgame", "/solo"])
async def test_tables_opened_in_another_topic_do_not_hold_up_the_reveal(world, command):
    party = await world.lobby(forum=True)
    await party.players[0].say("/settings pace slow")
    await party.begin()
    await party.pick("banana")
    [gus] = await world.people("Gus")
    await party.group.join(gus)
    topic = await party.group.open_topic("Other")
    await world.enforce_limits()
    for _ in range(25):
        for each in (command, "/endgame"):
            await gus.say(f"{each}@JustOneBot", party.group, topic=topic)
        await world.wait(1)
    assert await seconds_until_reveal(world, party) < 10
