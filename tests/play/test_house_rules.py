"""Larger and livelier groups: seats, the line, topics, strict tables, and who changed what."""

import pytest

from config.decks import DeckLibrary
from service.game.state import Phase
from tests.world import Party, code_in, news


def seated(party):
    return "".join(seat.name for seat in party.state.seats)


async def test_a_full_table_has_a_line_that_gets_each_free_seat_in_turn(world):
    party = await world.lobby(*"ABCDEFGHIJ")
    assert seated(party) == "ABCDEFG"
    assert "Waiting for a seat: H, I and J" in party.group.received[1].text
    await party.players[8].say("/leave")
    await party.begin()
    await party.players[1].say("/leave")
    assert seated(party) == "ACDEFGH"
    assert "You’re in" in news(party.players[7])
    await party.players[0].say("/settings seats 12")
    assert seated(party) == "ACDEFGHJ"


async def test_twelve_play_a_round(world):
    party = await world.lobby(*"ABCDEFGHIJKLM")
    await party.players[0].say("/settings seats 12")
    await party.begin()
    await party.pick("banana")
    await party.clues(*(f"{number}07" for number in range(11)))
    await party.guesser.say("banana")
    assert (len(party.state.played[0].rows), party.state.won) == (11, 1)
    await party.players[0].say("/settings seats 7")
    assert "12 seats are taken" in party.players[0].chat.last.text


async def test_each_topic_of_a_forum_has_its_own_table(world):
    first = await world.lobby("Ana", "Ben", "Cleo", forum=True)
    group, people = first.group, await world.people("Dev", "Eli", "Fay")
    topic = await group.open_topic("More games")
    for person in people:
        await group.join(person)
        verb = "newgame" if person is people[0] else "join"
        await person.say(f"/{verb}@JustOneBot", group, topic=topic)
    second = Party(world, code_in(group.last.text), people, group)
    assert (seated(first), seated(second)) == ("AnaBenCleo", "DevEliFay")

    words = []
    for party in (first, second):
        await party.begin()
        await party.pick()
        words.append(party.word)
    for party in (first, second):
        await party.harmless_clues()
    assert words[0] != words[1]
    for message in group.received:
        assert message.topic == topic or "Dev" not in message.text
    assert sum("clues are closed" in message.text for message in group.received) == 2
    await group.remove_bot()
    assert (first.table, second.table) == (None, None)


@pytest.fixture
async def strict(world):
    party = await world.lobby()
    await party.players[0].say("/settings strict on")
    await party.players[0].say("/settings review always")
    return party


async def test_at_a_strict_table_only_the_host_begins_pauses_and_sets(strict):
    ben = strict.players[1]
    await ben.say("/begin")
    assert strict.state.phase is Phase.LOBBY
    await strict.begin()
    before = strict.table
    for command in ("/pause", "/settings strict off"):
        await ben.say(command)
        assert "Only the host" in ben.chat.last.text
    assert strict.table == before


async def test_at_a_strict_table_a_player_refuses_one_word_and_rulings_need_a_second(strict):
    ana, ben, cleo, dev = strict
    await strict.begin()
    for _ in range(2):
        await strict.pick()
        await ben.say("/unknown")
    assert "only one word a round" in ben.chat.last.text
    await strict.harmless_clues()
    for _ in range(2):
        await ben.say("/drop 2")
    assert strict.state.round.clues[1].survives
    assert "Ben would cancel it" in dev.chat.last.text
    await dev.say("/drop 2")
    await strict.clues("ok", "ok", "ok")
    assert "One clue was cancelled" in ana.chat.last.text

    await ana.say("zzz")
    for _ in range(2):
        await ben.say("/accept")
    assert strict.state.won == 0
    await cleo.tap("Accept", strict.group)
    assert strict.state.won == 1


async def test_an_admin_needs_no_seat_to_pause(world):
    party = await world.game()
    fay, gus = await world.people("Fay", "Gus")
    for person in (fay, gus):
        await party.group.join(person)
    party.group.admins.add(fay)
    await gus.say("/pause@JustOneBot", party.group)
    assert not party.state.paused
    await fay.say("/pause@JustOneBot", party.group)
    assert "An admin paused" in party.group.last.text


@pytest.mark.parametrize("how", ["reply", "username", "mention"])
async def test_a_kick_takes_a_reply_or_a_mention(world, how):
    party = await world.lobby("Ana", "Ben")
    ana, pest = party.players[0], world.telegram.person("Ana", username="pest")
    await party.group.join(pest)
    said = await pest.say("/join@JustOneBot", party.group)
    text, options = {
        "reply": ("", {"reply_to": said.message}),
        "username": ("@Pest", {}),
        "mention": ("Ana", {"mention": pest}),
    }[how]
    await ana.say(f"/kick@JustOneBot {text}", party.group, **options)
    assert [seat.player for seat in party.state.seats] == list(map(party.id_of, party))


async def test_a_change_of_a_setting_names_who_made_it(world):
    party = await world.game()
    await party.players[1].say("/settings quick")
    assert party.group.last.text == "Ben set the pace: Quick"
    await party.players[2].say("/settings@JustOneBot slow", party.group)
    assert "Cleo set the pace: Slow" in party.group.last.text


async def test_the_settings_panel_keeps_up_with_any_number_of_taps(world):
    party = await world.lobby()
    await world.enforce_limits()
    await party.players[0].tap("Settings", party.group)
    for label in ["Quick", "Slow"] * 15:
        await world.wait(1.1)
        await party.players[0].tap(label, party.group)
    await party.players[0].tap("By post", party.group)
    await world.wait(5)
    assert "Pace: By post" in party.group.last.text


async def test_the_lobby_loses_its_buttons_at_begin(world):
    party = await world.game()
    lobby = next(each for each in party.group.received if party.code in each.text)
    assert (lobby.labels, "have begun" in lobby.text) == ([], True)


async def test_under_load_prompts_go_first_and_courtesies_are_shed(world):
    parties = [await world.game(*"ABCDE") for _ in range(12)]
    await world.enforce_limits()
    *busy, last = parties
    for party in busy:
        if party.state.phase is Phase.PICKING:
            await party.pick()
    await world.wait(5)
    for party in parties:
        party.forget_news()
    world.worker_is_alive = False
    for party in busy:
        await party.clues("107", "207", "307")
    await last.players[1].say("/unknown")
    await world.revive_worker()
    await world.wait(0.1)
    assert "Pick a number" in news(last.guesser)
    await world.wait(5)
    assert sum("Your clue" in news(giver) for party in busy for giver in party.givers) < 33


async def test_decks_can_be_mixed(world):
    party = await world.lobby()
    ana, library = party.players[0], DeckLibrary()
    await ana.say("/settings deck kids + nb-kids")
    await ana.say("/settings length 20")
    await party.begin()
    words = set(await party.play_out())
    assert words - set(library.words("en-kids"))
    assert words - set(library.words("nb-kids"))
    await ana.say("/settings mix nb-kids")
    assert party.table.deck == "en-kids"


async def test_an_own_deck_suggests_its_language_and_is_then_refereed_in_it(world):
    party = await world.lobby()
    ana = party.players[0]
    await ana.say("\n".join([*DeckLibrary().words("nb")[::6], "hund"]))
    await ana.tap("Referee in Norsk")
    await party.begin()
    await party.pick("hund")
    await party.harmless_clues()
    await ana.say("hundene")
    assert "Ana got it" in party.group.last.text


async def test_computers_give_other_clues_at_another_level(world):
    clues = []
    for level in ("easy", "sly"):
        party = await world.lobby("Ana")
        for command in ("/addbot", "/addbot", f"/settings level {level}"):
            await party.players[0].say(command)
        party.stack_deck("volcano")
        await party.begin()
        clues.append({clue.text for clue in party.state.round.clues})
    assert "lava" in clues[0] - clues[1]


async def test_mixing_a_deck_in_or_out_repeats_no_word(world):
    party, words = await world.lobby(), []
    ana = party.players[0]
    await ana.say("/settings length 5")
    for _ in range(3):
        await party.begin()
        words += await party.play_out()
        await ana.say("/again")
        await ana.say("/settings mix kids")
    assert len(set(words)) == 15
