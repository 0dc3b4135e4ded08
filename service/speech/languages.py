"""What the recogniser knows about each language: how people wrap a word, and how numbers read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Language:
    whisper_code: str
    # Shown to Whisper as what was said before, so that it expects lone words.
    prompt: str
    prompt_echo: re.Pattern[str]
    hesitation: re.Pattern[str]
    lead_in: re.Pattern[str]
    # Matches "my clues are yellow and monkey", where the "and" is no clue.
    two_clues: re.Pattern[str]
    sign_off: re.Pattern[str]
    numbers: Mapping[str, str]
    # Said alone, these are far more often the number that they sound like.
    number_homophones: Mapping[str, str]
    # What Whisper, trained on subtitles, writes for sounds that it cannot place.
    subtitle_phrases: re.Pattern[str]
    # Children play: these are offered only when they are what was most likely said.
    coarse: re.Pattern[str]
    # A bleat or a cello can half fool the voice detector, but Whisper then finds no reading with
    # this log probability. It is surer of itself in English, of words and of noises alike.
    convincing: float = -4.5
    is_spelled_by_ear: bool = True  # see respelling.py
    # Where Whisper drifts into a neighbouring language, these follow the prompt to hold it. It
    # falls back on them when it is unsure, so they are dull words, in no deck, and rank lower.
    samples: tuple[str, ...] = ()


def _numbers(names: str) -> dict[str, str]:
    values = [*range(20), *range(20, 101, 10), 1000]
    return dict(zip(map(str, values), names.split(), strict=True))


def _language(
    code: str,
    *,
    prompt: str,
    lead_in: str,
    two_clues: str,
    sign_off: str,
    numbers: str,
    ones: str,
    subtitle_phrases: str,
    coarse: str,
    samples: tuple[str, ...] = (),
) -> Language:
    """`ones` are the other forms of the number one."""
    first, second, *rest = prompt.lower().removesuffix(":").split()
    return Language(
        whisper_code=code,
        prompt=prompt,
        prompt_echo=re.compile(rf"{first} {second}\b(?: (?:{'|'.join(rest)})\b)*"),
        hesitation=re.compile(r"[aeäøæ]+h+m*|euh+|h+m+|mm+|э[э-]*м*|[хг]м+|мм+"),
        lead_in=re.compile(rf"(?:{lead_in})(?: |(?<='))"),
        two_clues=re.compile(two_clues.format(*[r"(\S+)"] * 2)),
        sign_off=re.compile(rf" (?:{sign_off})$"),
        numbers=_numbers(numbers),
        number_homophones=dict.fromkeys(ones.split(), numbers.split()[1]),
        subtitle_phrases=re.compile(rf"amara\.org|{subtitle_phrases}"),
        coarse=re.compile(rf"fuck|\b(?:{coarse})\b"),
        samples=samples,
    )


LANGUAGES = {
    "en": Language(
        whisper_code="en",
        prompt="How to pronounce the English word:",
        prompt_echo=re.compile(r"how to pronounce(?: (?:it|the|english|words?)\b)*"),
        hesitation=re.compile(r"u+h*m+|u+h+|erm?|h+m+|mm+|a+h+"),
        lead_in=re.compile(
            r"(?:(?:ok|okay|well|so|oh) (?=(?:my|the|i|it's) ))?"
            r"(?:(?:my \S+|(?:the )?(?:mystery |secret )?(?:clues?|guess|word|answer)) (?:is|are)\b"
            r"|(?:my|the) (?:clue|guess|word|answer)'s\b"
            r"|i(?:'ll| will|'d| would)? (?:guess|think|say|pick|choose|take|go with) "
            r"|i(?:'ll| will)? (?=pass$)|(?:it's|it is|is it|maybe|a|an|the) "
            r"|number (?=(?:\d|one|two|to|too|three|four|for|five)$))"
        ),
        two_clues=re.compile(r"(?:\S+ )?clues are (\S+) and (\S+)"),
        sign_off=re.compile(r" (?:please|i think|i guess|is my (?:clue|guess))$"),
        numbers=_numbers(
            "zero one two three four five six seven eight nine ten eleven twelve thirteen "
            "fourteen fifteen sixteen seventeen eighteen nineteen "
            "twenty thirty forty fifty sixty seventy eighty ninety hundred thousand"
        ),
        number_homophones={"to": "two", "too": "two", "for": "four", "fore": "four"},
        subtitle_phrases=re.compile(r"thanks? (?:you )?for watching|subtitles by|amara\.org"),
        coarse=re.compile(r"fuck|\b(?:shit|cunt|bitch|slut|whore|piss|dick|fag|nigg(?:er|a))s?\b"),
        convincing=-2.75,
        is_spelled_by_ear=False,
    ),
    "nb": Language(
        whisper_code="no",
        prompt="Norske ord:",
        samples=("en påstand", "ærlighet", "et unntak", "høflig", "ei ordning", "sjelden"),
        prompt_echo=re.compile(r"norske ord\b"),
        hesitation=re.compile(r"[eøæ]+h+m*|h+m+|mm+"),
        lead_in=re.compile(
            r"(?:(?:mitt?|min|mine) \S+ er\b|\S+ (?:mitt?|min|mine) er\b"
            r"|(?:hint|stikkord|ledetråd|ord|svar)(?:et|en|ene)? er\b"
            r"|jeg (?:gjetter|tipper|tror|sier|velger|tar)(?: på)? "
            r"|jeg (?:melder )?(?=pass$)|(?:det er|er det|kanskje|en|ei|et) "
            r"|(?:ein|eit|i|[aæ]t) "  # the articles of many dialects, and how Whisper spells them
            r"|nummer (?=(?:\d|en|én|ett|to|tre|fire|fem)$))"
        ),
        two_clues=re.compile(r"(?:mine \S+|\S+ mine|\S+ene) er (\S+) og (\S+)"),
        sign_off=re.compile(r" (?:takk|tror jeg|tipper jeg)$"),
        numbers=_numbers(
            "null en to tre fire fem seks sju åtte ni ti elleve tolv tretten fjorten femten "
            "seksten sytten atten nitten tjue tretti førti femti seksti sytti åtti nitti "
            "hundre tusen"
        ),
        number_homophones={"én": "en", "ein": "en", "ett": "en"},
        subtitle_phrases=re.compile(r"teksting av|tekstet av|undertekster|takk for at du så"),
        coarse=re.compile(r"fuck|\b(?:faen|anus|fitte|hore|pikk|kuk|neger|jævla)\b"),
    ),
    "de": _language(
        "de",
        prompt="Aussprache des deutschen Wortes:",
        lead_in=(
            r"mein\w* \S+ (?:ist|lautet)|(?:das wort|die antwort) ist"
            r"|ich (?:rate|tippe|sage|nehme|wähle)(?: auf)?|ich glaube|es ist|ist es"
            r"|vielleicht|nummer|der|die|das|eine?n?"
        ),
        two_clues=r"meine \S+ sind {} und {}",
        sign_off="bitte|glaube ich",
        numbers=(
            "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn "
            "vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn zwanzig dreißig vierzig "
            "fünfzig sechzig siebzig achtzig neunzig hundert tausend"
        ),
        ones="ein eine",
        subtitle_phrases=r"untertitelung|untertitel (?:von|der|im|des)|fürs zuschauen",
        coarse=r"scheiße|arsch(?:loch)?|fick\w*|fotze|hure|wichser|neger",
    ),
    "es": _language(
        "es",
        prompt="Cómo se pronuncia la palabra española:",
        lead_in=(
            r"mi \S+ es|la (?:palabra|pista|respuesta) es|(?:yo )?(?:digo|elijo|creo que)|es"
            r"|quizás?|número|el|la|los|las|una?|un[ao]s"
        ),
        two_clues=r"mis \S+ son {} [ye] {}",
        sign_off="por favor|creo",
        numbers=(
            "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce "
            "quince dieciséis diecisiete dieciocho diecinueve veinte treinta cuarenta cincuenta "
            "sesenta setenta ochenta noventa cien mil"
        ),
        ones="un una",
        subtitle_phrases=r"subtítulos (?:por|realizados)|gracias por ver|suscríbete",
        coarse=r"mierda|put[ao]s?|coño|joder|polla|verga|maricón",
    ),
    "fr": _language(
        "fr",
        prompt="Comment prononcer le mot français:",
        lead_in=(
            r"m(?:on|a) \S+ (?:c')?est|(?:le mot|la réponse) est"
            r"|je (?:dis|propose|choisis|prends)|je (?:pense|crois) que|c'est|peut-être"
            r"|numéro|l[ea']|les|une?|des|du|de l[a']"
        ),
        two_clues=r"mes \S+ sont {} et {}",
        sign_off="s'il (?:te|vous) plaît|je pense|je crois",
        numbers=(
            "zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze "
            "quinze seize dix-sept dix-huit dix-neuf vingt trente quarante cinquante soixante "
            "soixante-dix quatre-vingts quatre-vingt-dix cent mille"
        ),
        ones="une",
        subtitle_phrases=r"sous-titr(?:age|es (?:réalisés|par))|merci d'avoir regardé",
        coarse=r"merde|putain|pute|salope|connard|con|bite|cul|nègre",
    ),
    "it": _language(
        "it",
        prompt="Come si pronuncia la parola italiana:",
        lead_in=(
            r"mi[oa] \S+ è|(?:parola|risposta|indizio) è|(?:io )?(?:dico|scelgo)|penso che sia|è"
            r"|forse|numero|il|l[oae']|i|gli|un[oa']?"
        ),
        two_clues=r"(?:i )?miei \S+ sono {} ed? {}",
        sign_off="per favore|credo|penso",
        numbers=(
            "zero uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici "
            "quattordici quindici sedici diciassette diciotto diciannove venti trenta quaranta "
            "cinquanta sessanta settanta ottanta novanta cento mille"
        ),
        ones="un una",
        subtitle_phrases=r"sottotitoli (?:e|a|di|creati)|grazie per la visione",
        coarse=r"cazzo|merda|stronz[oa]|puttana|figa|culo|frocio|negro",
    ),
    "pt": _language(
        "pt",
        prompt="Como pronunciar a palavra portuguesa:",
        lead_in=(
            r"(?:meu|minha) \S+ é|(?:palavra|pista|dica|resposta) é"
            r"|(?:eu )?(?:digo|escolho|acho que)|é|talvez|número|[oa]s?|uma?|uns|umas"
        ),
        two_clues=r"(?:as )?minhas \S+ são {} e {}",
        sign_off="por favor|(?:eu )?acho",
        numbers=(
            "zero um dois três quatro cinco seis sete oito nove dez onze doze treze catorze "
            "quinze dezesseis dezessete dezoito dezenove vinte trinta quarenta cinquenta sessenta"
            " setenta oitenta noventa cem mil"
        ),
        ones="uma",
        subtitle_phrases=r"legendas (?:pela|por)|obrigad[oa] por assistir",
        coarse=r"merda|puta|caralho|porra|foda|buceta|cu",
    ),
    "ru": _language(
        "ru",
        prompt="Как произносится русское слово:",
        lead_in=(
            r"мо[йяё] (?:подсказка|ответ|слово|вариант)|(?:я )?(?:думаю|выбираю)(?: что)?|это"
            r"|наверное|может быть|номер"
        ),
        two_clues=r"мои подсказки {} и {}",
        sign_off="пожалуйста|наверное",
        numbers=(
            "ноль один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать"
            " тринадцать четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать"
            " двадцать тридцать сорок пятьдесят шестьдесят семьдесят восемьдесят девяносто сто "
            "тысяча"
        ),
        ones="одна одно",
        subtitle_phrases=r"редактор субтитров|субтитры \w|продолжение следует|спасибо за просмотр",
        coarse=r"ху[йяеё]\w*|пизд\w*|бля(?:[дт]\w*)?|[её]б\w*|сука|жопа|говно",
    ),
    "uk": _language(
        "uk",
        prompt="Як вимовляється українське слово:",
        lead_in=(
            r"(?:моя|моє|мій) (?:підказка|відповідь|слово|варіант)"
            r"|(?:я )?(?:думаю|обираю)(?: що)?|це|мабуть|можливо|номер"
        ),
        two_clues=r"мої підказки {} (?:і|й|та) {}",
        sign_off="будь ласка|мабуть",
        numbers=(
            "нуль один два три чотири п'ять шість сім вісім дев'ять десять одинадцять дванадцять "
            "тринадцять чотирнадцять п'ятнадцять шістнадцять сімнадцять вісімнадцять "
            "дев'ятнадцять двадцять тридцять сорок п'ятдесят шістдесят сімдесят вісімдесят "
            "дев'яносто сто тисяча"
        ),
        ones="одна одне",
        subtitle_phrases=r"дякую за перегляд|субтитрувальни",
        coarse=r"ху[йяє]\w*|пизд\w*|бля(?:[дт]\w*)?|[єї]б\w*|сука|срака|гівно",
    ),
    "pl": _language(
        "pl",
        prompt="Jak wymówić polskie słowo:",
        lead_in=(
            r"(?:moj[ae]|mój) \S+ to|(?:słowo|hasło|odpowiedź) to|zgaduję|wybieram|myślę że"
            r"|czy to|to jest|to|może|chyba|numer"
        ),
        two_clues=r"moje \S+ to {} i {}",
        sign_off="proszę|chyba",
        numbers=(
            "zero jeden dwa trzy cztery pięć sześć siedem osiem dziewięć dziesięć jedenaście "
            "dwanaście trzynaście czternaście piętnaście szesnaście siedemnaście osiemnaście "
            "dziewiętnaście dwadzieścia trzydzieści czterdzieści pięćdziesiąt sześćdziesiąt "
            "siedemdziesiąt osiemdziesiąt dziewięćdziesiąt sto tysiąc"
        ),
        ones="jedna jedno",
        subtitle_phrases=r"napisy (?:stworzone|by)|za (?:oglądanie|obejrzenie)",
        coarse=r"kurw\w*|chuj\w*|pizd\w*|jeb\w*|pierdol\w*|dupa|gówno",
    ),
    "sv": _language(
        "sv",
        prompt="Svenska ord:",
        samples=("en åsikt", "hövlig", "ett förhållande", "nödvändig", "sällan"),
        lead_in=(
            r"(?:min|mitt) \S+ är|(?:ledtråden|ordet|svaret) är"
            r"|jag (?:gissar|tror|säger|väljer|tar)(?: på| att)?|det är|är det|kanske|nummer|en|ett"
        ),
        two_clues=r"mina \S+ är {} och {}",
        sign_off="tack|tror jag",
        numbers=(
            "noll ett två tre fyra fem sex sju åtta nio tio elva tolv tretton fjorton femton "
            "sexton sjutton arton nitton tjugo trettio fyrtio femtio sextio sjuttio åttio nittio "
            "hundra tusen"
        ),
        ones="en",
        subtitle_phrases=r"textning|undertexter|tack för att (?:du|ni) (?:har )?titta",
        coarse=r"fan|fitta|hora|kuk|knulla|neger|jävla",
    ),
    "da": _language(
        "da",
        prompt="Danske ord:",
        samples=("en påstand", "høflig", "et forhold", "nødvendig", "sædvane", "sjælden"),
        lead_in=(
            r"mi[nt] \S+ er|(?:ledetråden|ordet|svaret) er"
            r"|jeg (?:gætter|tror|siger|vælger|tager)(?: på)?|det er|er det|måske|nummer|en|et"
        ),
        two_clues=r"mine \S+ er {} og {}",
        sign_off="tak|tror jeg",
        numbers=(
            "nul en to tre fire fem seks syv otte ni ti elleve tolv tretten fjorten femten "
            "seksten sytten atten nitten tyve tredive fyrre halvtreds tres halvfjerds firs "
            "halvfems hundrede tusind"
        ),
        ones="én et ét",
        subtitle_phrases=r"tekster af|undertekster|tak fordi du så",
        coarse=r"fanden|fisse|luder|pik|kusse|neger|lort",
    ),
}
