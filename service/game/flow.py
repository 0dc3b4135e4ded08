"""How play moves from one phase to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from service.game import events as ev
from service.game.dealing import draw
from service.game.refusal import Refusal
from service.game.state import (
    MIN_PLAYERS,
    NUMBERS,
    Bookmark,
    Game,
    Outcome,
    PauseReason,
    Penalty,
    Phase,
    Played,
    Round,
    Seat,
)
from service.game.views import reveal_of


@dataclass
class Flow:
    """One decision in the making: a private copy of the game, and what has happened to it."""

    game: Game
    now: float
    deck: Sequence[str]
    events: list[ev.Event] = field(default_factory=list)

    @property
    def round(self) -> Round:
        assert self.game.round is not None
        return self.game.round

    @property
    def dice(self) -> Random:
        return Random(f"{self.game.seed} {self.game.step}")

    def seat(self, player: str) -> Seat:
        seat = self.game.seat(player)
        if seat is None:
            raise Refusal("not-seated")
        return seat

    def enter(self, phase: Phase) -> None:
        if self.game.round and phase is not self.game.phase:
            self.round.done = []
            self.round.holds = {}
        self.game.phase = phase
        self.game.step += 1
        self.game.clock_started = self.now
        self.game.reminded = False

    def next_guesser(self, after: str) -> str:
        """The next active player in seat order; an away one only if all are away."""
        seats = self.game.seats
        start = next((index + 1 for index, seat in enumerate(seats) if seat.player == after), 0)
        order = seats[start:] + seats[:start]
        return next((seat for seat in order if not seat.away), order[0]).player

    def start_round(self, guesser: str) -> None:
        game = self.game
        givers = [seat.player for seat in game.active if seat.player != guesser]
        game.pile -= 1
        game.round = Round(
            number=len(game.played) + 1,
            first_step=game.step + 1,
            guesser=guesser,
            givers=givers,
            clues_each=2 if len(givers) < MIN_PLAYERS else 1,
        )
        self.enter(Phase.PICKING)

    def abandon_round(self) -> None:
        """The card goes back at no cost; its word has been seen, so it is not dealt again."""
        if self.round.word:
            clues = [(self.game.name(clue.author), clue.text) for clue in self.round.clues]
            self.events.append(ev.Abandoned(self.round.word, clues))
        self.game.pile += 1
        self.game.round = None

    def restart_round(self, guesser: str) -> None:
        self.abandon_round()
        self.start_round(guesser)

    @property
    def free_numbers(self) -> list[int]:
        return [number for number in NUMBERS if number not in self.round.tried]

    def open_word(self, number: int, *, timed_out: bool = False) -> None:
        self.events.append(ev.Picked(self.round.guesser, number, timed_out))
        self.draw_word(number)

    def draw_word(self, number: int) -> None:
        game = self.game
        recent = {played.word for played in game.played}
        self.round.word, game.bookmark = draw(
            self.deck, game.bookmark or Bookmark(game.seed), recent
        )
        self.round.tried.append(number)
        self.enter(Phase.CLUING)

    def close_clues(self) -> None:
        if self.round.clues:
            self.enter(Phase.RULING_CLUES)
        else:
            self.reveal(Outcome.CANCELLED)

    def hand_over_clues(self) -> None:
        if any(clue.survives for clue in self.round.clues):
            self.enter(Phase.GUESSING)
        else:
            self.reveal(Outcome.CANCELLED)

    def reveal(self, outcome: Outcome, *, timed_out: bool = False) -> None:
        game, ended = self.game, self.round
        if outcome is Outcome.RIGHT:
            game.won += 1
        else:
            game.lost += 1
        played = Played(game.step, ended.guesser, ended.word, outcome, ended.guess)
        played.keep(ended.clues)
        game.may_accept, game.accepted_by = [], ""
        if outcome is Outcome.WRONG:
            played.penalty = self._take_penalty()
            game.may_accept = game.reviewers or self._guesser_among_computers(ended)
        game.played.append(played)
        game.round = None
        self.events.append(ev.Revealed(reveal_of(game, played, timed_out=timed_out)))
        self.play_on()

    def play_on(self) -> None:
        if self.game.pile:
            self.start_round(self.next_guesser(after=self.game.played[-1].guesser))
        elif self.game.may_accept:
            self.game.paused = None
            self.enter(Phase.LAST_CALL)
        else:
            self.finish()

    def finish(self) -> None:
        self.game.paused, self.game.may_accept = None, []
        self.enter(Phase.FINISHED)
        self.events.append(ev.Finished())

    def _guesser_among_computers(self, ended: Round) -> list[str]:
        computers = {seat.player for seat in self.game.seats if seat.computer}
        authors = {clue.author for clue in ended.clues}
        return [ended.guesser] if authors <= computers and ended.guesser not in computers else []

    def _take_penalty(self) -> Penalty:
        game = self.game
        if game.pile:
            game.pile, game.lost = game.pile - 1, game.lost + 1
            return "pile"
        if game.won:
            game.won, game.lost = game.won - 1, game.lost + 1
            return "won"
        return "none"

    def pause(self, reason: PauseReason, name: str = "") -> None:
        self.game.paused = reason
        self.game.step += 1
        self.round.holds = {}
        self.events.append(ev.Paused(reason, name))

    def resume(self) -> None:
        game = self.game
        was_short, game.paused = game.paused == "too-few", None
        self.events.append(ev.Resumed())
        guesser = self.round.guesser
        if self.seat(guesser).away:
            self.restart_round(self.next_guesser(after=guesser))
        elif was_short and not self.round.clues:
            # No clue is lost by dealing in whoever made up the number.
            self.restart_round(guesser)
        else:
            self.enter(game.phase)

    def close(self, why: str) -> None:
        game = self.game
        if game.phase is Phase.LAST_CALL:
            self.finish()
        closed = ev.Closed(why, game.round is not None, game.phase is Phase.FINISHED)
        if game.round:
            self.abandon_round()
        game.paused, game.may_accept = None, []
        self.enter(Phase.CLOSED)
        self.events.append(closed)

    def settle(self) -> None:
        """Move on wherever nothing is left to wait for. Runs after every command."""
        game = self.game
        if game.phase is Phase.LAST_CALL and not game.may_accept:
            self.finish()
        while game.round:
            step = game.step
            if not game.paused and not game.has_enough_players:
                self.pause("too-few")
            elif game.paused == "too-few" and game.has_enough_players:
                self.resume()
            elif not game.paused:
                self._settle_phase()
            if game.step == step:
                break

    def _settle_phase(self) -> None:
        game, current = self.game, self.round
        if self.seat(current.guesser).away and game.phase is not Phase.RULING_GUESS:
            self.restart_round(self.next_guesser(after=current.guesser))
        elif not current.givers and not current.clues:
            self.restart_round(current.guesser)
        elif game.awaited or current.holds:
            return
        elif game.phase is Phase.CLUING:
            self.close_clues()
        elif game.phase is Phase.REVIEW:
            self.hand_over_clues()
