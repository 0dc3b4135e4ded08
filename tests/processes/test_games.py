"""Whole games through one `justone web` and one `justone worker`, logging at debug level."""

import re

import pytest
import pytest_asyncio

from benchmarks.cluster import AUTH, TOKEN
from benchmarks.players import DECK, WRONG_GUESS, Crowd
from service.sandbox import Fault
from tests.processes.watching import checked_cluster, complaints, played_faultlessly

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def cluster(tmp_path_factory, specs):
    folder = tmp_path_factory.mktemp("games")
    async with checked_cluster(folder, specs, {"JUSTONE_LOG_LEVEL": "debug"}) as cluster:
        yield cluster


def crowd(cluster, seed):
    return Crowd(cluster.telegram, cluster.twilio, seed)


async def test_a_group_wins_all_thirteen_cards_by_webhook(cluster):
    table = crowd(cluster, 1).table(*["telegram"] * 4, guesses_right=1)
    verdict = await played_faultlessly(table.play())

    assert (verdict.rounds, verdict.clues, verdict.repeats) == (13, 39, 0)
    assert table.group.last.media.data.startswith(b"\x89PNG")
    assert "getUpdates" not in {request.method for request in cluster.telegram.traffic.log}


@pytest.mark.parametrize(
    ("seed", "seats"),
    [
        pytest.param(2, ("sms", "sms", "sms", "sms"), id="by SMS alone"),
        pytest.param(3, ("telegram", "telegram", "sms", "sms"), id="on Telegram and by SMS"),
        pytest.param(4, ("telegram", "sms", "call"), id="on Telegram, by SMS and on a call"),
    ],
)
async def test_a_whole_game(cluster, seed, seats):
    table = crowd(cluster, seed).table(*seats)
    verdict = await played_faultlessly(table.play())

    assert verdict.repeats == 0
    assert {line.who for line in table.transcript.lines if line.kind == "guess"} == set(
        table.transcript.seats
    )
    assert [complaints(each) for each in (*cluster.webs, *cluster.workers)] == [[], []]


async def test_logs_hold_no_token_number_clue_or_word(cluster):
    # Failures are where libraries like to quote the request.
    cluster.telegram.traffic.fail_next(Fault(500), "sendMessage", times=2)
    cluster.telegram.traffic.fail_next(Fault(400), "editMessageText")
    cluster.twilio.traffic.fail_next(Fault(500), "CreateMessage")
    table = crowd(cluster, 5).table("telegram", "sms", "call")
    await played_faultlessly(table.play())

    logs = "\n".join(process.log for process in cluster.processes).lower()
    assert "game finished" in logs
    assert "is given up" in logs
    secrets = [TOKEN.partition(":")[2], AUTH, cluster.telegram.feed.secret]
    numbers = [number[-7:] for number in cluster.twilio.phones]
    assert [each for each in (*secrets, *numbers) if each.lower() in logs] == []
    clues = {line.text for line in table.transcript.lines if line.kind == "clue"}
    assert {*DECK, WRONG_GUESS, *clues}.isdisjoint(re.findall(r"\w+", logs))


async def test_a_whole_game_with_no_private_chat(cluster):
    players = crowd(cluster, 5)
    players.stay_in_group = range(4)
    table = players.table(*["telegram"] * 4)
    await played_faultlessly(table.play())

    assert [player.person.chat.log for player in table.players] == [[]] * 4
    assert [complaints(each) for each in (*cluster.webs, *cluster.workers)] == [[], []]


async def test_the_web_process_does_not_serve_the_sandbox(cluster):
    for path in ("/api/state", "/static/page.js", f"/bot{TOKEN}/getMe"):
        assert (await cluster.get(cluster.url + path)).status == 404
    assert (await cluster.get(f"{cluster.url}/readyz")).ok
