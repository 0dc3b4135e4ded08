"""The referee's jobs: cancelling clues, ruling on a guess, and warning of a doomed clue."""

from service.game import commands as cmd
from service.game.state import Phase
from service.play.core.work import OpenTable, Work
from service.referee import Referee, Verdict, referee_for


def _referee(work: Work, table: OpenTable) -> Referee:
    return referee_for(table.word_language)


async def rule(work: Work, table: OpenTable) -> None:
    current, referee = table.game.round, _referee(work, table)
    assert current is not None
    if table.game.phase is Phase.RULING_GUESS:
        is_right = referee.rule_guess(current.word, current.guess) is not None
        await table.apply(cmd.RuleGuess(is_right))
        return
    rulings = referee.rule_clues(current.word, [clue.text for clue in current.clues])
    await table.apply(
        cmd.RuleClues([(each.verdict.value, str(each.reason or "")) for each in rulings])
    )


async def check(work: Work, table: OpenTable) -> None:
    """Against the word only: warning of a duplicate would give another's clue away."""
    current, referee = table.game.round, _referee(work, table)
    assert current is not None
    invalid = {}
    for clue in current.clues:
        ruling = None if clue.checked else referee.rule_clue(current.word, clue.text)
        if ruling and ruling.verdict is Verdict.INVALID and ruling.reason:
            invalid[clue.text] = ruling.reason.value
    await table.apply(cmd.CheckClues(invalid))
