"""The peak memory of `justone speech` itself, on Linux.

    python -m benchmarks.speech_memory [--model NAME]

The real processes run against stand-ins. A phone, and a Telegram player in each language, play
with the computers, send a word and a note of full length, and have the game read aloud.
"""

import asyncio
import re
from pathlib import Path

import click
import numpy as np
import psutil
import redis

from benchmarks.cluster import Cluster, open_cluster
from benchmarks.process import until
from benchmarks.speed.deployment import UNHURRIED
from config.languages import FOLDERS
from config.settings import load_settings
from service.sandbox import Media
from service.speech.audio import SAMPLE_RATE, decode, voice_note
from service.speech.limits import MAX_SECONDS
from service.speech.models import DEFAULT_MODEL
from service.speech.voice import Speaker
from service.store import keys

_PATIENCE_SECONDS = 600
_HEARD = "🎙"


def notes() -> list[bytes]:
    speaker = Speaker(load_settings().models_dir)
    word = speaker.speak("Umbrella", "en")
    sentence = speaker.speak("Now I will go on talking for as long as I may", "en")
    if not (word and sentence):
        raise click.ClickException("The notes need the voices extra or espeak-ng.")
    chatter = np.resize(decode(sentence), MAX_SECONDS * SAMPLE_RATE)
    return [voice_note((chatter * 32767).astype(np.int16), SAMPLE_RATE), word]


async def settle(cluster: Cluster) -> None:
    """Wait until every note is heard, every letter has left, and only deadlines are due."""
    with redis.Redis.from_url(cluster.redis.url, decode_responses=True) as store:

        def is_settled() -> bool:
            entries = store.zrange(keys.AGENDA, 0, -1)
            only_timers = all(str(entry).startswith("timer") for entry in entries)
            return only_timers and not store.exists(*map(keys.outbox, ("telegram", "sms")))

        await until(is_settled, "the game to settle", _PATIENCE_SECONDS)


def megabytes(process: psutil.Process) -> str:
    status = Path(f"/proc/{process.pid}/status").read_text()
    sizes = {name: int(size) for name, size in re.findall(r"(Vm\w+):\s+(\d+)", status)}
    return f"peak {sizes['VmHWM'] / 1024:.0f} MB, at rest {sizes['VmRSS'] / 1024:.0f} MB"


async def play_by_mms(cluster: Cluster, recordings: list[bytes]) -> None:
    phone = cluster.twilio.phone("+12025550143")
    for words in ("solo", "Ana"):
        await phone.text(words)
        await settle(cluster)
    for note in recordings:
        await phone.text(media=Media(note, "audio/ogg"))
        await settle(cluster)


async def play_on_telegram(cluster: Cluster, language: str, recordings: list[bytes]) -> str:
    person = cluster.telegram.person("Ana", language=language)
    await person.start()
    for words in ("/solo", "/voice on", "107 207", "/pick 3"):
        await person.say(words)
        await settle(cluster)
    for note in recordings:
        await person.send_voice(note)
        await settle(cluster)
    heard = sum(_HEARD in event.text for event in person.chat.received)
    read = sum(event.kind == "voice" for event in person.chat.received)
    if not (heard and read):
        raise click.ClickException(f"The game in {language} did not use speech.")
    return f"{heard} words heard, {read} read aloud"


async def measure(model: str, recordings: list[bytes]) -> None:
    async with open_cluster(settings=UNHURRIED) as cluster:
        started = await cluster.start("speech", JUSTONE_SPEECH_MODEL=model)
        await cluster.ready(started)
        [speech] = started.family()

        await play_by_mms(cluster, recordings)
        print(f"by MMS: {megabytes(speech)}")
        # English again at the end, so that Piper runs on top of all that the others left behind.
        for language in (*FOLDERS, "en"):
            played = await play_on_telegram(cluster, language, recordings)
            print(f"{language}: {played}, {megabytes(speech)}")


@click.command(help=__doc__)
@click.option("--model", default=DEFAULT_MODEL, show_default=True)
def main(model: str) -> None:
    asyncio.run(measure(model, notes()))


if __name__ == "__main__":
    main()
