"""Which deck a table plays, and its words."""

import logging
from collections.abc import Sequence

from config.decks import DeckLibrary, DeckRefused
from service.game.state import Bookmark
from service.store.records import Home, Options, OwnDeck, Table, is_group
from service.store.transaction import Transaction

log = logging.getLogger(__name__)

OWN = "own"


def choose_deck(options: Options, language: str, default: str | None, library: DeckLibrary) -> str:
    if options.deck == OWN and options.own_deck:
        return OWN
    if options.deck in library.names():
        return options.deck
    return in_language(default or "en", language, library)


def in_language(deck: str, language: str, library: DeckLibrary) -> str:
    """A shipped deck's counterpart in another language. Any other deck stays as it is."""
    own_language = library.language(deck)
    if own_language is None:
        return deck
    counterpart = language + deck.removeprefix(own_language)
    return counterpart if counterpart in library.names() else deck


async def deck_words(tx: Transaction, library: DeckLibrary, table: Table) -> Sequence[str]:
    if table.deck == OWN and (own := await tx.get(OwnDeck, table.options.own_deck)):
        return own.words
    try:
        return library.words(table.deck)
    except (KeyError, DeckRefused, OSError):
        log.warning("a deck is gone, so a shipped one stands in", extra={"game": table.game_id})
        return library.words(in_language("en", table.language, library))


async def _home_with_this_deck(tx: Transaction, table: Table) -> Home | None:
    """The table's own; or, for a list that a later host has sent, that host's."""
    if table.deck != OWN:
        return await tx.get(Home, table.home)
    for name in (table.home, table.game.host):
        home = await tx.get(Home, name)
        if home and home.options.own_deck == table.options.own_deck:
            return home
    return None


async def place_in_deck(tx: Transaction, table: Table) -> Bookmark:
    home = await _home_with_this_deck(tx, table)
    return (home and home.bookmarks.get(table.deck)) or Bookmark(table.game.seed)


async def catch_up_with_home(tx: Transaction, table: Table) -> None:
    """A host's tables share one place in the deck, and another may have drawn since this one."""
    home = await _home_with_this_deck(tx, table)
    if home and home.table != table.id:
        table.game.bookmark = home.bookmarks.get(table.deck, table.game.bookmark)


async def keep_place_in_deck(tx: Transaction, table: Table) -> None:
    if table.game.bookmark and (home := await _home_with_this_deck(tx, table)):
        home.bookmarks[table.deck] = table.game.bookmark
        if not is_group(home.id):
            home.table = table.id


def picks_itself(table: Table) -> bool:
    """Whether words are dealt with no number to pick. By default, where a pick is only a delay."""
    if table.options.pick:
        return table.options.pick == "auto"
    people = [seat for seat in table.game.seats if not seat.computer]
    return table.options.pace == "post" or len(people) == 1 < len(table.game.seats)
