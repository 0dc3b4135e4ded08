"""Snowball's stemmers, the last resort for a form that no dictionary has."""

SHARED_START = 3  # letters; words that differ sooner are not worth stemming

SNOWBALL_NAMES = {
    "ar": "arabic",
    "ca": "catalan",
    "cs": "czech",
    "da": "danish",
    "de": "german",
    "el": "greek",
    "en": "english",
    "eo": "esperanto",
    "es": "spanish",
    "et": "estonian",
    "fa": "persian",
    "fi": "finnish",
    "fr": "french",
    "ga": "irish",
    "hbs": "serbian",
    "hi": "hindi",
    "hu": "hungarian",
    "hy": "armenian",
    "id": "indonesian",
    "it": "italian",
    "lt": "lithuanian",
    "nb": "norwegian",
    "nl": "dutch",
    "nn": "norwegian",
    "pl": "polish",
    "pt": "portuguese",
    "ro": "romanian",
    "ru": "russian",
    "sv": "swedish",
    "tr": "turkish",
    "uk": "ukrainian",
}


def same_stem(language: str, a: str, b: str) -> bool:
    """False where Snowball lacks the language."""
    if language not in SNOWBALL_NAMES or a[:SHARED_START] != b[:SHARED_START]:
        return False
    import snowballstemmer  # it loads every language's stemmer, and most games need none

    ours, theirs = snowballstemmer.stemmer(SNOWBALL_NAMES[language]).stemWords([a, b])
    return bool(ours == theirs)
