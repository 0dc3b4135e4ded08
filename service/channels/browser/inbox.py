"""From what a page sends to actions."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from service.channels.browser.replies import Refused
from service.channels.browser.visitors import Token
from service.channels.browser.wording import PAGE, WORDING
from service.game.refusal import Refusal
from service.play.actions import Action, Attachment, Sender
from service.play.core.codes import read_code
from service.play.core.vocabulary import after_slash
from service.play.core.work import OpenTable, Work
from service.play.handlers import links, strangers
from service.play.input import dispatch
from service.play.input.verbs import ON_BUTTONS
from service.play.messages import Stamp, Text
from service.play.play import Play
from service.store import keys
from service.store.keys import HOUR, MINUTE
from service.store.records import Person
from service.store.transaction import Quota, Receipt

_SLASH_COMMAND = re.compile(r"/([\w-]+)(?:@\w+)?(?:\s+(.*))?", re.DOTALL)
_STATUS = {"wrong-code": 404, "link-used": 410, "join-only": 403, "private-bot": 403}
_STATUS |= {"kicked": 403, "banned": 403}
_UPLOADS_A_MINUTE, _ALL_UPLOADS_A_MINUTE = 3 * 2**20, 6 * 2**20  # bytes, of a small Redis


class Outcome(NamedTuple):
    """Why the game refused an action, if it did."""

    reason: str = ""
    text: str = ""

    def as_error(self) -> Refused:
        status = 429 if self.reason.startswith("too-many") else _STATUS.get(self.reason, 409)
        return Refused(status, self.reason, self.text)


class Seated(NamedTuple):
    code: str
    token: Token
    is_waiting: bool


@dataclass
class Inbox:
    """One request's dealings with play."""

    play: Play
    origin: str
    language: str | None

    async def find(self, typed: str) -> str:
        """The open table's code."""
        return (await self._at_table(typed, None))[0]

    async def redeem(self, typed: str, secret: str) -> str:
        return (await self._at_table(typed, secret))[1]

    async def _at_table(self, typed: str, secret: str | None) -> tuple[str, str]:
        async def look(work: Work) -> tuple[str, str] | Outcome:
            table: OpenTable | None = None
            try:
                table = await strangers.look_up(work, self.origin, typed)
                return table.code, "" if secret is None else links.redeem(work, table, secret)
            except Refusal as refusal:  # a wrong code is counted, so this is committed
                language = table.record.language if table else self._own_language
                return _outcome(Text(f"refused-{refusal.reason}", **refusal.details), language)

        found = await self.play.transact(look)
        assert found is not None
        if isinstance(found, Outcome):
            raise found.as_error()
        return found

    async def sit(
        self, verb: str, code: str, name: str, known: Token | None, fresh: Token
    ) -> Seated:
        """Someone who has played here before keeps their decks and statistics, if they are free."""

        async def sit(work: Work) -> Seated | Outcome:
            for token in filter(None, (fresh, known)):
                again = await work.tx.get(Person, token.own_id)
                table = await work.table_of(again)
                if table and (token is fresh or table.code == read_code(code)):
                    return Seated(table.code, token, is_waiting=False)  # an answer was lost
            earlier = await work.tx.get(Person, known and known.own_id)
            is_free = earlier is not None and not await work.table_of(earlier)
            token = known if known and is_free else fresh
            if earlier and is_free:
                earlier.chose_name = False
            sender = Sender(token.own_id, PAGE, name, self.language, origin=self.origin)
            outcome = await _handle(work, Action(sender, verb, code))
            person = await work.tx.get(Person, sender.id)
            assert person
            if table := None if outcome.reason else await work.table(person.table):
                return Seated(table.code, token, is_waiting=not table.game.seat(sender.id))
            work.mail.clear()
            if token is fresh and not person.table:
                work.tx.delete(person)
            if outcome.reason != "wrong-code":
                raise outcome.as_error()
            return outcome

        seated = await self.play.transact(sit)
        assert seated is not None
        if isinstance(seated, Outcome):
            raise seated.as_error()
        return seated

    async def act(
        self, token: Token, key: str, text: str, stamp: Stamp | None, file: Attachment | None = None
    ) -> Outcome:
        """With a file, `text` is the verb."""

        async def act(work: Work) -> Outcome:
            person = await require_person(work, token)
            table = await work.table_of(person)
            language = table.record.language if table else person.language or self._own_language
            if await work.tx.left(quota := dispatch.action_quota(work.settings, person.id)) <= 0:
                raise _too_fast(quota, language)
            channel = table.record.members[person.id].channel if table else PAGE
            origin = self.origin if channel == PAGE else None
            sender = Sender(person.id, channel, person.name, number=person.number, origin=origin)
            verb, rest = (text, "") if file else self._meaning(text, language, bool(stamp))
            through = PAGE if token.linked_table else None
            action = Action(sender, verb, rest, stamp=stamp, attachment=file, through=through)
            outcome = await _handle(work, action)
            if outcome.reason:  # kept with the id, so that a repeat is not told that it counted
                work.tx.write(("SADD", keys.seen(receipt.bucket), outcome.reason))
            return outcome

        receipt = Receipt(f"browser:{links.digest(f'{token.text} {key}')}", "1", HOUR)
        quota = dispatch.action_quota(self.play.settings, token.own_id)
        if outcome := await self.play.transact(act, receipt, token.own_id, quota):
            return outcome
        kept = await self.play.connection.call("SMEMBERS", keys.seen(receipt.bucket))
        if reasons := {each.decode() for each in kept} - {receipt.id}:
            return Outcome(reasons.pop(), WORDING.say(Text("refused-repeat"), self._own_language))
        return Outcome()

    async def make_room(self, token: Token, size: int) -> None:
        """For an upload."""

        async def charge(work: Work) -> None:
            await require_person(work, token)
            own = Quota("uploads", self.origin, _UPLOADS_A_MINUTE, MINUTE)
            overall = Quota("uploads", "all", _ALL_UPLOADS_A_MINUTE, MINUTE)
            if not await work.tx.try_to_spend(own, overall, amount=max(size, 2**15)):
                raise _outcome(Text("refused-too-many-files"), self._own_language).as_error()

        await self.play.transact(charge)

    def _meaning(self, text: str, language: str, is_button: bool) -> tuple[str, str]:
        if not (slashed := _SLASH_COMMAND.fullmatch(text.strip())):
            return "say" if text.strip() else "no-text", text
        word, rest = slashed[1], slashed[2] or ""
        if is_button and word in ON_BUTTONS:
            return word, rest
        return after_slash(word, language, self.language) or "unheard-of", rest

    @property
    def _own_language(self) -> str:
        return self.language or self.play.settings.language


async def require_person(work: Work, token: Token) -> Person:
    if person := await token.person(work.tx):
        return person
    raise Refused(401, "unknown-token", "this token has no seat: take one again")


async def _handle(work: Work, action: Action) -> Outcome:
    answer = await dispatch.handle(work, action)
    replies = (each for to, each in work.mail if (to.id, to.channel) == (action.sender.id, PAGE))
    lines = [answer.text, *(line for message in replies for line in message.lines[:1])]
    refusal = next((line for line in lines if line and line.key.startswith("refused-")), None)
    return _outcome(refusal, answer.language) if refusal else Outcome()


def _outcome(refusal: Text, language: str) -> Outcome:
    return Outcome(refusal.key.removeprefix("refused-"), WORDING.say(refusal, language))


def _too_fast(quota: Quota, language: str) -> Refused:
    return Refused(429, *_outcome(Text("refused-too-fast", most=quota.limit), language))
