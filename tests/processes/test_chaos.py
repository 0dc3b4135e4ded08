from benchmarks.chaos.incidents import KILL, TERM, Blow
from benchmarks.chaos.report import Report
from benchmarks.chaos.run import Plan, run_chaos

BLOWS = (Blow(KILL, "a web"), Blow(KILL, "a worker"), Blow(KILL, "Redis"), Blow(TERM, "a worker"))
SHORT = Plan(
    games=4,
    at_once=4,
    blows=BLOWS,
    fault_rate=0.005,
    pause=0.1,
    calm_seconds=1,
    longest_downtime=0.5,
    deadline_seconds=3000,
    give_up_seconds=400,
)


async def test_nothing_is_lost_in_a_short_chaos_run(tmp_path):
    run = await run_chaos(SHORT, tmp_path)
    report = Report(run)

    assert report.failures() == []
    assert {incident.blow for incident in run.incidents} == set(BLOWS)
    assert any(report.waits), "no blow fell on a game in play"
    assert run.webhooks["replayed later"] > 0
    assert run.answers.total() > run.answers["in all"]
