"""The work that a table is waiting for. It follows from the state, so none can be forgotten."""

from service.game.state import Game, Phase
from service.game.timing import next_alarm
from service.store.agenda import Entry
from service.store.records import Table

AT_ONCE = 0.0
CHECK_AFTER_SECONDS = 0.5
"""Clues that come close together share one check. A warning could not leave sooner anyway,
behind the acknowledgement in a chat that takes one message a second."""
COMPUTER_PICKS_AFTER_SECONDS = 5  # time to read the reveal
COMPUTER_GUESSES_AFTER_SECONDS = 2  # time to read the clues


def agenda_of(table: Table) -> dict[Entry, float]:
    game = table.game
    due = {
        "timer": next_alarm(game),
        "referee": _referee_time(game),
        "check": _check_time(game),
        "computer": _computer_time(game),
    }
    return {Entry(kind, table.id, game.step): at for kind, at in due.items() if at is not None}


def _referee_time(game: Game) -> float | None:
    if game.phase is Phase.RULING_GUESS or (game.phase is Phase.RULING_CLUES and not game.paused):
        return AT_ONCE
    return None


def _check_time(game: Game) -> float | None:
    if game.round is None or game.phase is not Phase.CLUING or game.paused:
        return None
    if all(clue.checked for clue in game.round.clues):
        return None
    return game.last_action + CHECK_AFTER_SECONDS


def _computer_time(game: Game) -> float | None:
    computers = [seat.player for seat in game.seats if seat.computer]
    if not computers or not any(player in computers for player in game.awaited):
        return None
    if game.phase is Phase.PICKING and game.played:
        return game.clock_started + COMPUTER_PICKS_AFTER_SECONDS
    if game.phase is Phase.GUESSING:
        return game.clock_started + COMPUTER_GUESSES_AFTER_SECONDS
    return AT_ONCE
