"""Mail for phones: one text a person for each commit, within the operator's daily limits."""

from dataclasses import dataclass

from config.settings import Settings
from service.channels.sms.gsm import MAX_BODY_LENGTH, count_segments
from service.game.state import MAX_PLAYERS
from service.play.messages import Address, Mail, Message, Text
from service.play.work import Work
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
        if address.channel == "sms":
            by_address.setdefault(address.id, (address, []))[1].append(message)
    drafts = [await _draft(work, address, messages) for address, messages in by_address.values()]
    return [draft for draft in drafts if draft]


async def _draft(work: Work, address: Address, messages: list[Message]) -> Draft | None:
    person = await work.tx.get(Person, address.id)
    # We text only numbers that texted us first, and have not opted out.
    number = person.number if person and person.reachable and not person.opted_out else None
    if not (number := number or work.numbers.get(address.id)):
        return None

    lines = [line for message in messages for line in message.lines]
    is_first = person is not None and not person.knows_opt_out
    if is_first:
        lines.append(Text("opt-out"))
    body = work.services.renderers.sms.render(lines, address.language)[:MAX_BODY_LENGTH]
    letter = Letter("sms", address.id, body, number=number, segments=count_segments(body))

    last = messages[-1]
    letter.table = last.stamp.table or None
    letter.prompt = last.stamp.step if last.asks else None
    if not is_first and all(message.perishable for message in messages):
        letter.only_at_step = last.stamp.step
        letter.valid_seconds = int(min(max(last.seconds, MINUTE), _LONGEST_VALIDITY))
    else:
        letter.valid_seconds = int(min(max(last.seconds, HOUR), _LONGEST_VALIDITY))
    return Draft(address, person, letter)


def _quotas(settings: Settings, person: str, *, for_notice: bool = False) -> list[Quota]:
    """A little of each limit is kept back, for the text that says it has been reached."""
    overall, each = settings.sms_daily_limit, settings.sms_daily_limit_per_number
    if not for_notice:
        overall, each = overall - max(min(MAX_PLAYERS, overall // 3), overall // 50), each - 1
    return [Quota("sms", "all", overall, DAY), Quota("sms", person, each, DAY)]


async def over_the_limit(work: Work, drafts: list[Draft]) -> set[str]:
    """Whose texts cannot be paid for. If the day's total runs out, that is everyone's."""
    over, total = set(), 0
    for draft in drafts:
        overall, own = _quotas(work.settings, draft.address.id)
        if draft.letter.segments > await work.tx.left(own):
            over.add(draft.address.id)
        elif (total := total + draft.letter.segments) > await work.tx.left(overall):
            return {each.address.id for each in drafts}
    return over


async def send(work: Work, drafts: list[Draft], unaffordable: set[str]) -> None:
    for draft in drafts:
        quotas = _quotas(work.settings, draft.address.id)
        if draft.address.id in unaffordable or not await _pay_and_post(work, draft, quotas):
            await _say_limit_is_reached(work, draft.address)


async def _pay_and_post(work: Work, draft: Draft, quotas: list[Quota]) -> bool:
    for quota in quotas:
        if draft.letter.segments > await work.tx.left(quota):
            return False
    for quota in quotas:
        work.tx.spend(quota, draft.letter.segments)
    if draft.person:
        draft.person.knows_opt_out = True
    work.tx.post(draft.letter)
    return True


async def _say_limit_is_reached(work: Work, address: Address) -> None:
    """Once a day, and only to someone with a seat: strangers must not use up what is kept back."""
    once = Quota("sms-notices", address.id, 1, DAY)
    if not any(table.game.seat(address.id) for table in work.tables.values()):
        return
    draft = await _draft(work, address, [Message([Text("sms-limit")])])
    quotas = _quotas(work.settings, address.id, for_notice=True)
    if draft and await work.tx.left(once) > 0 and await _pay_and_post(work, draft, quotas):
        work.tx.spend(once)


async def charge_again(work: Work, letter: Letter) -> None:
    """A send that timed out may have been billed, so trying it again counts against the limits."""
    for quota in _quotas(work.settings, letter.to):
        work.tx.spend(quota, letter.segments, strictly=False)
