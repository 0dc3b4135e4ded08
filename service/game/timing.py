"""Deadlines, reminders and idle tables."""

from service.game import commands as cmd
from service.game import events as ev
from service.game.flow import Flow
from service.game.seating import send_away
from service.game.state import MISSES_TO_BE_AWAY, Game, Outcome, Phase
from service.game.views import seconds_allowed

REMIND_AFTER = 2 / 3
_LONG_WAIT_SECONDS = 3600
_DAY = 24 * 3600
_ROUNDING = 0.001  # stored times lose digits, and an alarm must not find itself early


def deadline(game: Game) -> float | None:
    allowed = seconds_allowed(game)
    return game.clock_started + allowed if allowed and not game.paused else None


def next_alarm(game: Game) -> float | None:
    """When a Tick next has something to do."""
    if game.phase is Phase.CLOSED:
        return None
    alarms = [_closing_time(game), _reminder_time(game)]
    if game.round and game.round.holds:
        alarms.append(min(game.round.holds.values()))
    else:
        alarms.append(deadline(game))
    return min(alarm for alarm in alarms if alarm is not None)


def tick(flow: Flow, command: cmd.Tick) -> None:
    game = flow.game

    def has_come(time: float | None) -> bool:
        return time is not None and time <= flow.now + _ROUNDING

    if has_come(_closing_time(game)):
        flow.close("idle")
    if game.paused or not (game.round or game.phase is Phase.LAST_CALL):
        return

    game.clock_started = max(game.clock_started, command.prompted_at)
    if game.round is None:
        if has_come(deadline(game)):
            flow.finish()
        return
    holds = flow.round.holds
    flow.round.holds = {player: until for player, until in holds.items() if not has_come(until)}
    if has_come(deadline(game)) and not flow.round.holds:
        _time_out(flow)
    elif has_come(_reminder_time(game)):
        game.reminded = True
        flow.events.extend(ev.Reminded(player) for player in game.awaited)


def _time_out(flow: Flow) -> None:
    game, current = flow.game, flow.round
    if game.phase is Phase.REVIEW:
        flow.hand_over_clues()
        return
    for player in game.awaited:
        seat = flow.seat(player)
        if not seat.computer and not current.clues_by(player):
            seat.misses += 1
            if seat.misses >= MISSES_TO_BE_AWAY:
                send_away(flow, seat, "missed")
    if game.phase is Phase.CLUING:
        flow.close_clues()
    elif game.phase is Phase.GUESSING:
        flow.reveal(Outcome.PASSED, timed_out=True)
    elif not flow.seat(current.guesser).away:
        flow.open_word(flow.dice.choice(flow.free_numbers), timed_out=True)


def _closing_time(game: Game) -> float:
    until_the_limit_lifts = _DAY if game.paused == "sms-limit" else 0
    return game.last_action + until_the_limit_lifts + game.rules.idle_seconds


def _reminder_time(game: Game) -> float | None:
    allowed = seconds_allowed(game)
    is_easily_forgotten = (
        game.phase in (Phase.PICKING, Phase.GUESSING) and allowed > _LONG_WAIT_SECONDS
    )
    if game.paused or game.reminded or not (game.phase is Phase.CLUING or is_easily_forgotten):
        return None
    return game.clock_started + allowed * REMIND_AFTER
