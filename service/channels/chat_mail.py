"""Mail for a chat becomes letters in the outbox, and jobs that read it aloud."""

from collections.abc import Callable

from service.play.core.work import Work
from service.play.messages import GAP, Address, Mail, Message, as_one, slot_in
from service.store.letters import Key, Letter, Whisper
from service.store.records import Errand
from service.store.whispers import SLOT

Keyboard = Callable[[Message, str], list[list[Key]]]


async def post(work: Work, mail: Mail, keyboard: Keyboard = lambda message, language: []) -> None:
    if whispers := [item for item in mail if item[0].within]:
        mail = [item for item in mail if not item[0].within]
        _whisper(work, whispers, keyboard)
    # What is said together stays together, and in order.
    urgent = {address.id for address, message in mail if not message.is_courtesy}
    for address, message in _merged(mail):
        is_courtesy = address.id not in urgent or bool(message.is_courtesy and message.slot)
        letter = _letter(work, address, message, is_courtesy=is_courtesy)
        letter.keys = keyboard(message, address.language)
        work.tx.post(letter)
    if (spoken := to_be_spoken(mail)) and await work.tx.is_alive("voice"):
        for address, messages in spoken.items():
            read_aloud(work, address, as_one(messages))


def to_be_spoken(mail: Mail) -> dict[Address, list[Message]]:
    spoken: dict[Address, list[Message]] = {}
    for address, message in mail:
        # A group hears the main things. Someone who plays by ear needs all but the edits.
        if address.voice and (message.aloud or (address.viewer and not message.slot)):
            spoken.setdefault(address, []).append(message)
    return spoken


def _whisper(work: Work, mail: Mail, keyboard: Keyboard) -> None:
    """Of what was not asked for just now, only secrets are whispered: the group has the rest."""
    answers = _merged([item for item in mail if item[0].after is None])
    for address, message in (*answers, *(item for item in mail if item[0].after is not None)):
        assert address.within is not None
        if address.after is None or message.viewer:
            letter = _letter(work, address, message, is_courtesy=False)
            letter.keys = keyboard(message, address.language)
            # A review is kept up to date in place.
            after = None if message.slot else address.after or None
            letter.whisper = Whisper(address.within, None, after, message.wants_reply)
            letter.slot, letter.tag, letter.prompt = SLOT, address.within, None
            if address.after is None:
                work.whispers.append(letter)
            else:
                work.tx.post(letter)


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


def _letter(work: Work, address: Address, message: Message, *, is_courtesy: bool) -> Letter:
    renderer = work.channels[address.channel].wording
    slot, tag = message.slot or (None, None)
    return Letter(
        channel=address.channel,
        to=address.id,
        text=renderer.render(message.lines, address.language),
        topic=address.topic,
        slot=slot and slot_in(slot, address.topic),
        tag=tag,
        table=message.stamp.table or None,
        prompt=message.stamp.step if message.asks and not is_courtesy else None,
        only_at_step=message.stamp.step if message.perishable else None,
        picture=message.picture,
        subject=message.subject and slot_in(message.subject, address.topic),
        is_dispensable=message.is_dispensable,
        is_courtesy=is_courtesy,
        readers=list(address.readers),
        is_trial=address.is_trial,
    )


def read_aloud(work: Work, address: Address, message: Message) -> None:
    errand = Errand(
        id=work.new_errand_id(),
        address=address.id,
        channel=address.channel,
        language=address.language,
        topic=address.topic,
        text=work.channels.aloud.render(message.lines, address.language),
        perishable=True,
    )
    work.start_errand("speak", errand)
