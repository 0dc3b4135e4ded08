"""Who sits at the table, and starting, pausing and stopping."""

from msgspec.structs import replace

from service.game import commands as cmd
from service.game import events as ev
from service.game.flow import Flow
from service.game.refusal import Refusal
from service.game.state import MIN_PLAYERS, NOBODY, Game, Phase, Played, Round, Seat
from service.game.views import seconds_allowed


def join(flow: Flow, command: cmd.Join) -> None:
    game = flow.game
    if game.seat(command.player):
        raise Refusal("already-seated")
    if len(game.seats) >= game.rules.seats:
        raise Refusal("table-full", most=game.rules.seats)
    game.seats.append(Seat(command.player, command.name, command.computer))
    game.names.pop(command.player, None)
    game.host = game.host or command.player
    flow.events.append(ev.Joined(command.player, command.name))


def leave(flow: Flow, command: cmd.Leave) -> None:
    _unseat(flow, flow.seat(command.player), command.why)


def forget(flow: Flow, command: cmd.Forget) -> None:
    game = flow.game
    game.names.pop(command.player, None)
    for each in _rounds(game):
        if each.guesser == command.player:
            each.guesser = NOBODY
        clues = each.clues
        for clue in clues:
            if clue.author == command.player:
                clue.author = NOBODY
            if clue.ruled_by == command.player:
                clue.ruled_by = NOBODY
        if isinstance(each, Played):
            each.keep(clues)


def rename(flow: Flow, command: cmd.Rename) -> None:
    seat, current = flow.seat(command.player), flow.game.round
    if current and current.word and seat.player in current.givers:
        raise Refusal("name-mid-round")  # the guesser is told of it, and it could be the word
    flow.events.append(ev.Renamed(seat.player, seat.name, command.name))
    seat.name = command.name


def _rounds(game: Game) -> list[Played | Round]:
    return [*game.played, game.round] if game.round else [*game.played]


def kick(flow: Flow, command: cmd.Kick) -> None:
    target = flow.seat(command.target)
    # Whoever may seat a computer may remove one.
    if not (target.computer and flow.game.seat(command.player)):
        _require_authority(flow, command.player, command.is_admin)
    _unseat(flow, target, "kicked")


def _unseat(flow: Flow, seat: Seat, why: str) -> None:
    game, player = flow.game, seat.player
    flow.events.append(ev.Left(player, seat.name, why))
    successor = flow.next_guesser(after=player)
    was_guesser = game.round is not None and game.round.guesser == player
    _excuse(flow, player)
    game.seats.remove(seat)
    _remember_name(flow, seat)

    people = [other for other in game.seats if not other.computer]
    if not people:
        flow.close("empty")
        return
    if game.host == player:
        game.host = people[0].player
        flow.events.append(ev.HostChanged(people[0].name))
    if was_guesser:
        flow.restart_round(successor if successor != player else people[0].player)


def _remember_name(flow: Flow, seat: Seat) -> None:
    game = flow.game
    rounds = _rounds(game)
    mentioned = {each.guesser for each in rounds}
    for clue in (clue for each in rounds for clue in each.clues):
        mentioned |= {clue.author, clue.ruled_by}
    names = game.names | {seat.player: seat.name}
    game.names = {player: name for player, name in names.items() if player in mentioned}


def _excuse(flow: Flow, player: str) -> None:
    """Stop waiting for a player. Clues that they have given still count."""
    game = flow.game
    game.may_accept = [other for other in game.may_accept if other != player]
    if game.accepted_by == player:
        game.accepted_by = ""
    if game.round:
        for clue in game.round.clues:
            if clue.disputed_by == player:
                clue.disputed_by = ""
        game.round.refusers = [each for each in game.round.refusers if each != player]
        game.round.givers = [giver for giver in game.round.givers if giver != player]
        game.round.holds.pop(player, None)


def send_away(flow: Flow, seat: Seat, why: str) -> None:
    if not seat.away:
        seat.away = True
        _excuse(flow, seat.player)
        flow.events.append(ev.WentAway(seat.player, seat.name, why))


def lose_touch(flow: Flow, command: cmd.LoseTouch) -> None:
    send_away(flow, flow.seat(command.player), command.why)


def appear(flow: Flow, command: cmd.Appear) -> None:
    seat = flow.seat(command.player)
    if seat.away:
        seat.away, seat.misses = False, 0
        flow.events.append(ev.CameBack(seat.player))


def begin(flow: Flow, command: cmd.Begin) -> None:
    game = flow.game
    require_a_say(game, command.player, command.is_admin)
    if game.phase is not Phase.LOBBY:
        raise Refusal("game-over" if game.is_over else "already-begun")
    if not game.has_enough_players:
        raise Refusal("too-few", missing=max(1, MIN_PLAYERS - len(game.active)))
    game.pile = game.rules.cards
    flow.events.append(ev.Began())
    flow.start_round(flow.dice.choice(game.active).player)


def rematch(flow: Flow, command: cmd.Rematch) -> None:
    game = flow.game
    seat = flow.seat(command.player)
    if game.phase is Phase.LAST_CALL:
        raise Refusal("last-call")
    if game.phase is not Phase.FINISHED:
        raise Refusal("lobby-open" if game.phase is Phase.LOBBY else "already-begun")
    game.won = game.lost = 0
    game.played, game.may_accept, game.names = [], [], {}
    flow.enter(Phase.LOBBY)
    flow.events.append(ev.Reopened(seat.name))


def pause(flow: Flow, command: cmd.Pause) -> None:
    require_a_say(flow.game, command.player, command.is_admin)
    require_running(flow)
    seat = flow.game.seat(command.player)
    flow.pause("asked", seat.name if seat else "")


def suspend(flow: Flow, command: cmd.Suspend) -> None:
    if flow.game.round and flow.game.paused != command.reason:
        flow.pause(command.reason)


def resume(flow: Flow, command: cmd.Resume) -> None:
    game = flow.game
    if not command.is_admin:
        flow.seat(command.player)
    if not game.paused:
        require_running(flow)
        raise Refusal("not-paused")
    if game.has_enough_players:
        flow.resume()
    elif game.paused == "too-few":
        raise Refusal("too-few", missing=max(1, MIN_PLAYERS - len(game.active)))
    else:
        flow.pause("too-few")


def stop(flow: Flow, command: cmd.Stop) -> None:
    _require_authority(flow, command.player, command.is_admin)
    flow.close("stopped")


def close(flow: Flow, command: cmd.Close) -> None:
    flow.close(command.why)


def configure(flow: Flow, command: cmd.Configure) -> None:
    game = flow.game
    in_lobby, allowed = game.phase is Phase.LOBBY, seconds_allowed(game)
    game.rules = command.rules if in_lobby else replace(command.rules, cards=game.rules.cards)
    if seconds_allowed(game) < allowed:
        game.clock_started = flow.now  # or a quicker pace could end this phase on the spot


def require_running(flow: Flow) -> None:
    game = flow.game
    if game.phase is Phase.LAST_CALL:
        raise Refusal("last-call")
    if game.round is None:
        raise Refusal("game-over" if game.is_over else "not-begun")
    if game.paused:
        raise Refusal("paused", why=game.paused)


def has_a_say(game: Game, player: str) -> bool:
    """In beginning, pausing and the settings. A group's admin always has."""
    return player == game.host if game.rules.strict else game.seat(player) is not None


def require_a_say(game: Game, player: str, is_admin: bool) -> None:
    if is_admin or has_a_say(game, player):
        return
    if game.seat(player) is None:
        raise Refusal("not-seated")
    raise Refusal("host-only", name=game.name(game.host))


def _require_authority(flow: Flow, player: str, is_admin: bool) -> None:
    if player != flow.game.host and not is_admin:
        raise Refusal("host-only", name=flow.game.name(flow.game.host))
