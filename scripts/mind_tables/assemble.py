"""From what is known of a language's words to the tables that a computer plays from."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
import simplemma
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import softmax
from wordfreq import top_n_list, zipf_frequency

from scripts.mind_tables.encoders import Vectors
from scripts.mind_tables.evidence import Evidence
from scripts.mind_tables.sources import own_lists, own_words
from workers.mind.guessing import evidence_of
from workers.mind.tables import TELL_STEP, VECTOR_STEP, Tables

Links = dict[tuple[str, str], float]  # (answer, clue) -> how strongly the clue suggests the answer

LIST_STRENGTH = 2.4  # for the first clue of a written list
LIST_FADE = 0.96  # for each later one
REVERSE_SHARE = 0.7  # "honey" is on the list for "bee", so "bee" also hints at "honey"
FAINTEST_LINK = 0.4  # weaker ones are mostly noise

CLUES_PER_WORD = 14  # two for each of seven seats
FAMILIAR_ZIPF = 3.0  # once in a million words
WORST_CLUE = 0.25  # a neighbour that scores less would be nonsense
TOO_CLOSE = 0.42  # cosine to offensive words
_SHORTLIST = 60
_WRITTEN_LINK = (
    1.5  # turns the strength in a list into about the log odds that the guesser gives it
)


@dataclass
class Lexicon:
    """A language's words, in lower case, with a row for each in every array."""

    language: str
    words: list[str]
    spellings: dict[str, str]  # for those with capitals
    vectors: Vectors
    evidence: Evidence  # for guessing
    answers: set[str]
    sayable: set[str]
    # The others are vaguely understood, but neither get nor are given as clues.
    well_known: set[str]
    links: Links  # for writing clues
    clue_lists: dict[str, list[str]]


def lemma(word: str, language: str) -> str:
    return simplemma.lemmatize(word, language).lower()


def rows_of(words: list[str]) -> dict[str, int]:
    return {word: row for row, word in enumerate(words)}


def link_matrix(links: Links, answers: list[str], clues: list[str]) -> sparse.csr_array:
    rows, columns = rows_of(answers), rows_of(clues)
    cells = [(s, rows[a], columns[c]) for (a, c), s in links.items() if a in rows and c in columns]
    table = np.array(cells).reshape(-1, 3).T
    where = tuple(table[1:].astype(int))
    return sparse.csr_array((table[0], where), (len(answers), len(clues)), dtype=np.float32)


def with_lists(links: Links, lists: Mapping[str, list[str]], language: str) -> Links:
    """The links, strengthened by written lists of associations."""
    merged = defaultdict(float, links)
    for word, clues in lists.items():
        for rank, clue in enumerate(clues):
            strength = LIST_STRENGTH * LIST_FADE**rank
            for form in {clue, lemma(clue, language)}:
                merged[word, form] = max(merged[word, form], strength)
                merged[form, word] = max(merged[form, word], strength * REVERSE_SHARE)
    return dict(merged)


def sayable(
    language: str, words: list[str], vectors: Vectors, offensive: set[str], rude: Vectors
) -> set[str]:
    """The words that are not listed as offensive, nor close to several of the rude vectors.

    Closeness also catches innocent words, so it is not held against those in our own lists.
    """
    closeness = np.sort(vectors @ rude.T, axis=1)[:, -3:].mean(axis=1)
    vetted = set(own_words(language))
    return {
        word
        for word, close in zip(words, closeness, strict=True)
        if word not in offensive
        and (word in vetted or (close < TOO_CLOSE and lemma(word, language) not in offensive))
    }


def _look_related(a: str, b: str) -> bool:
    """A rough sieve for words of one family. The referee has the last word, during the game."""
    short, long = sorted((a, b), key=len)
    inside = short in long if len(short) > 3 else long.startswith(short) or long.endswith(short)
    stem = 5 if len(short) > 5 else 4
    return inside or a[:stem] == b[:stem]


def _clues(lexicon: Lexicon, zipf: NDArray[np.float64]) -> Iterator[list[tuple[str, int]]]:
    """Each word's clues with their weights: its written list, then its best neighbours."""
    words, vectors = lexicon.words, lexicon.vectors
    usable = np.array(
        [len(w) > 2 and w in lexicon.sayable and w in lexicon.well_known for w in words]
    )
    # Commoner is better only up to a point: "thing" helps nobody.
    merit = np.where(usable & (zipf >= FAMILIAR_ZIPF), -0.04 * abs(zipf - 4.2), -9)
    links = with_lists(lexicon.links, lexicon.clue_lists, lexicon.language)
    linked = link_matrix(links, words, words)
    for start in range(0, len(words), 500):
        block = slice(start, start + 500)
        scores = vectors[block] @ vectors.T + merit + 0.15 * linked[block].toarray()
        for word, score in zip(words[block], scores, strict=True):
            best = np.argpartition(-score, _SHORTLIST)[:_SHORTLIST]
            written = [clue for clue in lexicon.clue_lists.get(word, ()) if clue in lexicon.sayable]
            best = best[score[best] > WORST_CLUE] if word in lexicon.well_known else best[:0]
            neighbours = [words[row] for row in best[np.argsort(-score[best])]]
            kept: list[tuple[str, int]] = []
            for clue in written + neighbours:
                if not any(_look_related(clue, other) for other in (word, *dict(kept))):
                    standby = 0.05 if written and clue not in written else 1
                    kept.append((clue, max(1, round(255 * standby * 0.82 ** len(kept)))))
                if len(kept) == CLUES_PER_WORD:
                    break
            yield kept


def _tells(lexicon: Lexicon, clues: NDArray[np.uint16]) -> NDArray[np.float32]:
    """For each word's clues, the chance of guessing the word from that clue alone.

    The guesser imagined here is ours, had it also read the lists that clues are written from.
    """
    words, evidence = lexicon.words, lexicon.evidence
    written = link_matrix(with_lists({}, lexicon.clue_lists, lexicon.language), words, words)
    by_clue = evidence.strengths().maximum(_WRITTEN_LINK * written).T.tocsr()
    priors, listed = evidence.priors(), np.isin(words, list(lexicon.clue_lists))
    priors[listed] = np.maximum(priors[listed], np.median(priors[listed]))
    tells = np.zeros(clues.shape, np.float32)
    for start in range(0, len(words), 500):
        block = slice(start, start + 500)
        odds = evidence_of(lexicon.vectors[block] @ evidence.vectors.T) + by_clue[block].toarray()
        odds += priors
        np.fill_diagonal(odds[:, block], -np.inf)
        word, rank = np.nonzero((start <= clues) & (clues < start + 500))
        tells[word, rank] = softmax(odds, axis=1)[clues[word, rank] - start, word]
    return tells


def forms_of(language: str, words: list[str]) -> dict[str, int]:
    """The row of each word, and of its inflections and symbols."""
    rows = rows_of(words)
    forms = dict(rows)
    for form in top_n_list(language, 150_000):
        if form not in forms and (base := lemma(form, language)) in rows:
            forms[form] = rows[base]
    for word, symbols in own_lists(f"{language}-symbols").items():
        forms |= dict.fromkeys(symbols, rows[word])
    return forms


def _stored_forms(language: str, words: list[str]) -> dict[bytes, int]:
    longest = max(len(word.encode()) for word in words)
    encoded = ((form.encode(), row) for form, row in forms_of(language, words).items())
    return dict(sorted(pair for pair in encoded if len(pair[0]) <= longest))


def _rounded(vectors: Vectors) -> NDArray[np.int8]:
    return np.clip(np.round(vectors / VECTOR_STEP), -127, 127).astype(np.int8)


def assemble(lexicon: Lexicon) -> Tables:
    guessable = lexicon.answers & lexicon.sayable
    order = sorted(range(len(lexicon.words)), key=lambda row: lexicon.words[row] not in guessable)
    words = [lexicon.words[row] for row in order]
    rows, answers = rows_of(lexicon.words), len(guessable)

    evidence = lexicon.evidence
    by_clue = evidence.strengths()[order[:answers]][:, order].T.tocsr()

    zipf = np.array([zipf_frequency(word, lexicon.language) for word in lexicon.words])
    clue_rows = np.zeros((len(words), CLUES_PER_WORD), np.uint16)
    clue_weights = np.zeros_like(clue_rows, np.uint8)
    for row, clues in enumerate(_clues(lexicon, zipf)):
        for rank, (clue, weight) in enumerate(clues):
            clue_rows[row, rank], clue_weights[row, rank] = rows[clue], weight
    tells = np.round(_tells(lexicon, clue_rows) / TELL_STEP).astype(np.uint8)

    forms = _stored_forms(lexicon.language, words)
    return Tables(
        words=np.array([lexicon.spellings.get(word, word).encode() for word in words]),
        forms=np.array(list(forms)),
        form_rows=np.array(list(forms.values()), np.uint16),
        clue_vectors=_rounded(lexicon.vectors[order]),
        answer_vectors=_rounded(evidence.vectors[order[:answers]]),
        priors=evidence.priors()[order[:answers]].astype(np.float16),
        link_starts=by_clue.indptr.astype(np.uint32),
        link_answers=by_clue.indices.astype(np.uint16),
        link_strengths=by_clue.data.astype(np.float16),
        clue_rows=np.argsort(order).astype(np.uint16)[clue_rows[order]],
        clue_weights=clue_weights[order],
        clue_tells=tells[order],
    )
