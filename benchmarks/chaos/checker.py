"""Judges a game by its transcript alone. It shares no code with the game, and scores it afresh.

It knows one of the referee's rules, that identical clues cancel: the players need no other.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import Literal, NamedTuple

from benchmarks.chaos.pace import standstills
from benchmarks.chaos.transcript import GROUP, STRANGERS, Line, Spell, Transcript

CARDS = 13

_WORD_GIVEN = re.compile(
    r"The word is (\w+)\W+(?:Reply|Text|Say) .*?(?:help|for) (\w+)(?: guess| in|\.)"
)
_OUTCOME = r"(?: got (?:it: )?|(?:The word|It) was )(?P<word>\w+)"
_REVEAL = re.compile(
    _OUTCOME + r"(?P<clues>.*?)Score: (?P<score>\d+)\W+(?P<left>no|\d+) (?:cards? )?left", re.S
)
_FINAL_SCORE = re.compile(r"Game over! Score: (\d+) of")
_RECEIPT = re.compile(r"Your clues?(?::| is now| are now)|Got it:")
_TOO_LATE = re.compile(r"too late")
_CAPPED = re.compile(r"don.t reach (\w+): Twilio allows")
_TIMED_OUT = re.compile(r"(?:ran out of time|timed out).*?was (\w+)")
_DROPPED = re.compile(r"round is dropped[^.]*\. The word was (\w+)")


class Fault(NamedTuple):
    kind: Literal[
        "unfinished game", "lost clue", "lost message", "wrong score", "leak", "standstill"
    ]
    detail: str


class Reveal(NamedTuple):
    word: str
    clues: set[tuple[str, str]]
    score: tuple[int, int]
    """Cards won, and cards left."""


@dataclass
class Round:
    """It lasts from when its word is first given until the next word is."""

    word: str
    guesser: str
    began: float
    moves: list[Line] = field(default_factory=list)

    @property
    def clues(self) -> set[tuple[str, str]]:
        return {(move.who, move.text) for move in self.moves if move.kind == "clue"}

    @property
    def guess(self) -> Line | None:
        return next((move for move in self.moves if move.kind in ("guess", "pass")), None)


@dataclass
class Verdict:
    faults: list[Fault]
    rounds: int
    clues: int
    messages: int
    repeats: int
    missed_turns: int


def check(transcript: Transcript) -> Verdict:
    game = _Game(transcript)
    halts = (Fault("standstill", detail) for detail in standstills(transcript))
    return Verdict(
        faults=[*game.gaps(), *game.lost_clues(), *game.wrong_scores(), *game.leaks(), *halts],
        rounds=len(game.rounds),
        clues=sum(len(each.clues) for each in game.rounds),
        messages=sum(map(len, game.chats())),
        repeats=game.repeats(),
        missed_turns=game.missed_turns(),
    )


class _Game:
    def __init__(self, transcript: Transcript) -> None:
        self.seats, self.lines = transcript.seats, transcript.lines
        self.traffic, self.on_screen = transcript.traffic, transcript.reveals
        self.capped = transcript.capped
        everyone = (GROUP, STRANGERS, *self.seats)
        self.received: dict[str, list[Line]] = {who: [] for who in everyone}
        self.rounds: list[Round] = []
        for line in self.lines:
            self._read(line)
        self.reveals = {who: _reveals(lines) for who, lines in self.received.items()}
        self.timed_out = {
            word.lower() for line in self.lines for word in _TIMED_OUT.findall(line.text)
        }
        self.dropped = {word.lower() for line in self.lines for word in _DROPPED.findall(line.text)}
        self.played = [each for each in self.rounds if each.word not in self.dropped]
        self.cut_off = {
            who: [self._silence(who, cap) for cap in transcript.capped]
            for who, channel in self.seats.items()
            if channel == "sms"
        }
        # Those who must be told everything. A caller misses what is said while the line is down.
        has_group = next(iter(self.seats.values())) == "telegram"
        told = ("sms",) if has_group else ("sms", "telegram")
        self.witnesses = [GROUP] * has_group + [n for n, by in self.seats.items() if by in told]
        self.shown = {
            reveal.word: reveal for who in reversed(self.witnesses) for reveal in self.reveals[who]
        }

    def _read(self, line: Line) -> None:
        if line.is_received:
            self.received[line.who].append(line)
            given = _WORD_GIVEN.search(line.text)
            if given and all(each.word != given[1].lower() for each in self.rounds):
                self.rounds.append(Round(given[1].lower(), given[2], line.at))
        elif self.rounds:
            meant = (each for each in self.rounds if each.word == line.about)
            next(meant, self.rounds[-1]).moves.append(line)

    def _silence(self, who: str, cap: Spell) -> Spell:
        """From the last round that a phone saw end before a cap, to the first one after it."""
        began = {each.word: each.began for each in self.rounds}
        heard = [
            (line.at, began[reveal.word])
            for line in self.received[who]
            for reveal in _reveals([line])
            if reveal.word in began
        ]
        return Spell(
            max((start for at, start in heard if at < cap.began), default=0.0),
            min((start for _, start in heard if start > cap.ended), default=math.inf),
        )

    def _was_cut_off(self, who: str, at: float) -> bool:
        return any(began < at <= ended for began, ended in self.cut_off.get(who, ()))

    def _was_said_to_be_capped(self, who: str, during: Round) -> bool:
        """A phone that a cap sends away in mid-round cannot be told, so its table must be."""
        ended = next((each.began for each in self.rounds if each.began > during.began), math.inf)
        told = [line.at for line in self.lines if who in _CAPPED.findall(line.text)]
        return any(
            during.began < cap.ended and cap.began < ended and any(at >= cap.began for at in told)
            for cap in self.capped
        )

    def _has_heard(self, who: str, text: str, sign: re.Pattern[str]) -> bool:
        return any(sign.search(ln.text) and _holds(ln, text) for ln in self.received[who])

    def gaps(self) -> Iterator[Fault]:
        for who in self.witnesses:
            heard = list(dict.fromkeys(reveal.word for reveal in self.reveals[who]))
            owed = [
                each.word
                for each in self.played
                if each.word in heard or not self._was_cut_off(who, each.began)
            ]
            has_ended = any(_FINAL_SCORE.search(line.text) for line in self.received[who])
            if not (has_ended or self._was_cut_off(who, math.inf)):
                yield Fault("unfinished game", f"{who} never heard the end")
            elif heard != owed:
                yield Fault("lost message", f"{who} heard the reveals of {heard}")
        # A page shows how things stand, so it may skip a round, but never the end.
        for who in (who for who, channel in self.seats.items() if channel == "browser"):
            if not any(_FINAL_SCORE.search(line.text) for line in self.received[who]):
                yield Fault("unfinished game", f"{who} never saw the end")

    def lost_clues(self) -> Iterator[Fault]:
        """A clue is acknowledged by its receipt. Where a text has none, by not being refused."""
        refusals = Counter(line.who for line in self.lines if _TOO_LATE.search(line.text))
        for each in self.rounds:
            if not (reveal := self.shown.get(each.word)):
                continue
            for author, clue in sorted(each.clues - reveal.clues):
                refusals[author] -= 1
                is_excused = self.seats[author] == "call" or refusals[author] >= 0
                is_excused = is_excused or self._was_said_to_be_capped(author, each)
                if self._has_heard(author, clue, _RECEIPT) or not is_excused:
                    yield Fault("lost clue", f"{author}'s {clue} is not in the reveal")
            for author, clue in reveal.clues - each.clues:
                if not self._answered_twice(author, clue):
                    yield Fault("lost clue", f"{author} never gave {clue} for {each.word}")
            until = each.guess.at if each.guess else math.inf
            seen = [line for line in self.received[each.guesser] if line.at <= until]
            for clue, count in Counter(clue for _, clue in reveal.clues).items():
                if count == 1 and each.guess and not any(_holds(line, clue) for line in seen):
                    yield Fault("lost clue", f"{each.guesser} was not shown {clue}")

    def _answered_twice(self, who: str, text: str) -> bool:
        """A question is put again after a pause, and its second answer may land a round later."""
        return sum((ln.who, ln.text) == (who, text) and not ln.is_received for ln in self.lines) > 1

    def wrong_scores(self) -> Iterator[Fault]:
        won, left, scores = 0, CARDS, {}
        for each in self.played:
            left -= 1
            if each.guess and each.guess.kind == "guess" and each.word not in self.timed_out:
                if each.guess.text == each.word:
                    won += 1
                elif left:
                    left -= 1
                else:
                    won = max(0, won - 1)
            scores[each.word] = (won, left)
        for who, lines in self.received.items():
            for word, _, score in self.reveals[who]:
                if score != scores.get(word):
                    yield Fault("wrong score", f"{who} heard {score}, not {scores.get(word)}")
            for final in _FINAL_SCORE.findall("\n".join(line.text for line in lines)):
                if (int(final), 0) != (won, left):
                    yield Fault("wrong score", f"{who} heard it end on {final}, not {won, left}")

    def leaks(self) -> Iterator[Fault]:
        """Until the guess, the word and the cancelled clues are kept from all but the givers."""
        outcomes = [
            (found["word"].lower(), line.at)
            for line in self.lines
            for found in re.finditer(_OUTCOME, line.text)
        ]
        outcomes += self.on_screen.items()
        for each in self.rounds:
            ends = (at for word, at in outcomes if word == each.word)
            opened = each.guess.at if each.guess else math.inf
            if not each.guess or each.word in self.timed_out | self.dropped:
                opened = min(ends, default=math.inf)
            given = self.shown[each.word].clues if each.word in self.shown else each.clues
            counts = Counter(clue for _, clue in given)
            secrets = [each.word, *(clue for clue, count in counts.items() if count > 1)]
            for line in chain(*(self.received[who] for who in (each.guesser, GROUP, STRANGERS))):
                if line.at < opened and any(_holds(line, secret) for secret in secrets):
                    yield Fault("leak", f"{line.who} was sent {line.text!r}")
            whole = re.compile(rf"(?<![\w.])(?:{'|'.join(secrets)})\b", re.I)  # not a time's digits
            for line in self.traffic:
                is_early = line.who in (each.guesser, STRANGERS) and line.at < opened
                if is_early and whole.search(line.text):
                    yield Fault("leak", f"{line.who}'s page was sent {line.text!r}")

    def chats(self) -> list[list[Line]]:
        """A call is left out: it says things again on purpose. A page has no messages."""
        return [
            [line for line in lines if line.kind == "message"]
            for who, lines in self.received.items()
            if self.seats.get(who) != "call" and who != STRANGERS
        ]

    def repeats(self) -> int:
        """By first line and length, since a board may have been brought up to date meanwhile."""
        return sum(
            _outline(one) == _outline(other)
            for chat in self.chats()
            for one, other in pairwise(chat)
        )

    def missed_turns(self) -> int:
        """These players answer every prompt, so any pick, clue or guess that lapsed is ours."""
        missed, picks = 0, [line for line in self.lines if line.kind == "pick"]
        starts = [0.0, *(each.began for each in self.rounds)]
        for each, (after, before) in zip(self.rounds, pairwise(starts), strict=True):
            present = {who for who in self.seats if not self._was_cut_off(who, each.began)}
            if each.guesser in present:
                missed += each.word in self.timed_out
                missed += not any(after <= pick.at <= before for pick in picks)
            if len(present) == len(self.seats):
                missed += each.word in self.dropped
            if reveal := self.shown.get(each.word):
                missed += len(present - {each.guesser} - dict(reveal.clues).keys())
        return missed + sum("Time was up" in line.text for line in self.lines)


def _reveals(lines: list[Line]) -> list[Reveal]:
    return [
        Reveal(
            found["word"].lower(),
            set(re.findall(r"(\w+): (\w+)", found["clues"])),
            (int(found["score"]), int(found["left"].replace("no", "0"))),
        )
        for line in lines
        for found in _REVEAL.finditer(_DROPPED.sub("", line.text))
    ]


def _outline(line: Line) -> tuple[str, int]:
    return line.text.partition("\n")[0], line.text.count("\n")


def _holds(line: Line, word: str) -> bool:
    return word in line.text.lower()
