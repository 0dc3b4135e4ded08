"""From an action to the use case that handles it."""

from collections.abc import Awaitable, Callable

from config.settings import Settings
from service.game import commands as cmd
from service.game.refusal import Refusal
from service.play import (
    budgets,
    guards,
    hearing,
    kicks,
    lookups,
    options,
    own_decks,
    privacy,
    seats,
    turns,
    vocabulary,
)
from service.play.actions import Action, Answer
from service.play.codes import read_code
from service.play.messages import Text
from service.play.reading import interpret
from service.play.request import Request
from service.play.work import OpenTable, Work
from service.store.keys import DAY, MINUTE
from service.store.records import Home, Person, Table
from service.store.transaction import Quota

_HANDLERS: dict[str, Callable[[Request], Awaitable[None]]] = {
    "newgame": seats.open_table,
    "join": seats.join,
    "again": seats.play_again,
    "solo": seats.play_with_computers,
    "addbot": seats.add_computer,
    "leave": seats.leave,
    "kick": kicks.kick,
    "unkick": kicks.unkick,
    "endgame": seats.end_game,
    "begin": turns.plainly(cmd.Begin),
    "pause": turns.plainly(cmd.Pause),
    "resume": turns.plainly(cmd.Resume),
    "unknown": turns.plainly(cmd.DontKnow),
    "pass": turns.plainly(cmd.Pass),
    "accept": turns.plainly(cmd.Accept),
    "pick": turns.pick,
    "clue": turns.give_clue,
    "correct": turns.give_clue,
    "drop": turns.overrule,
    "keep": turns.overrule,
    "ok": turns.approve,
    "guess": turns.guess,
    "ask-back": turns.ask_back,
    "note": hearing.take_note,
    "voice": options.toggle_voice,
    "settings": options.change,
    "deck": own_decks.take_deck,
    "start": lookups.welcome,
    "help": lookups.show_help,
    "rules": lookups.show_rules,
    "score": lookups.show_score,
    "status": lookups.show_status,
    "stats": lookups.show_stats,
    "no-text": lookups.hint_at_words,
    "unheard-of": lookups.hint_at_help,
    "chatter": lookups.stay_quiet,
    "never-mind": turns.never_mind,
    "aloud": turns.hint_at_private,
    "slash-it": turns.ask_for_slash,
    "privacy": privacy.show_policy,
    "forgetme": privacy.forget,
}

_ON_BUTTONS = (*vocabulary.COMMANDS, "correct", "chatter")
_PARTINGS = ("leave", "endgame", "forgetme")
_OPEN_TO_ANONYMOUS = (
    "endgame",
    "kick",
    "unkick",
    "help",
    "rules",
    "score",
    "status",
    "stats",
    "privacy",
)
_OPEN_TO_BANNED = ("privacy", "forgetme")
# In a group these are answered in private: they concern one person, or could hint at the word.
_PRIVATE_REFUSALS = (
    "already-seated",
    "banned",
    "clue-in-group",
    "guess-in-group",
    "word-stays-out",
    "no-such-clue",
    "kicked",
)


def action_quota(settings: Settings, person: str) -> Quota:
    return Quota("actions", person, settings.actions_per_minute, MINUTE)


async def handle(work: Work, action: Action) -> Answer:
    request = await _meet(work, action)
    if action.opts_in:
        request.person.opted_out = False
    if request.person.opted_out and action.sender.channel == "sms":
        return request.answer
    quota = action_quota(work.settings, request.player)
    allowance = await work.tx.left(quota)
    work.tx.spend(quota, strictly=False)
    work.tx.count(f"actions {action.sender.channel}")
    if action.sender.channel == "sms":
        work.tx.count_heard(request.player)
    try:
        if request.person.banned and request.verb not in _OPEN_TO_BANNED:
            await _turn_away(request)
        elif allowance > 0:
            await _serve(request)
        elif allowance == 0 or action.stamp:
            raise Refusal("too-fast", most=quota.limit)
    except Refusal as refusal:
        await _refuse(request, refusal)
    await budgets.ration_replies(request)
    request.answer.language = request.language
    return request.answer


async def _meet(work: Work, action: Action) -> Request:
    sender, tx = action.sender, work.tx
    person = await tx.get(Person, sender.id) or Person(id=sender.id)
    if not person.chose_language:
        person.language = sender.language or person.language
    person.number = sender.number
    if not action.group:
        tx.add(person)  # a bystander in a group is not worth remembering
        person.reachable = person.reachable or sender.channel != "call"

    own = await work.table_of(person)
    group = await work.home(action.group) if action.group else None
    table = await work.table(group.table) if group else own
    if action.stamp and action.stamp.table:
        table = await _table_of_button(work, action.stamp.table, own, group)
    if own and table is own:
        member = own.record.members[person.id]
        member.channel, member.trouble = sender.channel, None
        member.in_group = member.in_group or group is not None
        if member.unopened and group is None:
            member.unopened, own.lobby_changed = False, True
    return Request(work, action, person, own, table, group, action.verb, action.text)


async def _table_of_button(
    work: Work, code: str, own: OpenTable | None, group: Home | None
) -> OpenTable | None:
    """A button's data can be forged, so it names a table only where it could have been shown."""
    if group is None:
        return own if own and own.code == code else None
    table = await work.table(code) if read_code(code) == code else None
    return table if table and table.record.home == group.id else None


async def _serve(request: Request) -> None:
    if request.action.is_anonymous and request.verb not in _OPEN_TO_ANONYMOUS:
        raise Refusal("anonymous")
    if request.action.stamp and request.verb not in _ON_BUTTONS:
        raise Refusal("button-expired")
    is_bare = request.verb in ("say", "reserved")
    if is_bare:
        request.verb, request.text = interpret(request)
    request.person.unnamed = None
    if request.verb not in _HANDLERS:
        raise Refusal("button-expired")

    if await _bring_back(request) and is_bare and request.verb in guards.MOVES:
        return  # we asked for any message at all, and the welcome says when they play
    await guards.refuse_if_stale(request)
    await budgets.charge_for_texts(request)
    await _HANDLERS[request.verb](request)


async def _turn_away(request: Request) -> None:
    """A banned person is told so once a day."""
    once = Quota("bans", request.player, 1, DAY)
    if request.action.stamp or await request.work.tx.try_to_spend(once):
        raise Refusal("banned")


async def _bring_back(request: Request) -> bool:
    table = request.own_table
    seat = table and table.game.seat(request.player)
    if not (table and seat and seat.away) or request.verb in _PARTINGS:
        return False
    if request.action.sender.channel == "sms" and await budgets.is_out_of_texts(request):
        return False
    await table.apply(cmd.Appear(request.player))
    return True


async def _refuse(request: Request, refusal: Refusal) -> None:
    reason, tx = refusal.reason, request.work.tx
    if request.action.attachment and request.action.sender.channel == "sms":
        hearing.discard_later(request)
    if reason in ("no-table", "no-table-here"):
        code = request.group.table if request.group else request.person.table
        once = Quota("explained", request.player, 1, DAY)
        if await tx.is_damaged(Table, code):
            reason = "table-damaged"
        elif request.action.sender.channel == "sms" and not await tx.try_to_spend(once):
            return
    request.answer.is_refusal = True
    text = Text(f"refused-{reason}", **refusal.details)
    request.note(text, privately=reason in _PRIVATE_REFUSALS)
