"""Other ways to write the same English word: regional spellings and short forms."""

from itertools import combinations, permutations

from rapidfuzz.distance import OSA

from scripts.referee_tables.english_families import SUFFIXES
from scripts.referee_tables.tables import Links, Pairs, bases, written, zipfs
from scripts.referee_tables.wordnet import WordNet
from service.referee.languages import LANGUAGES, rewrite, rewrites

SHORT_FORM_ZIPF = 2.0
AMERICAN = rewrites(
    ("(?<=..)our", "or"),
    ("(?<=..[^aeiou])re$", "er"),
    ("(?<=..[iy])s(?=e|ation|ing)", "z"),
    ("(?<=..en)ce$", "se"),
    ("(?<=...)(?:ue|me)$", ""),
    ("(?<=...)ll(?:e(?=ry))?", "l"),
    ("^aero", "air"),
    ("[ao]e(?=..)", "e"),
    ("dge(?=.)", "dg"),
    ("ium$", "um"),
    ("^grey", "gray"),
    ("^pyj", "paj"),
    ("(?<=^m)ou(?=[ls])|(?<=^m)u(?=m)", "o"),
    ("ough$", "ow"),
    ("(?<=.)y(?=re$)", "i"),
    ("ph", "f"),
    ("(?<=s)c", "k"),
)
# Short forms that change letters, or that WordNet lacks or files under another sense first.
SHORT_FORMS = written("""
    xmas:christmas bike:bicycle fridge:refrigerator telly:television tv:television mic:microphone
    veggie:vegetable veg:vegetable flu:influenza pram:perambulator app:application
    bbq:barbecue brolly:umbrella bday:birthday hanky:handkerchief hankie:handkerchief pjs:pajamas
    pjs:pyjamas choc:chocolate croc:crocodile dino:dinosaur roo:kangaroo uni:university
    ad:advertisement ref:referee sub:submarine vet:veterinarian champ:champion pic:picture
    photo:photograph exam:examination gym:gymnasium gym:gymnastics burger:hamburger sax:saxophone
    gator:alligator copter:helicopter plane:airplane auto:automobile gas:gasoline maths:mathematics
    mag:magazine demo:demonstration intro:introduction tech:technology vocab:vocabulary
    celeb:celebrity rehab:rehabilitation kilo:kilogram kg:kilo cig:cigarette
    cardi:cardigan sarge:sergeant tarp:tarpaulin undies:underwear synth:synthesizer
    hippo:hippopotamus uke:ukulele cuke:cucumber guac:guacamole
    dr:doctor doc:doctor prof:professor mr:mister sgt:sergeant capt:captain st:saint st:street
    mt:mountain rd:road kg:kilogram km:kilometer km:kilometre cm:centimeter cm:centimetre
    lb:pound oz:ounce ft:foot hr:hour min:minute sec:second
""")
# WordNet puts the short form first, but people think of another word.
NOT_SHORT = {"fig", "gal", "haw", "pest", "pol", "prom"}


def variants(wordnet: WordNet, words: set[str], regional: set[str], sounds: Links) -> Pairs:
    """Synonyms that differ as spellings do: colour and color, doughnut and donut."""
    sketch = LANGUAGES["en"].sketch
    for key, synset in wordnet.synsets.items():
        for a, b in combinations(sorted(synset.common & words), 2):
            if a[0] == b[0] and rewrite(a, AMERICAN) == rewrite(b, AMERICAN):
                yield b, a
            elif len(a) > 3 and key in wordnet.leading(a) & wordnet.leading(b):
                homophones = not sounds.get(a, set()).isdisjoint(sounds.get(b, ()))
                same_senses = wordnet.senses[a] == wordnet.senses[b]
                slips = OSA.distance(sketch(a).rstrip("e"), sketch(b).rstrip("e"))
                allowed = 1 if a[0] == b[0] and not regional.isdisjoint((a, b)) else 0
                if homophones or (same_senses and slips <= allowed):
                    yield b, a


def short_forms(wordnet: WordNet, words: set[str]) -> Pairs:
    """A synonym cut from either end of a word: photo, phone. Tub is only half of bathtub."""
    yield from SHORT_FORMS
    zipf = zipfs("en")
    for key, synset in wordnet.synsets.items():
        common = {word for word in synset.common & words if zipf.get(word, 0) >= SHORT_FORM_ZIPF}
        for short, long in permutations(common if key[-1] == "n" else (), 2):
            rest = long.removeprefix(short) if long.startswith(short) else long.removesuffix(short)
            if rest == long or len(short) < 3 or len(rest) < 3:
                continue
            is_half = zipf.get(rest, 0) >= 3.5 and rest in words and wordnet.parts(rest)
            is_derived = any(base == short for _, base in bases(long, SUFFIXES))
            if is_half or is_derived or short in NOT_SHORT or not wordnet.is_noun(long):
                continue
            if wordnet.senses[short]["n"][0] == key == wordnet.senses[long]["n"][0]:
                yield short, long
