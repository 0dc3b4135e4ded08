"""Babel's locales, cut down to the parts that we use.

A whole locale takes over a megabyte, most of it calendars and units, and Babel keeps it for good.
"""

from functools import cache, cached_property

from babel import Locale, localedata

_USED = (
    *("languages", "character_order", "list_patterns", "plural_form"),
    *("decimal_formats", "number_symbols", "default_numbering_system"),
)


class _LeanLocale(Locale):
    @cached_property
    def _data(self) -> localedata.LocaleDataDict:
        whole = localedata.load(str(self))
        localedata.clear_caches()
        return localedata.LocaleDataDict({part: whole[part] for part in _USED if part in whole})


@cache
def locale_of(tag: str) -> Locale:
    """Raises ValueError or Babel's UnknownLocaleError for a tag that it does not know."""
    return _LeanLocale.parse(tag.replace("-", "_"))
