"""A call, turn by turn. No request is held open: waiting is a short <Gather> that comes back.

Each turn is two commits. The first takes the caller's move, and so may leave them news; the
second collects that news into our answer. Turns are numbered, so a retry repeats neither.
"""

import logging
from collections.abc import Mapping
from functools import partial

from config.languages import FOLDERS
from service.channels.call.caller_input import (
    CHANGE_LANGUAGE,
    REPEAT,
    Listener,
    language_keys,
    likeliest_other,
)
from service.channels.call.twiml import Accent, Turn, accent_of, as_twiml, rejection
from service.channels.twilio.numbers import Numbers, is_number
from service.channels.twilio.paths import RETRIES, VOICE_PATH
from service.play.actions import Sender
from service.play.core.codes import DIGITS
from service.play.core.corrections import IN_PLACE_OF
from service.play.core.expected import verb_of_go_on, wanted_word
from service.play.core.work import OpenTable, Work
from service.play.handlers import platform_events
from service.play.messages import Text
from service.play.output import screens
from service.play.play import Play
from service.store.keys import DAY, MINUTE
from service.store.records import Call, Person
from service.store.transaction import Quota

log = logging.getLogger(__name__)

# What Twilio sends for a withheld number spells ANONYMOUS and the like on a keypad.
_WITHHELD = ("+266696687", "+7378742833", "+2562533", "+8656696", "+86282452253")
_WITHHELD_A_DAY, _EXPLAINED_A_DAY = 20, 50
_SILENCES_BEFORE_HANGING_UP = 4
_SILENCES_BEFORE_ASKING_AGAIN = 4
_SILENCES_BEFORE_REASSURING = 12
_LETTERS_READ_A_SECOND = 15
_NO_RECOGNISER = "13331"


async def _may_explain(work: Work, who: str, most: int) -> bool:
    """Saying why a call cannot go on costs a minute too, so it is said only so often."""
    quotas = (
        Quota("explained-calls", who, most, DAY),
        Quota("explained-calls", "all", _EXPLAINED_A_DAY, DAY),
    )
    if not await work.tx.try_to_spend(*quotas):
        return False
    work.tx.count("call_minutes")
    return True


def _has_heard_it_end(table: OpenTable, heard_step: int | None) -> bool:
    return table.game.is_over and heard_step in (None, table.game.step)


class Switchboard:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._settings = play.settings
        self._numbers = Numbers(play.settings)

    async def answer(self, form: Mapping[str, str], turn: int) -> str:
        number, language = form.get("From", ""), self._settings.language
        if number in _WITHHELD or not is_number(number):
            news = self._words(language, Text("call-withheld"))
            may_explain = await self._play.transact(
                partial(_may_explain, who="withheld", most=_WITHHELD_A_DAY)
            )
            return self._twiml(Turn(language, news, hangs_up=True)) if may_explain else rejection()
        if not self._numbers.is_allowed(number):
            return rejection()

        sender = Sender(self._numbers.person_id(number), "call", number=number)
        sid = form.get("CallSid", "")[:64]
        for step in (partial(self._listen, form=form), self._speak):
            change = partial(step, sender=sender, sid=sid, turn=turn)
            reply = await self._play.transact(change, person=sender.id)
        return reply or as_twiml(Turn(language, hangs_up=True))

    async def pick_up(self, form: Mapping[str, str]) -> str:
        """Twilio has lost our answer, or never had one. The call goes on from where it was."""
        if (code := form.get("ErrorCode", "")).isdecimal():
            log.warning("a call has come to its fallback: %s", code[:7])
        person = await self._play.read(Person, self._numbers.person_id(form.get("From", "")))
        call = person.call if person else None
        if call is None or call.sid != form.get("CallSid", "")[:64]:
            return await self.answer(form, 0)
        # What they last said may or may not have counted, so they are asked afresh.
        return await self.answer({**form, "Digits": REPEAT}, max(call.listened, call.answered) + 1)

    async def take_status(self, form: Mapping[str, str]) -> None:
        if form.get("CallStatus") == "completed":
            player, sid = self._numbers.person_id(form.get("From", "")), form.get("CallSid", "")
            await self._play.transact(
                partial(platform_events.hang_up, player=player, call=sid[:64])
            )

    def url(self, turn: int | None, tries: int = 0) -> str:
        """With no turn, the fallback. Each URL has to ask for its own retries."""
        query = "fallback=1" if turn is None else f"turn={turn}"
        query += f"&tries={tries}" if tries else ""
        return f"{self._settings.public_url}{VOICE_PATH}?{query}{RETRIES}"

    def _twiml(self, turn: Turn, action: str = "", recognition: str = "as-set") -> str:
        recogniser = self._accent(turn.answered_in or turn.language).recogniser
        accent = self._accent(turn.language)._replace(recogniser=recogniser)
        turn.takes_speech &= recognition != "off"
        model = self._settings.call_speech_model if recognition == "as-set" else None
        return as_twiml(turn, action, model, accent)

    def _accent(self, language: str) -> Accent:
        return accent_of(language, self._settings)

    def _words(self, language: str, *lines: Text) -> str:
        return self._play.services.channels["call"].wording.render(lines, language)

    async def _context(self, work: Work, person: Person) -> tuple[OpenTable | None, str]:
        table = await work.table_of(person)
        joining = person.call and person.call.stage == "name" and await work.table(person.call.code)
        speaks_to = joining or table
        language = speaks_to.record.language if speaks_to else person.language
        return table, language or self._settings.language

    async def _listen(
        self, work: Work, *, sender: Sender, sid: str, turn: int, form: Mapping[str, str]
    ) -> None:
        person = await work.tx.get(Person, sender.id) or work.tx.add(Person(id=sender.id))
        person.number = sender.number
        is_new = person.call is None or (person.call.sid != sid and turn == 0)
        heard_step = person.call.heard_step if person.call else None
        if is_new:
            person.call = Call(sid, metered_until=work.tx.wall_time)
        call = person.call
        if call and person.banned:
            call.stage, call.reply, call.answered = "over", rejection(), turn
        if call is None or call.sid != sid or call.listened >= turn or call.stage == "over":
            return
        call.listened = turn
        listener = Listener(work, sender, call, *await self._context(work, person))

        keys, speech = form.get("Digits", "").strip(), form.get("SpeechResult", "").strip()
        if not await self._meter(work, sender.id, call):
            listener.tell(Text("call-limit"))
            call.stage = "over"
            if is_new and not await _may_explain(work, sender.id, most=1):
                call.reply, call.answered = rejection(), turn
            if listener.table and listener.table.record.members[sender.id].channel == "call":
                await platform_events.lose_touch(work, sender.id, "call-limit")
        elif is_new and listener.table and not _has_heard_it_end(listener.table, heard_step):
            listener.tell(Text("call-welcome-back", name=listener.table.game.name(sender.id)))
            await listener.return_to_seat(heard_step)
        elif is_new:
            listener.tell(Text("call-welcome"))
        elif form.get("ErrorCode") == _NO_RECOGNISER:
            has_a_model = self._settings.call_speech_model and call.recognition == "as-set"
            call.recognition, call.repeat = "default" if has_a_model else "off", True
            if call.recognition == "off":
                listener.tell(Text("call-keys-only"))
        elif keys or speech:
            call.silences = 0
            await listener.hear(keys, speech)
        else:
            call.silences += 1
            if listener.table and call.stage == "play":  # a text may have come in between
                listener.table.record.members[sender.id].channel = "call"

    async def _meter(self, work: Work, person: str, call: Call) -> bool:
        """Charge each minute as it begins, as Twilio does. False when none is left."""
        quotas = (
            Quota("minutes", "all", self._settings.call_daily_minutes, DAY),
            Quota("minutes", person, self._settings.call_daily_minutes_per_number, DAY),
        )
        while call.metered_until <= work.tx.wall_time:
            if not await work.tx.try_to_spend(*quotas):
                return False
            work.tx.count("call_minutes")
            call.metered_until += MINUTE
        return True

    async def _speak(self, work: Work, *, sender: Sender, sid: str, turn: int) -> str | None:
        person = await work.tx.get(Person, sender.id)
        if person is None or (call := person.call) is None or call.sid != sid:
            return None
        if call.answered < turn:
            table, language = await self._context(work, person)
            ours = Turn(language, news=" ".join(call.unheard))
            if call.stage == "play" and table:
                self._at_table(work, table, sender.id, call, ours)
            else:
                self._before_table(call, ours, sender.number)
            call.unheard, call.repeat, call.answered = [], False, turn
            call.reply = self._twiml(ours, self.url(turn + 1), call.recognition)
        return call.reply

    def _before_table(self, call: Call, turn: Turn, number: str | None) -> None:
        if call.stage in ("play", "over") or call.silences >= _SILENCES_BEFORE_HANGING_UP:
            call.stage, turn.hangs_up = "over", True
            turn.news = f"{turn.news} {self._words(turn.language, Text('call-goodbye'))}".strip()
        elif call.stage == "code":
            turn.question = self._words(turn.language, Text("call-ask-code", digits=DIGITS))
            turn.keys, turn.seconds = DIGITS, 6
            turn.asides = [
                self._offer(likeliest_other(turn.language, number), CHANGE_LANGUAGE),
                (
                    self._accent(turn.language),
                    self._words(turn.language, Text("call-other-languages")),
                ),
            ]
        elif call.stage == "language":
            turn.asides = [self._offer(each, keys) for keys, each in language_keys().items()]
            turn.keys, turn.seconds = 2, 6
        else:
            turn.question = self._words(turn.language, Text("ask-name"))
            turn.takes_speech, turn.seconds = True, 6

    def _offer(self, language: str, keys: str) -> tuple[Accent, str]:
        return self._accent(language), self._words(language, Text("call-this-language", key=keys))

    def _at_table(self, work: Work, table: OpenTable, player: str, call: Call, turn: Turn) -> None:
        game = table.game
        prompt = screens.prompt(table.view(player))
        is_awaited, is_new = player in game.awaited, call.heard_step != game.step
        if is_new and call.confirming and call.confirming[0] != "leave":
            call.confirming = None
            turn.news = f"{self._words(turn.language, Text('refused-nothing-to-say'))} {turn.news}"
        call.heard_step = game.step
        call.last_news = turn.news or call.last_news

        def is_time_to(every: int) -> bool:
            return call.silences > 0 and call.silences % every == 0

        if call.confirming:
            verb, word = call.confirming[0], call.confirming[1].partition(IN_PLACE_OF)[0]
            turn.question = self._words(turn.language, Text("call-confirm", verb=verb, word=word))
        elif prompt and (
            call.repeat or (is_awaited and (is_new or is_time_to(_SILENCES_BEFORE_ASKING_AGAIN)))
        ):
            turn.question = self._words(turn.language, *prompt.lines)
            if is_new:
                call.silences = 0
                reading = len(turn.news) / _LETTERS_READ_A_SECOND
                work.tx.mark_prompt_left(table.code, player, game.step, work.tx.now + reading)
        elif call.repeat and not turn.news:
            turn.news = call.last_news
        elif not turn.news and is_time_to(_SILENCES_BEFORE_REASSURING):
            turn.question = self._words(
                turn.language, Text("call-waiting", verb=verb_of_go_on(game))
            )
        # Recognition is billed by the use, so it is off while there is nothing to say.
        if is_awaited or call.confirming or (prompt and call.repeat):
            turn.takes_speech, turn.seconds = True, 5
        if wanted_word(game, player) and not call.confirming and table.word_language in FOLDERS:
            turn.answered_in = table.word_language
