"""From an action to the use case that handles it."""

from config.settings import Settings
from service.game import commands as cmd
from service.game.refusal import Refusal
from service.play.actions import Action, Answer
from service.play.core import budgets
from service.play.core.codes import read_code
from service.play.core.request import Request
from service.play.core.vocabulary import COMMANDS, after_slash, command_in
from service.play.core.work import OpenTable, Work
from service.play.handlers import voice_notes
from service.play.handlers.choices import holds_a_settings_name
from service.play.handlers.seats import follow_language
from service.play.input import edits, guards, in_group
from service.play.input.free_text import interpret
from service.play.input.verbs import ON_BUTTONS, VERBS, Texts
from service.play.messages import Text
from service.store.keys import DAY, HOUR, MINUTE
from service.store.records import Home, Person, Table
from service.store.transaction import Quota

_RULINGS = ("word-stays-out", "no-such-clue", "just-changed")
# In a group these are answered in private: they concern one person, or could hint at the word.
_PRIVATE_REFUSALS = (
    "already-seated",
    "banned",
    "clue-in-group",
    "clue-was-seen",
    *_RULINGS,
    "kicked",
)
_OPENING = ("newgame", "solo")
_PLAYING = ("say", "note", "clue", "guess", "start", "join")  # in private: prompts come there again


def action_quota(settings: Settings, person: str) -> Quota:
    return Quota("actions", person, settings.actions_per_minute, MINUTE)


async def handle(work: Work, action: Action) -> Answer:
    request = await _meet(work, action)
    if action.spelling and action.verb in COMMANDS:
        # Telegram's menu is in the language of their app, whatever the table's.
        meant = after_slash(action.spelling, request.language, action.sender.language)
        request.verb = meant or ("unheard-of" if request.table else action.verb)
    if request.verb == "unheard-of" and holds_a_settings_name(action.spelling, request.language):
        request.verb = "settings"  # /language Deutsch
        request.text = f"{action.spelling} {action.text}" if action.text else ""
    if action.opts_in:
        request.person.opted_out = False
    if (
        request.person.opted_out
        and request.traits.costs_money
        and not _asks_to_be_forgotten(request)
    ):
        return request.answer
    quota = action_quota(work.settings, request.player)
    allowance = await work.tx.left(quota)
    work.tx.spend(quota, strictly=False)
    work.tx.count(f"actions {request.channel}")
    if request.traits.costs_money:
        work.tx.count_heard(request.player)
    verb = VERBS.get(request.verb)
    try:
        if request.person.banned and not (verb and verb.for_banned):
            await _turn_away(request)
        elif allowance > 0:
            await _serve(request)
        elif allowance == 0 or action.stamp:
            raise Refusal("too-fast", most=quota.limit)
    except Refusal as refusal:
        await _refuse(request, refusal)
    await budgets.ration_replies(request)
    request.answer.language, request.answer.whispers = request.language, work.whispers
    return request.answer


def _asks_to_be_forgotten(request: Request) -> bool:
    return "forgetme" in (request.verb, command_in(request.text, request.language))


async def _meet(work: Work, action: Action) -> Request:
    sender, tx = action.sender, work.tx
    person = await tx.get(Person, sender.id) or Person(id=sender.id)
    if not person.chose_language:
        person.language = sender.language or person.language
    if action.opts_in or not person.opted_out:  # or /forgetme after STOP would not last
        person.number = sender.number
    if not action.group:
        tx.add(person)  # a bystander in a group is not worth remembering
        person.reachable = person.reachable or not work.channels.traits(sender.channel).is_live

    own = await work.table_of(person)
    group = await work.home(action.group) if action.group else None
    table = await _table_meant(work, action, group, own) if group else own
    if action.stamp and action.stamp.table:
        table = await _table_of_button(work, action.stamp.table, own, group)
    if own and table is own:
        member = own.record.members[person.id]
        member.channel, member.trouble = sender.channel, None
        follow_language(person, sender, own)
        member.in_group = member.in_group or group is not None
        member.username = sender.username
        if member.unopened and group is None:
            member.unopened, own.lobby_changed = False, True
        if group is None and action.verb in _PLAYING:
            member.last_whisper = 0
        elif action.is_whisper and action.message_id:
            member.last_whisper = action.message_id
    return Request(work, action, person, own, table, group, action.verb, action.text)


async def _table_meant(
    work: Work, action: Action, group: Home, own: OpenTable | None
) -> OpenTable | None:
    """That of their topic; or else, unless they want a new one, their own or the only one."""
    tables = await work.tables_in(group)
    if action.is_whisper and own in tables:
        return own
    here = [table for table in tables if table.record.topic == action.topic]
    if here or action.verb in _OPENING:
        return here[0] if here else None
    return own if own in tables else tables[0] if len(tables) == 1 else None


async def _table_of_button(
    work: Work, code: str, own: OpenTable | None, group: Home | None
) -> OpenTable | None:
    """A button's data can be forged, so it names a table only where it could have been shown."""
    if group is None:
        return own if own and own.code == code else None
    table = await work.table(code) if read_code(code) == code else None
    return table if table and table.record.home == group.id else None


async def _serve(request: Request) -> None:
    verb = VERBS.get(request.verb)
    if request.action.is_anonymous and not (verb and verb.for_anonymous):
        raise Refusal("anonymous")
    if request.action.stamp and request.verb not in ON_BUTTONS:
        raise Refusal("button-expired")
    if request.action.is_edit:
        await edits.place(request)
    is_bare = request.verb in ("say", "reserved")
    if request.verb == "aloud":
        request.verb, request.text = await in_group.interpret(request)
    elif request.action.is_whisper and in_group.has_missed_the_word(request):
        request.verb = "missed-word"
    elif is_bare and request.table and request.table is not request.own_table:
        raise Refusal("not-seated")  # a reply box can outlast a seat
    elif is_bare:
        request.verb, request.text = interpret(request)
    if request.verb != "deck":
        request.person.unnamed = None
    if (verb := VERBS.get(request.verb)) is None:
        raise Refusal("unheard-of")
    if request.action.is_edit and not (verb.is_move or request.verb in edits.ANSWERS):
        return

    says_little = verb.is_move or request.verb in ("talk", "status")
    if not verb.is_parting and await _bring_back(request) and is_bare and says_little:
        return  # we asked for any message at all, and the welcome says when they play
    await guards.refuse_if_stale(request)
    if verb.texts is Texts.RATIONED:
        await budgets.require_texts_left(request, request.table)
    if verb.texts is not Texts.THE_GAMES:
        request.work.cause = request.payer
    await verb.handle(request)


async def _turn_away(request: Request) -> None:
    """A banned person is told so once a day."""
    once = Quota("bans", request.player, 1, DAY)
    if request.action.stamp or await request.work.tx.try_to_spend(once):
        raise Refusal("banned")


async def _bring_back(request: Request) -> bool:
    table = request.own_table
    seat = table and table.game.seat(request.player)
    if not (table and seat and seat.away):
        return False
    if not await table.channels[request.channel].can_reach(request.work, request.player):
        return False
    # Going away and coming back can pause and resume a table, which texts everyone.
    await budgets.require_texts_left(request, table)
    may_be_automatic = request.traits.costs_money and request.action.verb == "say"
    if may_be_automatic and not await request.work.tx.try_to_spend(
        Quota("returns", request.player, 3, HOUR)
    ):
        raise Refusal("still-away")  # a phone that answers by itself would never stay away
    request.work.cause = request.payer
    await table.apply(cmd.Appear(request.player))
    return True


async def _refuse(request: Request, refusal: Refusal) -> None:
    reason, tx = refusal.reason, request.work.tx
    if request.action.attachment and request.traits.keeps_files:
        voice_notes.discard_later(request)
    if reason in ("no-table", "no-table-here"):
        code = request.group.table if request.group else request.person.table
        once = Quota("explained", request.player, 1, DAY)
        if await tx.is_damaged(Table, code):
            reason = "table-damaged"
        elif request.traits.costs_money and not await tx.try_to_spend(once):
            return
    request.answer.is_refusal = True
    text = Text(f"refused-{reason}", **refusal.details)
    is_overheard = request.is_public and not (request.action.stamp or request.person.reachable)
    request.note(
        Text("board-review") if reason in _RULINGS and is_overheard else text,
        privately=reason in _PRIVATE_REFUSALS,
    )
