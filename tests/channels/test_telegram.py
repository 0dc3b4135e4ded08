"""Telegram's own ways, and its limits."""

import pytest

from service.game.state import Phase
from service.sandbox import Fault, Limits
from tests.world import news


@pytest.mark.parametrize("we_are_told", [True, False])
async def test_without_whispers_a_player_who_blocks_the_bot_is_marked_away(make_world, we_are_told):
    world = await make_world(telegram_ephemeral=False)
    party = await world.game()
    ana, ben, cleo, dev = party
    await cleo.block(send=we_are_told)
    await party.pick("banana")
    await world.wait(10)
    told = news(party.group)
    assert "can’t write to Cleo" in told
    assert "banana" not in told.lower()
    assert sum(request.status == 403 for request in world.telegram.traffic.log) == (not we_are_told)

    await ben.say("yellow")
    await dev.say("monkey")
    assert "yellow" in news(ana)


async def test_a_429_is_waited_out_in_order_while_other_games_go_on(world):
    party, other = await world.game(word="banana"), await world.game("Eli", "Fay", "Gus")
    await party.harmless_clues()
    party.forget_news()
    world.telegram.traffic.fail_next(Fault(429, retry_after=30), chat_id=party.group.id)
    await party.guesser.say("banana")
    await other.round()
    assert "Score: 1" in news(other.group)

    await world.wait(29.9)
    assert news(party.group) == ""
    await world.wait(0.2)
    reveal, board = party.group.unread()
    assert "Score: 1" in reveal.text
    assert "Round 2" in board.text


@pytest.mark.parametrize("learn_by", ["service messages", "a failed send"])
async def test_the_game_follows_a_group_that_becomes_a_supergroup(world, learn_by):
    party = await world.game()
    ana, ben, cleo, dev = party
    world.telegram.traffic.fail_next(Fault(429, retry_after=5), chat_id=party.group.id)
    await party.pick("banana")
    old_id = party.group.id
    party.forget_news()
    notices = await party.group.migrate(send=learn_by == "service messages")
    assert party.group.id != old_id

    await world.wait(6)
    assert "Waiting for clues" in news(party.group)
    for notice in notices:
        await notice.send()
    await ben.say("yellow")
    await world.wait(90)
    await ana.say("/guess@JustOneBot banana", party.group)
    assert "Score: 1" in news(party.group)

    await party.group.leave(dev)
    await cleo.say("/score@JustOneBot", party.group)
    assert "Dev has left" in news(party.group)
    await ana.say("/stop@JustOneBot", party.group)
    assert party.table is None


async def test_the_game_stays_in_its_topic_and_ignores_other_bots_commands(world):
    party = await world.game(forum=True)
    await party.group.promote_bot()
    [topic] = party.group.topics
    await party.players[0].say("/stop@OtherBot", party.group, topic=topic)
    await party.round()
    _greeting, *messages = party.group.received
    assert {message.topic for message in messages} == {topic}
    assert party.state.won == 1


async def test_names_and_clues_appear_as_typed(world):
    party = await world.game("Mia <3", "Jo_*", "<b>Bo</b> &amp;", "{ $x }", word="banana")
    await party.players[0].say("/settings review off")
    await party.clues("R&D", "<i>", "&lt;")
    await party.guesser.say("</b>")
    reveal = next(each.text for each in party.group.received if "Score" in each.text)
    for shown in ("Mia <3 guessed “</b>”", "Jo_*: R&D", "<b>Bo</b> &amp;: <i>", "{ $x }: &lt;"):
        assert shown in reveal
    assert {request.status for request in world.telegram.traffic.log} <= {200, None}


async def test_a_repeated_update_counts_once(world):
    party = await world.game(word="banana")
    await party.harmless_clues()
    party.forget_news()
    guess = await party.guesser.say("banana")
    first_answer = news(party.players[0])
    await guess.send()
    assert guess.ok
    assert news(party.group).count("Score: 1") == 1
    assert (bool(first_answer), news(party.players[0])) == (True, "")


async def test_one_edited_board_names_the_last_player_owing(world):
    party = await world.game(word="banana")
    board = party.group.last
    await party.clues("yellow", "monkey")
    assert party.group.last is board
    assert "clues from Dev." in board.text
    assert not any(secret in news(party.group).lower() for secret in ("banana", "yellow", "monkey"))


@pytest.mark.parametrize("size", range(3, 8))
@pytest.mark.parametrize("review", ["auto", "always"])
async def test_a_round_takes_at_most_five_group_messages(world, size, review):
    party = await world.lobby(*"ABCDEFG"[:size])
    await party.players[0].say(f"/settings review {review}")
    await party.begin()
    party.forget_news()
    await party.pick()
    await party.harmless_clues()
    if review == "always":
        await party.clues(*["ok"] * 6)
    await party.guesser.say(party.word)
    this_round = party.group.unread()
    assert "Round 2" in this_round[-1].text
    assert len(this_round) <= 5
    assert (this_round[-1].kind, "Score: 1" in this_round[-1].text) == ("send", True)


async def test_a_fast_game_never_trips_telegrams_flood_control(make_world):
    world = await make_world(
        telegram_per_second=30, telegram_chat_per_second=1, telegram_group_per_minute=20
    )
    world.telegram.limits = Limits(chat_burst=1)
    people = await world.people(*"ABCDEFG")
    group = world.telegram.group("Family", *people)
    await group.add_bot()
    for _ in range(10):
        for person in people:
            await person.say("/rules@JustOneBot", group)
            await person.say("/rules")
    await world.wait(300)
    assert sum("How to play" in each.text for each in group.received) == 8
    assert all(len(person.chat.received) >= 8 for person in people)
    assert 429 not in {request.status for request in world.telegram.traffic.log}


async def test_a_board_that_play_has_left_behind_is_never_sent(world):
    party = await world.game()
    world.telegram.traffic.fail_next(Fault(429, retry_after=5), chat_id=party.group.id)
    party.forget_news()
    await party.pick()
    await party.harmless_clues()
    await world.wait(6)
    [clues] = party.group.unread()
    assert "your clues" in clues.text


async def test_a_deleted_board_is_posted_anew(world):
    party = await world.game()
    party.group.delete(party.group.last)
    await party.pick()
    assert "Waiting for clues" in party.group.last.text


@pytest.mark.parametrize("fault", [Fault(500), Fault(502, after_effect=True)])
async def test_a_passing_fault_is_tried_again(world, fault):
    party = await world.game()
    world.telegram.traffic.fail_next(fault, chat_id=party.group.id, times=3)
    await party.pick()
    await world.wait(5)
    assert "Waiting for clues" in party.group.last.text
    assert world.store.zcard("outbox:telegram") == 0


async def test_chatter_in_the_group_is_never_a_move(world):
    party = await world.game(word="banana")
    await party.group.promote_bot()
    ana, ben, *_ = party
    await ben.say("yellow")
    party.forget_news()
    await ben.say("is it lunch yet?", party.group)
    await ben.say("/weather", party.group)
    await ben.send_sticker(party.group)
    assert news(ben) == news(party.group) == ""
    assert [clue.text for clue in party.state.round.clues] == ["yellow"]

    await party.harmless_clues()
    await ana.say("banana", party.group)
    assert party.state.phase is Phase.GUESSING


async def test_the_bot_greets_a_group_once_in_the_language_of_whoever_added_it(world):
    [kari] = await world.people("Kari", language="nb-NO")
    group = world.telegram.group("Familien", kari)
    await group.add_bot()
    [greeting] = group.received
    assert "/nyttspill" in greeting.text


async def test_release_registers_the_webhook_and_menus_in_every_language(world):
    calls = {}
    for request in world.telegram.traffic.log:
        calls.setdefault(request.method, []).append(request.params)
    [webhook] = calls["setWebhook"]
    assert webhook["url"] == f"{world.url}/telegram"
    assert "callback_query" in webhook["allowed_updates"]
    assert "drop_pending_updates" not in webhook
    assert {menu.get("language_code") for menu in calls["setMyCommands"]} >= {
        None,
        "en",
        "nb",
        "no",
    }


async def test_a_send_that_is_answered_late_is_not_repeated(world, monkeypatch):
    monkeypatch.setattr("service.channels.telegram.api.TIMEOUT_SECONDS", 1)
    [ana] = await world.people("Ana")
    world.telegram.traffic.fail_next(Fault(delay=1.5, after_effect=True), "sendMessage")
    await ana.say("/rules")
    await world.wait(10)
    assert news(ana).count("How to play") == 1
