"""The speech process's jobs: hearing a voice note, and reading a message aloud."""

import contextlib
import logging
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence

import redis

from service.channels.sending import Courier, NotFetched, TooBig
from service.play.core.work import Work
from service.play.input.spoken import finish_note
from service.play.play import Play
from service.speech.limits import MAX_BYTES, AudioRefused, RefusalReason
from service.store import keys
from service.store.agenda import Entry
from service.store.letters import Letter
from service.store.records import Errand
from workers.jobs import Job, run_errand

log = logging.getLogger(__name__)

Hear = Callable[[bytes, str], list[str]]
Speak = Callable[[str, str], bytes | None]

_BEAT_SECONDS = 1


def speech_jobs(couriers: Mapping[str, Courier], hear: Hear, speak: Speak) -> dict[str, Job]:
    async def listen(errand: Errand) -> list[str] | str:
        """The audio lives only in this function. The errand holds no word that could bias it."""
        try:
            audio = await couriers[errand.channel].fetch(errand.file, MAX_BYTES)
            return hear(audio, errand.language)
        except AudioRefused as refusal:
            return refusal.reason.value
        except TooBig:
            return RefusalReason.TOO_BIG.value
        except NotFetched:
            return "not-fetched"
        except Exception:  # the player is waiting, and had better type than wait for a retry
            log.exception("a voice note could not be heard")
            return "not-fetched"

    async def hear_note(play: Play, entry: Entry) -> None:
        if errand := await run_errand(play, entry, listen, finish_note):
            await couriers[errand.channel].discard(errand.file)

    async def say(errand: Errand) -> bytes | None:
        return speak(errand.text, errand.language)

    async def post_audio(work: Work, errand: Errand, audio: bytes | None) -> None:
        if audio:
            work.tx.post(
                Letter(errand.channel, errand.address, "", topic=errand.topic, audio=audio)
            )

    async def read_aloud(play: Play, entry: Entry) -> None:
        await run_errand(play, entry, say, post_audio)

    return {"hear": hear_note, "speak": read_aloud}


@contextlib.contextmanager
def announcing(client: redis.Redis, abilities: Sequence[str]) -> Iterator[None]:
    """Let the web process know what we can do, from a thread, since jobs keep this one busy."""
    done = threading.Event()

    def beat() -> None:
        while not done.is_set():
            try:
                seconds, microseconds = client.time()
                now = seconds + microseconds / 1e6
                client.hset(keys.HEARTBEAT, mapping=dict.fromkeys(abilities, now))
            except redis.ReadOnlyError:  # the primary has been demoted
                client.connection_pool.disconnect()
            except redis.RedisError:
                pass
            done.wait(_BEAT_SECONDS)
        with contextlib.suppress(redis.RedisError):
            client.hdel(keys.HEARTBEAT, *abilities)

    thread = threading.Thread(target=beat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join(_BEAT_SECONDS)
