"""Every verb, once. Dispatch, the guards, the budgets and the menus all follow from this table.

A verb can be typed if English words.ftl has a `command-` entry for it. Menus keep this order.
"""

from collections.abc import Awaitable, Callable
from dataclasses import KW_ONLY, dataclass
from enum import Enum, Flag, auto

from service.game import commands as cmd
from service.play.core.request import Request
from service.play.core.vocabulary import COMMANDS
from service.play.handlers import (
    consent,
    deck_upload,
    info,
    kicks,
    links,
    moves,
    peeking,
    platform_events,
    privacy,
    seats,
    settings,
)
from service.play.handlers.moves import plainly
from service.play.handlers.voice_notes import take_note


class Menu(Flag):
    NONE = 0
    GROUP = auto()
    PRIVATE = auto()
    BOTH = GROUP | PRIVATE


class Texts(Enum):
    """Who pays for the texts that a verb sets off."""

    THE_GAMES = auto()
    CHARGED = auto()
    """To the player, though it is never refused."""
    RATIONED = auto()
    """It can be repeated at will, so it is charged, and refused past the player's budget."""


@dataclass(frozen=True)
class Verb:
    handle: Callable[[Request], Awaitable[None]]
    menu: Menu = Menu.NONE
    _: KW_ONLY
    takes_text: bool = False
    is_move: bool = False
    """It answers a prompt, and is refused once play has left that behind."""
    is_parting: bool = False
    """It does not bring an away player back, and is too final to guess at."""
    only_looks: bool = False
    texts: Texts = Texts.THE_GAMES
    for_anonymous: bool = False
    for_banned: bool = False
    on_buttons: bool = False
    """Any verb that can be typed may be on one too."""


async def _opt_out(request: Request) -> None:
    await platform_events.opt_out_and_say_so(request.work, request.action.sender)


_CHARGED, _RATIONED = Texts.CHARGED, Texts.RATIONED

VERBS: dict[str, Verb] = {
    "solo": Verb(seats.play_with_computers, Menu.PRIVATE),
    "newgame": Verb(seats.open_table, Menu.BOTH, takes_text=True),
    "join": Verb(seats.join, Menu.GROUP, takes_text=True, texts=_RATIONED),
    "begin": Verb(seats.with_a_say(cmd.Begin), Menu.BOTH),
    "again": Verb(seats.play_again),
    # A round.
    "pick": Verb(moves.pick, takes_text=True, is_move=True),
    "clue": Verb(moves.give_clue, takes_text=True, is_move=True),
    "drop": Verb(moves.overrule, takes_text=True, is_move=True, texts=_RATIONED),
    "keep": Verb(moves.overrule, takes_text=True, is_move=True, texts=_RATIONED),
    "ok": Verb(moves.approve, is_move=True),
    "guess": Verb(moves.guess, Menu.GROUP, takes_text=True, is_move=True),
    "unknown": Verb(plainly(cmd.DontKnow), Menu.PRIVATE, is_move=True, texts=_RATIONED),
    "pass": Verb(plainly(cmd.Pass), Menu.BOTH, is_move=True),
    "accept": Verb(plainly(cmd.Accept), Menu.GROUP),
    # The table.
    "addbot": Verb(seats.add_computer, Menu.BOTH, texts=_RATIONED),
    "pause": Verb(seats.with_a_say(cmd.Pause), Menu.BOTH, texts=_RATIONED, for_anonymous=True),
    "resume": Verb(seats.with_a_say(cmd.Resume), Menu.BOTH, texts=_CHARGED, for_anonymous=True),
    "leave": Verb(seats.leave, Menu.BOTH, is_parting=True, texts=_CHARGED),
    "kick": Verb(kicks.kick, Menu.GROUP, takes_text=True, texts=_CHARGED, for_anonymous=True),
    "name": Verb(seats.rename, takes_text=True, texts=_RATIONED),
    "unkick": Verb(kicks.unkick, takes_text=True, for_anonymous=True),
    "admit": Verb(consent.admit, takes_text=True),
    "decline": Verb(consent.decline, takes_text=True),
    "endgame": Verb(
        seats.end_game, Menu.GROUP, is_parting=True, texts=_CHARGED, for_anonymous=True
    ),
    # Looking things up, and setting them.
    "status": Verb(info.show_status, Menu.BOTH, only_looks=True, for_anonymous=True),
    "score": Verb(info.show_score, Menu.BOTH, only_looks=True, for_anonymous=True),
    "stats": Verb(info.show_stats, Menu.BOTH, only_looks=True, for_anonymous=True),
    "settings": Verb(settings.change, Menu.BOTH, takes_text=True, texts=_RATIONED),
    "voice": Verb(settings.toggle_voice, Menu.BOTH, takes_text=True),
    "rules": Verb(info.show_rules, Menu.BOTH, only_looks=True, for_anonymous=True),
    "help": Verb(info.show_help, Menu.BOTH, for_anonymous=True),
    "link": Verb(links.send_link, Menu.PRIVATE),
    "deck": Verb(deck_upload.take_deck, Menu.PRIVATE, takes_text=True),
    "privacy": Verb(privacy.show_policy, Menu.PRIVATE, for_anonymous=True, for_banned=True),
    "forgetme": Verb(privacy.forget, is_parting=True, texts=_CHARGED, for_banned=True),
    # What a channel, or free text, is found to mean.
    "start": Verb(info.welcome),
    "welcome": Verb(info.welcome_again),
    "correct": Verb(moves.give_clue, is_move=True, on_buttons=True),
    "note": Verb(take_note, is_move=True),
    "ask-back": Verb(moves.ask_back),
    "talk": Verb(moves.say_what_is_wanted),
    "way-out": Verb(info.show_the_way_out),
    "too-many": Verb(moves.refuse_too_many),
    "late-edit": Verb(moves.refuse_late_edit),
    "stop": Verb(seats.stop, is_parting=True, texts=_CHARGED, for_anonymous=True),
    "opt-out": Verb(_opt_out, is_parting=True, for_banned=True),
    "never-mind": Verb(moves.never_mind),
    "slash-it": Verb(moves.ask_for_slash),
    "peek": Verb(peeking.peek, on_buttons=True),
    "expose": Verb(moves.expose),
    "missed-word": Verb(peeking.show_missed_word),
    "back": Verb(peeking.point_to_the_group, on_buttons=True),
    "no-text": Verb(info.hint_at_words),
    "unheard-of": Verb(info.hint_at_help),
    "chatter": Verb(info.stay_quiet, on_buttons=True),
}

ON_BUTTONS = frozenset(name for name, verb in VERBS.items() if verb.on_buttons or name in COMMANDS)


def in_menu(menu: Menu) -> tuple[str, ...]:
    return tuple(name for name, verb in VERBS.items() if menu in verb.menu)
