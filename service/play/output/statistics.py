"""Keeping and describing /stats. The game is cooperative, so nobody is ever ranked last."""

from itertools import permutations

import msgspec

from config.words import fold
from service.game.state import Game, Outcome
from service.play.core.work import OpenTable, Work
from service.play.messages import GAP, Text
from service.store.records import Home, Person
from service.store.tallies import GameSummary, Part, Scores, Stats

RECENT_GAMES = 5
PLAYERS_A_GROUP = 24
GROUPS_A_PERSON = 20
_ENOUGH_FOR_A_TITLE = 3


async def record_game(work: Work, table: OpenTable) -> None:
    summary = _summarise(table.record.game_id, table.game)
    home = await work.home(table.record.home) if table.record.in_group else None
    if home:
        home.stats = _with_game(home.stats, summary)
    for player, part in summary.players.items():
        person = await work.tx.get(Person, player)
        if person is None:
            continue
        own = {player: msgspec.structs.replace(part, name="", alike={})}
        person.stats = _with_game(person.stats, msgspec.structs.replace(summary, players=own))
        if home:
            person.homes = [*(other for other in person.homes if other != home.id), home.id]
            if len(person.homes) > GROUPS_A_PERSON:
                await erase_from(work, person.homes.pop(0), player)


async def erase_from(work: Work, group: str, player: str) -> None:
    home = await work.tx.get(Home, group)
    if home and home.stats:
        _erase(home.stats.players, player)
        if home.stats.latest:
            _erase(home.stats.latest.players, player)


def named_in(stats: Stats | None) -> set[str]:
    return {*stats.players, *(stats.latest.players if stats.latest else ())} if stats else set()


def _erase(parts: dict[str, Part], player: str) -> None:
    parts.pop(player, None)
    for part in parts.values():
        part.alike.pop(player, None)


def _summarise(game_id: str, game: Game) -> GameSummary:
    parts = {seat.player: Part(seat.name) for seat in game.seats if not seat.computer}
    for played in game.played:
        if guesser := parts.get(played.guesser):
            guesser.guesses += played.outcome is not Outcome.CANCELLED
            guesser.right += played.outcome is Outcome.RIGHT
        clues = [clue for clue in played.clues if clue.author in parts]
        for clue in clues:
            parts[clue.author].clues += 1
            parts[clue.author].survived += clue.survives
        twins = [clue for clue in clues if clue.verdict == "duplicate"]
        for one, other in permutations(twins, 2):
            # Two cancelled clues are each other's twin; among more, only equal ones surely are.
            if one.author != other.author and (
                len(twins) == 2 or fold(one.text) == fold(other.text)
            ):
                alike = parts[one.author].alike
                alike[other.author] = alike.get(other.author, 0) + 1
    authors = [clue.author for played in game.played for clue in played.clues]
    everyone = [*authors, *(seat.player for seat in game.seats)]
    return GameSummary(
        id=game_id,
        with_computers=any(player.startswith("cpu:") for player in everyone),
        score=game.won,
        cards=game.rules.cards,
        guessed="".join("01"[played.outcome is Outcome.RIGHT] for played in game.played),
        players=parts,
    )


def _with_game(stats: Stats | None, summary: GameSummary) -> Stats:
    stats = _totals(stats)
    stats.latest = summary
    return stats


def _totals(stats: Stats | None) -> Stats:
    """A copy with the latest game folded in."""
    totals = msgspec.convert(msgspec.to_builtins(stats or Stats()), Stats)
    game, totals.latest = totals.latest, None
    if game is None:
        return totals
    _add_score(totals.with_computers if game.with_computers else totals.people_only, game)
    if not game.with_computers:
        for player, part in game.players.items():
            # Taken out and put back, so that the first is always the one seen longest ago.
            totals.players[player] = _add_part(totals.players.pop(player, Part()), part)
        while len(totals.players) > PLAYERS_A_GROUP:
            _erase(totals.players, next(iter(totals.players)))
    return totals


def _add_score(scores: Scores, game: GameSummary) -> None:
    result = (game.score, game.cards)
    scores.games += 1
    scores.recent = [*scores.recent, result][-RECENT_GAMES:]
    scores.best = max(result, scores.best or result, key=lambda each: (each[0], -each[1]))
    for mark in game.guessed:
        scores.streak = scores.streak + 1 if mark == "1" else 0
        scores.best_streak = max(scores.best_streak, scores.streak)


def _add_part(total: Part, part: Part) -> Part:
    total.name = part.name
    total.guesses += part.guesses
    total.right += part.right
    total.clues += part.clues
    total.survived += part.survived
    for other, times in part.alike.items():
        total.alike[other] = total.alike.get(other, 0) + times
    return total


def describe_group(stats: Stats | None) -> list[Text]:
    totals = _totals(stats)
    titles = _titles(totals.players)
    return [*_describe_scores(totals, "group"), *([GAP, *titles] if titles else [])]


def describe_person(person: Person) -> list[Text]:
    totals = _totals(person.stats)
    lines = _describe_scores(totals, "person")
    if part := totals.players.get(person.id):
        counts = {name: getattr(part, name) for name in ("right", "guesses", "survived", "clues")}
        lines += [GAP, Text("stats-own", **counts)]
    return lines


def _describe_scores(totals: Stats, whose: str) -> list[Text]:
    lines = []
    for company, scores in (("people", totals.people_only), ("computers", totals.with_computers)):
        if scores.best:
            lines += [
                GAP,
                Text("stats-games", count=scores.games, company=company),
                Text(
                    "stats-scores",
                    best="{}/{}".format(*scores.best),
                    recent=["{}/{}".format(*result) for result in reversed(scores.recent)],
                ),
                Text("stats-streak", streak=scores.streak, longest=scores.best_streak),
            ]
    return [Text("stats-heading", whose=whose), *lines] if lines else [Text("stats-none")]


def _titles(players: dict[str, Part]) -> list[Text]:
    titles = []
    pairs = [
        (times, part.name, players[other].name)
        for part in players.values()
        for other, times in part.alike.items()
        if other in players
    ]
    if pairs:
        times, *names = max(pairs, key=lambda pair: pair[0])
        titles.append(Text("title-alike", names=names, times=times))
    if givers := [part for part in players.values() if part.survived >= _ENOUGH_FOR_A_TITLE]:
        best = max(givers, key=lambda part: (part.survived / part.clues, part.clues))
        titles.append(Text("title-original", name=best.name, kept=best.survived, of=best.clues))
    if guessers := [part for part in players.values() if part.right >= _ENOUGH_FOR_A_TITLE]:
        best = max(guessers, key=lambda part: (part.right / part.guesses, part.guesses))
        titles.append(Text("title-mind-reader", name=best.name, right=best.right, of=best.guesses))
    return titles
