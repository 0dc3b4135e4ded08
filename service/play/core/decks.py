"""Which deck a table plays, and its words."""

import logging
from collections.abc import Sequence
from zlib import crc32

from config.decks import DeckLibrary, DeckRefused
from service.game.state import Bookmark
from service.store.records import MIXED_WITH, Home, Options, OwnDeck, Table, is_group
from service.store.transaction import Transaction

log = logging.getLogger(__name__)

OWN = "own"
_MOST_BOOKMARKS = 40


def parts_of(deck: str, library: DeckLibrary) -> list[str]:
    """The decks that are shuffled together. An operator's may have a plus in its own name."""
    return [deck] if deck in library.names() else deck.split(MIXED_WITH)


def choose_deck(options: Options, language: str, default: str | None, library: DeckLibrary) -> str:
    offered = [*library.names(), *([OWN] if options.own_deck else [])]
    if chosen := [part for part in parts_of(options.deck or "", library) if part in offered]:
        return MIXED_WITH.join(chosen)
    return in_language(default or "en", options.words or language, library)


def in_language(deck: str, language: str, library: DeckLibrary) -> str:
    """Each shipped deck's counterpart in another language. Any other deck stays as it is."""

    def counterpart(part: str) -> str:
        if (own_language := library.language(part)) is None:
            return part
        alike = (language + part.removeprefix(own_language), language)
        return next((each for each in alike if each in library.names()), part)

    return MIXED_WITH.join(dict.fromkeys(map(counterpart, parts_of(deck, library))))


def language_of(deck: str, library: DeckLibrary) -> str | None:
    return next(filter(None, map(library.language, parts_of(deck, library))), None)


def word_language(table: Table, library: DeckLibrary) -> str:
    """The one in which words are refereed, heard and played by computers."""
    return table.options.words or language_of(table.deck, library) or table.language


async def deck_words(tx: Transaction, library: DeckLibrary, table: Table) -> Sequence[str]:
    parts = [await _words_of(part, tx, library, table) for part in parts_of(table.deck, library)]
    if len(parts) == 1:
        return parts[0]
    return list({word.casefold(): word for part in parts for word in part}.values())


async def _words_of(
    deck: str, tx: Transaction, library: DeckLibrary, table: Table
) -> Sequence[str]:
    if deck == OWN and (own := await tx.get(OwnDeck, table.options.own_deck)):
        return own.words
    try:
        return library.words(deck)
    except (KeyError, DeckRefused, OSError):
        log.warning("a deck is gone, so a shipped one stands in", extra={"game": table.game_id})
        return library.words(in_language("en", table.language, library))


async def _home_with_this_deck(tx: Transaction, table: Table) -> Home | None:
    """The table's own; or, for a list that a later host has sent, that host's."""
    if OWN not in table.deck.split(MIXED_WITH):
        return await tx.get(Home, table.home)
    for name in (table.home, table.game.host):
        home = await tx.get(Home, name)
        if home and home.options.own_deck == table.options.own_deck:
            return home
    return None


async def place_in_deck(tx: Transaction, table: Table) -> Bookmark:
    """Mixes that share a deck go through one shuffle, or each would deal the other's words."""
    home = await _home_with_this_deck(tx, table)
    places, shared = home.bookmarks if home else {}, set(table.deck.split(MIXED_WITH)) - {OWN}
    kin = [
        at
        for deck, at in places.items()
        if deck == table.deck or shared & set(deck.split(MIXED_WITH))
    ]
    fresh = Bookmark(table.game.seed + (crc32(table.deck.encode()) if table.game.bookmark else 0))
    return max(kin, key=lambda at: (at.shuffle, at.rank), default=fresh)


async def catch_up_with_home(tx: Transaction, table: Table) -> None:
    """A host's tables share one place in the deck, and another may have drawn since this one."""
    home = await _home_with_this_deck(tx, table)
    if home and (home.table != table.id or home.others):
        table.game.bookmark = home.bookmarks.get(table.deck, table.game.bookmark)


async def keep_place_in_deck(tx: Transaction, table: Table) -> None:
    if table.game.bookmark and (home := await _home_with_this_deck(tx, table)):
        home.bookmarks[table.deck] = table.game.bookmark
        if len(home.bookmarks) > _MOST_BOOKMARKS:  # there is no end to the possible mixes
            del home.bookmarks[next(iter(home.bookmarks))]
        if not is_group(home.id):
            home.table = table.id


def picks_itself(table: Table) -> bool:
    """Whether words are dealt with no number to pick. By default, where a pick is only a delay."""
    if table.options.pick:
        return table.options.pick == "auto"
    people = [seat for seat in table.game.seats if not seat.computer]
    return table.options.pace == "post" or len(people) == 1 < len(table.game.seats)
