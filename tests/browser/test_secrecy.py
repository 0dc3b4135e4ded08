"""No byte that is sent to a guesser, a screen or a stranger holds the word or a fallen clue."""

from random import Random

import pytest

from benchmarks.riddles import deck_settings

PRYING = (
    *("/status", "/score", "/stats", "/settings", "/help", "/rules", "/link", "/voice on"),
    *("/keep 1", "/drop 2", "/ok", "/clue x", "/unknown", "/accept", "what is it?", "/pause"),
)


@pytest.mark.parametrize("seed", range(4))
async def test_secrets_reach_only_the_clue_givers(make_world, tmp_path, seed):
    deck = {name.removeprefix("JUSTONE_").lower(): v for name, v in deck_settings(tmp_path).items()}
    world, dice = await make_world(**deck), Random(seed)
    party = await world.pages(*("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay")[: 3 + seed])
    screen, stranger, host = world.page(), world.page(), party.players[0]
    await host.say("/settings length 4")
    await host.say(f"/settings review {('always', 'auto')[seed % 2]}")
    await party.begin()
    await stranger.join(party.code, "Mal")
    await screen.listen(f"/api/tables/{party.code}/events")
    for page in (*party, stranger):
        await page.listen()

    async def pry(guesser):
        for text in dice.sample(PRYING, 4):
            await guesser.say(text)
            await stranger.say(text)
        if party.state.paused:
            await guesser.say("/resume")
        await guesser.view()
        await stranger.view()
        await screen.request("GET", f"/api/tables/{party.code}/view")
        for page in (*party, screen):
            await page.sees(lambda view: view["step"] == party.state.step)

    while current := party.state.round:
        guesser, twin = party.guesser, f"{current.number}00000{seed}th"
        await party.pick()
        word, (first, second, *_) = party.word, party.givers
        await pry(guesser)
        for clue in (f"{word}s", twin):  # the first draws a warning
            await first.say(f"/clue {clue}")
            await world.wait(1)
        await second.say(f"/clue {twin}")
        await pry(guesser)
        while party.state.phase == "cluing":
            await party.player(party.state.awaited[0]).say(f"/clue {dice.randrange(100, 999)}")
        await pry(guesser)
        while party.state.phase == "review":
            await party.player(party.state.awaited[0]).say("/ok")
        await pry(guesser)

        for secret in (word.encode(), twin.encode()):
            assert secret in first.traffic.lower()
            for outsider in (guesser, screen, stranger):
                assert secret not in outsider.traffic.lower()
        await guesser.say(dice.choice(["/pass", f"/guess {word}"]))
        await screen.sees(
            lambda view, word=word: (view["reveal"] or {}).get("word") == word.upper()
        )
    assert len(party.state.played) == 4
