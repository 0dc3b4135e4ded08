"""A channel, a verb and a language are each declared once; and secrets have one gate."""

import shutil
from dataclasses import replace

import aiohttp
import msgspec
import pytest
from starlette.responses import Response
from starlette.routing import Route

from config.languages import FOLDERS, nearest_language, tags_of
from justone import doctor, wiring
from justone.release import release
from service.channels import chat_mail
from service.channels.connector import Connector
from service.channels.findings import OK, Finding
from service.channels.wording import Wording
from service.game.state import Phase
from service.play.actions import Action, Sender
from service.play.channel import Traits, UnknownChannel
from service.play.commit import Leak
from service.play.core.vocabulary import COMMANDS
from service.play.input.verbs import VERBS
from service.play.messages import Address, Message, Text
from service.play.output import screens
from service.store import keys
from service.store.outbox import Limits
from service.store.transaction import Receipt
from tests.world import UNLIMITED, news

DUTCH_WORDS = """
command-begin = vooruit
    .about = Kaarten delen
command-pass = pas
"""
DUTCH_MESSAGES = """
the-word = Het woord is { B($word) }
    .sms = Het woord is { $word }.
score = Punten: { $score }
began = We beginnen, { $names }!
ask-pick = Jij raadt! Tik op een getal.
picked = Nummer { $misspelt }.
"""
NOUNS = [f"Ding{a}{b}" for a in "bcdfg" for b in "bcdfghjklmnpr"]


class Pigeons(Connector):
    """A whole channel: notes come in by a route, and go out through the outbox."""

    name, prefix, wording, limits = "pigeon", "pg", Wording(), Limits(UNLIMITED)
    traits = Traits(supplies_names=True, is_slow=True)
    lofts = None

    async def stage(self, work, mail):
        await chat_mail.post(work, mail)

    def routes(self, play):
        async def arrive(request):
            note = await request.json()
            sender = Sender(f"pg:{note['name']}", self.name, note["name"], note["language"])
            receipt = Receipt("pigeons", str(note["id"]), 60)
            await play.act(Action(sender, "say", note["text"]), receipt)
            return Response()

        return [Route("/pigeon", arrive, methods=["POST"])]

    def courier(self, paint):
        return self

    async def send(self, letter, message_id):
        self.lofts.setdefault(letter.to, []).append(letter.text)

    async def close(self):
        pass

    async def release(self):
        return ["Pigeons: fed."]

    async def examine(self):
        return [Finding(OK, "pigeons", "fed")]


class Fancier:
    """Someone who plays by pigeon."""

    def __init__(self, world, name, language="en"):
        self.world, self.name, self.language, self.sent = world, name, language, 0
        self.notes = Pigeons.lofts.setdefault(f"pg:{name}", [])

    async def say(self, text):
        self.sent += 1
        note = {"id": f"{self.name}{self.sent}", "name": self.name, "language": self.language}
        async with aiohttp.ClientSession() as session:
            answer = await session.post(f"{self.world.url}/pigeon", json=note | {"text": text})
        assert answer.status == 200


@pytest.fixture
def pigeons(monkeypatch):
    monkeypatch.setattr(wiring, "CHANNELS", [*wiring.CHANNELS, Pigeons])
    monkeypatch.setattr(Pigeons, "lofts", {})


@pytest.fixture
def dutch(monkeypatch, tmp_path):
    (tmp_path / "words.ftl").write_text(DUTCH_WORDS)
    (tmp_path / "messages.ftl").write_text(DUTCH_MESSAGES)
    (tmp_path / "deck.txt").write_text("\n".join(NOUNS))
    monkeypatch.setitem(FOLDERS, "nl", tmp_path)


async def test_a_fourth_channel_and_a_half_translated_language_play_a_whole_game(
    pigeons, dutch, make_world
):
    world = await make_world()
    party = await world.lobby("Anke", "Bernd", language="nl-BE")
    phone = await party.seat_phone("Cleo")
    pia = Fancier(world, "Pia")
    await pia.say(f"JOIN {party.code}")
    party.players.append(pia)
    id_of = party.id_of
    party.id_of = lambda player: "pg:Pia" if player is pia else id_of(player)
    await pia.say("vooruit")
    words = await party.play_out()

    assert (party.state.won, len(set(words) & set(NOUNS))) == (13, 13)
    heard = "\n".join(pia.notes)
    assert "We beginnen, Anke, Bernd, Cleo en Pia!" in heard
    assert heard.count("Het woord is") in (9, 10)
    assert "Jij raadt!" in heard
    assert "Punten: 13" in heard
    assert "Game over! Score: 13 of 13" in heard, "what is not translated is English"
    assert "it is. The others are writing" in heard, "and so is what is translated wrongly"
    assert "You guess! Reply 1-5" in (texts := news(phone)), "a text never says to tap"
    assert "Het woord is" in texts
    assert party.table.format == 2, "release 1.0.0 must leave it alone"
    assert world.telegram.menus["all_group_chats", "nl"]["vooruit"] == "Kaarten delen"


async def test_a_fourth_channel_can_host_and_has_its_part_of_release_and_doctor(
    pigeons, make_world
):
    world = await make_world()
    pia = Fancier(world, "Pia")
    await pia.say("solo")
    assert "The game begins" in pia.notes[0]
    assert "Pigeons: fed." in await release(world.settings)
    assert Finding(OK, "pigeons", "fed") in await doctor.examine(world.settings)


async def test_a_new_language_is_offered_by_its_own_name(dutch, make_world):
    world = await make_world()
    [ana] = await world.people("Ana")
    await ana.say("/settings")
    assert "Nederlands" in ana.chat.last.labels
    await ana.say("/settings nederlands")
    assert "Language: Nederlands" in ana.chat.last.text


async def test_a_languages_messages_are_read_only_when_it_is_played(
    monkeypatch, tmp_path, make_world
):
    shutil.copy(FOLDERS["nb"] / "words.ftl", tmp_path)
    (tmp_path / "messages.ftl").write_bytes(b"\xff is no UTF-8, so reading it would fail")
    monkeypatch.setitem(FOLDERS, "fi", tmp_path)
    world = await make_world()
    party = await world.sms_lobby("Ada", "Ben", "Cleo")
    await party.begin()
    await party.round()
    assert party.state.won == 1


@pytest.mark.parametrize(
    ("tag", "ours"),
    [("en-GB", "en"), ("NB", "nb"), ("no", "nb"), ("nn-NO", "nb"), ("xx", None), ("-?", None)],
)
def test_a_tag_finds_its_language(tag, ours):
    assert nearest_language(tag) == ours
    assert tags_of("nb") == ["nb", "no", "nn"]


def test_every_command_with_words_has_a_row():
    assert set(COMMANDS) <= set(VERBS)
    assert {name for name, verb in VERBS.items() if verb.menu or verb.takes_text} <= set(COMMANDS)


async def test_mail_for_an_unknown_channel_raises(world):
    async def tell(work):
        work.tell(Address("xx:1", "smoke", "en"), Message([Text("welcome")]))

    with pytest.raises(UnknownChannel, match="smoke"):
        await world.play.transact(tell)


@pytest.mark.parametrize("to", ["group", "guesser", "another giver"])
@pytest.mark.parametrize(
    "screen", [screens.prompt, lambda view: screens.reminder(view, 30)], ids=["prompt", "reminder"]
)
async def test_a_clue_givers_message_is_refused_to_anyone_else(world, screen, to):
    party = await world.game(word="banana")
    ana, ben, cleo, _ = map(party.id_of, party)
    party.forget_news()

    async def misdirect(work):
        table = await work.table(party.code)
        message = screen(table.view(ben))
        work.tell(table.address(ben), message)
        wrong = {"group": table.group, "guesser": table.address(ana)}
        work.tell(wrong.get(to) or table.address(cleo), replace(message, is_courtesy=True))

    with pytest.raises(Leak):
        await world.play.transact(misdirect)
    await world.settle()
    assert not any(map(news, (party.group, *party)))


async def test_only_a_clue_givers_view_holds_the_word(world):
    party = await world.game(word="banana")
    ana, ben, *_ = map(party.id_of, party)
    await party.clues("zqyellow", "zqyellow", "peel")
    assert party.state.phase is Phase.GUESSING

    for player in (ana, None, "tg:1"):
        shown = msgspec.json.encode(await world.play.view(party.code, player))
        assert b"peel" in shown
        assert b"banana" not in shown
        assert b"zqyellow" not in shown
    assert (await world.play.view(party.code, ben)).secret.word == "banana"
    assert await world.play.view("K7QX4", ben) is None


async def test_a_view_has_the_deadline_by_the_wall_clock(world):
    party = await world.game(word="banana")
    world.now += 600
    await world.revive_worker()
    assert (await world.play.view(party.code)).deadline == pytest.approx(world.now + 90)


async def test_each_commit_that_changes_a_table_raises_its_version_and_says_so(world):
    party = await world.game(word="banana")
    ana, ben, *_ = party
    with world.store.pubsub() as changes:
        changes.subscribe(keys.CHANGES)
        changes.get_message(timeout=60)
        before = (await world.play.view(party.code)).version
        await ben.say("/score")
        await ben.say("yellow")
        assert (await world.play.view(party.code)).version == before + 1
        await ana.say("/endgame")
        notices = [changes.get_message(timeout=60)["data"].decode() for _ in range(2)]
    assert notices == [f"{party.code} {before + 1}", f"{party.code} {before + 2}"]
    assert not world.store.exists(keys.version(party.code))
