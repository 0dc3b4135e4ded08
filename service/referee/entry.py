"""What the word table says about one written form, and how that is packed."""

from typing import NamedTuple, Self

from rapidfuzz.distance import Prefix

_FLAGS = "wncsofm"


class Entry(NamedTuple):
    zipf: float = 0.0  # log10 of uses per billion words, to the nearest half; 0 when never seen
    lemmas: tuple[str, ...] = ()  # the other headwords that it is a form of
    is_word: bool = False  # in the language's dictionary, in lower case
    is_name: bool = False  # in it with capitals: a name or an acronym
    is_compound: bool = False
    stands_alone: bool = False  # a noun in its own right: ROSE is the flower, not a form of rise
    is_obscure: bool = False  # only a large dictionary has it, and few mean it: surprize
    is_foreign: bool = False  # read as another language's word, even if listed here
    may_be_name: bool = False  # other languages use it as much: Tigger, Vespa

    @property
    def listed(self) -> bool:
        return self.is_word or self.is_name

    def pack(self, form: str) -> str:
        """Lemmas go as "cut two letters, add e", which thousands of forms share in the trie."""
        flags = self[-len(_FLAGS) :]
        fields = [str(round(self.zipf * 2))]
        fields.append("".join(letter for letter, on in zip(_FLAGS, flags, strict=True) if on))
        for lemma in sorted(self.lemmas):
            kept = Prefix.similarity(form, lemma)
            fields.append(f"{len(form) - kept}:{lemma[kept:]}")
        return " ".join(fields)

    @classmethod
    def unpack(cls, form: str, packed: str) -> Self:
        half_zipfs, flags, *edits = packed.split(" ")
        cuts = (edit.split(":") for edit in edits)
        lemmas = tuple(form[: len(form) - int(cut)] + ending for cut, ending in cuts)
        return cls(int(half_zipfs) / 2, lemmas, *(letter in flags for letter in _FLAGS))
