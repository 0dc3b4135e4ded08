"""Bokmål tables: spell-norwegian and Apertium say what is a word and what it is a form of."""

import re
from collections.abc import Iterator
from pathlib import Path

from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from scripts.referee_tables import apertium, numerals, strangers
from scripts.referee_tables.norwegian_families import Families, peoples
from scripts.referee_tables.tables import (
    ONE_WORD,
    Links,
    Tables,
    entries,
    halves,
    links,
    shared_sounds,
    with_grandparents,
    written,
    zipfs,
)
from scripts.referee_tables.wordnet import WordNet
from service.referee.languages import LANGUAGES, rewrite, rewrites

PARTS = {"n": "n", "vblex": "v", "vbmod": "v", "adj": "a"}

SHORT_FORMS = written("""
    foto:fotografi lab:laboratorium gym:gymnastikk info:informasjon matte:matematikk
    kilo:kilogram bil:automobil tv:televisjon dino:dinosaur limo:limousin burger:hamburger
    mikk:mikrofon prof:professor dr:doktor tlf:telefon kr:krone kg:kilo kg:kilogram km:kilometer
    cm:centimeter dl:desiliter nr:nummer kl:klokke min:minutt sek:sekund
""")

_VOWEL = re.compile("[aeiouyæøå]")
# What the spelling does not tell: a final d, heard or not, and short vowels in small words.
_SHORT = "at|den|han|hun|hvis|kan|man|men|nok|skal|spør|til|vel|vil"
_SILENT_D = "blad|blid|blod|bred|brød|død|glad|god|med|ned|rød|råd|smed|sted|tid|tråd|ved|vid"
_SPOKEN_D = "mord|sverd|lærd|ferd|byrd|bragd"
# Urban East Norwegian, without tones. A doubled consonant marks a short vowel: tak is not takk.
PRONUNCIATION = rewrites(
    (rf"^({_SILENT_D})$", r"\1#"),
    (r"d#", ""),
    (rf"^({_SPOKEN_D})$", r"\1."),
    (rf"^(?=(?:{_SHORT})$)(.*)(.)", r"\1\2\2"),
    (r"^(hal|sel|søl|tol)v(?=t?$)", r"\1l"),
    (r"^hv|w", "v"),
    (r"^[ghl]j|^g(?=[iy]|ei|øy)", "j"),
    (r"^(?:skj|sj|sh|sk(?=[iy]|ei|øy))", "S"),
    (r"r?sj|rs$", "S"),
    (r"^(?:kj|tj|k(?=[iy]|ei))", "C"),
    (r"c(?=[eiy])|z", "s"),
    (r"ck", "kk"),
    (r"c", "k"),
    (r"x", "ks"),
    (r"([ln])d(?=$|[st])", r"\1\1"),
    (r"rd(?=e?$|t)", "r"),
    (r"dt", "tt"),
    (r"lgt", "lt"),
    (r"(?<=..)ig$", "i"),
    (r"^([dmsj])eg$", r"\1ei"),
    (r"e(?=r(?:t|e?$|ne))(?<![aeiouyæøå].e)(?<![aeiouyæøå]..e)", "æ"),
    (r"o(?=([^aeiouyæøå])\1|ft|ks)", "å"),
    (r"([lmnr])\1(?=[^aeiouyæøå])", r"\1"),
)


def build(share: Path, meanings: dict[str, Links], en: Tables, wordnet: WordNet) -> Tables:
    zipf = zipfs("nb")
    listed = (share / "dict/bokmaal").read_text(encoding="latin-1").split()
    listed = [word for word in listed if ONE_WORD.fullmatch(word)]
    words = {word for word in listed if word.islower()}
    names = {word.lower() for word in listed if not word.islower()}
    simple = dict(DefaultDictionaryFactory().get_dictionary("nb").items())
    candidates = {w for w in words | zipf.keys() | simple.keys() if w.islower() and w.isalpha()}
    readings = set(_analyse(share, candidates))
    analysed = {form for form, _, _ in readings}
    words |= analysed
    for form in words - analysed:
        if (lemma := simple.get(form)) in words:
            readings.add((form, lemma, "?"))
    lemmas = links((form, lemma) for form, lemma, _ in readings)
    parts = links((lemma, part) for _, lemma, part in readings)
    plurals = {form for form, lemma, part in readings if part == "n" and form != lemma}
    nouns = {lemma for lemma, its in parts.items() if "n" in its} - plurals

    # Danish stands in where Norwegian has no entry: most nouns are spelt alike.
    listed_meanings = {
        word: found
        for word, found in (meanings["da"] | meanings["nb"]).items()
        if word in words or word in names
    }
    english = {word: found for word, found in listed_meanings.items() if word in words}
    compounds = {lemma for lemma in parts if _is_compound(lemma, parts, zipf)}
    compounds |= {word for word in words - lemmas.keys() if _is_compound(word, parts, zipf)}
    parts |= {word: {"?"} for word in words - lemmas.keys() if word in zipf}
    families = Families(parts, english, compounds, en, wordnet)
    spoken = (word for word in words | names if word in zipf and _VOWEL.search(word))
    roots = with_grandparents(links(families.parents()), families.may_be_kin)
    for word, base in (*peoples(words, names, listed_meanings, en), *numerals.ordinals("nb")):
        roots.setdefault(word, set()).add(base)
    tables = Tables(
        words=entries("nb", words, names, lemmas, compounds, nouns),
        sounds=shared_sounds((word, rewrite(word, PRONUNCIATION)) for word in spoken),
        variants=links([*families.variants(), *SHORT_FORMS, *numerals.readings("nb")]),
        masculines=links(families.masculines()),
        roots=roots,
        meanings=listed_meanings,
    )
    strangers.mark("nb", tables, strangers.english_in("nb", tables, parts, meanings["nb"], en))
    return tables


def _analyse(share: Path, forms: set[str]) -> Iterator[tuple[str, str, str]]:
    """(form, lemma, part of speech) for each reading that Apertium's analyser finds."""
    analyser = share / "apertium/apertium-nno-nob/nob-nno.automorf.bin"
    for form, readings in apertium.run("-w", analyser, sorted(forms)):
        found = re.findall(r"(?:^|/)([^/<*]+)<(\w+)>([^/]*)", readings)
        found = [each for each in found if each[0].islower() and each[0].isalpha()]
        found = [each for each in found if each[1] != "np" and "<cmp>" not in each[2]]
        is_headword = any(lemma == form for lemma, _, _ in found)
        for lemma, part, tags in found if form in forms else ():
            # Nearly every short noun is also the imperative of some verb, related or not,
            # and boks is a genitive only to a pedant.
            if not (is_headword and ("<imp>" in tags or "<gen>" in tags)):
                is_participle = "<pp>" in tags or "<pprs>" in tags
                yield form, lemma, "v" if is_participle else PARTS.get(part, "other")


def _is_compound(word: str, parts: Links, zipf: dict[str, float]) -> bool:
    def is_half(half: str) -> bool:
        return zipf.get(half, 0) >= 3 and (len(half) > 2 or "n" in parts.get(half, ()))

    return len(word) > 4 and any(
        is_half(right)
        and right in parts
        and any(is_half(left.removesuffix(joint)) for joint in LANGUAGES["nb"].joints)
        for left, right in halves(word, 2)
    )
