"""`justone run`: every process on one machine, and the sandbox when there are no credentials."""

import asyncio
import contextlib
import os
import shlex
import signal
import socket
import sys
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from random import Random

import aiohttp
import click
import uvicorn

from config.languages import FOLDERS
from config.settings import Settings, SettingsError
from justone import local_network, own_redis, wiring
from justone.processes import claim_port
from justone.release import prepare_polling, release
from service.speech.limits import SpeechUnavailable
from service.store.local import end_with_parent, free_port
from workers.stopping import when_asked_to_stop

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"  # noqa: S104
JUSTONE = (sys.executable, "-m", "justone")
_STOP_SECONDS = 25
_START_SECONDS = 60


def run(
    settings: Settings, *, replace_webhook: bool, speech_command: str | None, lan: bool = False
) -> bool:
    """False if a process failed."""
    if lan and settings.browsers == "off":
        raise SettingsError("--lan serves the table pages, and JUSTONE_BROWSER is off: unset it")
    lan_host = local_network.address() if lan else None
    wiring.deck_library(settings)
    is_sandbox = not (settings.has_telegram or settings.has_twilio)
    host = EVERYWHERE if (settings.public_url or lan) and not is_sandbox else LOOPBACK
    port = claim_port(host, settings.port)
    with port, contextlib.ExitStack() as stack:
        redis_url = settings.redis_url or stack.enter_context(
            own_redis.started(settings, is_sandbox=is_sandbox)
        )
        machine = _Machine({"REDIS_URL": redis_url}, speech_command)
        if is_sandbox:
            return asyncio.run(_run_sandbox(settings, machine, port, lan_host))
        port.close()
        return asyncio.run(_run_for_real(settings, machine, host, replace_webhook, lan_host))


class _Machine:
    """The child processes. They stop together, except that speech may fail alone."""

    def __init__(self, environment: dict[str, str], speech_command: str | None) -> None:
        self.environment = environment
        self._speech_command = speech_command
        self._children: list[asyncio.subprocess.Process] = []

    async def _start(self, *command: str) -> asyncio.subprocess.Process:
        child = await asyncio.create_subprocess_exec(
            *command,
            env=os.environ | self.environment,
            stdin=asyncio.subprocess.DEVNULL,
            start_new_session=True,
            preexec_fn=end_with_parent,
        )
        self._children.append(child)
        return child

    async def serve(self, web_options: list[str], web_port: int, banner: str) -> bool:
        stop = asyncio.Event()
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGHUP, stop.set)
        when_asked_to_stop(lambda: loop.is_closed() or loop.call_soon_threadsafe(stop.set))
        vital = [
            await self._start(*JUSTONE, "web", *web_options),
            await self._start(*JUSTONE, "worker"),
        ]
        extras = asyncio.create_task(self._once_ready(web_port, banner))
        endings = [asyncio.create_task(each) for each in (stop.wait(), *(c.wait() for c in vital))]
        try:
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        finally:
            extras.cancel()
            await self._stop_all()
        return stop.is_set()

    async def _once_ready(self, web_port: int, banner: str) -> None:
        async with aiohttp.ClientSession() as session:
            for _ in range(_START_SECONDS * 10):
                with contextlib.suppress(aiohttp.ClientError):
                    async with session.get(f"http://{LOOPBACK}:{web_port}/readyz") as response:
                        if response.ok:
                            break
                await asyncio.sleep(0.1)
        click.echo(banner)
        why = await self._run_speech()
        click.echo(f"Voice notes are off, and the typed game goes on. {why}", err=True)

    async def _run_speech(self) -> str:
        from service.speech.models import require_extra

        try:
            if not self._speech_command:
                require_extra()
            command = shlex.split(self._speech_command or "") or [*JUSTONE, "speech"]
            await (await self._start(*command)).wait()
        except (SpeechUnavailable, OSError) as error:
            return str(error)
        return "The speech process has stopped."

    async def _stop_all(self) -> None:
        for number in (signal.SIGTERM, signal.SIGKILL):
            for child in self._children:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(child.pid, number)
            waits = [asyncio.create_task(child.wait()) for child in self._children]
            await asyncio.wait(waits, timeout=_STOP_SECONDS)


async def _run_for_real(
    settings: Settings, machine: _Machine, host: str, replace_webhook: bool, lan_host: str | None
) -> bool:
    if settings.public_url:
        options, lines = [], await release(settings)
    else:
        options = ["--or-poll"]
        lines = [await prepare_polling(settings, replace_webhook=replace_webhook)]
    if lan_host:
        lines += _offer_pages(settings, machine, lan_host, settings.port)
    return await machine.serve(["--host", host, *options], settings.port, "\n".join(lines))


def _offer_pages(settings: Settings, machine: _Machine, host: str, port: int) -> list[str]:
    """Gives the lobbies their link. Returns what to print."""
    url = settings.browser_url or f"http://{host}:{port}"
    machine.environment["JUSTONE_BROWSER_URL"] = url
    if host == LOOPBACK:
        return [f"Play at {url} (for friends' phones, use `justone run --lan`)."]
    return [local_network.qr_code(url), f"Play at {url} from any phone on this network."]


def _port_beside(port: int, host: str) -> int:
    """The same one each time if it can be had, since a browser keeps its seat by the address."""
    try:
        claim_port(host, beside := port % 65535 + 1).close()
    except SettingsError:
        return free_port()
    return beside


async def _run_sandbox(
    settings: Settings, machine: _Machine, port: socket.socket, lan_host: str | None
) -> bool:
    from service.sandbox.page.saving import credentials

    host = EVERYWHERE if lan_host else LOOPBACK
    address, web_port = f"http://{LOOPBACK}:{settings.port}", _port_beside(settings.port, host)
    folder = own_redis.sandbox_folder(settings)
    made_up = credentials(folder) | {
        "PORT": str(web_port),
        "PUBLIC_URL": f"http://{LOOPBACK}:{web_port}",
        "TELEGRAM_API_URL": address,
        "TWILIO_PHONE_NUMBER": "+12025550100",
        "TWILIO_API_URL": address,
    }
    machine.environment |= made_up | {"JUSTONE_BROWSER": settings.browsers}
    if "log_level" not in settings.model_fields_set:
        machine.environment["JUSTONE_LOG_LEVEL"] = "warning"
    inner = Settings(**made_up)  # type: ignore[arg-type]
    async with _serving_sandbox(inner, port, folder):
        await release(inner)
        lines = [f"The sandbox is at {address} (Ctrl-C stops it)."]
        if settings.browsers != "off":
            lines[:0] = _offer_pages(settings, machine, lan_host or LOOPBACK, web_port)
        return await machine.serve(["--host", host], web_port, "\n".join(lines))


@contextlib.asynccontextmanager
async def _serving_sandbox(
    settings: Settings, port: socket.socket, folder: Path
) -> AsyncIterator[None]:
    from service.sandbox.app import create_sandbox

    app = create_sandbox(
        bot_url=settings.public_url or "",
        token=settings.bot_token,
        account_sid=settings.twilio_account_sid or "",
        auth_token=settings.twilio_token,
        phone_number=settings.twilio_phone_number or "",
        segment_price=settings.sms_segment_price,
        suggest_clues=_suggest_clues,
        folder=folder,
    )
    config = uvicorn.Config(app, log_config=None, access_log=False, timeout_graceful_shutdown=1)
    server = _GuestServer(config)
    serving = asyncio.create_task(server.serve([port]))
    try:
        yield
    finally:
        server.should_exit = True
        await serving


class _GuestServer(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """The stand-ins must outlast the processes that send to them."""
        yield


def _suggest_clues(word: str, count: int) -> list[str]:
    from workers.mind import mind_for

    minds, dice = filter(None, map(mind_for, FOLDERS)), Random()
    mind = next((each for each in minds if each.knows(word)), None)
    clues = (mind.clues(word, 1, dice, place=n, among=count) for n in range(count)) if mind else ()
    return list(dict.fromkeys(clue for some in clues for clue in some))
