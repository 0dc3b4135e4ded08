"""Words for a page: plain text, which it never reads as markup."""

from functools import cache

from babel import UnknownLocaleError

from config.catalogue import attributes_of
from config.languages.locales import locale_of
from service.channels.wording import FILLED_IN, Wording, without_pictures
from service.play.handlers.seats import COMPUTER_MARK
from service.play.messages import Text

PAGE = "browser"
_LABELS = ("page-home", "page-lobby", "page-round", "page-end", "page-menu", "page-state")


class PageWording(Wording):
    channel = PAGE

    def own_text(self, source: str) -> str:
        """The page has pictures of its own."""
        return without_pictures(source)

    def player_name(self, name: str) -> str:
        return name.removesuffix(f" {COMPUTER_MARK}")

    def join(self, lines: list[str]) -> str:
        return super().join([line.strip() for text in lines for line in text.split("\n")])

    def _word(self, text: Text, language: str) -> str:
        """Where a chat is told what to type, a page has a button, and other words."""
        if text.key in attributes_of("page-instead"):
            text = Text(f"page-instead.{text.key}", **text.args)
        return super()._word(text, language)

    def say(self, text: Text, language: str) -> str:
        return self._word(text, language).strip()


WORDING = PageWording()


@cache
def labels(language: str) -> dict[str, str]:
    """All that the page says by itself. It fills in `{name}` and its like."""
    blanks = {name: f"{{{name}}}" for name in FILLED_IN}
    words = {
        f"{group.removeprefix('page-')}.{label}": WORDING.say(
            Text(f"{group}.{label}", **blanks), language
        )
        for group in _LABELS
        for label in attributes_of(group)
    }
    return words | {"language": language.replace("_", "-"), "direction": _direction(language)}


def _direction(language: str) -> str:
    try:
        return locale_of(language).text_direction
    except (UnknownLocaleError, ValueError):
        return "ltr"
