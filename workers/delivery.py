"""Sends one channel's letters: in order for each recipient, and side by side across them."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from service.channels import sending
from service.channels.connector import connectors
from service.play.core.work import Work
from service.play.handlers import deadlines, groups, platform_events
from service.play.play import Play
from service.store.connection import StoreUnavailable
from service.store.keys import HOUR
from service.store.letters import Letter
from service.store.outbox import Claim, Outbox
from service.store.records import is_group
from service.store.transaction import Quota
from workers.outages import Lookout

log = logging.getLogger(__name__)

MOST_IN_FLIGHT = 200
LONGEST_BACKOFF_SECONDS = 5
MOST_FAILURES = 720  # an hour's worth
MOST_COSTLY_FAILURES = 6  # each of these may have been sent, and billed
AUDIO_KEEPS_SECONDS = 120
_TRIALS_APART_SECONDS, _TRIALS_LAST_SECONDS = 300, 6 * 3600
_TRIALS_TAKEN_AN_HOUR = 3
_PATIENT_TRIES = MOST_COSTLY_FAILURES + deadlines.PATIENCE_SECONDS // LONGEST_BACKOFF_SECONDS
_RECORDING_TRIES = 40
_FAILURES_BEFORE_A_CHECK = 3
_LOG_AGAIN_SECONDS = 600

Record = Callable[[], Awaitable[bool]]


class Delivery:
    def __init__(self, play: Play, outbox: Outbox, courier: sending.Courier) -> None:
        self.bell = asyncio.Event()
        self.lookout = Lookout(play, outbox.channel, lambda: courier.probe())
        self._play = play
        self._outbox = outbox
        paid = {
            each.name: each
            for each in connectors(play.services.channels)
            if each.traits.costs_money
        }
        self._paid_channel = paid.get(outbox.channel)
        self._courier = courier
        self._in_flight: dict[asyncio.Task[None], str] = {}
        self._logged_at: dict[str, float] = {}

    async def step(self) -> float | None:
        room = MOST_IN_FLIGHT - len(self._in_flight)
        if room <= 0:
            return None
        claims, wait = await self._outbox.claim(room)
        for claim in claims:
            self._in_flight[asyncio.create_task(self._deliver(claim))] = claim.lane
        return wait

    async def renew_leases(self) -> None:
        if self._in_flight:
            await self._outbox.renew(list(self._in_flight.values()))

    async def drain(self, seconds: float | None = None) -> bool:
        """Wait for the letters that are on their way. False if there were none."""
        if not self._in_flight:
            return False
        await asyncio.wait(list(self._in_flight), timeout=seconds)
        return True

    async def _deliver(self, claim: Claim) -> None:
        more = False
        try:
            more = await self._record(await self._send(claim))
        except StoreUnavailable:
            log.warning("a send could not be recorded, so it may be repeated")
        except Exception:  # our reaction has failed, and would again each time the lease ran out
            log.exception("a letter to %s is given up", claim.letter.to)
            with contextlib.suppress(StoreUnavailable):
                more = await self._outbox.finish(claim, None, {})
        finally:
            if more or len(self._in_flight) >= MOST_IN_FLIGHT:
                self.bell.set()
            self._in_flight.pop(asyncio.current_task())  # type: ignore[arg-type]

    async def _record(self, record: Record) -> bool:
        """Worth waiting out a restart of Redis for: the alternative is sending it again."""
        for _ in range(_RECORDING_TRIES):
            try:
                return await record()
            except StoreUnavailable:
                await asyncio.sleep(0.25)
        return await record()

    async def _send(self, claim: Claim) -> Record:
        letter, outbox = claim.letter, self._outbox
        if letter.audio and self._play.clock() > letter.queued + AUDIO_KEEPS_SECONDS:
            return partial(outbox.finish, claim, None, {})
        if self._paid_channel and self.lookout.is_down:  # each try might be billed
            await self.lookout.check()
            if self.lookout.is_down:
                return partial(outbox.retry, claim, LONGEST_BACKOFF_SECONDS, "later", {})
        if letter.is_trial and self._paid_channel and not await self._has_trials_left(letter):
            return partial(outbox.retry, claim, _TRIALS_APART_SECONDS, "failed", {})
        try:
            message_id = await self._courier.send(letter, claim.message_id)
        except sending.SendError as error:
            return await self._react(claim, error)
        except Exception:
            log.exception("a letter to %s could not be sent", letter.to)
            return await self._react(claim, sending.TryAgain("bug", may_have_cost=True))
        with contextlib.suppress(StoreUnavailable):  # the next letter will do
            await self.lookout.saw_it_work()
            if letter.is_trial and claim.message_id is None:
                await self._play.transact(partial(_get_through, letter=letter))
        counts: dict[str, float] = {f"sent {letter.channel}": 1}
        if self._paid_channel:
            counts["sms_segments"] = letter.segments
        return partial(outbox.finish, claim, message_id, counts)

    async def _react(self, claim: Claim, error: sending.SendError) -> Record:
        letter, transact = claim.letter, self._play.transact
        counts: dict[str, float] = {f"send_errors {letter.channel} {error.code}": 1}
        retry = partial(self._outbox.retry, claim, counts=counts, why=error.why)
        match error:
            case sending.Wait():
                await self._held_up(claim, error)
                if is_group(letter.to) and error.seconds > deadlines.PATIENCE_SECONDS:
                    await transact(partial(groups.go_round, letter=letter))
                return partial(retry, error.seconds, "later")
            case sending.SendError() if self._is_a_slow_trial(letter, error):
                backoff = min(
                    LONGEST_BACKOFF_SECONDS * 2 ** min(claim.failures, 10), _TRIALS_APART_SECONDS
                )
                return partial(retry, backoff, "failed")
            case sending.Unreachable() if self._may_have_prompted(claim, error):
                await self._held_up(claim, error)
                return partial(retry, LONGEST_BACKOFF_SECONDS, "failed")
            case sending.Moved() if claim.failures < MOST_COSTLY_FAILURES:
                await transact(partial(groups.move_group, old=letter.to, new=error.address))
                return partial(retry, 0, "failed")
            case sending.TryAgain() if self._is_worth_another_try(claim, error):
                await self._held_up(claim, error)
                if error.may_have_cost and self._paid_channel:
                    await transact(partial(self._paid_channel.charge_again, letter=letter))
                backoff = min(0.25 * 2 ** min(claim.failures, 10), LONGEST_BACKOFF_SECONDS)
                return partial(retry, backoff, "unsure" if error.may_have_cost else "failed")
        if not letter.is_trial:
            log.warning("a letter to %s is given up: %s", letter.to, error.code)
        await transact(partial(_give_up, letter=letter, error=error))
        return partial(self._outbox.finish, claim, None, counts)

    async def _has_trials_left(self, letter: Letter) -> bool:
        """A rolling cap frees a segment at a time, and each would go on another trial."""
        return bool(await self._play.transact(lambda work: work.tx.left(_trials(letter))))

    def _is_a_slow_trial(self, letter: Letter, error: sending.SendError) -> bool:
        """Someone who has been cut off is owed a word once that is over, however long it takes."""
        may_have_cost = isinstance(error, sending.TryAgain) and error.may_have_cost
        may_pass = error.why in platform_events.TROUBLES_THAT_LIFT and not may_have_cost
        is_fresh = self._play.clock() < letter.queued + _TRIALS_LAST_SECONDS
        return letter.is_trial and not is_group(letter.to) and may_pass and is_fresh

    def _may_have_prompted(self, claim: Claim, error: sending.SendError) -> bool:
        """An earlier try may have arrived, so they have the table's patience to answer it in."""
        is_a_repeat = claim.letter.prompt is not None and 0 < claim.failures <= _PATIENT_TRIES
        return is_a_repeat and error.why in platform_events.TROUBLES_THAT_LIFT

    def _is_worth_another_try(self, claim: Claim, error: sending.TryAgain) -> bool:
        if error.may_have_cost:
            return claim.failures < MOST_COSTLY_FAILURES
        return claim.failures < MOST_FAILURES or self.lookout.is_down

    async def _held_up(self, claim: Claim, error: sending.SendError) -> None:
        now, letter = self._play.clock(), claim.letter
        if isinstance(error, sending.TryAgain) and claim.failures >= _FAILURES_BEFORE_A_CHECK:
            await self.lookout.check()
        if self.lookout.is_down:
            return
        if now >= self._logged_at.get(error.code, 0) + _LOG_AGAIN_SECONDS:
            self._logged_at[error.code] = now
            log.warning("%s is holding letters up: %s", letter.channel, error.code)
        if not is_group(letter.to):
            await self._play.transact(partial(deadlines.keep_an_eye_on, player=letter.to))


def _trials(letter: Letter) -> Quota:
    return Quota("trials", letter.to, _TRIALS_TAKEN_AN_HOUR, HOUR)


async def _get_through(work: Work, letter: Letter) -> None:
    if letter.number:
        await work.tx.try_to_spend(_trials(letter))
    await platform_events.get_through(work, letter.to)


async def _give_up(work: Work, letter: Letter, error: sending.SendError) -> None:
    if isinstance(error, sending.NotAllowed) and letter.audio:
        await platform_events.refuse_voice(work, letter)
    elif not is_group(letter.to):
        if not (letter.audio or letter.is_trial):
            await platform_events.fail_to_reach(work, letter, error.why)
    elif isinstance(error, sending.Unreachable):
        await groups.lose_group(work, letter.to)
    elif isinstance(error, sending.NotAllowed) and not letter.is_trial:
        await groups.mute(work, letter.to, letter)
    elif not letter.is_trial:
        await groups.lose_board(work, letter)
