"""Which English relatives still recall each other, and which only share an origin."""

from itertools import product

from scripts.referee_tables.english_families import PERTAINS, SUFFIXES
from scripts.referee_tables.tables import Links, Pairs, bases, links, with_grandparents, zipfs
from scripts.referee_tables.wordnet import WordNet

# These make names for people and things, which soon lead lives of their own.
NAMING_SUFFIXES = {"ee", "er", "or", "ery", "ary", "age", "ive", "al", "ure", "ant", "ent", "et"}
DRIFTED_ZIPF = 3.0
DRIFTED_GAP = 0.7  # any rarer than its lemma, a form is read as just a form


def has_drifted(wordnet: WordNet, form: str, part: str, lemma: str) -> bool:
    """Whether a form is a word of its own, apart from its lemma: tired has no tire on it."""
    zipf = zipfs("en")
    if form.endswith("s") or zipf.get(form, 0) < max(
        DRIFTED_ZIPF, zipf.get(lemma, 0) - DRIFTED_GAP
    ):
        return False
    if part == "a":  # liver
        return wordnet.is_noun(form) and not wordnet.recalls(form, lemma)
    if part != "v" or wordnet.parts(form).isdisjoint("na"):
        return False
    if not (wordnet.is_noun(lemma) or wordnet.is_animal_first(lemma)):
        return False
    nouns, verbs = wordnet.senses[lemma]["n"], wordnet.senses[lemma].get("v", [])
    meant = {*wordnet.foremost(form), *verbs[:1]}
    if not set(nouns).isdisjoint(wordnet.senses[form].get("n", ())):
        return False  # diving is a dive
    return (
        _ties(wordnet, lemma).isdisjoint(verbs)
        and all(meant.isdisjoint({noun, *wordnet.related(noun)}) for noun in nouns)
        and not any(lemma in wordnet.synsets[sense].definition for sense in meant)
    )


def roots_and_origins(
    wordnet: WordNet, parents: set[tuple[str, str]], drifted: set[tuple[str, str]]
) -> tuple[Links, Links]:
    """Words that share a root are one family; those that share only an origin may be.

    A referee is of refer's family, but too faintly to be of reference's. Such a word is listed
    under its base, so that it meets the base and none of the base's other children.
    """
    peoples = set(_peoples(wordnet)) - parents
    punning = {  # pole, Poland
        (word, name) for word, name in peoples if wordnet.is_noun(word) and not word.endswith("ish")
    }
    faint = {(word, base) for word, base in parents - drifted if _is_faint(wordnet, word, base)}
    roots = with_grandparents(links(parents - drifted - faint))
    children = links((base, word) for word, base in parents)
    direct = (peoples - punning) | {(base, word) for word, base in faint}
    direct |= {
        (word, sibling)
        for word, base in faint
        for sibling in children[base] - {word}
        if _ties(wordnet, word) & _ties(wordnet, sibling)  # actor, acting
    }
    for word, other in direct:
        roots.setdefault(word, set()).add(other)
    return roots, links(faint | drifted | punning)


def _ties(wordnet: WordNet, word: str) -> set[str]:
    """The senses that its first one as a noun is linked to."""
    nouns = wordnet.senses.get(word, {}).get("n")
    return wordnet.related(nouns[0]) if nouns else set()


def _is_faint(wordnet: WordNet, word: str, base: str) -> bool:
    """Whether a noun is tied to its base only by a lesser sense of either."""
    suffixes = {suffix for suffix, found in bases(word, SUFFIXES) if found == base}
    if not (suffixes & NAMING_SUFFIXES and wordnet.is_noun(word)):
        return False
    first = wordnet.senses[word]["n"][0]
    stem = base[: max(3, len(base) - 2)]
    return _ties(wordnet, word).isdisjoint(wordnet.leading(base)) and not any(
        each.startswith(stem) for each in wordnet.synsets[first].definition - {word}
    )


def _peoples(wordnet: WordNet) -> Pairs:
    """A place's adjective and natives change their vowels freely: French, France; Dane, Denmark."""
    for synset in wordnet.synsets.values():
        places = synset.groups + [target for _, kind, target, _ in synset.links if kind == PERTAINS]
        for place in map(wordnet.synsets.__getitem__, places):
            for word, name in product(synset.names & {synset.lemmas[0]}, place.names):
                if word != name and len(name) > 3 and _outline(word) == _outline(name):
                    yield word, name


def _outline(name: str) -> str:
    """Its first letter and the next consonant."""
    return name[0] + name[1:].lstrip("aeiou")[:1]
