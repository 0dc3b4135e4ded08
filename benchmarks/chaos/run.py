"""One chaos run: tables play while blows fall."""

import asyncio
import contextlib
import itertools
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from benchmarks.chaos.incidents import BLACKOUT, BLOWS, CAP, OUTAGE, Blow, Incident, strike
from benchmarks.chaos.transcript import Channel, Spell, Transcript
from benchmarks.chaos.trolls import Trolls
from benchmarks.chaos.webhooks import UnreliablePost
from benchmarks.cluster import UNLIMITED, Cluster, open_cluster, until
from benchmarks.players import Crowd, Table, deck_settings
from benchmarks.seats import BySms, OnTelegram
from config.settings import Settings
from service.sandbox import NEVER, ApiRequest, Fault, Limits, random_faults

_SENDS = ("sendMessage", "editMessageText", "sendPhoto", "CreateMessage")
_PHASES = ("PICK", "CLUE", "REVIEW", "GUESS")


@dataclass(frozen=True)
class Plan:
    """The seed fixes the tables, the players' choices and the blows; timing does the rest."""

    seed: int = 1
    games: int = 16
    """At least: games are begun until every blow has fallen once."""
    at_once: int = 8
    texters: int = 2
    """Seats by SMS, over all the tables in play. They share one segment a second."""
    limits_times: int = 1
    """Every limit, the product's and the platforms', is multiplied by this."""
    round_trip: float = 0.02
    blows: Sequence[Blow] = BLOWS
    trolled: float = 0.5
    """The share of tables."""
    fault_rate: float = 0.02
    appendfsync: str = "always"
    pause: float = 1
    patience: float = 5
    calm_seconds: float = 12
    longest_downtime: float = 3
    deadline_seconds: float = 30
    """Twice this at a table with a phone."""
    blackout_seconds: float = 70
    """How long everything is down, and Twilio capped, the first time: longer than any deadline."""
    outage_seconds: float = 40
    give_up_seconds: float = 400


@dataclass
class Run:
    transcripts: list[Transcript] = field(default_factory=list)
    incidents: list[Incident] = field(default_factory=list)
    webhooks: Counter[str] = field(default_factory=Counter)
    answers: Counter[str] = field(default_factory=Counter)
    mischief: Counter[str] = field(default_factory=Counter)
    breaches: int = 0
    segments: int = 0
    deaths: list[str] = field(default_factory=list)
    """Processes that ended unasked."""
    errors: list[str] = field(default_factory=list)
    """Log lines that are errors, or not ours at all."""


async def run_chaos(plan: Plan, folder: Path) -> Run:
    settings = deck_settings(folder) | {
        f"JUSTONE_{phase}_SECONDS": plan.deadline_seconds for phase in _PHASES
    }
    for name in UNLIMITED:
        usual = Settings.model_fields[name.removeprefix("JUSTONE_").lower()].default
        settings[name] = usual * plan.limits_times
    async with open_cluster(
        folder,
        webs=2,
        workers=2,
        settings=settings,
        redis_options=("--appendfsync", plan.appendfsync),
        round_trip=plan.round_trip,
        keep_log=False,
    ) as cluster:
        times = plan.limits_times
        cluster.telegram.limits = Limits(30 * times, times, group_per_minute=20 * times)
        cluster.twilio.segments_per_second, cluster.twilio.auto_status = times, True
        return await _Chaos(plan, cluster).run()


class _Chaos:
    def __init__(self, plan: Plan, cluster: Cluster) -> None:
        self.plan, self.cluster = plan, cluster
        post = UnreliablePost(cluster, plan.seed, longest_hold=plan.pause)
        self.result = Run(webhooks=post.counts)
        self.crowd = Crowd(
            cluster.telegram,
            cluster.twilio,
            plan.seed,
            pause=plan.pause,
            patience=plan.patience,
            carry=post.carry,
            url=cluster.url,
            stay_in_group=(1, 3, 4),
        )
        self._trolls = Trolls(self.crowd, self.result.mischief)
        self._recipients: dict[str, Transcript] = {}
        self._faults = random_faults(plan.seed, plan.fault_rate, methods=_SENDS)
        self._is_over = asyncio.Event()
        cluster.telegram.traffic.faults = cluster.twilio.traffic.faults = self._spoil

    async def run(self) -> Run:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._rain_blows())
            await asyncio.wait([tasks.create_task(self._play(n)) for n in range(self.plan.at_once)])
            self._is_over.set()
        self.result.breaches = self.cluster.telegram.floods.breaches
        self.result.segments = self.cluster.twilio.segments
        spells = [(each.blow, Spell(each.struck, each.back)) for each in self.result.incidents]
        for transcript in self.result.transcripts:
            transcript.downtime = [spell for blow, spell in spells if blow != CAP]
            transcript.capped = [spell for blow, spell in spells if blow == CAP]
        self.result.errors = [
            line
            for process in (*self.cluster.webs, *self.cluster.workers)
            for line in process.log.splitlines()
            if not ('"level": "info"' in line or '"level": "warning"' in line)
        ]
        return self.result

    async def _play(self, lane: int) -> None:
        plan, result = self.plan, self.result
        texters = len(range(lane, plan.texters, plan.at_once))
        dice = Random(f"{plan.seed} lane {lane}")
        while len(result.transcripts) < plan.games or len(result.incidents) < len(plan.blows):
            table = await self._lay_table(_seats(dice, texters))
            async with asyncio.TaskGroup() as tasks:
                is_trolled = bool(table.transcript.troll)
                troll = tasks.create_task(self._trolls.haunt(table)) if is_trolled else None
                try:
                    await asyncio.wait_for(table.play(), plan.give_up_seconds)
                except TimeoutError:
                    table.transcript.given_up = time.time()
                if troll:
                    troll.cancel()

    async def _lay_table(self, seats: list[Channel]) -> Table:
        table = self.crowd.table(*seats)
        transcript = table.transcript
        transcript.deadline = self.plan.deadline_seconds * (2 if {*seats} & {"sms", "call"} else 1)
        self.result.transcripts.append(transcript)
        number, share = transcript.table, self.plan.trolled
        if int((number + 1) * share) > int(number * share):
            await self._trolls.choose(table)
        addresses = [
            *([table.group.id] if table.group else []),
            *(each.person.id for each in table.players if isinstance(each, OnTelegram)),
            *(each.phone.number for each in table.players if isinstance(each, BySms)),
        ]
        self._recipients |= dict.fromkeys(map(str, addresses), transcript)
        return table

    async def _rain_blows(self) -> None:
        plan, dice = self.plan, Random(f"{self.plan.seed} blows")
        long_ones = dict.fromkeys((BLACKOUT, CAP), plan.blackout_seconds)
        long_ones[OUTAGE] = plan.outage_seconds
        for cycle in itertools.count():
            for blow in dice.sample(plan.blows, len(plan.blows)):
                with contextlib.suppress(TimeoutError):
                    calm = plan.calm_seconds * dice.uniform(1, 1.25)
                    await asyncio.wait_for(self._is_over.wait(), calm)
                if blow == CAP and plan.texters:
                    with contextlib.suppress(TimeoutError):
                        await until(self._someone_texts, "a game with a phone")
                await self._revive_the_dead()
                if self._is_over.is_set():
                    return
                down = dice.uniform(0, plan.longest_downtime)
                if cycle == 0:
                    down = long_ones.get(blow, down)
                self.result.incidents.append(await strike(self.cluster, blow, dice, down))

    def _someone_texts(self) -> bool:
        """Whether a cap would fall on a game in play, or there will be no more of them."""
        return self._is_over.is_set() or any(
            "sms" in table.transcript.seats.values()
            for table in self.crowd.tables
            if table.has_begun.is_set() and not table.is_over.is_set()
        )

    async def _revive_the_dead(self) -> None:
        for process in (*self.cluster.webs, *self.cluster.workers):
            if not process.is_running:
                self.result.deaths.append(process.log_file.stem)
                await process.start()

    def _spoil(self, request: ApiRequest) -> Fault | None:
        fault = self._faults(request)
        self.result.answers["in all"] += 1
        if fault:
            self.result.answers[
                str(fault.status or ("never" if fault.delay == NEVER else "late"))
            ] += 1
            if fault.delay == NEVER:
                recipient = str(request.params.get("chat_id") or request.params.get("To"))
                if transcript := self._recipients.get(recipient):
                    transcript.unanswered.append(request.at)
        return fault


def _seats(dice: Random, texters: int) -> list[Channel]:
    """Three to six seats, of which at least one is on Telegram."""
    texters = min(texters, 5)
    first: list[Channel] = ["telegram"]
    first += ["sms"] * texters
    dice.shuffle(first)
    guests: tuple[Channel, ...] = ("telegram", "browser", "call")
    return first + dice.choices(guests, (2, 2, 1), k=max(dice.randint(3, 6) - len(first), 0))
