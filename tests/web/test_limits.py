"""What a request may cost before we know who sent it."""

import asyncio
from urllib.parse import urlencode, urlsplit

import pytest
import uvicorn

from service.channels import bodies
from service.channels.twilio import webhooks
from service.sandbox import serve_app
from service.web.app import create_app
from service.web.connections import MAX_HEAD_BYTES, BoundedProtocol
from tests.web.test_routes import request

POST = b"POST /twilio/sms HTTP/1.1\r\n"


@pytest.fixture
async def exchange(world, monkeypatch):
    """Sends raw bytes to the app as `justone web` serves it, and reads until it hangs up."""
    monkeypatch.setitem(uvicorn.config.HTTP_PROTOCOLS, "auto", BoundedProtocol)
    async with serve_app(create_app(world.play)) as url:

        async def exchange(*parts):
            reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(url).port)
            for part in parts:
                writer.write(part)
                await writer.drain()
            answer = await asyncio.wait_for(reader.read(), 60)
            writer.close()
            return answer

        yield exchange


@pytest.mark.parametrize("path", ["/twilio/sms", "/twilio/status", "/twilio/voice"])
async def test_a_form_of_many_fields_is_refused_before_its_signature_is_checked(
    world, monkeypatch, path
):
    monkeypatch.setattr(webhooks.RequestValidator, "validate", lambda *_: pytest.fail("checked"))
    form = urlencode({f"field{number}": "x" for number in range(8000)})
    status, why = await request(world, path, form, x_twilio_signature="x")
    assert (status, why) == (413, "a form may hold at most 200 fields")


@pytest.mark.parametrize(
    "stalled",
    [
        b"",
        POST + b"X-Slow: ",
        POST + b"Content-Length: 100\r\n\r\nBody=",
        b"POST /telegram HTTP/1.1\r\nContent-Length: 100\r\n\r\n{",
        b"GET /healthz HTTP/1.1\r\n\r\nGET /heal",
    ],
    ids=["nothing", "head", "body", "body that nobody reads", "second request"],
)
async def test_a_request_that_stalls_is_cut_off(exchange, monkeypatch, stalled):
    monkeypatch.setattr(bodies, "READING_SECONDS", 0.05)
    assert b"HTTP/1.1 408" in await exchange(stalled)


@pytest.mark.parametrize(
    ("head", "status"),
    [
        (POST + b"X-Long: " + b"x" * MAX_HEAD_BYTES, b"431"),
        (b"GET /" + b"x" * MAX_HEAD_BYTES, b"431"),
        (POST + b"X: y\r\n" * 200 + b"\r\n", b"400"),
    ],
    ids=["header", "url", "many headers"],
)
async def test_a_head_is_capped(exchange, head, status):
    assert (await exchange(head)).split()[1] == status


async def test_a_large_body_is_not_taken_for_a_head(exchange):
    body = b"Body=" + b"x" * 3 * MAX_HEAD_BYTES
    head = POST + b"Connection: close\r\nContent-Length: %d\r\n\r\n" % len(body)
    assert (await exchange(head + body)).split()[1] == b"403"


async def test_a_background_task_that_dies_fails_the_process(world, monkeypatch):
    async def dying(api, inbox):
        raise RuntimeError

    world.expects_errors, has_failed = True, asyncio.Event()
    monkeypatch.setattr("service.channels.telegram.polling.poll", dying)
    async with serve_app(create_app(world.play, polling=True, on_failure=has_failed.set)) as url:
        await has_failed.wait()
        world.url = url
        assert [(await request(world, path))[0] for path in ("/healthz", "/readyz")] == [503, 503]


@pytest.mark.parametrize(
    "odd",
    [
        {"message": {"message_id": 1, "chat": "nonsense"}},
        {"message": {"message_id": 1, "date": 1, "chat": {"id": 7, "type": "x"}, "poll": {}}},
        {"callback_query": []},
    ],
)
async def test_polling_goes_on_past_an_update_that_cannot_be_read(world, odd):
    feed = world.telegram.feed
    feed.point_at("")
    [(kind, body)] = odd.items()
    feed.pending.append(feed.wrap(kind, body))
    ana = world.telegram.person("Ana")
    await ana.start()
    async with serve_app(create_app(world.play, polling=True)), asyncio.timeout(60):
        while not ana.chat.received:
            await world.wait(0)
            await asyncio.sleep(0.01)
    assert "Hello" in ana.chat.last.text
