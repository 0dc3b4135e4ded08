"""The group's messages in a round. Nothing here is made from a view that holds a secret."""

from collections.abc import Callable

from config.settings import Settings
from service.game.state import Phase
from service.play.messages import GAP, Button, Message, Stamp, Text
from service.play.output import screens
from service.play.view import SeatView

BOARD, CLUES = "board", "clues"
"""Their slots."""

Caller = Callable[[str], str]
"""Makes a mention of a name, for someone who has no other prompt."""


def tag_of(seat: SeatView) -> str:
    return f"{seat.code} {seat.public.round_step}"


def buttons(seat: SeatView) -> list[list[Button]]:
    private = Button(Text("button-open-chat"), invite=screens.invitation(seat.code))
    match seat.public.phase:
        case Phase.PICKING:
            return [screens.numbers(seat.public)]
        case Phase.CLUING:
            return [[Button(Text("button-see-word"), "peek")], [screens.JOIN, private]]
        case Phase.REVIEW:
            return [[Button(Text("button-see-clues"), "peek")], [private]]
        case Phase.GUESSING:
            return [[Button(Text("button-pass"), "pass")]]
    return []


def board(seat: SeatView, call: Caller = str) -> Message:
    view = seat.public
    lines = [Text("board", round=view.round, name=view.guesser)]
    if view.phase is Phase.PICKING:
        lines.append(Text("board-picking", name=call(view.guesser)))
    elif view.phase is Phase.CLUING and view.awaited:
        lines.append(Text("board-cluing", names=[call(name) for name in view.awaited]))
        lines.append(Text("board-how", time=screens.duration(view.seconds)))
    elif view.phase is Phase.REVIEW:
        lines.append(Text("board-review"))
    else:
        return closed(seat.code, view.round, view.round_step, view.guesser)
    return Message(lines, buttons(seat), Stamp(seat.code, view.step), slot=(BOARD, tag_of(seat)))


def status(seat: SeatView, settings: Settings) -> Message:
    """Where we are, with the buttons that are wanted now."""
    message, view = screens.status(seat, settings), seat.public
    if view.paused:
        message.buttons, message.stamp = [[screens.RESUME]], Stamp(seat.code)
    elif phase_buttons := buttons(seat):
        message.buttons, message.stamp = phase_buttons, Stamp(seat.code, view.step)
    return message


def closed(code: str, number: int, first_step: int, guesser: str) -> Message:
    """The board, once it waits for nobody."""
    lines = [Text("board", round=number, name=guesser), Text("board-closed")]
    return Message(lines, stamp=Stamp(code), slot=(BOARD, f"{code} {first_step}"))


def clues(seat: SeatView, call: Caller, *, guesser_is_here: bool) -> Message:
    view = seat.public
    if guesser_is_here:
        lines = [
            Text("board-your-clues", name=call(view.guesser)),
            *screens.surviving(view),
            GAP,
            Text("board-ask-guess", time=screens.duration(view.seconds)),
        ]
    else:
        lines = [Text("board-guessing", name=view.guesser), *screens.surviving(view)]
    stamp, keys = Stamp(seat.code, view.step), buttons(seat) if guesser_is_here else []
    return Message(lines, keys, stamp, slot=(CLUES, tag_of(seat)), aloud=True)


def reminder(seat: SeatView, names: list[str], seconds_left: float) -> Message:
    text = Text("board-reminder", names=names, time=screens.duration(seconds_left))
    stamp = Stamp(seat.code, seat.public.step)
    lines = [text]
    if seat.public.phase is Phase.GUESSING:
        lines += screens.surviving(seat.public)
    elif seat.public.phase is Phase.REVIEW:
        lines.insert(0, Text("board-review"))
    return Message(lines, buttons(seat), stamp, perishable=True)
