import redis

from benchmarks.cluster import until
from service.store import keys
from tests.processes.watching import all_gone, game_of_three, hears, pester
from tests.speech.clips import MODELS_DIR, prepared_test_model, spoken


async def test_a_round_is_spoken_heard_by_the_real_model_and_read_aloud(make_cluster):
    speech_settings = {
        "JUSTONE_SPEECH_MODEL": prepared_test_model(),
        "JUSTONE_MODELS_DIR": MODELS_DIR,
    }
    three, clue, guess = map(spoken, ("Number three.", "My clue is yellow.", "Umbrella."))
    cluster = await make_cluster(channels=["telegram"], speech=1, settings=speech_settings)
    speech = next(each for each in cluster.processes if each.arguments[0] == "speech")
    with redis.Redis.from_url(cluster.redis.url) as client:
        await until(lambda: client.hexists(keys.HEARTBEAT, "voice"), "a voice")

    group, guesser, [ben, cleo] = await game_of_three(cluster)
    await guesser.say("/voice")
    await guesser.send_voice(three)
    await hears(ben.chat, "The word is")
    await ben.send_voice(clue)
    await hears(ben.chat, "I heard yellow")
    await ben.say("107")
    await cleo.say("207 307")
    assert "yellow" in (await hears(guesser.chat, "Your clues")).text

    await guesser.send_voice(guess)
    offer = await hears(guesser.chat, "You get only one guess")
    await guesser.tap("umbrella", offer)
    await hears(group, "guessed “umbrella”")

    note = await until(
        lambda: next((each for each in guesser.chat.received if each.kind == "voice"), None),
        "a message read aloud",
    )
    assert note.media.data.startswith(b"OggS")

    family = speech.family()
    assert await pester(speech) == 0
    await all_gone(family)
    assert "Traceback" not in speech.log
    assert '"level": "error"' not in speech.log
