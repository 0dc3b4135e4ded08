"""Mail for chats becomes letters in the outbox; mail for a caller waits for its next turn."""

from service.play.messages import GAP, Address, Mail, Message, as_one
from service.play.work import Work
from service.store.letters import Letter
from service.store.records import Errand, Person

_UNHEARD_KEPT = 8


async def post(work: Work, mail: Mail) -> None:
    to_chats = [item for item in mail if item[0].channel == "telegram"]
    # What is said together stays together, and in order.
    urgent = {address.id for address, message in to_chats if not message.is_courtesy}
    for address, message in _merged(to_chats):
        _post_to_chat(work, address, message, is_courtesy=address.id not in urgent)
    for address, message in mail:
        if address.channel == "call":
            await _leave_for_caller(work, address, message)
        elif address.voice and message.aloud and await work.tx.is_alive("voice"):
            _read_aloud(work, address, message)


def _merged(mail: Mail) -> Mail:
    """A chat takes one message a second, so plain news rides with whatever follows it."""
    merged: Mail = []
    open_ended: dict[str, int] = {}
    for address, message in mail:
        stands_alone = message.slot or message.picture
        index = open_ended.pop(address.id, None)
        if index is None or stands_alone:
            index = len(merged)
            merged.append((address, message))
        else:
            earlier, news = merged[index]
            readers = tuple(dict.fromkeys((*earlier.readers, *address.readers)))
            merged[index] = (address._replace(readers=readers), as_one([news, message], [GAP]))
        if not (stands_alone or message.buttons):
            open_ended[address.id] = index
    return merged


def _post_to_chat(work: Work, address: Address, message: Message, *, is_courtesy: bool) -> None:
    renderer = work.services.renderers.telegram
    slot, tag = message.slot or (None, None)
    work.tx.post(
        Letter(
            channel="telegram",
            to=address.id,
            text=renderer.render(message.lines, address.language),
            keys=renderer.keys(message, address.language),
            topic=address.topic,
            slot=slot,
            tag=tag,
            table=message.stamp.table or None,
            prompt=message.stamp.step if message.asks and not is_courtesy else None,
            only_at_step=message.stamp.step if message.perishable else None,
            picture=message.picture,
            subject=message.subject,
            is_courtesy=is_courtesy,
            readers=list(address.readers),
            is_trial=address.is_trial,
        )
    )


def _read_aloud(work: Work, address: Address, message: Message) -> None:
    errand = Errand(
        id=work.new_errand_id(),
        address=address.id,
        channel=address.channel,
        language=address.language,
        topic=address.topic,
        text=work.services.renderers.aloud.render(message.lines, address.language),
        perishable=True,
    )
    work.start_errand("speak", errand)


async def _leave_for_caller(work: Work, address: Address, message: Message) -> None:
    person = await work.tx.get(Person, address.id)
    if person is None or person.call is None:
        return
    if message.asks:
        person.call.repeat = True  # the call reads it afresh, so it is never out of date
    else:
        words = work.services.renderers.call.render(message.lines, address.language)
        person.call.unheard = [*person.call.unheard, words][-_UNHEARD_KEPT:]
