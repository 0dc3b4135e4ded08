"""People who press and send anything at any time, on every channel, through the whole service."""

from random import Random

import pytest

from service.game.state import Phase
from service.play.core.codes import in_digits
from service.play.core.vocabulary import COMMANDS
from service.sandbox import CannotDo, Phone

ARGUMENTS = ("", "", "1", "2", "Ben", "Chip", "slow", "always", "two words", "<&>", "length 3")
RARE = ("endgame", "forgetme", "leave", "kick", "pause", "voice")


def heard_by(listener):
    if isinstance(listener, Phone):
        calls = "".join(line.text for call in listener.calls for line in call.transcript)
        return (calls + "".join(text.body for text in listener.received)).lower()
    return "".join(f"{e.text} {e.buttons}" for e in getattr(listener, "chat", listener).log).lower()


class Monkeys:
    def __init__(self, party, caller, dice):
        self.party, self.caller, self.dice = party, caller, dice
        self.clues = 0

    def sensible_text(self, player):
        game = self.party.state
        if game.phase is Phase.CLUING:
            self.clues += 1
            return f"{self.clues % 7}x{self.clues}x"
        if game.phase is Phase.GUESSING:
            return self.dice.choice([game.round.word, "nonsense"])
        return {Phase.PICKING: "2", Phase.REVIEW: "ok", Phase.LAST_CALL: "ok"}[game.phase]

    def any_text(self):
        command = self.dice.choice(COMMANDS)
        if command in RARE and self.dice.random() < 0.7:
            command = self.dice.choice(["resume", "begin", f"join {self.party.code} Max"])
        return f"{self.dice.choice(['/', '/', ''])}{command} {self.dice.choice(ARGUMENTS)}"

    async def step(self):
        party, dice = self.party, self.dice
        awaited = [each for each in party if party.id_of(each) in party.state.awaited]
        if dice.random() < 0.08:
            await party.world.wait(dice.choice([1, 6, 70, 200]))
        elif awaited and dice.random() < 0.6:
            player = dice.choice(awaited)
            await self.send(player, self.sensible_text(player))
        else:
            await self.fumble(dice.choice(party.players))

    async def send(self, player, text):
        if player is self.caller:
            call = await self.line()
            await call.wait()
            if call.accepts("speech"):
                await call.say(text)
                if call.accepts("dtmf"):
                    await call.press("1")
        elif isinstance(player, Phone):
            await player.text(text)
        else:
            await player.say(text)

    async def line(self):
        return await self.caller.call() if self.caller.calls[-1].ended else self.caller.calls[-1]

    async def fumble(self, player):
        dice, group = self.dice, self.party.group
        if player is self.caller:
            call = await self.line()
            if call.accepts("dtmf"):
                await call.press(dice.choice("0123479*"))
        elif isinstance(player, Phone) or dice.random() < 0.4:
            await self.send(player, self.any_text())
        elif dice.random() < 0.4:
            await player.say(self.any_text().replace(" ", "@JustOneBot ", 1), group)
        elif events := [e for e in dice.choice([group, player.chat]).log[-8:] if e.buttons]:
            event = dice.choice(events)
            await player.tap(dice.choice(dice.choice(event.buttons)), event)


@pytest.mark.parametrize("seed", range(4))
async def test_nothing_fails_or_leaks_whatever_people_do(make_world, tmp_path, seed):
    words = [f"zq{a}{b}zq" for a in "bcdfghjklm" for b in "bcdfghjklmnpr"]
    (tmp_path / "odd.txt").write_text("\n".join(words))
    world = await make_world(decks_dir=tmp_path, deck="odd", call_daily_minutes_per_number=600)
    party = await world.lobby("Ana", "Ben", "Cleo")
    await party.seat_phone("Dev")
    caller = world.phone()
    call = await caller.call()
    await call.press(in_digits(party.code))
    await call.say("Liv")
    party.players.append(caller)
    await party.begin()

    monkeys, rounds_checked = Monkeys(party, caller, Random(seed)), set()
    for _ in range(200):
        try:
            await monkeys.step()
        except CannotDo:
            continue
        if not party.table:
            break
        current = party.state.round
        if current and current.word and "cpu" not in current.guesser:
            rounds_checked.add(current.first_step)
            assert current.word not in heard_by(party.group) + heard_by(party.guesser)
    assert rounds_checked
    # Choosing a setting that is chosen already is an edit that changes nothing.
    refused = [each.params for each in world.telegram.traffic.log if each.status == 400]
    assert [each for each in refused if not ("message_id" in each and "Pace" in each["text"])] == []
