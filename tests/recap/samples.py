from service.recap import Recap, RecapRound

ORDINARY = Recap(
    title="Just One · Friday Club",
    score=8,
    total=13,
    score_line="Score: 8",
    rating="A solid team. One more game and you will be reading minds.",
    players=["Ada", "Ben 🎸", "Mia <3", "Søren 🇳🇴", "Ελένη"],
    rounds=[
        RecapRound("lemon", "right", "Ben 🎸 got it", ["sour", "sour"]),
        RecapRound("volcano", "right", "Mia <3 got it", ["lava", "lava"]),
        RecapRound("pirate", "right", "Søren 🇳🇴 got it", []),
        RecapRound("bridge", "wrong", "Ελένη guessed “tunnel”", ["river", "rivers"]),
        RecapRound("penguin", "right", "Ada got it", []),
        RecapRound("Cinderella", "right", "Ben 🎸 got it", []),
        RecapRound("honey", "cancelled", "Every clue fell", ["bee", "bee", "sweet", "sweet"]),
        RecapRound("compass", "right", "Søren 🇳🇴 got it", ["north", "north"]),
        RecapRound("shadow", "passed", "Ελένη passed", []),
        RecapRound("trampoline", "right", "Ada got it", []),
        RecapRound("echo", "right", "Ben 🎸 got it", []),
        RecapRound("lighthouse", "passed", "Mia <3 passed", []),
    ],
    footer="Just One, the cooperative word game",
)

# Every field at its limit, in the widest letters.
LARGEST = Recap(
    title="W" * 99,
    score=0,
    total=20,
    score_line="W" * 99,
    rating="W" * 200,
    players=["W" * 32] * 7,
    rounds=[RecapRound("W" * 40, "wrong", f"{'W' * 32} 🍋 {'Щ' * 40}", ["m" * 40] * 6)] * 20,
    footer="W" * 200,
)
