"""Flood control: how fast a bot may send and edit."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass

from service.sandbox.telegram.errors import too_many_requests

MENU_WAIT_SECONDS = 490
_ROUNDING = 1e-4  # seconds; epoch times lose about a microsecond with each sum


@dataclass(frozen=True, slots=True)
class Limits:
    """Telegram's limits. None turns one off."""

    per_second: float | None = 30
    chat_per_second: float | None = 1
    chat_burst: int = 4
    group_per_minute: int | None = 20
    menus: int | None = 30  # setMyCommands calls; the real number is unpublished


NO_LIMITS = Limits(per_second=None, chat_per_second=None, group_per_minute=None, menus=None)


class FloodControl:
    """Two leaky buckets, each kept as the time it will be empty, and a window for each group."""

    def __init__(self) -> None:
        self.breaches = 0  # refusals, whether they were sat out or became a 429
        self._menus: list[float] = []
        self._all_clear = -math.inf
        self._chat_clear: dict[int, float] = {}
        self._recent: defaultdict[int, deque[float]] = defaultdict(deque)

    def admit(self, limits: Limits, chat_id: int, now: float) -> None:
        """Count one message, or refuse it and count nothing."""
        wait = 0.0
        all_clear = max(self._all_clear, now)
        chat_clear = max(self._chat_clear.get(chat_id, now), now)
        if limits.per_second:
            all_clear += 1 / limits.per_second
            wait = all_clear - now - max(1, 1 / limits.per_second)
        if limits.chat_per_second:
            chat_clear += 1 / limits.chat_per_second
            wait = max(wait, chat_clear - now - limits.chat_burst / limits.chat_per_second)
        per_minute = limits.group_per_minute if chat_id < 0 else None
        if per_minute:
            recent = self._recent[chat_id]
            while recent and recent[0] <= now - 60:
                recent.popleft()
            if len(recent) >= per_minute:
                wait = max(wait, recent[-per_minute] + 60 - now)
        if wait > _ROUNDING:
            self.breaches += 1
            raise too_many_requests(math.ceil(wait - _ROUNDING))
        self._all_clear, self._chat_clear[chat_id] = all_clear, chat_clear
        if per_minute:
            self._recent[chat_id].append(now)

    def admit_menu(self, limits: Limits, now: float) -> None:
        self._menus = [at for at in self._menus if at > now - MENU_WAIT_SECONDS]
        if limits.menus is not None and len(self._menus) >= limits.menus:
            raise too_many_requests(MENU_WAIT_SECONDS)
        self._menus.append(now)
