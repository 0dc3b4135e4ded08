"""Writes a dump of today's stored format: `python -m tests.store.dumping`.

Run it once for each new format. An old dump is never written again: it stands for what that
release left in somebody's Redis.
"""

import asyncio
import json
import tempfile
from pathlib import Path

import redis

from service.play.core.codes import in_digits
from service.sandbox import Phone
from service.store.local import LocalRedis, find_server
from service.store.records import FORMAT
from tests.world import open_world

DUMPS = Path(__file__).parent / "dumps"
OWN_WORDS = [f"zq{a}{b}" for a in "bcdfg" for b in "bcdfghjklmnpr"]


async def fill(world):
    """A table in every phase, with work and letters waiting. Returns them by name."""
    parties = {}

    async def table(name, *, begin=True, word="banana"):
        party = parties[name] = await world.lobby("Ana", "Ben", "Cleo")
        await party.seat_phone("Dev")
        await party.players[0].say("/settings length 5")
        if begin:
            await party.begin()
            await party.round()
        if begin and word:
            await party.pick()
        return party

    lobby = await table("lobby", begin=False)
    await lobby.players[0].say("\n".join(OWN_WORDS))
    await lobby.players[0].say("/addbot")
    for setting in ("seats 10", "level sly", "strict on"):
        await lobby.players[0].say(f"/settings {setting}")
    call = await world.phone().call()
    await call.press(in_digits(lobby.code))
    await table("picking", word=None)
    cluing = await table("cluing")
    await cluing.clues("107")
    await cluing.players[2].tap("Show me the word", cluing.group)
    await cluing.players[2].reply("207", cluing.group)
    await (await table("review")).clues("cat", "blorptang", "107")
    last_call = await table("last-call", word=None)
    for guess in (None, None, None, "zzz"):
        await last_call.round(guess)
    await (await table("guessing")).harmless_clues()
    await (await table("paused")).players[0].say("/pause")
    await (await table("finished", word=None)).play_out()
    ruling_clues, ruling_guess = await table("ruling-clues"), await table("ruling-guess")
    await ruling_guess.harmless_clues()

    world.worker_is_alive = False
    await ruling_clues.harmless_clues()
    await ruling_guess.guesser.say("zzz")
    await parties["picking"].players[2].say("/score")
    await parties["finished"].players[0].say("\n".join(OWN_WORDS))
    return parties


def read_key(store, key):
    kind = store.type(key).decode()
    readers = {
        "string": lambda: store.get(key).decode(),
        "hash": lambda: {field.decode(): v.decode() for field, v in store.hgetall(key).items()},
        "list": lambda: [item.decode() for item in store.lrange(key, 0, -1)],
        "zset": lambda: {m.decode(): at for m, at in store.zrange(key, 0, -1, withscores=True)},
        "set": lambda: sorted(member.decode() for member in store.smembers(key)),
    }
    return [kind, readers[kind]()]


def restore(store, keys):
    writers = {
        "string": store.set,
        "hash": lambda key, value: store.hset(key, mapping=value),
        "list": lambda key, value: store.rpush(key, *value),
        "zset": store.zadd,
    }
    for key, (kind, value) in keys.items():
        # A new stand-in counts its updates from the start, and they must not look like repeats.
        if not key.startswith("seen:"):
            writers[kind](key, value)


async def dump(server, store):
    async with open_world(server, store, {}) as world:
        parties = await fill(world)
        cast = {
            name: {
                "code": party.code,
                "group": party.group.id,
                "players": [each.number if isinstance(each, Phone) else each.id for each in party],
            }
            for name, party in parties.items()
        }
        keys = {key.decode(): read_key(store, key) for key in sorted(store.keys())}
        return {"now": world.now, "cast": cast, "keys": keys}


def main():
    with tempfile.TemporaryDirectory() as folder:
        server = LocalRedis(find_server(), Path(folder))
        server.start()
        try:
            content = asyncio.run(dump(server, redis.Redis.from_url(server.url)))
        finally:
            server.stop()
    entries = (
        f"{json.dumps(key)}: {json.dumps(value)}" for key, value in content.pop("keys").items()
    )
    with (DUMPS / f"format-{FORMAT}.json").open("x") as file:
        file.write(json.dumps(content)[:-1] + ', "keys": {\n' + ",\n".join(entries) + "\n}}\n")


if __name__ == "__main__":
    main()
