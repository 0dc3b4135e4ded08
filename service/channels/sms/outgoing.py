"""Mail for phones: one text a person for each commit, within the operator's daily limits."""

from collections import Counter
from dataclasses import dataclass, replace

from service.channels.sms.gsm import MAX_BODY_LENGTH, count_segments
from service.game import commands as cmd
from service.game.events import WentAway
from service.game.state import MAX_PLAYERS, Phase
from service.play.core.budgets import texts_caused
from service.play.core.work import OpenTable, Work
from service.play.handlers import platform_events
from service.play.messages import Address, Mail, Message, Text, as_one
from service.store.keys import DAY, HOUR, MINUTE
from service.store.letters import Letter
from service.store.records import Person
from service.store.transaction import Quota

_LONGEST_VALIDITY = 10 * HOUR  # Twilio's own


@dataclass
class Draft:
    address: Address
    person: Person | None
    letter: Letter


async def compose(work: Work, mail: Mail) -> list[Draft]:
    by_address: dict[str, tuple[Address, list[Message]]] = {}
    for address, message in mail:
        by_address.setdefault(address.id, (address, []))[1].append(message)
    drafts = [await _draft(work, address, messages) for address, messages in by_address.values()]
    return [draft for draft in drafts if draft]


async def _draft(work: Work, address: Address, messages: list[Message]) -> Draft | None:
    person = await work.tx.get(Person, address.id)
    # We text only numbers that texted us first, and have not opted out.
    number = person.number if person and person.reachable and not person.opted_out else None
    if not (number := number or work.numbers.get(address.id)):
        return None

    message = as_one(messages)
    is_first = person is not None and not person.knows_opt_out
    if is_first:
        message = replace(message, lines=[*message.lines, Text("opt-out")], subject=None)
    body = work.channels[address.channel].wording.render(message.lines, address.language)[
        :MAX_BODY_LENGTH
    ]
    letter = Letter("sms", address.id, body, number=number, segments=count_segments(body))

    letter.table, letter.subject = message.stamp.table or None, message.subject
    letter.is_trial = address.is_trial
    letter.is_courtesy = message.is_courtesy and not is_first
    letter.prompt = message.stamp.step if message.asks and not letter.is_courtesy else None
    perishes = message.perishable and not is_first
    letter.only_at_step = message.stamp.step if perishes else None
    shortest = MINUTE if perishes else HOUR
    letter.valid_seconds = int(min(max(message.seconds, shortest), _LONGEST_VALIDITY))
    return Draft(address, person, letter)


def _quotas(work: Work, person: str, *, for_notice: bool = False) -> list[Quota]:
    """The number's own, the day's and its table's.

    A little of each limit is kept back, for the text that says it has been reached.
    """
    settings = work.settings
    own, overall = (
        Quota("sms", person, settings.sms_daily_limit_per_number, DAY),
        settings.sms_daily_limit,
    )
    if for_notice:
        return [own, Quota("sms", "all", overall, DAY)]
    share = settings.sms_daily_limit_per_table
    kept_back = max(min(MAX_PLAYERS, overall // 3), overall // 50)
    return [
        own._replace(limit=own.limit - 1),
        Quota("sms", "all", overall - kept_back, DAY),
        # By its home, or opening a new table would start the count again.
        *(
            Quota("sms", f"at {table.record.home}", overall // 2 if share is None else share, DAY)
            for table in work.tables.values()
            if table.game.seat(person)
        ),
    ]


async def has_texts_left(work: Work, person: str) -> bool:
    return await work.tx.left(_quotas(work, person)[0]) > 1


async def stop_at_the_limits(work: Work, mail: Mail) -> bool:
    """No prompt is dropped silently. True if some text cannot be paid for."""
    drafts = await compose(work, mail)
    work.withheld = await over_the_limit(work, drafts)
    alone = await _past_their_own_limit(work, drafts)
    for table in list(work.tables.values()) if work.withheld else ():
        await _pause_for(table, work.withheld - alone)
        for player in filter(table.game.seat, sorted(alone)):
            await platform_events.lose_touch(work, player, "limit")
            if address := table.address(player):
                await _say_limit_is_reached(work, address)
    return bool(work.withheld)


async def _pause_for(table: OpenTable, unaffordable: set[str]) -> None:
    """Resuming sends all the prompts again."""
    seats = [seat for seat in table.game.seats if seat.player in unaffordable]
    if seats and table.game.round:
        await table.apply(cmd.Suspend("sms-limit"))
    for seat in seats:
        member = table.record.members[seat.player]
        if member.trouble != "limit" and table.game.phase is not Phase.CLOSED:
            member.trouble = "limit"
            table.events.append(WentAway(seat.player, seat.name, "limit"))


async def _past_their_own_limit(work: Work, drafts: list[Draft]) -> set[str]:
    return {
        draft.address.id
        for draft in drafts
        if draft.letter.segments > await work.tx.left(_quotas(work, draft.address.id)[0])
    }


async def over_the_limit(work: Work, drafts: list[Draft]) -> set[str]:
    """Whose texts cannot be paid for. If a shared limit runs out, that is everyone's."""
    over = await _past_their_own_limit(work, drafts)
    totals: Counter[Quota] = Counter()
    for draft in drafts:
        for quota in _quotas(work, draft.address.id)[1:] if draft.address.id not in over else ():
            totals[quota] += draft.letter.segments
            if totals[quota] > await work.tx.left(quota):
                return {each.address.id for each in drafts}
    return over


async def send(work: Work, drafts: list[Draft], unaffordable: set[str]) -> None:
    for draft in drafts:
        quotas = _quotas(work, draft.address.id)
        if draft.address.id in unaffordable or not await _pay_and_post(work, draft, quotas):
            await _say_limit_is_reached(work, draft.address)
        elif work.cause:
            for quota in texts_caused(work.settings, work.cause):
                work.tx.spend(quota, draft.letter.segments, strictly=False)


async def _pay_and_post(work: Work, draft: Draft, quotas: list[Quota]) -> bool:
    if not await work.tx.try_to_spend(*quotas, amount=draft.letter.segments):
        return False
    if draft.person:
        draft.person.knows_opt_out = True
    work.tx.post(draft.letter)
    return True


async def _say_limit_is_reached(work: Work, address: Address) -> None:
    """Once a day, and only to someone with a seat: strangers must not use up what is kept back."""
    once = Quota("sms-notices", address.id, 1, DAY)
    seats = [seat for table in work.tables.values() if (seat := table.game.seat(address.id))]
    if not seats or await work.tx.left(once) <= 0:
        return
    notice = Text("sms-limit", whose="own" if seats[0].away else "shared")
    draft = await _draft(work, address, [Message([notice])])
    if draft and await _pay_and_post(work, draft, _quotas(work, address.id, for_notice=True)):
        work.tx.spend(once)


async def charge_again(work: Work, letter: Letter) -> None:
    """A send that timed out may have been billed, so trying it again counts against the limits."""
    await work.table(letter.table)
    for quota in _quotas(work, letter.to):
        work.tx.spend(quota, letter.segments, strictly=False)
