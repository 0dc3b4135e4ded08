"""What a game by SMS costs: `python -m benchmarks.texts [--games N] [--language en] [--pick]`.

Four phones play whole games through the real processes, and Twilio's stand-in counts the segments.
Each phone writes and guesses with a computer player's mind, but with no regard for the others, so
clues collide and guesses go wrong. It never misspells, so it sees fewer reviews than people would.
"""

import argparse
import asyncio
from functools import partial
from random import Random

import redis

from benchmarks.cluster import Cluster, open_cluster, until
from service.game.state import Game, Phase
from service.game.views import public_view
from service.store import keys
from service.store.records import Table, decode
from workers.mind import Mind, mind_for

NAMES = ("Ada", "Bernard", "Charlotte", "Liv")
TARGETS = {"number": 2.5, "auto": 1.6}


def next_text(game: Game, mind: Mind, dice: Random) -> str:
    if game.round and game.phase is Phase.CLUING:
        return (
            "".join(f"clue {clue}" for clue in mind.clues(game.round.word, 1, dice)) or "/unknown"
        )
    if game.phase is Phase.GUESSING:
        guess = mind.guess(public_view(game).surviving_clues)
        return f"guess {guess}" if guess else "pass"
    return "3" if game.phase is Phase.PICKING else "ok"


def game_once_all_is_said(store: redis.Redis) -> Game | None:
    """Texts are the output here, so the state of play can be read straight from the store."""
    with store.pipeline() as both:
        both.get(store.keys("table:*")[0])
        both.exists(keys.outbox("sms"))
        raw, is_sending = both.execute()
    game = decode(Table, raw).game
    return game if not is_sending and (game.awaited or game.is_over) else None


async def play(cluster: Cluster, number: int, mind: Mind, pick: str) -> tuple[int, int, int]:
    """Segments out, texts in, and rounds."""
    phones = [cluster.twilio.phone(f"+1202555{number:03}{seat}") for seat in range(len(NAMES))]
    dice = Random(number)
    with redis.Redis.from_url(cluster.redis.url) as store:
        store.flushall()
        settled = partial(until, partial(game_once_all_is_said, store), "the table's texts")
        await phones[0].text(f"NEW {NAMES[0]}")
        code = store.keys("table:*")[0].decode().removeprefix("table:")
        for phone, name in zip(phones[1:], NAMES[1:], strict=True):
            await phone.text(f"JOIN {code} {name}")
        if pick == "auto":
            await phones[0].text("SETTINGS pick auto")
        await phones[0].text("BEGIN")
        while not (game := await settled()).is_over:
            phone = phones[NAMES.index(game.name(game.awaited[0]))]
            await phone.text(next_text(game, mind, dice))
    texts_in = sum(text.author == "person" for phone in phones for text in phone.texts)
    return sum(phone.segments for phone in phones), texts_in, len(game.played)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--language", default="en")
    parser.add_argument("--pick", choices=TARGETS, default="number")
    options = parser.parse_args()
    mind = mind_for(options.language)
    assert mind
    settings = {"JUSTONE_LANGUAGE": options.language}
    async with open_cluster(channels=["twilio"], settings=settings, keep_log=False) as cluster:
        games = [await play(cluster, number, mind, options.pick) for number in range(options.games)]

    out, texts_in, rounds = (sum(column) for column in zip(*games, strict=True))
    each = out / rounds / len(NAMES)
    target = TARGETS[options.pick]
    worst = max(game[0] / game[2] / len(NAMES) for game in games)
    print(
        f"A game: {rounds / len(games):.1f} rounds, {out / len(games):.0f} segments out, ", end=""
    )
    print(f"{texts_in / len(games):.0f} texts in")
    print(
        f"A player a round: {each:.2f} segments (worst game {worst:.2f}); target {target}: ", end=""
    )
    print("met" if each <= target else "missed")


if __name__ == "__main__":
    asyncio.run(main())
