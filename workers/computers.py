"""Computer players' moves."""

from random import Random

from service.game import commands as cmd
from service.game.state import Phase
from service.game.views import GiverView, PublicView, giver_view, public_view
from service.play.core.work import OpenTable, Work
from workers.mind import Mind, mind_for


async def move(work: Work, table: OpenTable) -> None:
    game, mind = table.game, mind_for(table.record.language)
    computers = [seat.player for seat in game.seats if seat.computer]
    movers = [player for player in game.awaited if player in computers]
    # If people write too, the most obvious clues are left to them, or those would all cancel.
    first = 1 if game.reviewers else 0
    for place, player in enumerate(movers, first):
        # The mind gets the views that a person in this seat would, and nothing else.
        view, secret = public_view(game), giver_view(game, player)
        dice = Random(f"{game.seed} {game.step} {player}")
        for command in choose(player, view, secret, mind, dice, (place, first + len(movers))):
            await table.apply(command)


def choose(
    player: str,
    view: PublicView,
    secret: GiverView | None,
    mind: Mind | None,
    dice: Random,
    among: tuple[int, int],
) -> list[cmd.Command]:
    """`among`: which of how many writers this is, so that they can steer clear of each other."""
    if view.phase is Phase.PICKING:
        return [cmd.Pick(player, dice.choice(view.numbers))]
    if secret is None:
        guess = mind.guess(view.surviving_clues) if mind else None
        return [cmd.Guess(player, guess) if guess else cmd.Pass(player)]

    place, count = among
    clues = (
        mind.clues(secret.word, secret.clues_each, dice, place=place, among=count) if mind else []
    )
    given: list[cmd.Command] = [cmd.GiveClues(player, " ".join(clues))] if clues else []
    return given if len(clues) == secret.clues_each else [*given, cmd.Abstain(player)]
