"""Computer players at the table."""

from service.game.state import Phase
from tests.world import Party, code_in, news, say


async def play_with_computers(world, party, person):
    """One person's part, until the game ends."""
    while (game := party.state).round:
        if party.id_of(person) not in game.awaited:
            await world.wait(1)
        elif game.phase is Phase.PICKING:
            await say(person, "1")
        elif game.phase is Phase.CLUING:
            await say(person, "11 22")
        else:
            await say(person, "ok" if game.phase is Phase.REVIEW else game.round.word)


def own_party(world, person):
    [key] = world.store.keys("table:*")
    return Party(world, key.decode().removeprefix("table:"), [person])


async def test_start_offers_a_whole_game_with_two_computers(world):
    [ana] = await world.people("Ana")
    await ana.tap("Play with two computers")
    party = own_party(world, ana)
    await play_with_computers(world, party, ana)

    assert "Game over" in ana.chat.last.text
    by_computers = [
        clue for each in party.state.played for clue in each.clues if "cpu" in clue.author
    ]
    assert len(by_computers) >= 20
    assert not any(clue.verdict == "invalid" for clue in by_computers)
    await ana.say("/stats")
    assert "1 game with computers" in ana.chat.last.text


async def test_one_phone_plays_with_two_computers(world):
    phone = world.phone()
    await phone.text("NEW Ada")
    party = Party(world, code_in(phone.last.body), [phone])
    for text in ("addbot", "ADDBOT", "settings 5", "begin"):
        await phone.text(text)
    await play_with_computers(world, party, phone)
    assert "Game over" in phone.last.body
    assert "Chip (bot)" in news(phone)


async def lobby_with_computers(world):
    party = await world.lobby("Ana")
    for _ in range(2):
        await party.players[0].tap("Add a computer", party.group)
    return party


async def test_a_computer_is_marked_and_can_be_removed(world):
    party = await lobby_with_computers(world)
    assert "Ana, Chip 🤖 and Dot 🤖" in party.group.last.text
    await party.players[0].say("/kick chip")
    assert "Ana and Dot 🤖" in news(party.group)


async def test_a_computer_waits_five_seconds_after_a_reveal_and_never_holds_up_a_review(world):
    party = await lobby_with_computers(world)
    [ana] = party
    await ana.say("/settings review always")
    await ana.say("/settings pick number")
    await party.begin()
    await party.pick("banana")
    assert party.state.phase is Phase.GUESSING
    await ana.say("banana")

    await world.wait(4.9)
    assert party.state.phase is Phase.PICKING
    await world.wait(0.2)
    await ana.say("11 22")
    await ana.say("ok")
    assert party.state.phase is Phase.GUESSING


async def test_a_computer_gives_no_clue_for_a_word_it_does_not_know(make_world, tmp_path):
    words = [f"zq{a}{b}zq" for a in "bcdfg" for b in "bcdfghjklmnpr"]
    (tmp_path / "odd.txt").write_text("\n".join(words))
    world = await make_world(decks_dir=tmp_path, deck="odd")
    party = await lobby_with_computers(world)
    await party.begin()
    assert "No clues came" in news(party.group)


async def test_computers_do_not_play_on_alone(world):
    party = await lobby_with_computers(world)
    [ana] = party
    await ana.say("/addbot")
    await party.begin()
    await world.wait(600)
    assert party.state.paused == "too-few"
    await ana.say("/leave")
    assert party.table is None


async def test_a_computer_leaves_a_phone_time_to_accept(world):
    party = await world.lobby("Ana")
    await party.players[0].say("/addbot")
    liv = await party.seat_phone("Liv")
    await party.players[0].say("/settings review off")
    await party.begin()
    await party.round(guess="zzz")
    await world.wait(20)
    await liv.text("/accept")
    assert party.state.won == 1


async def test_a_computer_leaves_the_most_obvious_clue_to_the_people(world):
    party = await lobby_with_computers(world)
    await party.begin()
    party.stack_deck("volcano")
    await party.guesser.say("/pass")
    by_computer = [clue.text for clue in party.state.round.clues]
    assert (party.word, len(by_computer)) == ("volcano", 2)
    assert "lava" not in by_computer


async def test_alone_with_computers_words_are_dealt_and_the_guesser_may_accept(world):
    [ana] = await world.people("Ana")
    await ana.say("/newgame")
    party = Party(world, code_in(ana.chat.last.text), [ana])
    await ana.say("/addbot")
    await ana.say("/addbot")
    await party.begin()
    assert party.state.phase is Phase.GUESSING
    await ana.say("zzz")
    await world.wait(30)
    await ana.say("/accept")
    assert party.state.won == 1
