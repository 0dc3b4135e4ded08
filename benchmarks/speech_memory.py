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

from benchmarks.cluster import open_cluster
from benchmarks.speed.deployment import UNHURRIED
from config.languages import FOLDERS
from config.settings import load_settings
from service.sandbox import Media
from service.speech.audio import SAMPLE_RATE, decode, voice_note
from service.speech.limits import MAX_SECONDS
from service.speech.models import DEFAULT_MODEL
from service.speech.voice import Speaker

_QUIET_SECONDS, _IDLE_CPU_SECONDS = 3, 0.05
_HEARD = "🎙"


def notes() -> list[bytes]:
    speaker = Speaker(load_settings().models_dir)
    word = speaker.speak("Umbrella", "en")
    sentence = speaker.speak("Now I will go on talking for as long as I may", "en")
    if not (word and sentence):
        raise click.ClickException("The notes need the voices extra or espeak-ng.")
    chatter = np.resize(decode(sentence), MAX_SECONDS * SAMPLE_RATE)
    return [voice_note((chatter * 32767).astype(np.int16), SAMPLE_RATE), word]


async def until_idle(process: psutil.Process) -> None:
    while True:
        before = sum(process.cpu_times()[:2])
        await asyncio.sleep(_QUIET_SECONDS)
        if sum(process.cpu_times()[:2]) - before < _IDLE_CPU_SECONDS:
            return


def megabytes(process: psutil.Process) -> str:
    status = Path(f"/proc/{process.pid}/status").read_text()
    sizes = {name: int(size) for name, size in re.findall(r"(Vm\w+):\s+(\d+)", status)}
    return f"peak {sizes['VmHWM'] / 1024:.0f} MB, at rest {sizes['VmRSS'] / 1024:.0f} MB"


async def measure(model: str, recordings: list[bytes]) -> None:
    async with open_cluster(settings=UNHURRIED) as cluster:
        started = await cluster.start("speech", JUSTONE_SPEECH_MODEL=model)
        await cluster.ready(started)
        [speech] = started.family()

        phone = cluster.twilio.phone("+12025550143")
        for words in ("solo", "Ana"):
            await phone.text(words)
            await until_idle(speech)
        for note in recordings:
            await phone.text(media=Media(note, "audio/ogg"))
            await until_idle(speech)
        print(f"by MMS: {megabytes(speech)}")

        for language in FOLDERS:
            person = cluster.telegram.person("Ana", language=language)
            await person.start()
            for words in ("/solo", "/voice on", "107 207", "/pick 3"):
                await person.say(words)
                await until_idle(speech)
            for note in recordings:
                await person.send_voice(note)
                await until_idle(speech)
            heard = sum(_HEARD in event.text for event in person.chat.received)
            read = sum(event.kind == "voice" for event in person.chat.received)
            print(f"{language}: {heard} words heard, {read} read aloud, {megabytes(speech)}")
            if not (heard and read):
                raise click.ClickException(f"The game in {language} did not use speech.")


@click.command(help=__doc__)
@click.option("--model", default=DEFAULT_MODEL, show_default=True)
def main(model: str) -> None:
    asyncio.run(measure(model, notes()))


if __name__ == "__main__":
    main()
