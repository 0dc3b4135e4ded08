"""Translations into English, from the open wordnets, FreeDict and Apertium."""

import gzip
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from wordfreq import top_n_list

from scripts.mind_tables.sources import Sources

# Each language's code in the dictionaries, and its own wordnet where that is clean and open.
LANGUAGES = {
    "da": ("dan", "dan"),
    "de": ("deu", None),
    "es": ("spa", "mcr"),
    "fr": ("fra", None),
    "it": ("ita", "ita"),
    "pl": ("pol", "pol"),
    "pt": ("por", "por"),
    "ru": ("rus", None),
    "sv": ("swe", "swe"),
    "uk": ("ukr", None),
}
# Those that list a headword's translations and nothing else.
_FREEDICTS = {"dan", "fra", "ita", "por", "spa", "swe"}
# The dictionaries of these are thin, so they borrow a close relative's, through an Apertium pair.
_RELATIVES = {"da": ("sv", "swe-dan"), "uk": ("ru", "rus-ukr")}
_FORMS_BORROWED_FOR = 60_000

_RELATIVE_VOTE = 0.5
_FREEDICT_VOTE = 0.3
_WORDNET_VOTE = 0.5  # against Wiktionary's one: wordnets list rare synonyms beside the usual word

_ONE_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")
_STRESS = "\u0301"


def _by_synset(path: Path, sources: Sources) -> Iterator[tuple[str, str, float]]:
    """A pair counts as much as the meaning that it shares is the English word's usual one."""
    for line in path.read_text(encoding="utf-8").splitlines():
        synset, kind, word = (*line.split("\t"), "", "")[:3]
        if kind.endswith("lemma"):
            for english, share in sources.synset_words.get(synset, ()):
                yield word.replace(_STRESS, ""), english, share


def _freedict(path: Path) -> Iterator[tuple[str, str]]:
    text = gzip.decompress(path.read_bytes()).decode()
    entries = re.split(r"^(\S[^/\n]*?) /.*$", text, flags=re.MULTILINE)[1:]
    for word, body in zip(entries[::2], entries[1::2], strict=True):
        for line in body.strip().splitlines():
            for other in re.sub(r"^\d+\. | [\[(<].*", "", line).split(", "):
                yield word, other


def _transduced(text: str, *arguments: str | Path) -> str:
    command = ["lt-proc", *arguments]
    return subprocess.check_output(command, input=text, encoding="utf-8")


def _borrowed(sources: Sources, language: str) -> Iterator[tuple[str, str, float]]:
    relative, pair = _RELATIVES[language]
    way = sources.debian(
        f"apertium/apertium-{pair}/{LANGUAGES[language][0]}-{LANGUAGES[relative][0]}"
    )
    forms = filter(_ONE_WORD.fullmatch, top_n_list(language, _FORMS_BORROWED_FOR))
    # The commas keep neighbours from being read as one phrase.
    analysed = _transduced(" ,\n".join(forms) + "\n", f"{way}.automorf.bin")
    readings = set(re.findall(r"/([^/<*$#]+<(?:n|adj|vblex)>[^/$+#]*)(?=[/$])", analysed))
    translated = _transduced("\n".join(f"^{r}$" for r in readings), "-b", f"{way}.autobil.bin")
    ours = defaultdict(set)
    for word, theirs in re.findall(r"\^([^/<]+)[^/]*/([^/<@]+)<", translated):
        ours[theirs].add(word)
    for theirs, english, vote in translations(sources, relative):
        for word in sorted(ours.get(theirs, ())):
            yield word, english, _RELATIVE_VOTE * vote


def _everything(sources: Sources, language: str) -> Iterator[tuple[str, str, float]]:
    code, wordnet = LANGUAGES[language]
    yield from _by_synset(sources.corpora / f"extended_omw/wikt/wn-wikt-{code}.tab", sources)
    if wordnet:
        path = sources.corpora / f"omw-1.4/{wordnet}/wn-data-{code}.tab"
        for word, english, share in _by_synset(path, sources):
            yield word, english, _WORDNET_VOTE * share
    if language in _RELATIVES:
        yield from _borrowed(sources, language)
    if code in _FREEDICTS:
        for word, english in _freedict(sources.debian(f"dictd/freedict-{code}-eng.dict.dz")):
            yield word, english, _FREEDICT_VOTE
        for english, word in _freedict(sources.debian(f"dictd/freedict-eng-{code}.dict.dz")):
            yield word, english, _FREEDICT_VOTE


def translations(sources: Sources, language: str) -> Iterator[tuple[str, str, float]]:
    """A single word, an English word for it, and one dictionary's vote for the pair."""
    for word, english, vote in _everything(sources, language):
        if _ONE_WORD.fullmatch(word) and _ONE_WORD.fullmatch(english):
            yield word, english.lower(), vote
