"""What a caller's keys and words mean."""

from dataclasses import dataclass

from config.words import tidy
from service.game import commands as cmd
from service.game.moves import read_words
from service.game.refusal import Refusal
from service.game.state import Phase
from service.game.timing import deadline
from service.play.actions import Action, Sender
from service.play.core import vocabulary
from service.play.core.expected import meaning_of_choice, wanted_word
from service.play.core.work import OpenTable, Work
from service.play.handlers.seats import find_table
from service.play.input import dispatch
from service.play.messages import Address, Message, Text
from service.speech.languages import LANGUAGES
from service.store.records import Call

REPEAT, YES, NO, OTHERWISE, ACCEPT, LEAVE, GO_ON = "*", "1", "2", "0", "7", "8", "9"
_CONFIRMING_SECONDS = 20


@dataclass
class Listener:
    work: Work
    sender: Sender
    call: Call
    table: OpenTable | None
    language: str

    def tell(self, text: Text) -> None:
        self.work.tell(Address(self.sender.id, "call", self.language), Message([text]))

    async def act(self, verb: str, text: str = "") -> None:
        await dispatch.handle(self.work, Action(self.sender, verb, text))

    async def hear(self, keys: str, speech: str) -> None:
        try:
            if keys == REPEAT:
                self.call.repeat = True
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

    async def _code(self, keys: str) -> None:
        table = await find_table(self.work, self.sender.id, keys)
        if table is self.table:
            await self.return_to_seat()
        else:
            self.call.stage, self.call.code = "name", table.code

    async def return_to_seat(self) -> None:
        self.call.stage = "play"
        await self.act("status")

    async def _name(self, speech: str) -> None:
        name = _name_in(speech, self.language)
        fallback = vocabulary.listed("words-caller", self.language)[0]
        self.call.stage = "play"
        await self.act("join", f"{self.call.code} {name[:1].upper() + name[1:] or fallback}")

    async def _confirmation(self, table: OpenTable, keys: str, speech: str) -> None:
        assert self.call.confirming is not None
        (verb, text), self.call.confirming = self.call.confirming, None
        if keys == YES or vocabulary.is_listed(speech, "words-yes", self.language):
            if verb != "leave":
                self._require_current(table)
            await self.act(verb, text)
        elif keys or vocabulary.is_listed(speech, "words-no", self.language):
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
            by_phase = {Phase.LOBBY: "begin", Phase.FINISHED: "again"}
            await self.act("resume" if game.paused else by_phase.get(game.phase, "status"))
        elif key == OTHERWISE and (game.phase is Phase.LOBBY or game.paused == "too-few"):
            await self.act("addbot")
        elif self.sender.id in game.awaited:
            await self._move_by_key(table, key)
        else:
            await self.act("status")

    async def _move_by_key(self, table: OpenTable, key: str) -> None:
        self._require_current(table)
        game = table.game
        if game.phase is Phase.PICKING:
            await self.act("pick", key)
        elif game.phase is Phase.REVIEW and game.round:
            clues = {str(number): clue for number, clue in enumerate(game.round.clues, 1)}
            is_out = key in clues and not clues[key].survives
            await self.act("ok" if key == OTHERWISE else "keep" if is_out else "drop", key)
        elif key == OTHERWISE:
            self.call.confirming = ("unknown" if game.phase is Phase.CLUING else "pass", "")
        else:
            self.call.repeat = True

    async def _speech(self, table: OpenTable, speech: str) -> None:
        game, player = table.game, self.sender.id
        if player in game.awaited:
            self._require_current(table)
        if not (wanted_word(game, player) and game.round):
            await self.act("say", speech)
            return
        most = game.round.clues_each if game.phase is Phase.CLUING else 1
        words = ", ".join(read_words(_move_in(speech, self.language), most))
        self.call.confirming = meaning_of_choice(game, words, self.language)
        if self.work.tx.now < (deadline(game) or 0):
            await table.apply(cmd.Hold(player, _CONFIRMING_SECONDS))

    def _require_current(self, table: OpenTable) -> None:
        """An answer to a question that play has left behind is never held over."""
        if self.call.heard_step != table.game.step:
            raise Refusal("nothing-to-say")


def _name_in(speech: str, language: str) -> str:
    said = tidy(speech)
    for lead in vocabulary.listed("words-name-leads", language):
        if said.lower().startswith(f"{lead} "):
            return said[len(lead) + 1 :]
    return said


def _move_in(speech: str, language: str) -> str:
    """The word without what people wrap it in: "My clue is banana" gives banana."""
    said = tidy(speech).lower()
    while language in LANGUAGES and (lead := LANGUAGES[language].lead_in.match(said)):
        said = said[lead.end() :].lstrip(" ,:")
    return said
