"""A deck, and clues that spell a word's place in it: a guesser can be right, yet never be told."""

from pathlib import Path
from random import Random

from benchmarks.script import Prompt

# None of these is in any of the bot's own sentences, so a leak cannot hide among them.
DECK = (  # noqa: SIM905 (a list would take a line a word)
    "almond anchor apricot badger bagpipe balloon bamboo banjo beaver biscuit blanket buffalo "
    "cabbage cactus camel candle canoe carrot castle cherry chimney coconut comet cricket dolphin "
    "donkey dragon eagle elbow falcon feather giraffe glacier gorilla hammer helmet igloo island "
    "jungle kettle kitten ladder lantern lemon lizard lobster magnet mango meadow mermaid monkey "
    "mushroom napkin octopus orchid ostrich parrot peanut penguin pillow pirate pumpkin rabbit "
    "rocket saddle sandal spider tiger tomato trumpet tulip turtle violin volcano walrus zebra"
).split()
WRONG_GUESS = "umbrella"

_SPELLED = str.maketrans("0123456789", "bcdfghjklm")
_UNSPELLED = {letter: digit for digit, letter in _SPELLED.items()}


def deck_settings(folder: Path) -> dict[str, object]:
    decks = folder / "decks"
    decks.mkdir(parents=True, exist_ok=True)
    (decks / "players.txt").write_text("\n".join(DECK))
    return {"JUSTONE_DECKS_DIR": decks, "JUSTONE_DECK": "players"}


class Riddler:
    """One seat's mind. Asked about a word again, it says the same."""

    def __init__(self, seed: str, seat: int, guesses_right: float) -> None:
        self._seed, self._seat, self._guesses_right = f"{seed} {seat}", seat, guesses_right
        self.dice = self._dice_for("everything else")

    def number(self) -> int:
        return self.dice.randint(1, 5)

    def clues(self, prompt: Prompt) -> list[str]:
        return [self._clue(prompt.word, nth) for nth in range(prompt.clues_wanted)]

    def guess(self, prompt: Prompt) -> str | None:
        word = solve(prompt)
        dice = self._dice_for(word)
        if word and dice.random() < self._guesses_right:
            return word
        return WRONG_GUESS if dice.random() < 0.5 else None

    def _clue(self, word: str, nth: int) -> str:
        """Mostly our own; at times the one that others think of too; or a made-up word."""
        place, luck = 100 + DECK.index(word), self._dice_for(word).random()
        if nth == 0 and luck < 0.3:
            return f"{place}90"
        clue = f"{place}{self._seat}{nth}"
        is_made_up = (self._seat, nth) == (0, 0) and luck > 0.8
        return f"zq{clue.translate(_SPELLED)}" if is_made_up else clue

    def _dice_for(self, matter: str) -> Random:
        return Random(f"{self._seed} {matter}")


def solve(prompt: Prompt) -> str:
    """The mystery word that a prompt is about, if it names or spells one."""
    if prompt.ask != "guess":
        return prompt.word
    digits = prompt.word.removeprefix("zq").translate(_UNSPELLED)
    return DECK[int(digits) // 100 - 100] if len(digits) == 5 and digits.isdecimal() else ""
