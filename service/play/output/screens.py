"""The messages that show a table's state. They are made from views, never from the table."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from msgspec.structs import replace

from config.settings import Settings
from service.game.state import MIN_PLAYERS, Outcome, Phase
from service.game.views import GiverView, PublicView, Reveal, ShownClue
from service.play.core.codes import in_digits
from service.play.messages import GAP, Button, Exact, Message, Stamp, Text
from service.play.view import SeatView
from service.store.keys import HOUR, MINUTE

P = ParamSpec("P")
Screen = Callable[Concatenate[SeatView, P], Message | None]

FROM_GROUP = "g-"
"""Marks a deep link that was followed from the group, by someone who sees the board there."""

JOIN = Button(Text("button-join"), "join")
RESUME = Button(Text("button-resume"), "resume")


def _for_its_viewer(screen: Screen[P]) -> Screen[P]:
    """What is made from a view that holds a secret can be sent to that view's seat alone."""

    @wraps(screen)
    def marked(seat: SeatView, /, *args: P.args, **kwargs: P.kwargs) -> Message | None:
        message = screen(seat, *args, **kwargs)
        if message and seat.secret:
            message.viewer = seat.viewer
        return message

    return marked


def invitation(code: str) -> str:
    return FROM_GROUP + code


def greeting() -> Message:
    return Message([Text("greeting")], [[Button(Text("button-new-game"), "newgame")]])


def duration(seconds: float) -> Text:
    if seconds >= 2 * HOUR:
        return Text("hours", count=round(seconds / HOUR))
    if seconds >= 2 * MINUTE:
        return Text("minutes", count=int(seconds / MINUTE))
    return Text("seconds", count=max(1, round(seconds)))


def seated(seat: SeatView) -> Message:
    if seat.public.phase is Phase.LOBBY and seat.is_host and not seat.in_group:
        text = Text("table-opened", **_ways_in(seat.code))
    else:
        text = Text("seated", name=seat.name, when=seat.plays_from)
    return Message([text])


def lobby(seat: SeatView, settings: Settings) -> Message:
    view = seat.public
    unopened = [] if settings.telegram_ephemeral else seat.unopened
    missing = MIN_PLAYERS - (len(view.players) - len(view.away))
    lines = [
        Text("lobby", cards=view.cards),
        GAP,
        Text("lobby-players", names=view.players, count=len(view.players), most=view.seats),
        *([Text("lobby-line", names=seat.line)] if seat.line else []),
        *([Text("away-players", names=view.away)] if view.away else []),
        Text("lobby-next", missing=max(0, missing), where="group" if seat.in_group else "private"),
        *([Text("lobby-unopened", names=unopened)] if unopened else []),
        GAP,
        *by_link(seat, settings),
        *_how_to_join(seat, settings),
    ]
    invite = Button(Text("button-open-chat"), invite=invitation(seat.code))
    begin = Button(Text("button-begin"), "begin")
    computer = Button(Text("button-add-computer"), "addbot")
    options = Button(Text("button-settings"), "settings")
    rows = [[JOIN, begin], [computer, options], [invite]]
    return Message(
        lines,
        rows if seat.in_group else [[begin], [computer, options]],
        Stamp(seat.code),
        slot=("lobby", seat.game_id),
    )


def by_link(seat: SeatView, settings: Settings) -> list[Text]:
    address = settings.pages_url
    return [Text("join-by-link", url=f"{address}/t/{seat.code}")] if address else []


def lobby_closed(seat: SeatView, settings: Settings) -> Message:
    """What takes the lobby's place, and its buttons away, once it is one no longer."""
    lines = [Text("lobby", cards=seat.public.cards)]
    if seat.public.phase is not Phase.CLOSED:
        lines += [Text("lobby-begun", names=seat.public.players), *by_link(seat, settings)]
        lines += _how_to_join(seat, settings)
    return Message(lines, stamp=Stamp(seat.code), slot=("lobby", seat.game_id))


def _how_to_join(seat: SeatView, settings: Settings) -> list[Text]:
    by_code = Text("join-by-code", code=seat.code)
    if not (number := settings.twilio_phone_number):
        return [by_code]
    by_phone = Text("join-by-phone", number=number, **_ways_in(seat.code))
    return [by_phone] if seat.in_group else [by_code, by_phone]


def _ways_in(code: str) -> dict[str, str]:
    """A voice would read a group of digits as one number."""
    digits = in_digits(code)
    return {"code": code, "digits": f"{digits[:3]} {digits[3:]}", "spelled": ", ".join(digits)}


def doings(view: PublicView) -> list[Text]:
    if view.paused:
        return [Text("refused-paused", why=view.paused)]
    if view.phase is Phase.PICKING:
        return [Text("board-picking", name=view.guesser)]
    if view.phase is Phase.CLUING and view.awaited:
        return [Text("board-cluing", names=view.awaited)]
    if view.surviving_clues:
        return [Text("board-guessing", name=view.guesser), *surviving(view)]
    return [Text("board-comparing")]


def status(seat: SeatView, settings: Settings) -> Message:
    view = seat.public
    if view.phase is Phase.LOBBY:
        shown = lobby(seat, settings)
        return Message(shown.lines, shown.buttons, shown.stamp)
    score = Text("score", score=view.score, left=view.cards_left)
    if view.phase is Phase.LAST_CALL:
        return Message([Text("refused-last-call"), score])
    if view.phase is Phase.FINISHED:
        return Message([Text("refused-game-over"), score])
    away = [Text("away-players", names=view.away)] if view.away else []
    return Message(
        [Text("board", round=view.round, name=view.guesser), *doings(view), *away, score]
    )


@_for_its_viewer
def prompt(seat: SeatView) -> Message | None:
    """What a player is being asked to do, if anything."""
    view, secret = seat.public, seat.secret
    time = duration(view.seconds)
    lesson = "first" if seat.is_new_to_it else "later"
    if view.paused:
        return None
    if secret and view.phase is Phase.CLUING:
        message = _ask_for_clues(view, secret, time, lesson)
    elif secret and view.phase is Phase.REVIEW:
        message = _ask_for_review(view, secret, time)
        message.slot = ("review", f"{seat.code} {view.step}")
    elif not seat.is_awaited:
        return None
    elif view.phase is Phase.LAST_CALL:
        guess = seat.revealed[-1].guess
        buttons = [
            Button(Text("button-accept", guess=guess), "accept"),
            Button(Text("button-let-stand"), "ok"),
        ]
        message = Message([Text("ask-accept", guess=guess, time=time)], [buttons])
    elif view.phase is Phase.PICKING:
        free = ", ".join(map(str, view.numbers))
        fresh = "all" if len(view.numbers) == 5 else "some"
        message = Message([Text("ask-pick", numbers=free, free=fresh)], [numbers(view)])
    else:
        lines = [
            Text("ask-guess-lead"),
            *surviving(view),
            GAP,
            Text("ask-guess", time=time, lesson=lesson),
        ]
        message = Message(lines, [[Button(Text("button-pass"), "pass")]])
    message.stamp, message.seconds = Stamp(seat.code, view.step), view.seconds
    message.asks = message.perishable = message.aloud = True
    return message


def prompt_again(seat: SeatView, now: float) -> Message | None:
    """With the time that is left, where that is known."""
    left = (seat.deadline or 0) - now
    return prompt(_with_time(seat, left) if 0 < left < seat.public.seconds * 0.9 else seat)


def _with_time(seat: SeatView, seconds: float) -> SeatView:
    return replace(seat, public=replace(seat.public, seconds=seconds))


@_for_its_viewer
def reminder(seat: SeatView, seconds_left: float) -> Message | None:
    time, stamp = duration(seconds_left), Stamp(seat.code, seat.public.step)
    if (secret := seat.secret) is None:
        if again := prompt(_with_time(seat, seconds_left)):
            again.lines, again.asks = [Text("still-waiting"), *again.lines], False
        return again
    owed = secret.clues_each - len(secret.own_clues)
    text = Text("reminder", word=Exact(secret.word.upper()), time=time, owed=owed)
    return Message([text], stamp=stamp, perishable=True, seconds=seconds_left)


def numbers(view: PublicView) -> list[Button]:
    return [Button(Text("button-number", number=n), "pick", str(n)) for n in view.numbers]


def surviving(view: PublicView) -> list[Text]:
    lines = [Text("surviving-clue", clue=Exact(clue)) for clue in view.surviving_clues]
    return [*lines, Text("fallen-count", count=view.fallen_count)] if view.fallen_count else lines


def _ask_for_clues(view: PublicView, secret: GiverView, time: Text, lesson: str) -> Message:
    lines = [
        Text("the-word", word=Exact(secret.word.upper())),
        Text("ask-clue", name=view.guesser, count=secret.clues_each, time=time, lesson=lesson),
    ]
    if secret.own_clues:
        lines.append(Text("own-clues", clues=secret.own_clues))
    return Message(lines, [[Button(Text("button-unknown"), "unknown")]], wants_reply=True)


def _ask_for_review(view: PublicView, secret: GiverView, time: Text) -> Message:
    lines = [Text("review-lead", word=Exact(secret.word.upper()), name=view.guesser)]
    buttons = []
    for number, clue in enumerate(secret.review, 1):
        state = "doubt" if clue.verdict == "doubt" else "in" if clue.survives else "out"
        lines.append(Text("review-clue", number=number, clue=clue.text, state=state, why=why(clue)))
        if clue.disputed_by:
            lines.append(Text("review-disputed", name=clue.disputed_by, state=state))
        elif clue.ruled_by and clue.survives:
            lines.append(Text("restored-by", name=clue.ruled_by))
        if not clue.is_the_word:
            verb = "drop" if clue.survives else "keep"
            label = Text("button-overrule", verb=verb, clue=clue.text)
            buttons.append([Button(label, verb, str(number))])
    lines += [GAP, Text("ask-review", time=time)]
    return Message(lines, [*buttons, [Button(Text("button-ok"), "ok")]])


def why(clue: ShownClue) -> Text:
    if clue.ruled_by and not clue.survives:
        return Text("cancelled-by", name=clue.ruled_by)
    return reason(clue.verdict, clue.reason)


def reason(verdict: str, cause: str) -> Text:
    if verdict == "duplicate":
        return Text("why-duplicate", reason=cause)
    if verdict == "invalid":
        return Text("why-invalid", reason=cause)
    return Text("why-other", reason=cause or verdict)


def outcome(revealed: Reveal) -> Text:
    kind = str(revealed.outcome)
    if revealed.timed_out:
        kind = "late"
    elif not revealed.clues:
        kind = "no-clues"
    word = revealed.word.upper()
    return Text("reveal", outcome=kind, name=revealed.guesser, word=word, guess=revealed.guess)


def _revealed_clue(clue: ShownClue) -> Text:
    if not clue.survives:
        return Text("reveal-fallen", name=clue.author, clue=clue.text, why=why(clue))
    if clue.ruled_by:
        restored = Text("restored-by", name=clue.ruled_by)
        return Text("reveal-restored", name=clue.author, clue=clue.text, why=restored)
    return Text("reveal-clue", name=clue.author, clue=clue.text)


def reveal(seat: SeatView, revealed: Reveal) -> Message:
    lines = [outcome(revealed), GAP, *map(_revealed_clue, revealed.clues), GAP]
    buttons = []
    if revealed.penalty != "none":
        lines.append(Text("reveal-penalty", penalty=revealed.penalty))
    lines.append(Text("score", score=revealed.score, left=revealed.cards_left))
    is_asked_anyway = seat.is_awaited and seat.public.phase is Phase.LAST_CALL
    if seat.may_accept and revealed.outcome is Outcome.WRONG and not is_asked_anyway:
        lines.append(Text("reveal-accept", who="you" if seat.viewer else "anyone"))
        buttons.append([Button(Text("button-accept", guess=revealed.guess), "accept")])
    return Message(lines, buttons, Stamp(seat.code, revealed.step), aloud=True)
