"""A table's own deck, from a file or a pasted list. A worker does the reading."""

from hashlib import blake2b

from config.decks import (
    MAX_BYTES,
    MAX_WORDS,
    MIN_WORDS,
    DeckRefused,
    Reading,
    RefusalReason,
    SkipReason,
)
from config.languages import own_name
from service.game.refusal import Refusal
from service.play.core import decks
from service.play.core.request import Request
from service.play.core.work import OpenTable, Work
from service.play.handlers.settings import home_of, options_changed
from service.play.messages import Address, Button, Message, Text
from service.store.keys import DAY
from service.store.records import MIXED_WITH, Errand, Home, OwnDeck, is_group
from service.store.transaction import Quota

UPLOADS_PER_DAY = 30
_STRANGERS_LETTERS = Quota("deck-letters", "all", 250_000, DAY)
"""Decks are kept for months, and a stranger can be a new host at will."""
_SKIPPED_SHOWN = _WORDS_SHOWN = 5
_FULL_MESSAGE, _PASTE_SECONDS = 4096, 3
_LAYOUT = (SkipReason.HEADING, SkipReason.OTHER_COLUMN, SkipReason.OTHER_SHEET)


async def take_deck(request: Request) -> None:
    work, table, attachment = request.work, request.table, request.action.attachment
    is_more = is_being_pasted(request) and not attachment
    unfinished, request.person.unnamed = request.person.unnamed, None
    if is_more and unfinished and (errand := await work.tx.get(Errand, unfinished[1].split()[0])):
        # A message of just the greatest length was cut wherever that fell.
        joint = "" if unfinished[1].endswith(" cut") else "\n"
        errand.text = (errand.text + joint + request.text)[: MAX_BYTES + 1]
        _read_when_whole(request, errand)
        return
    if not attachment and not request.text.strip():
        host = table.game.name(table.game.host) if table else ""
        who = "nobody" if table is None else "you" if table.game.host == request.player else "host"
        request.reply(Message([Text("deck-how", fewest=MIN_WORDS, who=who, name=host)]))
        return
    if table and table.game.host != request.player:
        raise Refusal("deck-host-only", name=table.game.name(table.game.host))
    if table is None and request.action.sender.origin:
        raise Refusal("no-table")
    if attachment and attachment.size > MAX_BYTES:
        raise Refusal("deck", **_details(RefusalReason.TOO_BIG, 0))
    uploads = Quota("decks", request.payer, UPLOADS_PER_DAY, DAY)
    if not await work.tx.try_to_spend(uploads):
        raise Refusal("too-many-decks", most=UPLOADS_PER_DAY)

    here = request.here
    errand = Errand(
        id=work.new_errand_id(),
        address=here.id,
        channel=here.channel,
        language=here.language,
        topic=here.topic,
        table=table.code if table else None,
        home=(await home_of(request)).id,
        file=attachment.file if attachment else "",
        text="" if attachment else request.text,
    )
    _read_when_whole(request, errand)


def _read_when_whole(request: Request, errand: Errand) -> None:
    """Apps cut a long paste into several messages, so after a full one we wait for more."""
    work, length = request.work, len(request.action.text)
    if is_full := length > _FULL_MESSAGE * 0.9 and not request.group:
        until = work.tx.wall_time + _PASTE_SECONDS
        request.person.unnamed = (
            "deck",
            f"{errand.id} {until}" + " cut" * (length == _FULL_MESSAGE),
        )
    work.start_errand("deck", errand, after=_PASTE_SECONDS + 1 if is_full else 0)


def is_being_pasted(request: Request) -> bool:
    verb, argument = request.person.unnamed or ("", "")
    return verb == "deck" and request.work.tx.wall_time < float(argument.split()[1])


async def finish_deck(work: Work, errand: Errand, result: Reading | DeckRefused | None) -> None:
    """None: the file could not be fetched."""
    address = Address(errand.address, errand.channel, errand.language, errand.topic)
    if not isinstance(result, Reading):
        why = _details(result.reason, result.count) if result else _details("not-fetched", 0)
        work.tell(address, Message([Text("refused-deck", **why)], is_courtesy=True))
        return

    is_a_strangers = work.channels.of_address(errand.address).traits.is_anonymous
    size = sum(map(len, result.words))
    if is_a_strangers and not await work.tx.try_to_spend(_STRANGERS_LETTERS, amount=size):
        refusal = Text("refused-deck", **_details("no-room", 0))
        work.tell(address, Message([refusal], is_courtesy=True))
        return

    assert errand.home is not None
    home, table = await work.home(errand.home), await work.table(errand.table)
    digest = blake2b("\n".join([errand.home, *result.words]).encode(), digest_size=12).hexdigest()
    if digest != home.options.own_deck:
        home.bookmarks = {
            deck: place
            for deck, place in home.bookmarks.items()
            if decks.OWN not in deck.split(MIXED_WITH)
        }
        await _let_go_of_old_deck(work, home, table)
    await work.tx.get(OwnDeck, digest)
    work.tx.add(OwnDeck(id=digest, words=result.words))
    home.options.deck, home.options.own_deck = decks.OWN, digest
    if table:
        options = table.record.options
        if digest != options.own_deck:
            table.record.deck = ""  # so that its place in the deck is looked up anew
        options.deck, options.own_deck = decks.OWN, digest
        await options_changed(work, table)

    where = "private" if table is None and not is_group(home.id) else "table"
    lines = [
        Text("deck-taken", count=len(result.words), where=where, words=result.words[:_WORDS_SHOWN])
    ]
    if entries := [each for each in result.skipped if each.reason not in _LAYOUT]:
        examples = [
            Text("deck-skipped-entry", entry=skipped.text[:40], why=skipped.reason.value)
            for skipped in entries[:_SKIPPED_SHOWN]
        ]
        lines.append(Text("deck-skipped", count=len(entries), examples=examples))
    options = table.record.options if table else home.options
    buttons = []
    if result.language and result.language != (options.words or errand.language):
        title = own_name(result.language)
        lines.append(Text("deck-language", title=title, tag=result.language))
        label = Text("button-words", title=title)
        buttons.append([Button(label, "settings", f"words {result.language}")])
    work.tell(address, Message(lines, buttons, is_courtesy=True))


async def _let_go_of_old_deck(work: Work, home: Home, table: OpenTable | None) -> None:
    """The home's other tables play on with it."""
    if old := await work.tx.get(OwnDeck, home.options.own_deck):
        others = [each.record for each in await work.tables_in(home) if each is not table]
        if lives := [each.keep_seconds for each in others if each.options.own_deck == old.id]:
            work.tx.keep(OwnDeck, old.id, max(lives))
        else:
            work.tx.delete(old)


def _details(why: str, count: int) -> dict[str, object]:
    return {"why": str(why), "count": count, "fewest": MIN_WORDS, "most": MAX_WORDS}
