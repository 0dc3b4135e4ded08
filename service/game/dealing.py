"""Which word lies behind the number that the guesser picks.

Nobody sees a card's other four words, so only picked words are drawn, and a deck is used up to
its last word. A chat's shuffle orders the words by a keyed hash: its place is then one
bookmark whatever the deck's size, and stays right when words are added or removed.
"""

from collections.abc import Collection, Sequence
from random import Random

from service.game.state import Bookmark

_PRIME = 2**61 - 1


def draw(deck: Sequence[str], bookmark: Bookmark, recent: Collection[str]) -> tuple[str, Bookmark]:
    """The next word. `recent` words stay out when the deck is shuffled anew in mid-game."""
    fresh = [word for word in deck if word not in recent] or deck
    shuffle, last = bookmark.shuffle, bookmark.rank
    ranks = rank(fresh, shuffle)
    if max(ranks) <= last:
        shuffle, last = shuffle + 1, -1
        ranks = rank(fresh, shuffle)
    following = min(each for each in ranks if each > last)
    return fresh[ranks.index(following)], Bookmark(shuffle, following)


def rank(words: Sequence[str], shuffle: int) -> list[int]:
    """A quadratic hash: cheaper than a cryptographic one, and good enough for a shuffle."""
    dice = Random(shuffle)
    factor, offset = dice.getrandbits(60) | 1, dice.getrandbits(60)
    return [(int.from_bytes(word.encode()) * factor + offset) ** 2 % _PRIME for word in words]
