"""All that the recipe is told about each language."""

from dataclasses import dataclass

from scripts.referee_tables.tables import written
from service.referee.languages import Rewrites, rewrites

_NO_STRESS = ("[ˈˌ]", "")
_ONE_SYLLABLE = "^([^аеёиоуыэюя]*.[лмнр]?)"
_SHORT_VOWEL = rewrites((r"^([^aeiouy]+[aeiou])([bdgkpt])$", r"\1\2\2"))  # pop as popp


def _aspects(infinitive: str, prefixes: str, endings: str) -> Rewrites:
    """A perfective verb has one of the prefixes, or the first of a pair of endings."""
    return rewrites(
        *((f"^{prefix}(?=.{{3,}}(?:{infinitive})$)", "") for prefix in prefixes.split()),
        *((f"(?<=...){ours}(?=$|ся$)", theirs) for ours, theirs in written(endings)),
    )


@dataclass(frozen=True)
class Source:
    hunspell: tuple[str, ...]
    voice: str  # espeak-ng's
    heard_alike: Rewrites  # merges what espeak-ng tells apart and speakers do not
    feminines: list[tuple[str, str]]  # each feminine ending, with the masculine one it replaces
    analysers: tuple[str, ...] = ()  # Apertium's, each as package/direction
    unheard: str = r"(?!)"  # letters that change the sound, though not to espeak-ng
    spelt_alike: Rewrites = ()  # merges spellings that are sure to sound the same
    in_loans: Rewrites = ()  # respells a loan as it is said
    aspects: Rewrites = ()  # each may turn a verb into its partner of the other aspect
    superlatives: Rewrites = ()  # turns one into its comparative
    capitalises_nouns: bool = False
    # A close relative, which lends frequencies and meanings, and what makes the two spell alike.
    kin: str | None = None
    kin_spelling: Rewrites = ()
    kin_dictionary: str | None = None  # Apertium's, into the relative


SOURCES = {
    "da": Source(
        hunspell=("da_DK",),
        analysers=("dan-nor/dan-nob",),
        voice="da",
        heard_alike=rewrites(_NO_STRESS),
        spelt_alike=rewrites(
            ("^h(?=[jv])|^g(?=j)", ""),
            ("æ(?=l[dl]|n[dn])", "e"),
            ("([ln])d(?=e$|e[nrt]$)", r"\1\1"),
        ),
        feminines=written("inde: inde:e ske: esse:"),
        unheard="[iuyø]|[æå](?!r)|[ln]d|(?:ll|nn|mm|rr|ss|tt|kk|pp)(?=e)",
        kin="nb",
        kin_spelling=rewrites(
            (r"tion", "sjon"),
            (r"c(?=[eiy])", "s"),
            (r"(?<=[ln])d", ""),
            (r"(.)\1", r"\1"),
            (r"(?<=[aeiouyæøå])b", "p"),
            (r"(?<=[aeiouyæøå])d", "t"),
            (r"(?<=[aeiouyæøå])g|c", "k"),
            (r"æ", "e"),
            (r"(?<=[eø])[jy]", "i"),
        ),
    ),
    "de": Source(
        hunspell=("de_DE_frami",),
        voice="de",
        # Before r and a consonant, a long a or e is hardly longer: Wert, wehrt.
        heard_alike=rewrites(_NO_STRESS, ("ɑː(?=ɾ[td])", "a"), ("eː(?=ɾ[td])", "ɛ")),
        spelt_alike=rewrites(
            ("ph|^v(?=[eo]r|ie)", "f"),
            ("(?<=^[rt])h|(?<=ei)h(?=e)", ""),
            ("a[iy]|ey", "ei"),
            ("äu", "eu"),
            ("c(?=[aoulrk])", "k"),
            (r"ä(?=([^aeiouh])\1|tz)", "e"),
            (r"([ae])(?:\1|h(?![aeiouäöü]))", r"\1:"),
            ("gg$", "kk"),
            ("dd$", "tt"),
            ("bb$", "pp"),
        ),
        in_loans=_SHORT_VOWEL,
        feminines=written("in: in:e essin:"),
        capitalises_nouns=True,
    ),
    "es": Source(
        hunspell=("es_ES",),
        analysers=("spa-arg/spa-arg",),
        voice="es-419",  # most speakers say casa and caza alike
        heard_alike=rewrites(("ˌ", ""), ("β", "b"), ("ʎ|ʝ|jj", "j")),
        feminines=written("a:o a: a:e esa: esa:e isa:a ina:o triz:tor"),
    ),
    "fr": Source(
        hunspell=("fr",),
        analysers=("fra-cat/fra-cat",),
        voice="fr",
        heard_alike=rewrites(_NO_STRESS, ("[ː-]", "")),
        feminines=written("e: ne: te: euse:eur rice:eur esse:e ère:er ve:f se:x"),
    ),
    "it": Source(
        hunspell=("it_IT",),
        analysers=("cat-ita/ita-cat",),
        voice="it",
        heard_alike=rewrites(("ˌ", ""), ("ɛ", "e"), ("ɔ", "o")),
        feminines=written("a:o a:e essa:e essa:a trice:tore ina:o"),
    ),
    "pl": Source(
        hunspell=("pl_PL",),
        analysers=("pol-szl/pol-szl",),
        voice="pl",
        heard_alike=rewrites(_NO_STRESS),
        feminines=written("ka: ka:a ica: owa: yni:a czka:k ca:k"),
        superlatives=rewrites(("^naj(?=.{2,}(?:sz|si$|ej$))", "")),
        aspects=_aspects(
            "ć", "z s po na u prze za wy", "ić:ać ić:ować ić:iać yć:ać nąć:ać ać:ywać ć:wać"
        ),
    ),
    "pt": Source(
        hunspell=("pt_PT", "pt_BR"),
        analysers=("por-cat/por-cat",),
        voice="pt-br",
        heard_alike=rewrites(("ˌ", "")),
        spelt_alike=rewrites(("ó(?=[mn])", "ô"), ("é(?=[mn][aeiou])", "ê"), ("^h", "")),
        feminines=written("a:o a: a:e esa: esa:e essa:e triz:tor oa:ão ã:ão inha:o"),
    ),
    "ru": Source(
        hunspell=("ru_RU",),
        analysers=("bel-rus/rus-bel", "rus-ukr/rus-ukr"),
        voice="ru",
        heard_alike=rewrites(("ˌ", ""), ("ʌ", "a"), (r"(.)\1", r"\1")),
        unheard="(?<![жшчщ])ь|ъ",
        spelt_alike=rewrites(
            ("(?<=[жшчщ])ь$|(?<=[сз])[тд](?=н)", ""),
            ("з(?=т)", "с"),
            # Only in words of one syllable, since spelling does not show the stress.
            *(
                (rf"{_ONE_SYLLABLE}{a}(?=ь?$)", rf"\1{b}")
                for a, b in written("б:п в:ф г:к д:т ж:ш з:с")
            ),
        ),
        feminines=written("ка: ница: ица: ица:ь ица:ец ица:ик ша: иха: есса: чица:к иня: ка:ец"),
        aspects=_aspects(
            "ть|ться", "с по на у про за вы", "ить:ать ить:ять нуть:ать ать:ывать ть:вать"
        ),
    ),
    "sv": Source(
        hunspell=("sv_SE",),
        analysers=("swe-nor/swe-nob",),
        voice="sv",
        heard_alike=rewrites(_NO_STRESS),
        spelt_alike=rewrites(
            ("^[dghl]j|^g(?=[äöy])", "j"),
            ("^(?:s[kt]j|sch|sk(?=[äöy]))", "sj"),
            ("^(?:kj|k(?=[äy]))", "tj"),
            ("c(?=[eiy])|^z", "s"),
            ("c(?!h)", "k"),
            ("w", "v"),
            (r"ä(?=([^aeiouyåäö])\1)", "e"),
            (r"å(?=([^aeiouyåäö])\1)", "o"),
        ),
        in_loans=_SHORT_VOWEL,
        unheard=r"(?:([^aeiouyåäö])\1|ck)(?![^aeiouyåäö])",
        feminines=written("inna: inna:e ska: erska:are essa:"),
    ),
    "uk": Source(
        hunspell=("uk_UA",),
        analysers=("rus-ukr/ukr-rus",),
        voice="uk",
        heard_alike=rewrites(("ˌ", "")),
        feminines=written("ка: иця: иця:ь иця:ик иня: иха: еса: ка:ець"),
        unheard="[іїьяюєбгґджз]",
        superlatives=rewrites(("^най(?=.{2,}(?:[шщ]|жч))", "")),
        aspects=_aspects(
            "ти|тися", "з с по на про за ви", "ити:ати ити:яти ити:увати нути:ати ати:увати ти:вати"
        ),
        kin="ru",
        kin_dictionary="rus-ukr/ukr-rus",
        kin_spelling=rewrites(
            (r"ть(?=$|ся$)|ти(?=$|ся$)", "т"),
            (r"(?<=..[^аеиоуіяю])[ыио]й$", "ий"),
            (r"ість$", "ость"),
            (r"[ьъ']", ""),
            (r"[ыіїеєэ]", "и"),
            (r"(.)\1", r"\1"),
        ),
    ),
}
