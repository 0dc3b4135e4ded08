"""Webhooks as the platforms may deliver them: late, out of order and more than once."""

import asyncio
from collections import Counter
from random import Random

from benchmarks.cluster import Cluster
from benchmarks.seats import Webhook
from service.sandbox import Text

_HELD_BACK, _DOUBLED, _REPLAYED = 0.15, 0.05, 0.05
_LATEST_REPLAY_SECONDS = 10


class UnreliablePost:
    def __init__(self, cluster: Cluster, seed: int, longest_hold: float) -> None:
        self.counts: Counter[str] = Counter()
        self._dice = Random(f"{seed} webhooks")
        self._longest_hold = longest_hold
        self._in_background = cluster.telegram.courier.in_background
        cluster.telegram.feed.attempts = 1000  # Telegram keeps trying for a day
        cluster.twilio.retry_delay = 0.5

    async def carry(self, webhook: Webhook) -> None:
        dice = self._dice
        self.counts["in all"] += 1
        if dice.random() < _HELD_BACK:
            self.counts["held back"] += 1
            await asyncio.sleep(dice.uniform(0, self._longest_hold))
        if dice.random() < _DOUBLED:
            self.counts["sent twice at once"] += 1
            self._in_background(webhook.send())
        await webhook.send()
        if isinstance(webhook, Text) and not webhook.ok:
            # Twilio has given up, and a real player would have to send the text again.
            self.counts["texts sent on after Twilio's last try"] += 1
        while not webhook.ok:
            await asyncio.sleep(1)
            await webhook.send()
        if dice.random() < _REPLAYED:
            self.counts["replayed later"] += 1
            self._in_background(_replay(webhook, dice.uniform(0, _LATEST_REPLAY_SECONDS)))


async def _replay(webhook: Webhook, after: float) -> None:
    await asyncio.sleep(after)
    await webhook.send()
