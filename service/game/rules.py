"""The way in: `decide` applies one command to a game."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from service.game import commands as cmd
from service.game import moves, seating, timing
from service.game.events import Event
from service.game.flow import Flow
from service.game.refusal import Refusal
from service.game.state import Game, Phase

_HANDLERS: dict[type[cmd.Command], Callable[[Flow, Any], None]] = {
    cmd.Join: seating.join,
    cmd.Leave: seating.leave,
    cmd.Forget: seating.forget,
    cmd.Rename: seating.rename,
    cmd.Kick: seating.kick,
    cmd.Appear: seating.appear,
    cmd.LoseTouch: seating.lose_touch,
    cmd.Begin: seating.begin,
    cmd.Rematch: seating.rematch,
    cmd.Pause: seating.pause,
    cmd.Suspend: seating.suspend,
    cmd.Resume: seating.resume,
    cmd.Stop: seating.stop,
    cmd.Close: seating.close,
    cmd.Configure: seating.configure,
    cmd.Pick: moves.pick,
    cmd.Deal: moves.deal,
    cmd.Withdraw: moves.withdraw,
    cmd.Expose: moves.expose,
    cmd.GiveClues: moves.give_clues,
    cmd.Abstain: moves.abstain,
    cmd.DontKnow: moves.dont_know,
    cmd.Hold: moves.hold,
    cmd.CheckClues: moves.check_clues,
    cmd.RuleClues: moves.rule_clues,
    cmd.Overrule: moves.overrule,
    cmd.Approve: moves.approve,
    cmd.Guess: moves.guess,
    cmd.Pass: moves.pass_turn,
    cmd.RuleGuess: moves.rule_guess,
    cmd.Accept: moves.accept,
    cmd.Tick: timing.tick,
}

_decoder = msgspec.msgpack.Decoder(Game)


def _copy_of(game: Game) -> Game:
    """By msgpack, at a fraction of deepcopy's cost. Past rounds' rows are only ever replaced."""
    copy = _decoder.decode(msgspec.msgpack.encode(replace(game, played=[])))
    copy.played = [replace(played) for played in game.played]
    return copy


def decide(
    game: Game, command: cmd.Command, now: float, deck: Sequence[str] = ()
) -> tuple[Game, list[Event]]:
    """The game after a command, and what happened. Raises Refusal; never changes `game`.

    The deck is read only while a number is being picked.
    """
    if game.phase is Phase.CLOSED:
        raise Refusal("table-closed")
    flow = Flow(_copy_of(game), now, deck)
    _HANDLERS[type(command)](flow, command)
    if isinstance(command, cmd.PlayerCommand):
        flow.game.last_action = now
    flow.settle()
    return flow.game, flow.events
