"""What bare text in private means: a clue, a guess, a number, a command or small talk."""

import re

from config.words import fold, tidy
from service.game.state import Game, Phase
from service.play.core import vocabulary
from service.play.core.codes import read_code
from service.play.core.expected import Meaning, meaning_of_choice, wanted_word
from service.play.core.request import Request
from service.play.core.work import OpenTable
from service.play.input.verbs import VERBS

_ENTRIES_IN_A_PASTED_LIST = 8


def is_pasted_list(text: str) -> bool:
    return len(re.findall(r"[^\n,;\t]*\w[^\n,;\t]*", text[:1000])) >= _ENTRIES_IN_A_PASTED_LIST


def interpret(request: Request) -> Meaning:
    text, table = request.text.strip(), request.table
    if request.verb == "reserved":
        return _reserved_word(request, text)
    command = _command(request, text)
    if (unnamed := request.person.unnamed) and not command:
        return unnamed[0], f"{unnamed[1]} {text}".strip()
    if is_pasted_list(text) and not command:
        return "deck", text
    if table is None:
        return command or _from_a_stranger(text)
    if table.game.is_over and not command and text and read_code(text.split()[0]):
        return "join", text
    if choice := _choice(request, table, text):
        return choice
    if wanted := wanted_word(table.game, request.player):
        return _when_a_word_is_wanted(request, table, wanted, text, command)
    return _between_words(request, table, text, command)


def _reserved_word(request: Request, text: str) -> Meaning:
    """YES, START or HELP. Twilio has answered it, so it is never taken as a clue or a guess."""
    table = request.table
    if table is None:
        return "chatter", ""
    if wanted_word(table.game, request.player):
        return _choice(request, table, text) or ("ask-back", tidy(text))
    if fold(text) == "start" and table.game.phase is Phase.LOBBY:
        return "status", ""
    is_a_yes = table.game.phase is Phase.REVIEW and request.player in table.game.awaited
    return ("ok" if is_a_yes and fold(text) == "yes" else "chatter"), ""


def _command(request: Request, text: str) -> Meaning | None:
    first, rest = [*text.split(maxsplit=1), "", ""][:2]
    verb = vocabulary.command_in(first, request.language)
    if not verb and request.table is None and (found := vocabulary.command_in_any(first)):
        verb = found[0]
        if verb in ("newgame", "join"):
            request.person.language = found[1]  # NY Ada opens a Norwegian table
    # "Leave it to me" is no command.
    return (verb, rest) if verb and (not rest or VERBS[verb].takes_text) else None


def _from_a_stranger(text: str) -> Meaning:
    """Anything but a code may be a move in a game that is gone, and is refused as one."""
    return "join" if text and read_code(text.split()[0]) else "clue", text


def _choice(request: Request, table: OpenTable, text: str) -> Meaning | None:
    """An answer to our question of which word they meant."""
    offer = table.record.members[request.player].offer
    if offer is None or offer.step != table.game.step:
        return None
    if vocabulary.is_listed(text, "words-no", request.language):
        return "never-mind", ""
    number = vocabulary.number_in(text, request.language) if offer.spoken else None
    if vocabulary.is_listed(text, "words-yes", request.language) and (
        offer.spoken or fold(text) not in (fold(offer.words[0]), "ok")
    ):
        number = 1
    if number is None or not 1 <= number <= len(offer.words):
        return None
    return meaning_of_choice(table.game, offer.words[number - 1], request.language)


def _when_a_word_is_wanted(
    request: Request, table: OpenTable, wanted: str, text: str, command: Meaning | None
) -> Meaning:
    verb, rest = command or ("", "")
    # Other commands need their slash now: "kick ball" may be two clues.
    if rest and (verb == wanted or (verb == "join" and read_code(rest.split()[0]))):
        return verb, _without_signature(request, table, rest)
    if wanted == "guess" and verb == "pass":
        return "pass", ""

    text = _without_signature(request, table, text)
    is_a_shrug = wanted == "guess" and not text.strip("?!.… ")
    if is_a_shrug or vocabulary.is_small_talk(text, request.language):
        return "ask-back", tidy(text)
    if verb and not rest:
        if wanted == "clue" and request.player in table.game.awaited and verb != "accept":
            request.wants_receipt = True
        elif wanted == "clue" and VERBS[verb].only_looks and request.traits.costs_money:
            return verb, ""
        else:
            return "ask-back", tidy(text)
    return wanted, text


def _without_signature(request: Request, table: OpenTable, text: str) -> str:
    """A text's closing line may be a signature of one word, which only the table can tell."""
    if not request.traits.adds_signatures or "\n" not in text or table.game.round is None:
        return text
    first, *others = text.splitlines()
    name = fold(request.person.name)
    lines = [first, *(line for line in others if fold(line) != name)]
    room = table.game.round.clues_each if table.game.phase is Phase.CLUING else 1
    request.wants_receipt = len(lines) > room
    return "\n".join(lines[:room])


def _between_words(
    request: Request, table: OpenTable, text: str, command: Meaning | None
) -> Meaning:
    game = table.game
    if game.phase is Phase.REVIEW and request.player in game.awaited:
        if vocabulary.is_listed(text, "words-yes", request.language):
            return "ok", ""
    elif vocabulary.is_small_talk(text, request.language):
        return "chatter", ""
    if command and VERBS[command[0]].is_parting and _may_be_a_late_clue(request, game):
        return "slash-it", command[0]
    if command:
        return command
    if game.round and game.round.guesser == request.player:
        return "pick" if game.phase is Phase.PICKING else "guess", text
    return "clue", text


def _may_be_a_late_clue(request: Request, game: Game) -> bool:
    current = game.round
    if current is None or game.paused or request.player not in current.givers:
        return False
    return bool(current.word) and not current.clues_by(request.player)
