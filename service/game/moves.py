"""A round's moves and rulings."""

import re

from config.words import MAX_WORD_LENGTH, fold, tidy, visible
from service.game import commands as cmd
from service.game import events as ev
from service.game.flow import Flow
from service.game.refusal import Refusal
from service.game.seating import require_running
from service.game.state import NUMBERS, Clue, Outcome, Phase

# A comma parts two clues, except inside a number such as 1,000 or 3,14.
_BETWEEN_WORDS = re.compile(r"(?:\s|(?<!\d),|,(?!\d))+")
_MOST_EXPOSED = 40
_PLAIN = ("identical", "spelling", "inflection")  # rulings that no fair table would dispute


def read_words(text: str, most: int) -> list[str]:
    """The one or two words in a message, or a refusal that says what is wrong with it."""
    whole = tidy(text)
    if whole.isalnum() and len(whole) <= MAX_WORD_LENGTH:
        return [whole]
    words = [tidy(part) for part in _BETWEEN_WORDS.split(whole) if part] or visible(whole).split()
    if not words or not all(words):
        raise Refusal("no-word")
    if len(words) > most:
        raise Refusal("too-many-words", most=most)
    if any(len(word) > MAX_WORD_LENGTH for word in words):
        raise Refusal("word-too-long", most=MAX_WORD_LENGTH)
    return words


def _as_guesser(flow: Flow, player: str, phase: Phase, otherwise: str) -> None:
    seat = flow.seat(player)
    require_running(flow)
    if player != flow.round.guesser:
        raise Refusal("guesser-only", name=flow.game.name(flow.round.guesser))
    if flow.game.phase is not phase:
        raise Refusal(otherwise)
    seat.misses = 0


def _as_giver(flow: Flow, player: str, phase: Phase, otherwise: str) -> None:
    seat = flow.seat(player)
    require_running(flow)
    if player == flow.round.guesser:
        raise Refusal("givers-only")
    if player not in flow.round.givers:
        raise Refusal("next-round")
    if flow.game.phase is not phase:
        raise Refusal(otherwise)
    seat.misses = 0


def pick(flow: Flow, command: cmd.Pick) -> None:
    _as_guesser(flow, command.player, Phase.PICKING, "already-picked")
    free = flow.free_numbers
    if command.number not in free:
        raise Refusal("pick-a-number", numbers=", ".join(map(str, free)))
    flow.open_word(command.number)


def deal(flow: Flow, command: cmd.Deal) -> None:
    if flow.game.phase is Phase.PICKING and not flow.game.paused:
        flow.events.append(ev.Dealt(flow.round.guesser))
        flow.draw_word(flow.free_numbers[0])


def give_clues(flow: Flow, command: cmd.GiveClues) -> None:
    player = command.player
    is_first_pick = flow.game.phase is Phase.PICKING and not (flow.game.played or flow.round.tried)
    _as_giver(flow, player, Phase.CLUING, "no-word-open" if is_first_pick else "clue-too-late")
    current = flow.round
    words = read_words(command.text, current.clues_each)
    if seen := [word for word in words if fold(word) in current.exposed]:
        raise Refusal("clue-was-seen", clue=seen[0])
    before = current.clues_by(player)
    corrected = [clue for clue in before if clue.text in command.instead_of]
    warned = [clue for clue in before if clue.reason][: len(words)]
    mine = [clue for clue in before if clue not in (corrected or warned)]
    mine = (mine + [Clue(player, word) for word in words])[-current.clues_each :]
    if len({fold(clue.text) for clue in mine}) < len(mine):
        raise Refusal("same-clue-twice", clue=words[-1])

    place = {seat.player: index for index, seat in enumerate(flow.game.seats)}
    others = [clue for clue in current.clues if clue.author != player]
    current.clues = sorted(others + mine, key=lambda clue: place.get(clue.author, len(place)))
    replaced = len(before) + len(words) > len(mine)
    owed = current.clues_each - len(mine)
    flow.events.append(ev.CluesTaken(player, [clue.text for clue in mine], replaced, owed))


def withdraw(flow: Flow, command: cmd.Withdraw) -> None:
    _as_giver(flow, command.player, Phase.CLUING, "clue-too-late")
    gone = [clue for clue in flow.round.clues_by(command.player) if clue.text in command.clues]
    flow.round.clues = [clue for clue in flow.round.clues if clue not in gone]


def expose(flow: Flow, command: cmd.Expose) -> None:
    current = flow.game.round
    if current and current.word and command.player in current.givers:
        words = (fold(word[:MAX_WORD_LENGTH]) for word in command.words)
        current.exposed = list(dict.fromkeys((*current.exposed, *words)))[:_MOST_EXPOSED]


def abstain(flow: Flow, command: cmd.Abstain) -> None:
    _as_giver(flow, command.player, Phase.CLUING, "clue-too-late")
    _mark_done(flow, command.player)


def dont_know(flow: Flow, command: cmd.DontKnow) -> None:
    _as_giver(flow, command.player, Phase.CLUING, "no-word-open")
    current = flow.round
    if command.player in current.refusers:
        raise Refusal("one-other-word")
    if flow.game.rules.strict:
        current.refusers.append(command.player)
    current.word, current.clues = "", []
    fresh_card = len(current.tried) == len(NUMBERS)
    if fresh_card:
        current.tried = []
    flow.events.append(ev.WordRefused(flow.game.name(command.player), fresh_card))
    flow.enter(Phase.PICKING)


def hold(flow: Flow, command: cmd.Hold) -> None:
    require_running(flow)
    if command.seconds:
        flow.round.holds[command.player] = flow.now + command.seconds
    else:
        flow.round.holds.pop(command.player, None)


def check_clues(flow: Flow, command: cmd.CheckClues) -> None:
    if flow.game.phase is not Phase.CLUING:
        return
    for clue in flow.round.clues:
        if not clue.checked and clue.text in command.invalid:
            clue.reason = command.invalid[clue.text]
            flow.events.append(ev.ClueWarned(clue.author, clue.text, clue.reason))
        clue.checked = True


def rule_clues(flow: Flow, command: cmd.RuleClues) -> None:
    game = flow.game
    if game.phase is not Phase.RULING_CLUES or game.paused:
        return
    clues = flow.round.clues
    for clue, (verdict, reason) in zip(clues, command.rulings, strict=True):
        clue.verdict, clue.reason = verdict, reason
        # Whatever a referee says, the word itself never reaches the guesser.
        if fold(clue.text) == fold(flow.round.word):
            clue.verdict, clue.reason = "invalid", "identical"
    debatable = any(clue.verdict != "stands" and clue.reason not in _PLAIN for clue in clues)
    wanted = game.rules.review == "always" or (game.rules.review == "auto" and debatable)
    if wanted and game.reviewers:
        flow.enter(Phase.REVIEW)
    else:
        flow.hand_over_clues()


def overrule(flow: Flow, command: cmd.Overrule) -> None:
    _as_giver(flow, command.player, Phase.REVIEW, "no-review")
    clues = flow.round.clues
    if not 1 <= command.number <= len(clues):
        raise Refusal("no-such-clue", most=len(clues))
    clue = clues[command.number - 1]
    if command.keep and clue.is_the_word:
        raise Refusal("word-stays-out")
    is_a_change = clue.survives != command.keep
    if is_a_change and _needs_a_second(flow, command.player, clue.disputed_by, flow.game.reviewers):
        if not clue.disputed_by:
            flow.round.done = []
        clue.disputed_by = command.player
    elif is_a_change:
        clue.verdict, clue.reason = "stands" if command.keep else "dropped", ""
        clue.ruled_by, clue.disputed_by, flow.round.done = command.player, "", []
    elif clue.verdict == "doubt":
        clue.verdict, clue.reason = "stands", ""
    flow.events.append(ev.Overruled(command.player))


def _needs_a_second(flow: Flow, player: str, first: str, others: list[str]) -> bool:
    return flow.game.rules.strict and first in ("", player) and len(others) > 1


def approve(flow: Flow, command: cmd.Approve) -> None:
    if flow.game.phase is Phase.LAST_CALL and command.player in flow.game.may_accept:
        flow.game.may_accept.remove(command.player)
        if flow.game.rules.strict and len(flow.game.may_accept) == 1:
            flow.game.may_accept = []  # it would have no second
        return
    _as_giver(flow, command.player, Phase.REVIEW, "no-review")
    _mark_done(flow, command.player)


def _mark_done(flow: Flow, player: str) -> None:
    flow.round.holds.pop(player, None)
    if player not in flow.round.done:
        flow.round.done.append(player)


def guess(flow: Flow, command: cmd.Guess) -> None:
    _as_guesser(flow, command.player, Phase.GUESSING, _why_no_guess(flow))
    (flow.round.guess,) = read_words(command.text, most=1)
    if fold(flow.round.guess) == fold(flow.round.word):
        flow.reveal(Outcome.RIGHT)
    else:
        flow.enter(Phase.RULING_GUESS)


def pass_turn(flow: Flow, command: cmd.Pass) -> None:
    _as_guesser(flow, command.player, Phase.GUESSING, _why_no_guess(flow))
    flow.reveal(Outcome.PASSED)


def _why_no_guess(flow: Flow) -> str:
    return "already-guessed" if flow.game.phase is Phase.RULING_GUESS else "no-clues-yet"


def rule_guess(flow: Flow, command: cmd.RuleGuess) -> None:
    if flow.game.phase is Phase.RULING_GUESS:
        flow.reveal(Outcome.RIGHT if command.right else Outcome.WRONG)


def accept(flow: Flow, command: cmd.Accept) -> None:
    game = flow.game
    seat = flow.seat(command.player)
    if game.is_over:
        raise Refusal("game-over")
    if not game.may_accept:
        raise Refusal("nothing-to-accept")
    if command.player not in game.may_accept:
        raise Refusal("givers-accept")
    played = game.played[-1]
    if _needs_a_second(flow, command.player, game.accepted_by, game.may_accept):
        if not game.accepted_by:
            flow.events.append(ev.AcceptProposed(seat.name, played.guess))
        game.accepted_by = command.player
        return
    game.accepted_by = ""
    game.won += 1 + (played.penalty == "won")
    game.pile += played.penalty == "pile"
    game.lost -= 1 + (played.penalty != "none")
    played.outcome, played.penalty, game.may_accept = Outcome.RIGHT, "none", []
    flow.events.append(ev.Accepted(seat.name, played.guess, game.won, game.cards_left))
    if game.phase is Phase.LAST_CALL:
        flow.play_on()
