"""Which word lies behind the number that the guesser picks.

Nobody sees a card's other four words, so only picked words are drawn, and a deck is used up to
its last word (C14). A chat's shuffle orders the words by a keyed hash: its place is then one
bookmark whatever the deck's size, and stays right when words are added or removed.
"""

from collections.abc import Collection, Sequence
from hashlib import blake2b

from service.game.state import Bookmark


def draw(deck: Sequence[str], bookmark: Bookmark, recent: Collection[str]) -> tuple[str, Bookmark]:
    """The next word. `recent` words stay out when the deck is shuffled anew in mid-game."""
    fresh = [word for word in deck if word not in recent] or deck
    unseen = [ranked for ranked in _ranked(fresh, bookmark.shuffle) if ranked[0] > bookmark.rank]
    shuffle = bookmark.shuffle if unseen else bookmark.shuffle + 1
    rank, word = min(unseen or _ranked(fresh, shuffle))
    return word, Bookmark(shuffle, rank)


def _ranked(words: Sequence[str], shuffle: int) -> list[tuple[str, str]]:
    return [
        (blake2b(f"{shuffle} {word}".encode(), digest_size=6).hexdigest(), word) for word in words
    ]
