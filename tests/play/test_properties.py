"""Hypothesis plays the rules at random, at a table with a seat on every channel."""

from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from config.decks import DeckLibrary
from config.settings import Settings
from justone.wiring import build_channels
from service.channels.call.twiml import Turn, as_twiml
from service.game import commands as cmd
from service.game.refusal import Refusal
from service.game.rules import decide
from service.game.state import Game, Phase, Rules
from service.game.timing import next_alarm
from service.game.views import giver_view, public_view
from service.play.core.agenda import agenda_of
from service.play.core.work import OpenTable, Services
from service.play.output import screens
from service.play.output.announcements import tell
from service.store.records import Member, Options, Table, decode, encode

GROUP = "tg:-1"
MEMBERS = {
    "tg:1": Member("telegram", in_group=True, voice=True),
    "ph:2": Member("sms"),
    "ph:3": Member("call"),
    "tg:4": Member("telegram", in_group=True),
    "tg:5": Member("telegram"),
}
PLAYERS = [*MEMBERS, "cpu:0"]
DECK = [f"secret{number}x" for number in range(300)]
CHANNELS = build_channels(Settings.model_construct())
SERVICES = Services(Settings.model_construct(), DeckLibrary(), CHANNELS, Random(0))

players = st.sampled_from(PLAYERS)
verdicts = st.sampled_from(
    [("stands", ""), ("stands", ""), ("doubt", "unknown"), ("duplicate", "family")]
)


def in_every_form(address, message):
    wording, lines = CHANNELS[address.channel].wording, message.lines
    forms = [wording.render(lines, "en"), str(message.picture)]
    if address.channel == "telegram":
        forms += [str(wording.keys(message, "en")), CHANNELS.aloud.render(lines, "en")]
    if address.channel == "call":
        forms.append(as_twiml(Turn("en", forms[0])))
    return " ".join(forms).lower()


class RandomPlay(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 1000), size=st.integers(3, 6), review=st.booleans())
    def sit_down(self, seed, size, review):
        game = Game(seed, Rules(review="always" if review else "auto"), 0)
        self.record = Table(
            id="K7QX4",
            home=GROUP,
            language="en",
            options=Options(),
            game=game,
            game_id="1",
            in_group=True,
            members=dict(MEMBERS),
        )
        self.now, self.clues_written = 0, 0
        self.told = dict.fromkeys([GROUP, *PLAYERS], "")
        for player in PLAYERS[:size]:
            self.join(player)
        self.apply(cmd.Begin(PLAYERS[0]))

    @property
    def game(self):
        return self.record.game

    def apply(self, command):
        table = OpenTable(None, SERVICES, self.record)
        try:
            self.record.game, table.events = decide(self.game, command, self.now, DECK)
        except Refusal as refusal:
            self.told[GROUP] += str(refusal.details if "clue" not in refusal.details else "")
            return
        mail = tell(table, SERVICES)
        if self.game.phase is not Phase.CLOSED:
            status = screens.status(table.view(), SERVICES.settings)
            mail.append((table.group, status))
            if self.game.round and (guesser := table.address(self.game.round.guesser)):
                mail += [
                    (guesser, each)
                    for each in (status, screens.prompt(table.view(guesser.id)))
                    if each
                ]
        for address, message in mail:
            assert message.viewer in (None, address.viewer)
            self.told[address.id] += in_every_form(address, message)

    @rule(player=players)
    def join(self, player):
        self.apply(cmd.Join(player, player, computer=player.startswith("cpu")))

    @rule(
        player=players,
        make=st.sampled_from(
            [
                *(cmd.Leave, cmd.Appear, cmd.Appear, cmd.Pause, cmd.Resume, cmd.Resume),
                *(cmd.Begin, cmd.Rematch, cmd.DontKnow, cmd.Pass, cmd.Accept, cmd.Abstain),
                lambda player: cmd.LoseTouch(player, "blocked"),
                lambda player: cmd.Hold(player, 45),
                lambda player: cmd.Kick("tg:1", player),
                lambda player: cmd.Overrule(player, 1, keep=False),
                lambda player: cmd.Overrule(player, 2, keep=True),
            ]
        ),
    )
    def meddle(self, player, make):
        self.apply(make(player))

    @precondition(lambda self: self.game.phase is not Phase.CLOSED)
    @rule()
    def let_time_pass(self):
        self.now = max(self.now, next_alarm(self.game))
        self.apply(cmd.Tick())

    @rule(moves=st.integers(1, 25), dice=st.randoms(use_true_random=True), verdict=verdicts)
    def play(self, moves, dice, verdict):
        for _ in range(moves):
            if move := self.next_move(dice, verdict):
                self.apply(move)
                self.nothing_leaks()

    def next_move(self, dice, verdict):
        game, current = self.game, self.game.round
        if game.phase is Phase.RULING_CLUES:
            return cmd.RuleClues([dice.choice([verdict, ("stands", "")]) for _ in current.clues])
        if game.phase is Phase.RULING_GUESS:
            return cmd.RuleGuess(right=dice.random() < 0.3)
        if not game.awaited:
            return None
        player = dice.choice(game.awaited)
        if game.phase is Phase.LAST_CALL:
            return dice.choice([cmd.Approve, cmd.Accept])(player)
        self.clues_written += 1
        return {
            Phase.PICKING: cmd.Pick(player, dice.randint(1, 5)),
            Phase.CLUING: cmd.GiveClues(
                player, current.word if dice.random() < 0.1 else f"hint{self.clues_written}x"
            ),
            Phase.REVIEW: cmd.Approve(player),
            Phase.GUESSING: cmd.Guess(player, dice.choice([current.word, "nonsense"])),
        }[game.phase]

    @invariant()
    def the_cards_add_up(self):
        game = self.game
        assert min(game.won, game.lost, game.pile) >= 0
        if game.round or game.phase in (Phase.LAST_CALL, Phase.FINISHED):
            assert game.won + game.lost + game.pile + bool(game.round) == 13

    @invariant()
    def there_is_a_way_on(self):
        """Left to its own timers and jobs, every table moves on until it closes."""
        game, now = self.game, self.now
        for _ in range(200):
            if game.phase is Phase.CLOSED:
                return
            table = Table(id="T", home="", language="", options=Options(), game=game, game_id="")
            due = {entry.kind: at for entry, at in agenda_of(table).items()}
            if game.phase is Phase.RULING_GUESS:
                command = cmd.RuleGuess(right=False)
            elif "referee" in due:
                command = cmd.RuleClues([("stands", "")] * len(game.round.clues))
            else:
                command, now = cmd.Tick(), max(now, due["timer"])
                assert game.paused or not game.round or due["timer"] <= now + 90
            game, _ = decide(game, command, now, DECK[:20])
        raise AssertionError(f"stuck in {game.phase}")

    @invariant()
    def nothing_leaks(self):
        game, current = self.game, self.game.round
        if not (current and current.word):
            return
        assert giver_view(game, current.guesser) is None
        is_ruled = game.phase in (Phase.GUESSING, Phase.RULING_GUESS)
        hidden = [clue.text for clue in current.clues if not (is_ruled and clue.survives)]
        shown = self.told[GROUP] + self.told[current.guesser] + str(public_view(game))
        assert [secret for secret in (current.word, *hidden) if secret in shown] == []

    @invariant()
    def the_table_survives_being_stored(self):
        assert decode(Table, encode(self.record)) == self.record


TestRandomPlay = RandomPlay.TestCase
TestRandomPlay.settings = settings(max_examples=60, stateful_step_count=30)
