"""What each seat may see. Messages and computer players get these, never the game itself."""

from msgspec import Struct

from service.game.state import (
    CARDS,
    MAX_PLAYERS,
    NUMBERS,
    Clue,
    Game,
    Outcome,
    PauseReason,
    Penalty,
    Phase,
    Played,
    Verdict,
)

_LOWEST_SCORE_OF_BAND = (13, 12, 11, 9, 7, 4, 0)


class ShownClue(Struct, frozen=True):
    author: str
    text: str
    verdict: Verdict
    reason: str
    survives: bool
    is_the_word: bool
    ruled_by: str = ""
    disputed_by: str = ""


class Reveal(Struct, frozen=True):
    step: int
    guesser: str
    word: str
    clues: list[ShownClue]
    outcome: Outcome
    guess: str
    penalty: Penalty
    score: int
    cards_left: int
    timed_out: bool = False


class PublicView(Struct, frozen=True):
    """For the group, the guesser and onlookers. It has no field for a secret."""

    phase: Phase
    step: int
    paused: PauseReason | None
    players: list[str]
    away: list[str]
    host: str
    score: int
    cards: int
    cards_left: int
    seconds: float
    round: int = 0
    round_step: int = 0
    guesser: str = ""
    awaited: list[str] = []
    numbers: list[int] = []
    surviving_clues: list[str] = []
    fallen_count: int = 0
    seats: int = MAX_PLAYERS


class GiverView(Struct, frozen=True):
    """What a clue-giver sees besides: the word, their own clues, and in review everyone's."""

    word: str
    clues_each: int
    own_clues: list[str]
    review: list[ShownClue]


def seconds_allowed(game: Game) -> float:
    match game.phase:
        case Phase.PICKING:
            return game.rules.pick_seconds
        case Phase.CLUING:
            return game.rules.clue_seconds
        case Phase.REVIEW | Phase.LAST_CALL:
            return game.rules.review_seconds
        case Phase.GUESSING:
            return game.rules.guess_seconds
    return 0


def public_view(game: Game) -> PublicView:
    current = game.round
    ruled = current.clues if current and game.phase in (Phase.GUESSING, Phase.RULING_GUESS) else []
    # Sorted, so that their order does not tell the guesser who wrote which.
    surviving = sorted((clue.text for clue in ruled if clue.survives), key=str.casefold)
    return PublicView(
        phase=game.phase,
        step=game.step,
        paused=game.paused,
        players=[seat.name for seat in game.seats],
        away=[seat.name for seat in game.seats if seat.away],
        host=game.name(game.host),
        score=game.won,
        cards=game.rules.cards,
        cards_left=game.cards_left,
        seconds=seconds_allowed(game),
        round=current.number if current else 0,
        round_step=current.first_step if current else 0,
        guesser=game.name(current.guesser) if current else "",
        awaited=[game.name(player) for player in game.awaited],
        numbers=[number for number in NUMBERS if number not in current.tried] if current else [],
        surviving_clues=surviving,
        fallen_count=len(ruled) - len(surviving),
        seats=game.rules.seats,
    )


def giver_view(game: Game, player: str) -> GiverView | None:
    """None unless this player gives clues for a word that has been picked."""
    current = game.round
    if current is None or not current.word or player not in current.givers:
        return None
    in_review = current.clues if game.phase is Phase.REVIEW else []
    return GiverView(
        word=current.word,
        clues_each=current.clues_each,
        own_clues=[clue.text for clue in current.clues_by(player)],
        review=[_shown(game, clue) for clue in in_review],
    )


def reveal_of(game: Game, played: Played, *, timed_out: bool = False) -> Reveal:
    return Reveal(
        step=played.step,
        guesser=game.name(played.guesser),
        word=played.word,
        clues=[_shown(game, clue) for clue in played.clues],
        outcome=played.outcome,
        guess=played.guess,
        penalty=played.penalty,
        score=game.won,
        cards_left=game.cards_left,
        timed_out=timed_out,
    )


def rating(score: int, cards: int) -> int:
    """The rating's band, from 1 (perfect) to 7. A game of another length is scaled to 13 cards."""
    scaled = round(score * CARDS / cards)
    return next(band for band, lowest in enumerate(_LOWEST_SCORE_OF_BAND, 1) if scaled >= lowest)


def _shown(game: Game, clue: Clue) -> ShownClue:
    return ShownClue(
        game.name(clue.author),
        *(clue.text, clue.verdict, clue.reason, clue.survives, clue.is_the_word),
        ruled_by=clue.ruled_by and game.name(clue.ruled_by),
        disputed_by=clue.disputed_by and game.name(clue.disputed_by),
    )
