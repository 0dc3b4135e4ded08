"""Joining and leaving, and the lobby."""

import asyncio

import pytest

from service.game.state import Phase
from tests.world import code_in, news

SEVEN = ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus")


async def newcomer(party, name):
    [person] = await party.world.people(name)
    await party.group.join(person)
    party.players.append(person)
    return person


def seated(party):
    return [seat.name for seat in party.state.seats]


async def test_newgame_posts_a_lobby_and_seats_the_host(world):
    party = await world.lobby("Ana")
    assert {"Join", "Begin"} <= set(party.group.last.labels)
    assert seated(party) == ["Ana"]
    assert "+12025550100" in party.group.last.text


@pytest.mark.parametrize("by", ["command", "button"])
async def test_without_whispers_a_stranger_is_seated_and_shown_the_private_chat(make_world, by):
    world = await make_world(telegram_ephemeral=False)
    party = await world.lobby("Ana")
    eli = world.telegram.person("Eli")
    await party.group.join(eli)
    if by == "command":
        await eli.say("/join@JustOneBot", party.group)
    tap = await eli.tap(
        "Open my private chat" if by == "command" else "Join", party.group, follow=False
    )
    assert tap.url.startswith("https://t.me/JustOneBot?start=")
    assert seated(party) == ["Ana", "Eli"]

    await eli.open_link(tap.url)
    assert "You’re in" in news(eli)


async def test_someone_who_has_opened_the_chat_is_seated_at_once(world):
    party = await world.lobby("Ana")
    ben = await newcomer(party, "Ben")
    tap = await ben.tap("Join", party.group)
    assert tap.url is None
    assert "Ana and Ben" in party.group.last.text


async def test_joining_again_gives_one_seat_and_a_private_notice(world):
    party = await world.lobby("Ana", "Ben")
    _, ben = party
    party.forget_news()
    for _ in range(3):
        assert "already have a seat" in (await ben.tap("Join", party.group)).text
    await ben.say("/join@JustOneBot", party.group)
    assert "already have a seat" in news(ben)
    assert seated(party) == ["Ana", "Ben"]
    assert news(party.group) == ""


async def test_nobody_holds_two_seats(world):
    first = await world.game(word="banana")
    second = await world.lobby("Hana")
    ben = first.players[1]
    await second.group.join(ben)
    assert "/leave" in (await ben.tap("Join", second.group)).text
    assert seated(second) == ["Hana"]

    await ben.say("/leave")
    await ben.tap("Join", second.group)
    assert seated(second) == ["Hana", "Ben"]
    assert "Ben" not in seated(first)


async def test_two_joins_at_once_give_one_seat(world):
    tables = [await world.lobby("Ana"), await world.lobby("Hana")]
    [ben] = await world.people("Ben")
    await asyncio.gather(*(ben.say(f"JOIN {table.code}") for table in tables))
    assert sum("Ben" in seated(table) for table in tables) == 1


async def test_when_the_guesser_leaves_no_card_is_lost(world):
    party = await world.game()
    ana, ben, *_ = party
    for _ in range(4):
        await party.round()
    await party.pick("banana")
    await ben.say("yellow")
    party.forget_news()

    await ana.say("/leave")
    told = news(party.group)
    assert "BANANA" in told
    assert "Ben: yellow" in told
    assert "Ben is now the host" in told
    assert party.guesser is ben
    assert party.state.cards_left == 9


async def test_the_round_goes_on_when_the_last_one_owing_leaves_the_group(world):
    party = await world.lobby()
    ana, ben, cleo, dev = party
    await ana.say("/settings review always")
    await party.begin(first=cleo)
    await party.pick("banana")
    await ana.say("yellow")
    await dev.say("monkey")

    await party.group.leave(ben)
    assert party.state.phase is Phase.REVIEW
    await party.clues("ok", "ok")
    await cleo.say("banana")
    assert party.guesser is dev


async def test_the_game_pauses_at_two_and_resumes_at_three(world):
    party = await world.game()
    _, _, cleo, dev = party
    await party.round()
    await cleo.say("/leave")
    await dev.say("/leave")
    assert "paused" in news(party.group)

    await world.wait(3600)
    assert news(party.group) == ""
    eli = await newcomer(party, "Eli")
    await eli.tap("Join", party.group)
    assert "goes on" in news(party.group)
    assert (party.state.won, party.state.cards_left) == (1, 12)
    assert eli in party.givers


async def test_a_pause_for_lack_of_players_keeps_the_clues_given(world):
    party = await world.game("Ana", "Ben", "Cleo", word="banana")
    ana, ben, cleo = party
    await ben.say("yellow monkey")
    await cleo.say("/leave")
    await cleo.tap("Join", party.group)
    assert "monkey" in news(ana)


async def test_a_latecomer_plays_from_the_next_round(world):
    party = await world.game(word="banana")
    eli = await newcomer(party, "Eli")
    await eli.say("/join@JustOneBot", party.group)
    await eli.say("yellow")
    told = news(eli)
    assert "You play from the next round" in told
    assert "BANANA" not in told

    await party.harmless_clues()
    await party.guesser.say("banana")
    assert eli in party.givers


async def test_joining_as_the_game_begins_is_never_halfway(world):
    party = await world.lobby()
    eli = await newcomer(party, "Eli")
    await asyncio.gather(party.players[0].say("/begin"), eli.tap("Join", party.group))
    is_playing = eli in (party.guesser, *party.givers)
    assert is_playing != ("next round" in news(eli))


async def reach(party, phase):
    ana, ben, *_ = party
    await ana.say("/settings review always")
    steps = {
        "lobby": None,
        "picking": party.begin,
        "cluing": party.pick,
        "review": party.harmless_clues,
        "guessing": lambda: party.clues("ok", "ok", "ok"),
        "paused": lambda: ben.say("/pause"),
    }
    for name, step in steps.items():
        if step:
            await step()
        if name == phase:
            return


@pytest.mark.parametrize("phase", ["lobby", "picking", "cluing", "review", "guessing", "paused"])
@pytest.mark.parametrize("stopper", ["host", "admin"])
async def test_the_host_or_an_admin_can_stop_in_any_phase(world, phase, stopper):
    party = await world.lobby()
    fay, gus = await world.people("Fay", "Gus")
    for person in (fay, gus):
        await party.group.join(person)
    party.group.admins.add(fay)
    await reach(party, phase)

    await gus.say("/stop@JustOneBot", party.group)
    assert "Only the host" in party.group.last.text
    await gus.say("/begin@JustOneBot", party.group)
    assert "Only players" in party.group.last.text

    await (party.players[0] if stopper == "host" else fay).say("/stop@JustOneBot", party.group)
    assert "ended" in party.group.last.text
    party.forget_news()
    await world.wait(86_400)
    assert [news(each) for each in (party.group, *party)] == [""] * 5
    assert party.table is None
    assert world.store.zcard("agenda") == 0


async def test_an_anonymous_admin_can_stop_but_not_sit(world):
    party = await world.lobby("Ana", "Ben")
    ana, _ = party
    await ana.say("/join@JustOneBot", party.group, anonymous=True)
    assert "anonymously" in party.group.last.text
    await ana.say("/stop@JustOneBot", party.group, anonymous=True)
    assert party.table is None


async def test_an_idle_lobby_outlasts_a_dinner_then_closes_and_says_so(world):
    party = await world.lobby("Ana")
    ben = await newcomer(party, "Ben")
    await ben.say("/newgame@JustOneBot", party.group)
    assert "already open" in party.group.last.text
    assert party.group.last.labels == ["Join"]

    await world.wait(2.5 * 3600)
    assert party.table
    await world.wait(3600)
    assert "closed the table" in party.group.last.text
    await ben.say(f"JOIN {party.code}")
    assert "No open table" in news(ben)


async def test_the_next_seat_becomes_host(world):
    party = await world.lobby("Ana", "Ben", "Cleo")
    ana, ben, _ = party
    await ana.say("/leave")
    await ben.say("/kick cleo")
    assert seated(party) == ["Ben"]


async def test_of_two_who_want_the_last_seat_one_gets_it(world):
    party = await world.lobby(*SEVEN[:6])
    pair = [await newcomer(party, name) for name in ("Gus", "Hana")]
    taps = await asyncio.gather(*(each.tap("Join", party.group) for each in pair))
    assert len(seated(party)) == 7
    assert sum("full" in tap.text for tap in taps) == 1


async def test_two_cannot_begin(world):
    party = await world.lobby("Ana", "Ben")
    assert "one more is needed" in (await party.players[1].tap("Begin", party.group)).text


async def test_only_the_host_removes_a_person(world):
    party = await world.game()
    ana, ben, _, dev = party
    await ben.say("/kick Dev")
    assert "Only the host, Ana" in news(ben)
    await ana.say("/kick Zed")
    assert "Ana, Ben, Cleo and Dev" in news(ana)
    await ana.say("/kick@JustOneBot dev", party.group)
    assert "removed" in news(dev)
    assert seated(party) == ["Ana", "Ben", "Cleo"]


async def test_two_players_with_one_name_are_told_apart(world):
    party = await world.lobby("Liv", "Liv", "LIV 🎉")
    assert seated(party) == ["Liv", "Liv 2", "LIV 🎉 3"]


async def test_someone_who_joins_by_code_hears_the_groups_news_in_private(world):
    party = await world.lobby("Ana", "Ben", "Cleo")
    [far] = await world.people("Far")
    await far.say(f"join {party.code.lower()}")
    party.players.append(far)
    await party.begin()
    await party.round()
    assert "Score: 1" in news(far)


async def test_a_table_can_live_in_private_chats_alone(world):
    ana, ben = await world.people("Ana", "Ben")
    await ana.say("/newgame")
    await ben.say(code_in(ana.chat.last.text))
    assert "Ana and Ben" in ana.chat.last.text


async def test_wrong_codes_are_limited(world):
    party = await world.lobby("Ana")
    [eve] = await world.people("Eve")
    for _ in range(5):
        await eve.start("g-K7QX4")
    await eve.say(f"/join {party.code}")
    assert "too many wrong codes" in eve.chat.last.text
    await world.wait(3600)
    await eve.say(f"/join {party.code}")
    assert seated(party) == ["Ana", "Eve"]


async def test_a_private_bot_lets_only_listed_people_open_tables(make_world):
    world = await make_world(hosts="@Ana_K, +12025550101")
    ana = world.telegram.person("Ana", username="ana_k")
    [ben], listed, other = await world.people("Ben"), world.phone(), world.phone()
    for stranger, text in ((ben, "/newgame"), (ben, "/solo")):
        await stranger.say(text)
        assert "private" in news(ben)
    await other.text("NEW Eve")
    assert "private" in news(other)

    await listed.text("NEW Liv")
    assert "Table open" in news(listed)
    await ana.say("/newgame")
    await ben.say(f"/join {code_in(ana.chat.last.text)}")
    assert "You’re in" in news(ben)


async def test_one_person_can_open_only_so_many_tables(make_world):
    world = await make_world(tables_per_day=2)
    [ana] = await world.people("Ana")
    for _ in range(3):
        await ana.say("/leave")
        await ana.say("/newgame")
    assert "opened 2 tables today" in ana.chat.last.text


async def test_a_flood_of_actions_is_refused_once_and_then_ignored(make_world):
    world = await make_world(actions_per_minute=3)
    ana = world.telegram.person("Ana")
    for _ in range(8):
        await ana.say("/rules")
    assert len(ana.chat.received) == 4
    assert "more than 3 messages" in ana.chat.last.text
    await world.wait(60)
    await ana.say("/rules")
    assert "How to play" in ana.chat.last.text


async def test_removing_the_bot_closes_the_table_and_tells_the_players(world):
    party = await world.game(word="banana")
    await party.group.remove_bot()
    assert party.table is None
    assert all("removed from the group" in news(player) for player in party)


async def test_without_whispers_a_host_who_never_opened_the_chat_is_shown_the_way(make_world):
    world = await make_world(telegram_ephemeral=False)
    ana = world.telegram.person("Ana")
    others = await world.people("Ben", "Cleo", "Dev")
    group = world.telegram.group("Family", ana, *others)
    await group.add_bot()
    await ana.tap("New game", group)
    assert "Ana" in group.last.text
    assert "so that I can send you" in group.last.text

    await ana.tap("Open my private chat", group)
    assert "You’re in" in news(ana)
    assert "so that I can send you" not in group.last.text


@pytest.mark.parametrize("command", ["/solo", "/stop"])
async def test_nothing_sent_in_private_touches_the_groups_game_unasked(world, command):
    party = await world.lobby("Ana", "Ben")
    before = party.state
    await party.players[0].say(command)
    assert party.state == before
    assert "/leave" in party.players[0].chat.last.text
