"""The settings as they stand, with a button for each choice."""

from config.languages import own_name
from service.play.core import decks
from service.play.core.request import Request
from service.play.core.work import OpenTable
from service.play.handlers.choices import RANGES, deck_of, offered, pace_of
from service.play.messages import Button, Message, Stamp, Text
from service.store.records import (
    Options,
)

_DECK_BUTTONS = 12


def _pick_of(table: OpenTable | None, options: Options) -> str:
    if table:
        return "auto" if decks.picks_itself(table.record) else "number"
    return options.pick or ("auto" if options.pace == "post" else "number")


def label(request: Request, setting: str, choice: str) -> Text:
    library = request.work.services.decks
    if setting not in ("deck", "mix"):
        title = own_name(choice) if setting in ("language", "words") else choice
        value = int(choice) if setting in RANGES else choice
        return Text(f"setting-{setting}", choice=value, title=title)
    labels = []
    for part in decks.parts_of(choice, library):
        language = library.language(part)
        kind = part.removeprefix(language).lstrip("-") or "usual" if language else "other"
        title = own_name(language) if language else part
        labels.append(
            Text("setting-deck", choice="own" if part == decks.OWN else kind, title=title, tag=part)
        )
    return Text(f"setting-{'mix' if setting == 'mix' else 'decks'}", label=labels)


def overview(request: Request, options: Options) -> Message:
    work, table, library = request.work, request.table, request.work.services.decks
    deck = deck_of(request, options)
    current = {
        "pace": pace_of(table.record, work.channels) if table else options.pace or "normal",
        "length": str(options.cards),
        "review": options.review,
        "language": request.language,
        "deck": deck,
        "pick": _pick_of(table, options),
        "seats": str(options.seats),
        "strict": "on" if options.strict else "off",
        "level": options.level,
        "words": options.words or decks.language_of(deck, library) or request.language,
    }

    def button(setting: str, choice: str) -> Button:
        chosen = decks.parts_of(deck, library) if setting == "mix" else [current[setting]]
        mark = "chosen" if choice in chosen else "other"
        text = Text("button-choice", label=label(request, setting, choice), mark=mark)
        return Button(text, "settings", f"{setting} {choice}")

    rows = []
    for setting, choices in offered(request, options).items():
        if setting == "mix":
            choices = [each for each in choices if each != deck]
        most, width = (_DECK_BUTTONS, 2) if setting in ("deck", "mix") else (None, 4)
        buttons = [button(setting, choice) for choice in choices[:most]]
        rows += [buttons[start : start + width] for start in range(0, len(buttons), width)]
    # The stamp's step tells one overview from another, so that a press edits its own.
    pressed = request.action.stamp if request.text else None
    stamp = pressed or Stamp("", work.services.dice.getrandbits(32))
    values = {setting: label(request, setting, choice) for setting, choice in current.items()}
    values["tongue"] = values.pop("words")
    return Message(
        [Text("settings", **values)],
        rows,
        stamp,
        slot=("settings", str(stamp.step)),
        aloud=not request.group,
    )
