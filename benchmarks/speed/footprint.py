"""What a deployment takes up: Redis's memory, its own, and connections."""

import asyncio
from collections import Counter

from benchmarks.cluster import Process
from benchmarks.speed.deployment import UNHURRIED, Deployment, deploy
from benchmarks.speed.load import Spoiled
from benchmarks.speed.players import Manner, Room
from benchmarks.speed.report import Line, Size
from config.catalogue import LANGUAGES
from config.settings import Settings
from service.game.state import CARDS
from service.speech.models import DEFAULT_MODEL, is_prepared

_SPEECH_MODELS = ("openai/whisper-tiny", "openai/whisper-base", DEFAULT_MODEL)
_LOOK_SECONDS = 0.1
_MOST_MEGABYTES = {"web": 120, "worker": 350}


async def redis_memory(size: Size) -> list[Line]:
    lines = []
    for people in (4, 7):
        async with deploy() as deployment:
            first, later = await weigh_tables(deployment, size.weighed_tables, people)
        lines.append(
            Line(
                f"Redis memory a table of {people}, all keys, at the last guess",
                f"{first / 1000:.1f} KB; {later / 1000:.1f} KB in its second game",
                target="under 12 KB",
                is_met=max(first, later) < 12_000,
            )
        )
    return lines


async def weigh_tables(deployment: Deployment, count: int, people: int) -> tuple[float, float]:
    """Bytes a table in a first game, and in a second, when it has statistics too."""
    store = deployment.store
    tables = [await deployment.room.open(people) for _ in range(count)]

    async def weigh_at_the_last_guess() -> float:
        await asyncio.gather(*(table.play_until("guess", CARDS) for table in tables))
        await deployment.settle()
        return sum(store.memory_usage(key, samples=0) or 0 for key in store.scan_iter()) / count

    first = await weigh_at_the_last_guess()
    for table in tables:
        await table.play_until("recap", command="/pass")
        await table.say(table.host, "/again", in_group=True)
    return first, await weigh_at_the_last_guess()


async def resident_memory(size: Size) -> list[Line]:
    async with deploy() as deployment:
        room = deployment.room
        await asyncio.gather(
            *(_play_a_game(room, each) for each in LANGUAGES for _ in range(size.weighed_tables))
        )
        if room.observed.pictures != len(room.tables):
            raise Spoiled(f"{room.observed.pictures} of {len(room.tables)} games had a picture")
        (web,), (worker,) = deployment.cluster.webs, deployment.cluster.workers
        return [resident("after whole games", process) for process in (web, worker)]


async def _play_a_game(room: Room, language: str) -> None:
    """Four people and a computer, which gives clues in four rounds and guesses in the fifth."""
    table = await room.open(4, language=language, first=["/addbot", "/settings length 5"])
    table.manner = Manner(clashes=0.2)
    await table.play_until("recap")


def resident(when: str, process: Process) -> Line:
    name = process.arguments[0]
    most_megabytes = _MOST_MEGABYTES[name]
    each = [member.memory_info().rss / 1e6 for member in process.family()]
    shares = f" ({' + '.join(f'{size:.0f}' for size in each)})" if len(each) > 1 else ""
    return Line(
        f"Resident memory, {name}, {when}",
        f"{sum(each):.0f} MB{shares}",
        "a 512 MB dyno",
        f"under {most_megabytes} MB",
        sum(each) < most_megabytes,
    )


async def connections(size: Size) -> list[Line]:
    what, folder = "Redis connections, two each of web, worker and speech", Settings().models_dir
    model = next((each for each in _SPEECH_MODELS if is_prepared(each, folder)), None)
    if model is None:
        return [Line(what, "not measured: run `justone prepare-speech` first")]
    speech = {"JUSTONE_SPEECH_MODEL": model, "JUSTONE_MODELS_DIR": folder, "HF_HUB_OFFLINE": 1}
    async with deploy(UNHURRIED | speech, ["web", "worker", "speech"] * 2) as deployment:
        room, peak, peaks = deployment.room, 0, Counter[str]()
        for number in range(size.weighed_tables):
            table = await room.open(4, first=["/voice on"] if number % 2 else [])
            table.manner = Manner(thinks={"clue": (0, 0.5), "guess": (0, 0.5)})
            await table.play("/begin")
        for _ in range(round(size.playing_seconds / 6 / _LOOK_SECONDS)):
            await asyncio.sleep(_LOOK_SECONDS)
            total, by_command = _count_connections(deployment)
            peak, peaks = max(peak, total), peaks | by_command
        if not room.observed.read_aloud:
            return [Line(what, "not measured: speech has no voice, and so had nothing to do")]
    shares = ", ".join(f"{command} {count}" for command, count in peaks.items())
    return [Line(what, f"{peak} at most ({shares})", "the smallest plan's 20", "fits", peak <= 20)]


def _count_connections(deployment: Deployment) -> tuple[int, Counter[str]]:
    clients = [each for each in deployment.store.client_list() if each["name"] != "benchmark"]
    ports = {int(each["addr"].rpartition(":")[2]) for each in clients}
    return len(clients), Counter(
        process.arguments[0]
        for process in deployment.cluster.processes
        for member in process.family()
        for socket in member.net_connections()
        if socket.raddr and socket.laddr.port in ports
    )
