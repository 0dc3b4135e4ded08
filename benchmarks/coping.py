"""What people do when their table is in trouble. They sit together, and pass on what they hear."""

import re
import time
from collections.abc import Iterator, Mapping

from benchmarks.chaos.transcript import Channel

COME_BACK = "/status"

_PAUSE = re.compile(r"(paused the game|game is paused\.)|game goes on|is not paused")
_YOU_ARE_AWAY = re.compile(r"anything to come back")
_IS_AWAY = re.compile(
    r"(?:don.t reach|did not reach|messages to|write to) (\w+)|(\w+) seems to be away"
    r"|Away: ([\w, ]+)"
)
_TOO_FEW_TO_BEGIN = re.compile(r"It takes three players")


class Coping:
    def __init__(self, seats: Mapping[str, Channel]) -> None:
        self._writers = [name for name, channel in seats.items() if channel != "call"]
        self._chores: dict[tuple[str, str], float] = {}  # who sends what, and since when
        self._knocking: set[str] = set()

    def hear(self, who: str, text: str) -> None:
        if who in self._knocking:
            self._knocking.remove(who)
            self._chores.pop((who, COME_BACK), None)
        for news in _PAUSE.finditer(text):
            if news[1]:
                self._note(self._writers[-1], "/resume")
            else:
                self._chores.pop((self._writers[-1], "/resume"), None)
        if _YOU_ARE_AWAY.search(text):
            self._note(who, COME_BACK)
        for named in _IS_AWAY.finditer(text):
            for name in re.findall(r"\w+", named[1] or named[2] or named[3]):
                self._note(name, COME_BACK)
        if _TOO_FEW_TO_BEGIN.search(text):
            self._note(who, "/begin")

    def expect_answer(self, who: str) -> None:
        """Someone who is not known at the table yet has nobody to tell them that texts fail."""
        self._note(who, COME_BACK)
        self._knocking.add(who)

    def is_cut_off(self, who: str) -> bool:
        return (who, COME_BACK) in self._chores

    def due(self, patience: float) -> Iterator[tuple[str, str]]:
        """Who sends what now. Whoever is away keeps at it until they hear something."""
        for chore, since in list(self._chores.items()):
            if chore in self._chores and time.monotonic() - since >= patience:
                del self._chores[chore]
                if chore[1] == COME_BACK:
                    self.expect_answer(chore[0])
                yield chore

    def _note(self, who: str, text: str) -> None:
        if who in self._writers:
            self._chores.setdefault((who, text), time.monotonic())
