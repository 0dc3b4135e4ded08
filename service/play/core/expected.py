"""Which word the game expects of a player, and what a word that they have chosen means."""

from typing import Literal

from service import talk
from service.game.refusal import Refusal
from service.game.state import Game, Phase
from service.play.core import vocabulary
from service.play.core.work import OpenTable
from service.store.records import Offer

Meaning = tuple[str, str]
"""A verb and its text."""

PASS, UNKNOWN = "/pass", "/unknown"
"""What an offer holds in place of a word, when it is for one of these."""


def wanted_word(game: Game, player: str) -> str | None:
    """`clue` or `guess`, if this player may send one now."""
    if game.round is None or game.paused:
        return None
    if game.phase is Phase.CLUING and player in game.round.givers:
        return "clue"
    return "guess" if game.phase is Phase.GUESSING and player == game.round.guesser else None


def has_had_the_question(table: OpenTable, player: str) -> bool:
    """For a clue or a guess, though a pause may since have had it asked again."""
    current, member = table.game.round, table.record.members.get(player)
    if not (current and member and current.word and member.shown == current.word):
        return False
    return table.game.phase is (Phase.GUESSING if player == current.guesser else Phase.CLUING)


def clues_wanted(game: Game) -> int:
    """How many words one message may hold just now."""
    return game.round.clues_each if game.round and game.phase is Phase.CLUING else 1


def own_clues(game: Game, player: str) -> list[str]:
    return [clue.text for clue in game.round.clues_by(player)] if game.round else []


def open_offer(table: OpenTable, player: str) -> Offer | None:
    member = table.record.members.get(player)
    offer = member.offer if member else None
    return offer if offer and offer.step == table.game.step else None


def read_move(table: OpenTable, player: str, text: str) -> talk.Reading:
    """It is never shown the mystery word, so whether it asks cannot give that away."""
    game, language = table.game, table.record.language
    asked: Literal["clue", "guess"] = "clue" if game.phase is Phase.CLUING else "guess"
    verb = vocabulary.command_in(text, language)
    if (asked, verb) in (("guess", "pass"), ("clue", "unknown")):
        return talk.Reading("pass" if verb == "pass" else "unknown")
    replaces = asked == "clue" and player not in game.awaited
    reading = talk.read(
        text,
        language,
        asked=asked,
        most=clues_wanted(game),
        replaces=replaces,
        words=table.word_language,
    )
    names, is_costly = [seat.name for seat in game.seats], replaces or asked == "guess"
    if reading.kind == "move" and talk.calls_someone(text, language, names, warily=is_costly):
        return reading._replace(kind="unsure")
    return reading


def agrees_to(offer: Offer, text: str, language: str) -> bool | None:
    """To "is 'wait' your guess?", an "OK" may only mean that they have read it."""
    is_in_doubt = not offer.spoken and " " not in offer.words[0]
    return talk.yes_or_no(text, language, firmly=is_in_doubt)


def meaning_of_choice(game: Game, word: str, language: str) -> Meaning:
    if word in (PASS, UNKNOWN):
        return word.removeprefix("/"), ""
    if game.phase is Phase.CLUING:
        return "correct", word
    return ("pass", "") if vocabulary.command_in(word, language) == "pass" else ("guess", word)


def verb_of_go_on(game: Game) -> str:
    by_phase = {Phase.LOBBY: "begin", Phase.FINISHED: "again"}
    return "resume" if game.paused else by_phase.get(game.phase, "status")


def asked_for(game: Game | None, text: str, language: str) -> Meaning | None:
    """The command behind "how do I play?" or "let's go"."""
    match talk.request_in(text, language):
        case "voice":
            return "voice", "on"
        case "go-on" if game is None:
            return "start", ""
        case "go-on" if game and game.phase is Phase.LOBBY and game.step:
            return "status", ""  # they may be the second to ask for the rematch
        case "go-on" if game:
            return None if game.round and not game.paused else (verb_of_go_on(game), "")
        case "way-out" if game is None or game.is_over:
            return None
        case "accept" if not (game and game.may_accept):
            return None
        case verb:
            return (verb, "") if verb else None


def question_in(table: OpenTable, text: str, reading: talk.Reading) -> Meaning | None:
    """What someone asks, in place of the word that they were asked for."""
    if reading.kind == "pass" or (reading.kind == "move" and len(reading.words) == 1):
        return None
    meaning = asked_for(table.game, text, table.record.language)
    heeded = ("accept",) if reading.kind == "move" else ("accept", *talk.QUESTIONS)
    return meaning if meaning and meaning[0] in heeded else None


def answer_to(
    game: Game, player: str, text: str, language: str, *, by_key: bool = False
) -> Meaning | None:
    """What a text or a few spoken words say to a question that wants no clue or guess."""
    if game.phase is Phase.PICKING:
        number = talk.number_in(text, language)
        return ("pick", str(number)) if number is not None else None
    agrees = talk.yes_or_no(text, language)
    if game.phase is Phase.LAST_CALL:  # where OK ends the game
        if (
            talk.yes_or_no(text, language, firmly=True)
            or talk.request_in(text, language) == "accept"
        ):
            return "accept", ""
        return None if agrees is None else ("ok", "")
    if game.phase is not Phase.REVIEW:
        return None
    return ("ok", "") if agrees else _ruling(game, player, text, language, by_key=by_key)


def _ruling(game: Game, player: str, text: str, language: str, *, by_key: bool) -> Meaning | None:
    assert game.round is not None
    clues = game.round.clues
    if not (ruling := talk.ruling_in(text, language, [clue.text for clue in clues])):
        return None
    number, verb = ruling
    if verb or not 1 <= number <= len(clues):
        return verb or "drop", str(number)
    clue = clues[number - 1]
    verb = "drop" if clue.survives else "keep"
    # Two who send the same number at once want the same thing. A caller has only the keys.
    if clue.ruled_by not in ("", player) and not by_key:
        raise Refusal("just-changed", name=game.name(clue.ruled_by), command=verb, number=number)
    return verb, str(number)
