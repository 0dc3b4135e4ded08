"""What a caller's keys and words mean."""

from collections.abc import Iterable
from dataclasses import dataclass

from config.languages import ENGLISH, FOLDERS, language_of_country
from service import talk
from service.channels.twilio.numbers import country_of
from service.game import commands as cmd
from service.game.refusal import Refusal
from service.game.state import Phase
from service.game.timing import deadline
from service.play.actions import Action, Sender
from service.play.core import vocabulary
from service.play.core.codes import DIGITS
from service.play.core.corrections import IN_PLACE_OF, corrected
from service.play.core.expected import (
    clues_wanted,
    meaning_of_choice,
    question_in,
    read_move,
    verb_of_go_on,
    wanted_word,
)
from service.play.core.work import OpenTable, Work
from service.play.handlers.choices import LENGTHS
from service.play.handlers.seats import find_table, follow_language
from service.play.input import dispatch
from service.play.messages import Address, Message, Text
from service.play.output import screens
from service.store.records import Call, Person

REPEAT, YES, NO, OTHERWISE, ACCEPT, LEAVE, GO_ON = "*", "1", "2", "0", "7", "8", "9"
_WITHOUT_A_CODE = {GO_ON: "newgame", OTHERWISE: "solo"}  # no code begins with these
CHANGE_LANGUAGE, _LIST_LANGUAGES = "8", "7"
_RULES, _LENGTH, _LANGUAGE = "1", "2", "3"  # in the lobby
_CONFIRMING_SECONDS = 20


def after(current: str, choices: Iterable[str]) -> str:
    """A key steps through the choices, round and round."""
    ordered = list(choices)
    return (
        ordered[(ordered.index(current) + 1) % len(ordered)] if current in ordered else ordered[0]
    )


def likeliest_other(language: str, number: str | None) -> str:
    """That of the caller's country, or else English, or else the next on offer."""
    likely = (language_of_country(country_of(number or "")), ENGLISH, after(language, FOLDERS))
    return next(each for each in likely if each and each != language)


def language_keys() -> dict[str, str]:
    """Two digits each, so that none is taken for a key of the first question."""
    return {str(keys): language for keys, language in enumerate(FOLDERS, 11)}


@dataclass
class Listener:
    work: Work
    sender: Sender
    call: Call
    table: OpenTable | None
    language: str

    def tell(self, text: Text, *more: Text) -> None:
        self.work.tell(Address(self.sender.id, "call", self.language), Message([text, *more]))

    async def act(self, verb: str, text: str = "") -> None:
        await dispatch.handle(self.work, Action(self.sender, verb, text))

    async def hear(self, keys: str, speech: str) -> None:
        in_lobby = self.table and self.call.stage == "play" and self.table.game.phase is Phase.LOBBY
        try:
            if keys == REPEAT and in_lobby:
                await self.act("status")
            elif keys == REPEAT:
                self.call.repeat = True
            elif self.call.stage == "language":
                await self._change_language(language_keys().get(keys, self.language))
            elif self.call.stage == "code":
                await self._code(keys)
            elif self.call.stage == "name":
                await self._name(speech)
            elif self.table and self.call.confirming:
                await self._confirmation(self.table, keys, speech)
            elif self.table and keys:
                await self._key(self.table, keys)
            elif self.table:
                await self._speech(self.table, speech)
        except Refusal as refusal:
            self.tell(Text(f"refused-{refusal.reason}", **refusal.details))
            if refusal.reason == "too-many-codes":
                self.call.stage = "over"

    async def _change_language(self, language: str) -> None:
        person = await self.work.tx.get(Person, self.sender.id)
        assert person is not None
        person.language = self.language = language
        self.call.stage = "code"
        self.tell(Text("call-welcome"))

    async def _code(self, keys: str) -> None:
        person = await self.work.tx.get(Person, self.sender.id)
        assert person is not None
        if keys == CHANGE_LANGUAGE:
            await self._change_language(likeliest_other(self.language, self.sender.number))
            return
        if keys == _LIST_LANGUAGES:
            self.call.stage = "language"
            return
        if keys in _WITHOUT_A_CODE:
            self.call.code = _WITHOUT_A_CODE[keys]
        elif len(keys) != DIGITS:
            raise Refusal("not-a-code", digits=DIGITS)
        elif (table := await find_table(self.work, self.sender.id, keys)) is self.table:
            await self.return_to_seat()
            return
        else:
            self.call.code = table.code
            follow_language(person, self.sender, table)
        self.call.stage = "name"

    async def return_to_seat(self, heard_step: int | None = None) -> None:
        """`heard_step` is how far their last call had come."""
        self.call.stage = "play"
        view = self.table.view(self.sender.id) if self.table else None
        if (
            view
            and view.revealed
            and heard_step is not None
            and heard_step <= view.revealed[-1].step
        ):
            self.tell(*screens.reveal(view, view.revealed[-1]).lines)
        await self.act("status")

    async def _name(self, speech: str) -> None:
        person = await self.work.tx.get(Person, self.sender.id)
        fallback = (person and person.name) or vocabulary.listed("words-caller", self.language)[0]
        name, code = talk.name_in(speech, self.language) or fallback, self.call.code
        self.call.stage, name = "play", name[:1].upper() + name[1:]
        if code in _WITHOUT_A_CODE.values():
            await self.act(code, name)
        else:
            await self.act("join", f"{code} {name}")

    async def _confirmation(self, table: OpenTable, keys: str, speech: str) -> None:
        assert self.call.confirming is not None
        (verb, text), self.call.confirming = self.call.confirming, None
        agrees = keys == YES if keys else talk.yes_or_no(speech, self.language)
        if agrees:
            if verb != "leave":
                self._require_current(table)
            await self.act(verb, text)
        elif agrees is False:
            self.call.repeat = True
        else:
            await self._speech(table, speech)

    async def _key(self, table: OpenTable, key: str) -> None:
        game = table.game
        if key == LEAVE:
            self.call.confirming = ("leave", "")
        elif key == ACCEPT:
            await self.act("accept")
        elif key == GO_ON:
            await self.act(verb_of_go_on(game))
        elif key == OTHERWISE and (game.phase is Phase.LOBBY or game.paused == "too-few"):
            await self.act("addbot")
        elif game.phase is Phase.LOBBY:
            await self._key_in_lobby(table, key)
        elif self.sender.id in game.awaited:
            await self._move_by_key(table, key)
        else:
            await self.act("status")

    async def _key_in_lobby(self, table: OpenTable, key: str) -> None:
        if key == _LENGTH:
            await self.act(
                "settings", f"length {after(str(table.record.options.cards), reversed(LENGTHS))}"
            )
        elif key == _LANGUAGE:
            await self.act("settings", f"language {after(table.record.language, FOLDERS)}")
        else:
            await self.act("rules" if key == _RULES else "status")

    async def _move_by_key(self, table: OpenTable, key: str) -> None:
        self._require_current(table)
        phase = table.game.phase
        if phase is Phase.REVIEW and self.call.repeat:
            return  # a ruling has changed since they heard the clues, so they hear them again
        if key == OTHERWISE and phase in (Phase.REVIEW, Phase.LAST_CALL):
            await self.act("ok")
        elif phase in (Phase.PICKING, Phase.REVIEW):
            await self.act("say", key)
        elif key == OTHERWISE:
            self.call.confirming = ("unknown" if phase is Phase.CLUING else "pass", "")
        else:
            self.call.repeat = True

    async def _speech(self, table: OpenTable, speech: str) -> None:
        game, player = table.game, self.sender.id
        if player in game.awaited:
            self._require_current(table)
        if not wanted_word(game, player) or vocabulary.slashed(speech, self.language):
            await self.act("say", speech)
            return
        reading = read_move(table, player, speech.lower())
        if (asked := question_in(table, speech, reading)) or reading.kind == "talk":
            await self.act(*asked or ("talk", ""))
            return
        if reading.kind == "too-many":
            raise Refusal("too-many-words", most=clues_wanted(game))
        if reading.words:  # every word is read back, so an unsure one needs no other question
            verb, words = meaning_of_choice(game, ", ".join(reading.words), self.language)
            if instead_of := corrected(table, player, reading):
                words += IN_PLACE_OF + " ".join(instead_of)
            self.call.confirming = (verb, words)
        else:
            self.call.confirming = (reading.kind, "")
        if self.work.tx.now < (deadline(game) or 0):
            await table.apply(cmd.Hold(player, _CONFIRMING_SECONDS))

    def _require_current(self, table: OpenTable) -> None:
        """An answer to a question that play has left behind is never held over."""
        if self.call.heard_step != table.game.step:
            raise Refusal("nothing-to-say")
