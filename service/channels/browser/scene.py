"""A view as the JSON that a page draws. docs/browser.md lists the fields."""

from typing import Any
from urllib.parse import urlsplit
from zlib import crc32

import msgspec

from config.settings import Settings
from service.channels.browser.wording import WORDING
from service.game.state import MIN_PLAYERS, Phase
from service.game.views import Reveal, ShownClue
from service.play.messages import Text
from service.play.output import screens
from service.play.output.page import PageView
from service.play.output.recap import ending

Scene = dict[str, Any]


def scene_of(page: PageView | None, settings: Settings, *, is_screen: bool) -> Scene:
    """Someone who has no seat is shown the table only if they have asked for the screen."""
    if page is None:
        return {"standing": "out"}
    seat, public, language = page.seat, page.seat.public, page.seat.language
    scene: Scene = {"code": seat.code, "language": language, "host": public.host}
    if not (seat.viewer or is_screen):
        return scene | {"standing": page.waits} if page.waits else {"standing": "out"}

    def say(text: Text) -> str:
        return WORDING.say(text, language)

    missing = max(0, MIN_PLAYERS - len(public.players) + len(public.away))
    scene |= msgspec.structs.asdict(public)
    scene |= {
        "standing": "seated" if seat.viewer else "watching",
        "version": seat.version,
        "game": seat.game_id,
        "deadline": seat.deadline and round(seat.deadline, 1),
        "computers": page.computers,
        "givers": page.givers,
        "outcomes": page.outcomes,
        "missing": missing,
        "address": settings.pages_url,
        "options": crc32(msgspec.json.encode(page.options)),
        "captions": {
            "score": say(Text("score", score=public.score, left=public.cards_left)),
            "round": say(Text("page-round-number", round=public.round or len(page.outcomes))),
            "left": say(Text("page-cards-left", left=public.cards_left)),
            "missing": say(Text("page-missing", missing=missing)),
            "fallen": say(Text("fallen-count", count=public.fallen_count)),
        },
        "reveal": _reveal(seat.revealed[-1], language) if seat.revealed else None,
        "recap": ending(seat, WORDING).picture if public.phase is Phase.FINISHED else None,
    }
    if public.phase is Phase.LOBBY and (number := _number_to_text(settings)):
        scene["captions"]["phone"] = say(Text("page-by-phone", code=seat.code, number=number))
    if seat.line:
        scene["captions"]["line"] = say(Text("lobby-line", names=seat.line))
    if seat.viewer:
        scene["you"] = {
            "name": seat.name,
            "is_host": seat.is_host,
            "is_awaited": seat.is_awaited,
            "may_accept": seat.may_accept,
            "plays_from": seat.plays_from,
            "hears": page.hears,
            "knocks": page.knocks,
        }
    if secret := seat.secret:
        scene["secret"] = {
            "word": secret.word.upper(),
            "clues_each": secret.clues_each,
            "own_clues": secret.own_clues,
            "review": [_clue(clue, language) for clue in secret.review],
        }
    return scene


def _number_to_text(settings: Settings) -> str | None:
    """The sandbox's number is made up, and a friend's real phone cannot reach it."""
    is_made_up = urlsplit(settings.twilio_api_url).hostname in ("127.0.0.1", "localhost")
    return None if is_made_up else settings.twilio_phone_number


def _clue(clue: ShownClue, language: str) -> Scene:
    return {
        "author": clue.author,
        "text": clue.text,
        "survives": clue.survives,
        "is_the_word": clue.is_the_word,
        "why": WORDING.render(_remarks(clue), language),
    }


def _remarks(clue: ShownClue) -> list[Text]:
    remarks = [] if clue.verdict == "stands" else [screens.why(clue)]
    if clue.disputed_by:
        state = "in" if clue.survives else "out"
        remarks.append(Text("review-disputed", name=clue.disputed_by, state=state))
    elif clue.ruled_by and clue.survives:
        remarks.append(Text("restored-by", name=clue.ruled_by))
    return remarks


def _reveal(reveal: Reveal, language: str) -> Scene:
    penalty = Text("reveal-penalty", penalty=reveal.penalty)
    return {
        "step": reveal.step,
        "word": reveal.word.upper(),
        "guesser": reveal.guesser,
        "guess": reveal.guess,
        "outcome": reveal.outcome.value,
        "penalty": "" if reveal.penalty == "none" else WORDING.say(penalty, language),
        "clues": [_clue(clue, language) for clue in reveal.clues],
    }
