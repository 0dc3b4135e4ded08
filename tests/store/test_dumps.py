"""What a release has stored opens whole in every later one, and its games go on."""

import json

import msgspec
import pytest

from service.game.state import Phase
from service.sandbox import Group, Person
from service.store import records
from service.store.letters import Letter
from tests.store.dumping import DUMPS, OWN_WORDS, restore
from tests.world import Party, news, say

KINDS = {kind.KIND: kind for kind in records.Record.__subclasses__()}
formats = pytest.mark.parametrize("number", [1, 2])


def load(number):
    return json.loads((DUMPS / f"format-{number}.json").read_text())


def holds(whole, part):
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) >= len(part) and all(map(holds, whole, part))
    return whole == part


@formats
def test_nothing_stored_is_lost_by_reading_it(number):
    found = set()
    for key, (_, value) in load(number)["keys"].items():
        name = key.partition(":")[0]
        for raw in value if name == "letters" else [value] if name in KINDS else []:
            read = msgspec.json.decode(raw, type=KINDS.get(name, Letter))
            assert holds(json.loads(records.encode(read)), json.loads(raw)), key
            found.add(name)
    assert found == {*KINDS, "letters"}


def gather(world, code, group, players):
    telegram, people = world.telegram, []
    for player in players:
        if isinstance(player, str):
            people.append(world.twilio.phone(player))
            continue
        people.append(person := Person(telegram, player, "Someone", "en", {}))
        telegram.people[player], telegram.chats[player] = person, person.chat
        person.chat.opened = True
    chat = telegram.chats[group] = Group(telegram, group, "Family", people[:3])
    chat.bot_status = "member"
    return Party(world, code, people, chat)


@formats
async def test_a_game_in_every_phase_plays_on_to_its_end(world, number):
    dump = load(number)
    restore(world.store, dump["keys"])
    parties = {name: gather(world, **cast) for name, cast in dump["cast"].items()}
    unstored = {Phase.CLOSED, Phase.LAST_CALL} if number == 1 else {Phase.CLOSED}
    assert {party.state.phase for party in parties.values()} == set(Phase) - unstored
    world.now = dump["now"] + 600
    await world.revive_worker()
    assert "Score: 1" in news(parties["picking"].players[2])

    await parties["lobby"].players[0].say("/kick Chip")
    await parties["lobby"].begin()
    await parties["paused"].players[0].say("/resume")
    if last_call := parties.get("last-call"):
        await say(last_call.player(last_call.state.awaited[0]), "/accept")
    for name, party in parties.items():
        while (game := party.state).round:
            moves = {Phase.PICKING: "1", Phase.REVIEW: "ok", Phase.GUESSING: game.round.word}
            move = moves.get(game.phase, f"{len(game.round.clues)}99")
            await say(party.player(game.awaited[0]), move)
        await party.players[0].say("/stats@JustOneBot", party.group)
        assert f"Best: {3 if name == 'ruling-guess' else 5}/5" in party.group.last.text, name
    assert {played.word for played in parties["lobby"].state.played} <= set(OWN_WORDS)
    assert parties["finished"].table.deck == "own"
