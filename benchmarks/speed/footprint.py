"""What a deployment takes up: Redis's memory, its own, and connections."""

import asyncio
from collections import Counter
from statistics import linear_regression

from benchmarks.cluster import Process
from benchmarks.speed.deployment import UNHURRIED, Deployment, deploy
from benchmarks.speed.load import Spoiled
from benchmarks.speed.players import Manner, Room
from benchmarks.speed.report import Line, Size
from config.languages import FOLDERS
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
        # Only a few in each: pictures that all fall due at once are shed.
        tables = range(max(1, size.weighed_tables // 6))
        await asyncio.gather(*(_play_a_game(room, each) for each in FOLDERS for _ in tables))
        _require_pictures(room)
        (web,), (worker,) = deployment.cluster.webs, deployment.cluster.workers
        return [resident("after whole games", process) for process in (web, worker)]


async def memory_growth(size: Size) -> list[Line]:
    """The worker's memory after each batch of games, and its slope over each half of them."""
    async with deploy() as deployment:
        room, (worker,) = deployment.room, deployment.cluster.workers
        games, own, mapped = [], [], []
        while len(room.tables) < size.games:
            await asyncio.gather(
                *(
                    _play_a_game(
                        room, list(FOLDERS)[n % len(list(FOLDERS))], with_computer=n % 3 == 0
                    )
                    for n in range(size.weighed_tables)
                )
            )
            family = [member.memory_info() for member in worker.family()]
            games.append(len(room.tables))
            mapped.append(sum(getattr(each, "shared", 0) for each in family))  # Linux tells
            own.append(sum(each.rss for each in family) - mapped[-1])
        _require_pictures(room)
        at_the_end = resident(f"after {games[-1]:,} games", worker)

    def growth(half: slice) -> float:
        """Linux may take back a file's pages, and that must not hide a rise in the rest."""
        slopes = (linear_regression(games[half], each[half]).slope for each in (own, mapped))
        return sum(max(slope, 0) for slope in slopes)

    early, late = growth(slice(len(games) // 2)), growth(slice(len(games) // 2, None))
    line = Line(
        "Growth of the worker's memory, in the second half of those games",
        f"{late / 1000:.2f} KB a game",
        f"the first half, {early / 1000:.2f} KB",
        "under 1 KB",
        late < 1000,
    )
    return [at_the_end, line]


def _require_pictures(room: Room) -> None:
    """A late one gives way to its caption, but the process that draws must have had its work."""
    if room.observed.pictures < len(room.tables) / 2:
        raise Spoiled(f"{room.observed.pictures} of {len(room.tables)} games had a picture")


async def _play_a_game(room: Room, language: str, *, with_computer: bool = True) -> None:
    """Four people, and a computer that gives clues in four rounds and guesses in the fifth."""
    first = ["/addbot"] * with_computer + ["/settings length 5"]
    table = await room.open(4, language=language, first=first)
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
