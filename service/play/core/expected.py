"""Which word the game expects of a player, and what a word that they have chosen means."""

from typing import Literal

from service import talk
from service.game.state import Game, Phase
from service.play.core import vocabulary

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


def clues_wanted(game: Game) -> int:
    """How many words one message may hold just now."""
    return game.round.clues_each if game.round and game.phase is Phase.CLUING else 1


def own_clues(game: Game, player: str) -> list[str]:
    return [clue.text for clue in game.round.clues_by(player)] if game.round else []


def read_move(game: Game, text: str, language: str) -> talk.Reading:
    """It is never shown the mystery word, so whether it asks cannot give that away."""
    asked: Literal["clue", "guess"] = "clue" if game.phase is Phase.CLUING else "guess"
    verb = vocabulary.command_in(text, language)
    if (asked, verb) in (("guess", "pass"), ("clue", "unknown")):
        return talk.Reading("pass" if verb == "pass" else "unknown")
    return talk.read(text, language, asked=asked, most=clues_wanted(game))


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
        case "go-on" if game:
            return None if game.round and not game.paused else (verb_of_go_on(game), "")
        case "accept" if not (game and game.may_accept):
            return None
        case verb:
            return (verb, "") if verb else None


def question_in(game: Game, text: str, language: str) -> Meaning | None:
    """For talk from someone who is asked for a word."""
    meaning = asked_for(game, text, language)
    return meaning if meaning and meaning[0] in talk.QUESTIONS else None


def answer_to(game: Game, text: str, language: str) -> Meaning | None:
    """What a text or a few spoken words say to a question that wants no clue or guess."""
    number, agrees = talk.number_in(text, language), talk.yes_or_no(text, language)
    if game.phase is Phase.PICKING:
        return ("pick", str(number)) if number is not None else None
    if game.phase is Phase.LAST_CALL and agrees is not None:
        is_ok = vocabulary.command_in(text, language) == "ok"
        return "accept" if agrees and not is_ok else "ok", ""
    if game.phase is Phase.REVIEW and game.round and number is not None:
        clues = dict(enumerate(game.round.clues, 1))
        return "keep" if number in clues and not clues[number].survives else "drop", str(number)
    return ("ok", "") if game.phase is Phase.REVIEW and agrees else None
