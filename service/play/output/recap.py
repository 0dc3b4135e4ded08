"""The end of a game: one picture, and a caption that says the same."""

from collections.abc import Iterator
from dataclasses import asdict

from service.game.state import Outcome, Phase
from service.game.views import Reveal, rating
from service.play.messages import GAP, Button, Message, Renderer, Stamp, Text
from service.play.view import SeatView
from service.recap.model import Recap, RecapRound

MAX_CAPTION_LENGTH = 1024


def ending(seat: SeatView, plain: Renderer) -> Message:
    view, language, rounds = seat.public, seat.language, seat.revealed
    played = len(rounds) + sum(each.penalty == "pile" for each in rounds)
    score = Text("final-score", score=view.score, cards=played)
    unplayed = view.cards - played
    verdict = (
        Text("ended-early", count=unplayed)
        if unplayed
        else Text("rating", band=rating(view.score, played))
    )
    forfeit = _forfeit(rounds)

    def words(*lines: Text) -> str:
        return plain.render(lines, language)

    lead, tail = [Text("game-over", score=score), verdict], [GAP, Text("play-again")]
    if view.phase is Phase.CLOSED:
        tail = []  # there are no seats to keep, and a phone would open a table of its own
    details = _details(rounds, forfeit)
    # Telegram counts a caption in UTF-16 units. The picture still shows what is left out here.
    while len(words(*lead, GAP, *details, *tail).encode("utf-16-le")) > 2 * MAX_CAPTION_LENGTH:
        details.pop()

    def cards_of(each: Reveal) -> Iterator[RecapRound]:
        """One for every card, so that the ticks are the score and the cards are the total."""
        fallen = [clue.text for clue in each.clues if not clue.survives]
        if each is forfeit:
            note = Text("recap-forfeit", name=each.guesser)
            yield RecapRound(each.word.upper(), "cancelled", words(note), fallen)
        else:
            yield RecapRound(each.word.upper(), each.outcome.value, words(_note(each)), fallen)
        if each.penalty == "pile":
            note = Text("recap-penalty-note", word=each.word.upper())
            yield RecapRound(words(Text("recap-penalty-card")), "cancelled", words(note), [])

    recap = Recap(
        title=words(Text("recap-title")),
        score=view.score,
        total=played,
        score_line=words(score),
        rating=words(verdict),
        players=view.players,
        rounds=[card for each in rounds for card in cards_of(each)],
        footer=words(Text("recap-footer")),
    )
    return Message(
        [*lead, GAP, *details, *tail],
        [[Button(Text("button-again"), "again")]],
        Stamp(seat.code, view.step),
        aloud=True,
        picture=asdict(recap),
    )


def _forfeit(rounds: list[Reveal]) -> Reveal | None:
    """The card that was won, and then given back for a wrong last guess."""
    won = [each for each in rounds if each.outcome is Outcome.RIGHT]
    return won[-1] if won and rounds[-1].penalty == "won" else None


def _details(rounds: list[Reveal], forfeit: Reveal | None) -> list[Text]:
    lines = []
    penalties = sum(each.penalty != "none" for each in rounds)
    rounds, everything = [each for each in rounds if each is not forfeit], rounds
    for outcome in Outcome:
        if words := [each.word.upper() for each in rounds if each.outcome is outcome]:
            lines.append(Text("recap-words", outcome=outcome.value, words=words))
    if penalties:
        lines.append(Text("recap-penalties", count=penalties))
    fallen = {
        clue.text.casefold(): clue.text
        for each in everything
        for clue in each.clues
        if not clue.survives
    }
    return [*lines, Text("recap-fallen", clues=list(fallen.values()))] if fallen else lines


def _note(played: Reveal) -> Text:
    return Text("recap-note", outcome=played.outcome.value, name=played.guesser, guess=played.guess)
