"""What bare text in private means: a clue, a guess, a number, a command or small talk."""

import re

from config.words import fold, tidy
from service import talk
from service.game.state import Game, Phase
from service.play.core import vocabulary
from service.play.core.codes import find_code, is_a_code_of_ours, read_code, split_code
from service.play.core.corrections import corrected
from service.play.core.expected import (
    PASS,
    UNKNOWN,
    Meaning,
    agrees_to,
    answer_to,
    asked_for,
    clues_wanted,
    meaning_of_choice,
    open_offer,
    question_in,
    read_move,
    wanted_word,
)
from service.play.core.request import Request
from service.play.core.work import OpenTable
from service.play.handlers import choices, deck_upload
from service.play.input import first_words
from service.play.input.verbs import VERBS

_ENTRIES_IN_A_PASTED_LIST = 8
_ENTRY = re.compile(r"[^\n,;\t]*\w[^\n,;\t]*")


def is_pasted_list(text: str) -> bool:
    return not text.isalnum() and len(_ENTRY.findall(text[:1000])) >= _ENTRIES_IN_A_PASTED_LIST


def interpret(request: Request) -> Meaning:
    text, table = request.text.strip(), request.table
    if request.verb == "reserved":
        return _reserved_word(request, text)
    if request.traits.costs_money and _opts_out(request, text):
        return "opt-out", ""
    if deck_upload.is_being_pasted(request):
        return "deck", request.text
    if slashed := vocabulary.slashed(text, request.language):
        return slashed
    command = _command(request, text)
    if (unnamed := request.person.unnamed) and unnamed[0] != "deck" and not command:
        return unnamed[0], f"{unnamed[1]} {text}".strip()
    if is_pasted_list(text) and not command:
        return "deck", request.text
    if table is None:
        if command and command[0] == "join" and not _joining(text):  # "gram sama" joins nothing
            command = asked_for(None, text, request.language) or command
        return command or _joining(text) or _without_a_table(request, text)
    if table.game.is_over and not command and (joining := _joining(text)):
        return joining
    if choice := _choice(request, table, text):
        return choice
    if wanted := wanted_word(table.game, request.player):
        return _when_a_word_is_wanted(request, table, wanted, text, command)
    return _between_words(request, table, text, command)


def _opts_out(request: Request, text: str) -> bool:
    """Another language's word for it is only a word, at a table."""
    if request.table:
        return vocabulary.is_listed(text, "words-opt-out", request.language)
    return vocabulary.is_listed_in_any(text, "words-opt-out")


def _reserved_word(request: Request, text: str) -> Meaning:
    """YES, START or HELP. Twilio has answered it, so it is never taken as a clue or a guess."""
    table = request.table
    if fold(text) == "help":
        return "help", ""
    if table is None:
        return "start" if request.action.opts_in and fold(text) != "yes" else "chatter", ""
    if wanted_word(table.game, request.player):
        return _choice(request, table, text) or ("ask-back", tidy(text))
    if fold(text) == "start" and table.game.phase is Phase.LOBBY:
        return "status", ""
    is_asked = request.player in table.game.awaited
    answer = answer_to(table.game, request.player, text, request.language) if is_asked else None
    return answer or ("chatter", "")


def _command(request: Request, text: str) -> Meaning | None:
    found = vocabulary.split_command(text, request.language)
    if not found and request.table is None:
        found = vocabulary.split_command(text, None)
        is_meant = found and (found[0] in ("newgame", "join") or not found[1])
        if found and is_meant and not request.person.chose_language:
            request.person.language = found[2]  # NY Ada opens a Norwegian table
    # "Leave it to me" is no command.
    return found[:2] if found and (not found[1] or VERBS[found[0]].takes_text) else None


def spoken_command(text: str, language: str, game: Game | None = None) -> Meaning | None:
    """A command as it is said, or typed by someone who chats: "Okay, begin!"."""
    return _command_said(text, language) or asked_for(game, text, language)


def _command_said(text: str, language: str) -> Meaning | None:
    if found := vocabulary.slashed(text, language):
        return found
    reading = talk.read(text, language, asked="clue", most=2)
    for said in (text, "" if reading.is_inferred else " ".join(reading.words)):
        verb, rest, _ = vocabulary.split_command(said, language) or ("", "", None)
        is_plain = verb and not (VERBS[verb].is_move or VERBS[verb].is_parting)
        if is_plain and (not rest or (said == text and VERBS[verb].takes_text)):
            return verb, rest
    return None


def _without_a_table(request: Request, text: str) -> Meaning:
    is_new_language = first_words.take_language(request, text)
    if meaning := spoken_command(text, request.language):
        return meaning
    # Anything else may be a move in a game that is gone, and is refused as one.
    return ("welcome", "") if is_new_language else ("clue", text)


def _joining(text: str) -> Meaning | None:
    """Text with a code near its start, such as "Hi, the code is K7QX4"."""
    found = find_code(text)
    return ("join", f"{found.code} {found.after}".strip()) if found else None


def _choice(request: Request, table: OpenTable, text: str) -> Meaning | None:
    """An answer to our question of which word they meant."""
    if (offer := open_offer(table, request.player)) is None:
        return None
    agrees = agrees_to(offer, text, request.language)
    if agrees is False:
        return "never-mind", ""
    if agrees is None and talk.yes_or_no(text, request.language):
        table.record.members[request.player].offer = None  # so that "cool" can be sent as a word
        return "talk", ""
    number = talk.number_in(text, request.language) if offer.spoken or PASS in offer.words else None
    if agrees:
        number = 1
    if number is None or not 1 <= number <= len(offer.words):
        return None
    return meaning_of_choice(table.game, offer.words[number - 1], request.language)


def _when_a_word_is_wanted(
    request: Request, table: OpenTable, wanted: str, text: str, command: Meaning | None
) -> Meaning:
    verb, rest = command or ("", "")
    if rest and talk.is_a_remark(text, request.language):
        return "talk", ""
    # Other commands need their slash now: "kick ball" may be two clues.
    if verb == "join" and read_code(split_code(rest)[0]):
        return verb, rest
    if is_a_code_of_ours(text):
        return "join", text
    if verb == "kick" and fold(rest) in (fold(seat.name) for seat in table.game.seats):
        return verb, rest
    if rest and verb == wanted and len(rest.split()) == 1:
        return verb, rest
    if wanted == "guess" and verb == "pass":
        return "pass", ""

    text = _without_signature(request, table, text)
    reading = read_move(table, request.player, rest if rest and verb == wanted else text)
    words = " ".join(reading.words)
    if asked := question_in(table, text, reading):
        return asked
    if reading.kind in ("pass", "unknown"):
        return "ask-back", PASS if reading.kind == "pass" else UNKNOWN
    if reading.kind == "talk":
        return "talk", ""
    if reading.kind == "too-many":
        return "too-many", "" if verb == wanted else verb
    if wanted == "clue" and request.instead_of is None:
        request.instead_of = corrected(table, request.player, reading)
    if reading.is_inferred or (reading.kind == "unsure" and not (rest and verb == wanted)):
        return "ask-back", words
    if verb and not rest:
        is_a_likely_clue = verb != "accept" and " " not in text  # unlike "end game"
        if wanted == "clue" and request.player in table.game.awaited and is_a_likely_clue:
            request.wants_receipt = True
        elif wanted == "clue" and VERBS[verb].only_looks and request.traits.costs_money:
            return verb, ""
        else:
            return "ask-back", words
    request.wants_receipt |= wanted == "clue" and len(text.split()) > len(reading.words)
    return wanted, words


def _without_signature(request: Request, table: OpenTable, text: str) -> str:
    """A text's closing line may be a signature of one word, which only the table can tell."""
    if not request.traits.adds_signatures or "\n" not in text:
        return text
    first, *others = text.splitlines()
    name = fold(request.person.name)
    lines = [first, *(line for line in others if fold(line) != name)]
    room = clues_wanted(table.game)
    request.wants_receipt = len(lines) > room
    return "\n".join(lines[:room])


def _between_words(
    request: Request, table: OpenTable, text: str, command: Meaning | None
) -> Meaning:
    game, language = table.game, request.language
    is_awaited = request.player in game.awaited
    reviews = game.phase is Phase.REVIEW and request.player in game.reviewers
    said, by_key = text.partition("\n")[0], request.traits.is_live
    is_open = not game.paused and (is_awaited or reviews)
    if is_open and (answer := answer_to(game, request.player, said, language, by_key=by_key)):
        return answer
    if command and VERBS[command[0]].is_parting and _may_be_a_late_clue(request, game):
        return "slash-it", command[0]
    if command and (command[0] != "ok" or is_awaited):
        return command
    if not _may_be_a_late_clue(request, game) and (asked := asked_for(game, text, language)):
        return asked
    if game.phase is Phase.LOBBY and _names_a_setting(request, table, text):
        return "settings", text
    if game.phase is Phase.LOBBY and (request.player == game.host or len(text.split()) > 2):
        # They are waiting for something, and the lobby says what can be done.
        is_chatter = talk.yes_or_no(text, language) is not None
        return _command_said(text, language) or ("chatter" if is_chatter else "status", "")
    reading = talk.read(text, language, asked="clue", most=2)
    is_a_late_correction = reviews and reading.corrects
    if is_awaited and not (is_a_late_correction or _may_be_a_late_clue(request, game)):
        return "talk", ""
    if reading.kind != "move":
        # Someone who asks a question, or is lost, is better told where we are than ignored.
        is_lost = "?" in text or (game.paused and not request.traits.costs_money)
        return "talk" if is_awaited else "status" if is_lost else "chatter", ""
    return "guess" if game.round and game.round.guesser == request.player else "clue", text


def _names_a_setting(request: Request, table: OpenTable, text: str) -> bool:
    """Such as "5 cards" or "Deutsch". Any other choice alone may be chatter: "no thanks", "hi"."""
    is_meant = first_words.language_named(text) or choices.holds_a_settings_name(
        text, request.language
    )
    return bool(is_meant and choices.find_choice(request, table.record.options))


def _may_be_a_late_clue(request: Request, game: Game) -> bool:
    current = game.round
    if current is None or game.paused or request.player not in current.givers:
        return False
    return bool(current.word) and not current.clues_by(request.player)
