"""From Whisper's raw hypotheses to the few words that a player is offered."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

from service.speech.frequencies import zipfs
from service.speech.languages import LANGUAGES
from service.speech.respelling import respellings

MAX_CANDIDATES = 3

# Beyond this Zipf value there is no further reward, or "the" and "you" would beat every noun.
_FAMILIAR = 3.5
_RESPELLED_BELOW = 3.0
# Costs are in natural-log probability, like Whisper's scores.
_COST_A_ZIPF = 1.0
_COST_OF_ANOTHER_WORD = 1.0
_COST_OF_JOINING, _COST_OF_A_SLIP = 1.5, 2.5
_COST_OF_A_SAMPLE = 4.0
_FARTHEST_ALTERNATIVE = 10.0

_APOSTROPHES = str.maketrans("’\u02bc", "''")
_WORD = re.compile(r"[^\W_]+(?:['.-][^\W_]+)*")
_SOUND_LABEL = re.compile(r"[\[(*♪].*?(?:[\])*♪]|$)")


def rank(hypotheses: Sequence[tuple[str, float]], language: str) -> list[str]:
    """The best few answers, given transcripts and their log probabilities, likeliest first."""
    if not hypotheses or not answer(hypotheses[0][0], language):
        return []  # most likely a bark or a "hmm", and any word would be made up
    chances: defaultdict[str, float] = defaultdict(float)
    for transcript, log_probability in hypotheses:
        if said := answer(transcript, language):
            for reading, cost in _readings(said, language).items():
                chances[reading] += math.exp(max(log_probability - cost, -500))
    scores = {said: math.log(chance) - _cost(said, language) for said, chance in chances.items()}
    best, *others = sorted(scores, key=scores.__getitem__, reverse=True)
    alternatives = [
        said
        for said in others
        if scores[best] - scores[said] < _FARTHEST_ALTERNATIVE
        and not LANGUAGES[language].coarse.search(said)
    ]
    return [best, *alternatives][:MAX_CANDIDATES]


def answer(transcript: str, language: str) -> str:
    """The word or words meant: "Um, my clue is Banana. Banana!" gives "banana"."""
    rules = LANGUAGES[language]
    text = unicodedata.normalize("NFC", transcript).lower().translate(_APOSTROPHES)
    if rules.subtitle_phrases.search(text):
        return ""
    text = rules.prompt_echo.sub(" ", _SOUND_LABEL.sub(" ", text))
    words = [word for word in _WORD.findall(text) if not rules.hesitation.fullmatch(word)]
    text = " ".join(_once(words))
    if pair := rules.two_clues.fullmatch(text):
        text = " ".join(pair.groups())
    while lead_in := rules.lead_in.match(text):
        text = text[lead_in.end() :].lstrip()
    words = rules.sign_off.sub("", text).split()
    text = " ".join(_once([rules.numbers.get(word, word) for word in words]))
    return rules.number_homophones.get(text, text)


def _once(words: list[str]) -> list[str]:
    """People say a word twice to be sure, and Whisper repeats itself until it is cut off."""
    for length in range(1, len(words)):
        *whole, last = words
        repeats = all(word == words[n % length] for n, word in enumerate(whole))
        expected = words[len(whole) % length]
        if repeats and (
            last == expected or (len(whole) >= 2 * length and expected.startswith(last))
        ):
            return words[:length]
    return words


def _readings(said: str, language: str) -> dict[str, float]:
    """What was written, and the real words that it may be a misspelling of, each at a cost."""
    if not LANGUAGES[language].is_spelled_by_ear:
        return {said: 0.0}
    joined = said.replace(" ", "")
    costs = {joined: 0.0 if joined == said else _COST_OF_JOINING}
    if min(_zipfs(said, language)) < _RESPELLED_BELOW:
        costs |= dict.fromkeys(sorted(respellings(joined)), costs[joined] + _COST_OF_A_SLIP)
    listed = zip(costs, zipfs(list(costs), language), strict=True)
    coarse = LANGUAGES[language].coarse
    real = {word: costs[word] for word, zipf in listed if zipf and not coarse.search(word)}
    return {said: 0.0} | real


def _cost(said: str, language: str) -> float:
    values = _zipfs(said, language)
    rarity = sum(max(0, _FAMILIAR - zipf) for zipf in values)
    samples = {sample.split()[-1] for sample in LANGUAGES[language].samples}
    return (
        rarity * _COST_A_ZIPF
        + (len(values) - 1) * _COST_OF_ANOTHER_WORD
        + len(samples.intersection(said.split())) * _COST_OF_A_SAMPLE
    )


def _zipfs(said: str, language: str) -> list[float]:
    words = re.split(r"[ .-]", said)
    listed = zip(words, zipfs(words, language), strict=True)
    return [_FAMILIAR if word.isdigit() else zipf for word, zipf in listed]
