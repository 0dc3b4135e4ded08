"""All that the recipe is told about each language."""

from dataclasses import dataclass

from scripts.referee_tables.tables import written
from service.referee.languages import Rewrites, rewrites

_NO_STRESS = ("[ˈˌ]", "")


@dataclass(frozen=True)
class Source:
    hunspell: tuple[str, ...]
    voice: str  # espeak-ng's
    heard_alike: Rewrites  # merges what espeak-ng tells apart and speakers do not
    feminines: list[tuple[str, str]]  # each feminine ending, with the masculine one it replaces
    unheard: str = r"(?!)"  # letters that change the sound, though not to espeak-ng
    capitalises_nouns: bool = False
    # A close relative, which lends frequencies and meanings, and what makes the two spell alike.
    kin: str | None = None
    kin_spelling: Rewrites = ()


SOURCES = {
    "da": Source(
        hunspell=("da_DK",),
        voice="da",
        heard_alike=rewrites(_NO_STRESS),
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
        heard_alike=rewrites(_NO_STRESS),
        feminines=written("in: in:e essin:"),
        capitalises_nouns=True,
    ),
    "es": Source(
        hunspell=("es_ES",),
        voice="es-419",  # most speakers say casa and caza alike
        heard_alike=rewrites(("ˌ", ""), ("β", "b"), ("ʎ|ʝ|jj", "j")),
        feminines=written("a:o a: a:e esa: esa:e isa:a ina:o triz:tor"),
    ),
    "fr": Source(
        hunspell=("fr",),
        voice="fr",
        heard_alike=rewrites(_NO_STRESS, ("[ː-]", "")),
        feminines=written("e: ne: te: euse:eur rice:eur esse:e ère:er ve:f se:x"),
    ),
    "it": Source(
        hunspell=("it_IT",),
        voice="it",
        heard_alike=rewrites(("ˌ", ""), ("ɛ", "e"), ("ɔ", "o")),
        feminines=written("a:o a:e essa:e essa:a trice:tore ina:o"),
    ),
    "pl": Source(
        hunspell=("pl_PL",),
        voice="pl",
        heard_alike=rewrites(_NO_STRESS),
        feminines=written("ka: ka:a ica: owa: yni:a czka:k ca:k"),
    ),
    "pt": Source(
        hunspell=("pt_PT", "pt_BR"),
        voice="pt-br",
        heard_alike=rewrites(("ˌ", "")),
        feminines=written("a:o a: a:e esa: esa:e essa:e triz:tor oa:ão ã:ão inha:o"),
    ),
    "ru": Source(
        hunspell=("ru_RU",),
        voice="ru",
        heard_alike=rewrites(("ˌ", ""), ("ʌ", "a"), (r"(.)\1", r"\1")),
        unheard="(?<![жшчщ])ь|ъ",
        feminines=written("ка: ница: ица: ица:ь ица:ец ица:ик ша: иха: есса: чица:к иня: ка:ец"),
    ),
    "sv": Source(
        hunspell=("sv_SE",),
        voice="sv",
        heard_alike=rewrites(_NO_STRESS),
        unheard=r"(?:([^aeiouyåäö])\1|ck)(?![^aeiouyåäö])",
        feminines=written("inna: inna:e ska: erska:are essa:"),
    ),
    "uk": Source(
        hunspell=("uk_UA",),
        voice="uk",
        heard_alike=rewrites(("ˌ", "")),
        feminines=written("ка: иця: иця:ь иця:ик иня: иха: еса: ка:ець"),
        unheard="[іїьяює]",
        kin="ru",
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
