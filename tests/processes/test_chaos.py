from benchmarks.chaos.incidents import CAP, FAILOVER, KILL, OUTAGE, TERM, Blow
from benchmarks.chaos.report import Report
from benchmarks.chaos.run import Plan, run_chaos

BLOWS = (
    *(Blow(KILL, target) for target in ("a web", "a worker", "Redis")),
    *(Blow(TERM, "a worker"), FAILOVER, OUTAGE, CAP),
)
SHORT = Plan(
    games=6,
    at_once=6,
    texters=3,
    limits_times=30,
    round_trip=0.002,
    blows=BLOWS,
    trolled=1,
    fault_rate=0.003,
    pause=0.2,
    patience=1,
    calm_seconds=1,
    longest_downtime=0.5,
    deadline_seconds=3000,
    blackout_seconds=2,
    outage_seconds=2,
    give_up_seconds=400,
)


async def test_nothing_is_lost_in_a_short_chaos_run(tmp_path):
    run = await run_chaos(SHORT, tmp_path)
    report = Report(run)

    assert report.failures() == []
    assert {incident.blow for incident in run.incidents} == set(BLOWS)
    assert any(report.waits), "no blow fell on a game in play"
    assert any(each.traffic for each in run.transcripts), "nobody played in a browser"
    assert len(run.mischief) == 6
    assert run.webhooks["replayed later"] > 0
    assert run.answers.total() > run.answers["in all"]
