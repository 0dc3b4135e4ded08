"""Which English word comes from which. A suffix alone proves nothing: corner has no corn."""

from rapidfuzz.distance import Prefix

from scripts.referee_tables.tables import Links, Pairs, bases, written, zipfs
from scripts.referee_tables.wordnet import WordNet

DERIVED, PERTAINS, PARTICIPLE, OPPOSITE = "+", "\\", "<", "!"

_VOWEL_SUFFIXES = (
    "y ie er or ar ery ry ary ory ist ism ian an ic ical al ial ous ious ish ive able ible age "
    "ance ence ant ent ation ion ity ize ise ify en ing ed ee eer ier ess ette et ure ine ese"
)
_CONSONANT_SUFFIXES = "ness less ful fully hood ship dom like ly ment some let ling th ty ward"
# Each suffix, with the endings of a base that it may replace.
SUFFIXES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(_VOWEL_SUFFIXES.split(), ("", "e", "y", "o", "a")),
    **dict.fromkeys(_CONSONANT_SUFFIXES.split(), ("",)),
    **dict.fromkeys(("iness", "iless", "iful", "ily", "ihood"), ("y",)),
    "cy": ("t", "te"),
}
SURE_SUFFIXES = {"less", "ful", "hood", "ship", "dom", "like", "ness", "iness", "iless", "iful"}
PLAIN_SUFFIXES = {"y", "ly", "ish", "ry", "ery", "ion", "ence", "ance", "ment", "ous", "th"}
PREFIXES = ("un", "dis", "mis", "re", "non", "in", "im", "ir", "il", "en")

# No suffix leads from one to the other, and WordNet has no link.
IRREGULAR = written("""
    length:long strength:strong width:wide depth:deep breadth:broad height:high theft:thief
    pride:proud wisdom:wise bleed:blood british:britain
""")

FEMININE = {
    "ess": ("", "e", "er", "or"),
    "ress": ("er", "or", "eror"),
    "rix": ("or",),
    "ine": ("",),
    "ette": ("",),
    "woman": ("man",),
}
WOMANLY = {"woman", "women", "female", "wife", "girl", "goddess"}


def masculines(wordnet: WordNet, words: set[str]) -> Pairs:
    for word in words:
        defined_by = wordnet.defining_words(word)
        if "n" not in wordnet.parts(word) or defined_by.isdisjoint(WOMANLY):
            continue
        found = {base for _, base in bases(word, FEMININE) if len(base) > 2}
        found = {base for base in found if base in words and wordnet.is_creature(base)}
        yield from ((word, base) for base in (found & defined_by or found))


def parents(
    wordnet: WordNet, words: set[str], lemmas: Links, masculines: Links, variants: Links
) -> Pairs:
    for table in (masculines, variants):
        yield from ((word, other) for word, others in table.items() for other in others)
    yield from IRREGULAR
    yield from _linked_in_wordnet(wordnet)
    zipf = zipfs("en")
    for word in words:
        if word in lemmas and word not in wordnet.senses:
            continue  # a mere inflection
        defined_by = wordnet.defining_words(word)
        if word.endswith(("er", "or")) and not wordnet.is_creature_first(word):
            defined_by = set().union(
                *(wordnet.synsets[s].definition for s in wordnet.foremost(word))
            )
        defined_by = defined_by.union(*(lemmas.get(each, ()) for each in defined_by))
        too_plain_to_define = word not in wordnet.senses
        for suffix, base in bases(word, SUFFIXES):
            if len(base) < 3 or base == word or base not in words or not wordnet.parts(base):
                continue
            sure = suffix in SURE_SUFFIXES and len(base) > 3
            if suffix in ("y", "ish") and len(base) > 3 and wordnet.parts(word) == {"a"}:
                sure = zipf.get(base, 0) - zipf.get(word, 0) > 0.7  # cheesy, but not silly
            if suffix == "y" and word == base + base[-1] + "y" and wordnet.parts(word) == {"a"}:
                sure = zipf.get(base, 0) - zipf.get(word, 0) > 0.7 and wordnet.is_noun(base)
            if suffix in ("able", "some") and word == base + suffix and len(base) > 3:
                is_verb = suffix == "able" and not wordnet.is_noun(base)  # readable, not portable
                sure = wordnet.parts(word) == {"a"} and (len(base) > 5 or is_verb)
            if suffix in ("er", "ist") and len(base) > 5 and word == base + suffix:
                sure = wordnet.is_creature(word)  # prisoner
            if base in defined_by or sure or (too_plain_to_define and word == base + suffix):
                yield word, base
        for prefix in PREFIXES:
            base = word.removeprefix(prefix)
            negated = prefix == "un" and base in words and "a" in wordnet.parts(base)
            if base != word and len(base) > 2 and (base in defined_by or negated):
                yield word, base
        # Building and painting are nouns of their own, but plainly of their verbs' families.
        if word.endswith("ing") and any(sense[-1] == "n" for sense in wordnet.leading(word)):
            yield from ((word, verb) for verb in lemmas.get(word, ()) if len(verb) > 4)


def _linked_in_wordnet(wordnet: WordNet) -> Pairs:
    for key, synset in wordnet.synsets.items():
        for lemma, symbol, target, index in synset.links:
            other = wordnet.synsets[target].lemmas[index]
            if lemma == other or not (lemma + other).isalpha():
                continue
            (_, base, _), (_, word, sense) = sorted(
                [(len(lemma), lemma, key), (len(other), other, target)]
            )
            if _looks_derived(word, base, symbol) and _comes_to_mind(wordnet, word, base, sense):
                yield word, base


def _comes_to_mind(wordnet: WordNet, word: str, base: str, sense: str) -> bool:
    """WordNet also has a slipper that slips, and a coward for cow."""
    suffixes = {suffix for suffix, found in bases(word, SUFFIXES) if found == base}
    if len(base) < 4 and word.startswith(base) and not suffixes and len(word) > len(base) + 1:
        return False
    if suffixes & PLAIN_SUFFIXES or word not in wordnet.synsets[sense].common:
        return True
    if suffixes & {"er", "or"} and len(base) < 5:
        return sense in wordnet.foremost(word) or wordnet.is_creature_first(word)
    return sense in wordnet.leading(word)


def _looks_derived(word: str, base: str, symbol: str) -> bool:
    """WordNet also links by meaning alone: solar to sun, cold to hot."""
    if symbol == OPPOSITE:
        return word.removesuffix(base) in PREFIXES
    if symbol in (PERTAINS, PARTICIPLE):
        return Prefix.similarity(word, base) >= min(4, max(3, len(base) - 1))
    return symbol == DERIVED and word[0] == base[0]
