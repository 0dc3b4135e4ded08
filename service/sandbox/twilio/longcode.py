"""What a long code lets through: so many segments a second, and so many a day."""

import math
from collections import deque

DAY = 24 * 60 * 60
LONGEST_VALIDITY = 36_000


class LongCode:
    def __init__(self) -> None:
        self._clear = -math.inf
        self._today: deque[tuple[float, int]] = deque()
        self._used = 0

    def used_today(self, now: float) -> int:
        """Segments accepted in the last 24 hours."""
        while self._today and self._today[0][0] <= now - DAY:
            self._used -= self._today.popleft()[1]
        return self._used

    def enqueue(
        self, segments: int, now: float, per_second: float | None, validity: int | None
    ) -> tuple[float, bool]:
        """When a text leaves the queue, and whether it was still valid when its turn came."""
        self._used = self.used_today(now) + segments
        self._today.append((now, segments))
        if not per_second:
            return now, True
        turn, expiry = max(self._clear, now), now + (validity or LONGEST_VALIDITY)
        if turn > expiry:
            return expiry, False
        self._clear = turn + segments / per_second
        return self._clear, True
