"""/link: a page that is a second window on a seat. It lasts as long as the seat does."""

import secrets
from hashlib import sha256

from service.game.refusal import Refusal
from service.play.core.request import Request
from service.play.core.work import OpenTable, Work
from service.play.messages import Button, Mail, Message, Text
from service.play.output import screens
from service.store.agenda import Entry
from service.store.keys import MINUTE
from service.store.records import Link, Person, Table

LINK_MINUTES = 15
OPEN_SECONDS = 10
"""A page counts as open for so long after it was last known to be, which outlasts a reload."""


def digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()[:32]


async def send_link(request: Request) -> None:
    """A new link shuts out the page that an earlier one opened."""
    work, table = request.work, request.own_table
    if not (address := work.settings.pages_url):
        raise Refusal("no-pages")
    if table is None:
        raise Refusal("not-seated" if request.table else "no-table")
    if request.action.through:
        raise Refusal("already-linked")
    if request.is_public and not request.person.reachable:
        invite = Button(Text("button-open-chat"), invite=screens.invitation(table.code))
        request.reply(Message([Text("link-in-private")], [[invite]]))
        return
    secret = secrets.token_urlsafe(16)
    until = int(work.tx.wall_time + LINK_MINUTES * MINUTE)
    table.record.members[request.player].link = Link(digest(secret), until)
    text = Text("link", url=f"{address}/t/{table.code}#{secret}", minutes=LINK_MINUTES)
    work.tell(
        request.private if request.is_public else request.here,
        Message([text], viewer=request.player),
    )


def redeem(work: Work, table: OpenTable, secret: str) -> str:
    """The token that takes the link's place."""
    for member in table.record.members.values():
        link = member.link
        if link and link.digest == digest(secret) and work.tx.wall_time < link.unused_until:
            token = f"{table.code}.{secrets.token_urlsafe(24)}"
            member.link = Link(digest(token))
            return token
    raise Refusal("link-used")


def holder(table: Table, token: str) -> str | None:
    wanted = digest(token)
    for player, member in table.members.items():
        if member.link and member.link.digest == wanted and not member.link.unused_until:
            return player
    return None


async def hold_open(work: Work, code: str, token: str) -> None:
    if (table := await work.table(code)) and (player := holder(table.record, token)):
        table.record.members[player].link = Link(digest(token), is_open=True)
        entry = Entry("page", player.replace(":", "_"))
        work.tx.schedule(str(entry), work.tx.now + OPEN_SECONDS)


async def let_close(work: Work, entry: Entry) -> None:
    """Texts resume, beginning with the question that the page was asking."""
    work.tx.unschedule(str(entry))
    player = entry.subject.replace("_", ":", 1)
    table = await work.table_of(await work.tx.get(Person, player))
    member = table.record.members[player] if table else None
    if not (table and member and member.link and member.link.is_open):
        return
    member.link.is_open = False
    is_owed = member.channel not in work.channels.free and player in table.game.awaited
    if is_owed and (prompt := screens.prompt(table.view(player))):
        work.tell(table.address(player), prompt)


def with_open_pages(work: Work, mail: Mail) -> Mail:
    """An open page is told what its seat is told, and takes the place of what costs money."""
    open_pages = {
        player
        for table in work.tables.values()
        for player, member in table.record.members.items()
        if member.link and member.link.is_open
    }
    if not open_pages:
        return mail
    routed: Mail = []
    for address, message in mail:
        is_copied = address.id in open_pages and address.channel != work.channels.page
        if is_copied:
            routed.append((address._replace(channel=work.channels.page), message))
        if not is_copied or address.channel in work.channels.free:
            routed.append((address, message))
    return routed
