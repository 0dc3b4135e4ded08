"""A run's figures, and how they stand against the targets."""

import statistics
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from benchmarks.chaos.checker import Verdict, check
from benchmarks.chaos.incidents import BLOWS, TERM, Incident
from benchmarks.chaos.pace import reveal_delays, steps
from benchmarks.chaos.run import Run
from benchmarks.chaos.transcript import Transcript
from benchmarks.chaos.trolls import FLOODER, SQUATTER

RESUME_SECONDS, STOP_SECONDS = 10, 25
UNANSWERED_SECONDS = 20
"""How long the product waits for the answer to a send."""


class Wait(NamedTuple):
    """One table's time from the end of a blow until its next step."""

    table: int
    seconds: float
    had_unanswered_send: bool


def waits(incident: Incident, tables: Iterable[tuple[Transcript, list[float]]]) -> Iterator[Wait]:
    for transcript, times in tables:
        if times and times[0] < incident.struck and incident.back < times[-1]:
            step = next(at for at in times if at > incident.back)
            since = incident.back - UNANSWERED_SECONDS
            was_held = any(since < at < step for at in transcript.unanswered)
            yield Wait(transcript.table, step - incident.back, was_held)


class Report:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.verdicts: list[Verdict] = [check(each) for each in run.transcripts]
        tables = [(each, steps(each)) for each in run.transcripts]
        self.waits = [list(waits(incident, tables)) for incident in run.incidents]

    def total(self, figure: str) -> int:
        return sum(getattr(verdict, figure) for verdict in self.verdicts)

    def failures(self) -> list[str]:
        """What is wrong on any machine, however slow."""
        return [
            *(
                f"table {table}: {kind}: {detail}"
                for table, verdict in enumerate(self.verdicts)
                for kind, detail in verdict.faults
            ),
            *(
                f"table {table}: {verdict.missed_turns} missed turns"
                for table, verdict in enumerate(self.verdicts)
                if verdict.missed_turns
            ),
            *(f"{name} ended unasked" for name in self.run.deaths),
            *(f"logged: {line}" for line in self.run.errors),
            *(
                f"{each.blow}: exit status {each.exit_statuses}"
                for each in self.run.incidents
                if each.blow.signal is TERM and any(each.exit_statuses)
            ),
        ]

    def slowness(self) -> Iterator[str]:
        for incident, its_waits in zip(self.run.incidents, self.waits, strict=True):
            for table, seconds, was_held in its_waits:
                if seconds > RESUME_SECONDS:
                    aside = ", with a send that was never answered" * was_held
                    yield f"{incident.blow}: table {table} waited {seconds:.1f} s{aside}"
            if (took := incident.stopped - incident.struck) > STOP_SECONDS:
                yield f"{incident.blow}: stopping took {took:.1f} s"

    def lines(self) -> Iterator[str]:
        run, total = self.run, self.total
        seats = Counter[str](by for each in run.transcripts for by in each.seats.values())
        faults = Counter[str](kind for verdict in self.verdicts for kind, _ in verdict.faults)
        yield f"Games: {len(run.transcripts)}; rounds: {total('rounds')}; clues: {total('clues')}"
        yield f"Seats: {_listed(seats)}"
        trolls = Counter(each.troll for each in run.transcripts if each.troll)
        yield f"Tables with a troll: {_listed(trolls) or 'none'}"
        yield f"What the trolls sent: {_listed(run.mischief) or 'nothing'}"
        yield f"Sends that overstepped Telegram's limits: {run.breaches}"
        yield f"Segments sent: {run.segments}"
        yield f"Webhooks: {_listed(run.webhooks)}"
        yield f"Answers from the stand-ins: {_listed(run.answers)}"
        yield f"Faults found: {_listed(faults) or 'none'}"
        yield f"Missed turns charged: {total('missed_turns')}"
        # A troll asks for the same answer over and over.
        calm = [self.verdicts[each.table] for each in run.transcripts if not each.troll]
        repeats, messages = sum(v.repeats for v in calm), sum(v.messages for v in calm)
        yield f"Repeated messages at tables without a troll: {repeats} of {messages}"
        crowded = {FLOODER: "a flooded group", SQUATTER: "a forum with a squatter"}
        for name in (*crowded.values(), other := "any other group"):
            tables = [each for each in run.transcripts if crowded.get(each.troll, other) == name]
            if delays := [delay for each in tables for delay in reveal_delays(each)]:
                median, longest = statistics.median(delays), max(delays)
                yield f"A reveal's delay in {name}: median {median:.1f} s, longest {longest:.1f} s"
        yield ""
        yield "| Blow | Times | Longest stop | Longest start | Next step: median | longest |"
        yield "|---|---|---|---|---|---|"
        for blow in BLOWS:
            chosen = [index for index, each in enumerate(run.incidents) if each.blow == blow]
            if seconds := [wait.seconds for index in chosen for wait in self.waits[index]]:
                incidents = [run.incidents[index] for index in chosen]
                figures = (
                    max(each.stopped - each.struck for each in incidents),
                    max(each.back - each.launched for each in incidents),
                    statistics.median(seconds),
                    max(seconds),
                )
                cells = " | ".join(f"{figure:.1f} s" for figure in figures)
                yield f"| {blow} | {len(chosen)} | {cells} |"
        every = [wait for its_waits in self.waits for wait in its_waits]
        late = [wait for wait in every if wait.seconds > RESUME_SECONDS]
        in_time, held = len(every) - len(late), sum(wait.had_unanswered_send for wait in late)
        yield f"\nNext step within {RESUME_SECONDS} s of being back: {in_time} of {len(every)}"
        yield f"Late waits that had a send which was never answered: {held} of {len(late)}"


def _listed(counts: Counter[str]) -> str:
    return "; ".join(f"{name}: {count}" for name, count in counts.most_common())
