"""The end of a game: one picture, and a caption that says the same."""

from dataclasses import asdict

from service.game.state import Outcome
from service.game.views import Reveal, rating
from service.play.messages import GAP, Button, Message, Renderer, Stamp, Text
from service.play.view import SeatView
from service.recap.model import Recap, RecapRound

MAX_CAPTION_LENGTH = 1024


def ending(seat: SeatView, plain: Renderer) -> Message:
    view, language, rounds = seat.public, seat.language, seat.revealed
    score = Text("final-score", score=view.score, cards=view.cards)
    verdict = Text("rating", band=rating(view.score, view.cards))

    def words(*lines: Text) -> str:
        return plain.render(lines, language)

    lead, tail = [Text("game-over", score=score), verdict], [GAP, Text("play-again")]
    details = _details(rounds)
    # Telegram counts a caption in UTF-16 units. The picture still shows what is left out here.
    while len(words(*lead, GAP, *details, *tail).encode("utf-16-le")) > 2 * MAX_CAPTION_LENGTH:
        details.pop()

    recap = Recap(
        title=words(Text("recap-title")),
        score=view.score,
        total=view.cards,
        score_line=words(score),
        rating=words(verdict),
        players=view.players,
        rounds=[
            RecapRound(
                word=each.word.upper(),
                outcome=each.outcome.value,
                note=words(_note(each)),
                fallen=[clue.text for clue in each.clues if not clue.survives],
            )
            for each in rounds
        ],
        footer=words(Text("recap-footer")),
    )
    return Message(
        [*lead, GAP, *details, *tail],
        [[Button(Text("button-again"), "again")]],
        Stamp(seat.code, view.step),
        picture=asdict(recap),
    )


def _details(rounds: list[Reveal]) -> list[Text]:
    lines = []
    for outcome in Outcome:
        if words := [each.word.upper() for each in rounds if each.outcome is outcome]:
            lines.append(Text("recap-words", outcome=outcome.value, words=words))
    fallen = {
        clue.text.casefold(): clue.text
        for each in rounds
        for clue in each.clues
        if not clue.survives
    }
    return [*lines, Text("recap-fallen", clues=list(fallen.values()))] if fallen else lines


def _note(played: Reveal) -> Text:
    return Text("recap-note", outcome=played.outcome.value, name=played.guesser, guess=played.guess)
