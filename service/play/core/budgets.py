"""What one person may make us spend: a group's messages, and the operator's texts."""

from hashlib import blake2b

from config.settings import Settings
from service.game.refusal import Refusal
from service.play.core.request import Request
from service.play.core.work import OpenTable
from service.play.messages import Message
from service.store.keys import DAY, HOUR, MINUTE
from service.store.transaction import Quota

TEXTS_A_DAY_WITHOUT_A_SEAT = 10

_SEGMENTS_CAUSED_AN_HOUR = 30
_SAME_REPLY_AN_HOUR, _REFUSALS_A_STEP, _FAREWELLS_A_DAY = 2, 5, 2


def texts_caused(settings: Settings, person: str) -> list[Quota]:
    hourly = max(_SEGMENTS_CAUSED_AN_HOUR, settings.sms_daily_limit_per_number // 10)
    return [Quota("caused", person, hourly, HOUR), Quota("caused-daily", person, 3 * hourly, DAY)]


async def require_texts_left(request: Request, table: OpenTable | None) -> None:
    others = (
        [each for who, each in table.record.members.items() if who != request.player]
        if table
        else []
    )
    if all(member.channel in request.work.channels.free for member in others):
        return
    for quota in texts_caused(request.work.settings, request.payer):
        if await request.work.tx.left(quota) <= 0:
            raise Refusal("too-many-texts")


async def ration_replies(request: Request) -> None:
    work, here = request.work, request.here
    replies = [each for address, each in work.mail if address.id == here.id and each.suits(here)]
    if request.is_public:
        # A button's answer edits the message that it is on, and newer edits replace older.
        is_edit = all(each.slot and each.stamp == request.action.stamp for each in replies)
        quotas = _group_quotas(request) if replies and not is_edit else []
    else:
        quotas = _text_quotas(request, replies[0]) if replies and request.traits.costs_money else []
    if await work.tx.try_to_spend(*quotas):
        return
    work.mail = [item for item in work.mail if item[0].id != here.id]
    if request.is_public and request.person.reachable:
        work.mail += [(request.private, message) for message in replies]


def _group_quotas(request: Request) -> list[Quota]:
    group, minute = request.here.id, request.work.settings.telegram_group_per_minute
    own = Quota("replies", f"{group} {request.player}", max(1, minute // 5), MINUTE)
    if request.own_table and request.player in request.own_table.game.awaited:
        return [own]  # bystanders must not use up the answers that the game is waiting on
    # A newcomer's invitation cannot be sent anywhere else.
    kind = "invitations" if request.verb == "join" else "replies"
    return [own, Quota(kind, group, max(1, minute * 2 // 5), MINUTE)]


def _text_quotas(request: Request, reply: Message) -> list[Quota]:
    """A phone that answers each text by itself must not keep us talking."""
    player, table = request.player, request.own_table
    if request.verb == "opt-out":
        return []  # its one text is rationed where it is written
    if request.verb == "forgetme":
        return [farewells(player)]
    if table is None:
        everyone = max(TEXTS_A_DAY_WITHOUT_A_SEAT, request.work.settings.sms_daily_limit // 8)
        return [
            Quota("strangers", player, TEXTS_A_DAY_WITHOUT_A_SEAT, DAY),
            Quota("strangers", "all", everyone, DAY),
        ]
    moment = f"{table.code} {table.game.step}"
    is_refusal = request.answer.is_refusal or request.verb in ("ask-back", "slash-it", "talk")
    exchange = f"{request.action.text} {reply.lines[0].key} {moment}"
    digest = blake2b(exchange.encode(errors="replace"), digest_size=6).hexdigest()
    same = Quota("same-reply", f"{player} {digest}", _SAME_REPLY_AN_HOUR + (not is_refusal), HOUR)
    refusals = Quota("refusals", f"{player} {moment}", _REFUSALS_A_STEP, 10 * MINUTE)
    return [same, refusals] if is_refusal else [same]


def farewells(person: str) -> Quota:
    return Quota("farewells", person, _FAREWELLS_A_DAY, DAY)
