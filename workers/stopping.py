"""Being asked to stop."""

import signal
from collections.abc import Callable
from types import FrameType

_SIGNALS = (signal.SIGTERM, signal.SIGINT)


def when_asked_to_stop(action: Callable[[], object]) -> None:
    """Act on the first signal and ignore the rest, which would cut the tidying up short.

    Heroku signals every process of a dyno, so a child hears from it and from its parent.
    """

    def handle(number: int, frame: FrameType | None) -> None:
        for each in _SIGNALS:
            signal.signal(each, signal.SIG_IGN)
        action()

    for each in _SIGNALS:
        signal.signal(each, handle)
