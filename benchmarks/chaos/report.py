"""A run's figures, and how they stand against the targets."""

import re
import statistics
from collections import Counter
from collections.abc import Iterable, Iterator

from benchmarks.chaos.checker import Verdict, check
from benchmarks.chaos.incidents import BLOWS, TERM, Incident
from benchmarks.chaos.run import Run
from benchmarks.chaos.transcript import Transcript

RESUME_SECONDS, STOP_SECONDS = 10, 25

_STEP = re.compile(
    r"the word is (\w+)|(?:check the |^)clues for (\w+)|your clues:\W+(\w+)(?s:.*)your? .*guess"
    r"|(?:(?<=\w) got (?:it: )?|(?:word|it) was )(\w+)"
)


def steps(transcript: Transcript) -> list[float]:
    """When each word was first given, reviewed, put to the guesser and revealed."""
    firsts: dict[tuple[str, ...], float] = {}
    for line in transcript.lines:
        for step in _STEP.findall(line.text.lower()):
            firsts.setdefault(step, line.at)
    return sorted(firsts.values())


def waits(incident: Incident, tables: Iterable[list[float]]) -> list[float]:
    """For each table in play, the time from the process being back until its next step."""
    return [
        next(at for at in times if at > incident.back) - incident.back
        for times in tables
        if times and times[0] < incident.struck and incident.back < times[-1]
    ]


class Report:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.verdicts: list[Verdict] = [check(each) for each in run.transcripts]
        tables = [steps(each) for each in run.transcripts]
        self.waits = [waits(incident, tables) for incident in run.incidents]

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
        for incident, seconds in zip(self.run.incidents, self.waits, strict=True):
            if late := [round(each, 1) for each in seconds if each > RESUME_SECONDS]:
                yield f"{incident.blow}: {len(late)} of {len(seconds)} tables waited {late} s"
            if (took := incident.stopped - incident.struck) > STOP_SECONDS:
                yield f"{incident.blow}: stopping took {took:.1f} s"

    def lines(self) -> Iterator[str]:
        run, total = self.run, self.total
        seats = Counter[str](by for each in run.transcripts for by in each.seats.values())
        faults = Counter[str](kind for verdict in self.verdicts for kind, _ in verdict.faults)
        yield f"Games: {len(run.transcripts)}; rounds: {total('rounds')}; clues: {total('clues')}"
        yield f"Seats: {_listed(seats)}"
        yield f"Webhooks: {_listed(run.webhooks)}"
        yield f"Answers from the stand-ins: {_listed(run.answers)}"
        yield f"Faults found: {_listed(faults) or 'none'}"
        yield f"Missed turns charged: {total('missed_turns')}"
        yield f"Repeated messages: {total('repeats')} of {total('messages')}"
        yield ""
        yield "| Blow | Times | Longest stop | Longest start | Next step: median | longest |"
        yield "|---|---|---|---|---|---|"
        for blow in BLOWS:
            chosen = [index for index, each in enumerate(run.incidents) if each.blow == blow]
            if seconds := [wait for index in chosen for wait in self.waits[index]]:
                incidents = [run.incidents[index] for index in chosen]
                figures = (
                    max(each.stopped - each.struck for each in incidents),
                    max(each.back - each.launched for each in incidents),
                    statistics.median(seconds),
                    max(seconds),
                )
                cells = " | ".join(f"{figure:.1f} s" for figure in figures)
                yield f"| {blow} | {len(chosen)} | {cells} |"
        every = [wait for seconds in self.waits for wait in seconds]
        in_time = sum(wait <= RESUME_SECONDS for wait in every)
        yield f"\nNext step within {RESUME_SECONDS} s of being back: {in_time} of {len(every)}"


def _listed(counts: Counter[str]) -> str:
    return "; ".join(f"{name}: {count}" for name, count in counts.most_common())
