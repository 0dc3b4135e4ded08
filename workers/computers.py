"""Computer players' moves."""

from random import Random

from service.game import commands as cmd
from service.game.state import Phase
from service.game.views import GiverView, PublicView, giver_view, public_view
from service.play.core.work import OpenTable, Work
from service.play.messages import Message, Text
from service.store.keys import DAY
from service.store.transaction import Quota
from workers.mind import Level, Mind, mind_for


async def move(work: Work, table: OpenTable) -> None:
    game, mind = table.game, mind_for(table.word_language)
    computers = [seat.player for seat in game.seats if seat.computer]
    movers = [player for player in game.awaited if player in computers]
    # If people write too, the most obvious clues are left to them, or those would all cancel.
    first = 1 if game.reviewers else 0
    for place, player in enumerate(movers, first):
        # The mind gets the views that a person in this seat would, and nothing else.
        view, secret = public_view(game), giver_view(game, player)
        dice = Random(f"{game.seed} {game.step} {player}")
        among, level = (place, first + len(movers)), table.record.options.level
        if mind is None or (secret and not mind.knows(secret.word)):
            await _own_up(work, table, "word" if mind else "language")
        for command in choose(player, view, secret, mind, dice, among, level):
            await table.apply(command)


async def _own_up(work: Work, table: OpenTable, lacks: str) -> None:
    """Once a game, or their silence would look like a fault."""
    if await work.tx.try_to_spend(Quota("stumped", table.record.game_id, 1, DAY)):
        outsiders = (who for who in table.record.members if not table.sees_group(who))
        for address in (table.group, *map(table.address, outsiders)):
            work.tell(address, Message([Text("computers-stumped", lacks=lacks)]))


def choose(
    player: str,
    view: PublicView,
    secret: GiverView | None,
    mind: Mind | None,
    dice: Random,
    among: tuple[int, int],
    level: Level = "normal",
) -> list[cmd.Command]:
    """`among`: which of how many writers this is, so that they can steer clear of each other."""
    if view.phase is Phase.PICKING:
        return [cmd.Pick(player, dice.choice(view.numbers))]
    if secret is None:
        guess = mind.guess(view.surviving_clues) if mind else None
        return [cmd.Guess(player, guess) if guess else cmd.Pass(player)]

    place, count = among
    clues = (
        mind.clues(secret.word, secret.clues_each, dice, place=place, among=count, level=level)
        if mind
        else []
    )
    given: list[cmd.Command] = [cmd.GiveClues(player, " ".join(clues))] if clues else []
    return given if len(clues) == secret.clues_each else [*given, cmd.Abstain(player)]
