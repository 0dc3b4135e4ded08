"""News of a round, and the boards and prompts that its phase calls for."""

from dataclasses import replace

from service.game import events as ev
from service.game.state import Phase
from service.game.timing import REMIND_AFTER
from service.game.views import Reveal, seconds_allowed
from service.play.messages import BACK_TO, GAP, Button, Message, Stamp, Text
from service.play.output import board, screens
from service.play.output.recap import ending
from service.play.output.telling import Telling


class RoundNews(Telling):
    carrier: Message | None = None
    """The group's reveal, which has room for the next round's numbers."""

    def tidy_up(self) -> None:
        """No message goes on asking for what is no longer wanted."""
        table, game, before = self.table, self.game, self.table.before
        if (was := before.round) and before.phase in (Phase.CLUING, Phase.RULING_CLUES):
            goes_on = bool(game.round and game.round.first_step == was.first_step)
            if game.phase is Phase.GUESSING or not goes_on:
                edit = board.closed(
                    table.code, was.number, was.first_step, before.name(was.guesser)
                )
                self.send([table.group], replace(edit, is_courtesy=goes_on, is_dispensable=True))

    def news(self, event: ev.Event) -> None:
        match event:
            case ev.Picked(player, number, timed_out):
                text = Text("picked", number=number, by="clock" if timed_out else "player")
                self.to(
                    player, self.for_now(text, channels=self.channels.free, is_dispensable=True)
                )
            case ev.Dealt(guesser) if self.game.phase is Phase.CLUING and not self.happened(
                ev.WordRefused
            ):
                self.to(guesser, self._with_the_news(guesser, self.for_now(Text("you-guess"))))
            case ev.WordRefused(name, fresh_card):
                self._word_refused(name, fresh_card)
            case ev.ClueWarned(player, clue, reason):
                why = screens.reason("invalid", reason)
                self.to(
                    player,
                    self.for_now(
                        Text("clue-warning", clue=clue, why=why), viewer=player, wants_reply=True
                    ),
                )
            case ev.Reminded(player):
                self._remind(player)
            case ev.AcceptProposed(name, guess):
                text = Text("accept-proposed", name=name, guess=guess)
                button = Button(Text("button-accept", guess=guess), "accept")
                self.announce(Message([text], [[button]], Stamp(self.table.code, self.game.step)))
            case ev.Overruled():
                self._show_review()
            case ev.Revealed(reveal):
                self._revealed(reveal)
            case ev.Abandoned(word, clues):
                lines = [Text("reveal-clue", name=name, clue=clue) for name, clue in clues]
                self.announce(Message([Text("abandoned", word=word.upper()), *lines]))
            case ev.Accepted(name, guess, score, left):
                accepted = Text("accepted", name=name, guess=guess)
                self.announce(Message([accepted, Text("score", score=score, left=left)]))
            case ev.Finished():
                self.announce(ending(self.table.view(), self.channels.plain))

    def show_state(self) -> None:
        table, game, before = self.table, self.game, self.table.before
        if game.phase is Phase.LOBBY or game.is_over or game.paused:
            return
        if game.step != before.step:
            self._show_step()
        elif (
            table.record.in_group
            and game.phase is Phase.CLUING
            and len(game.awaited) == 1 < len(before.awaited)
        ):
            # The one edit that a group's 20 messages a minute can spare, at any table size.
            edit = board.board(table.view(), self.call)
            edit.asks = table.plays_in_group(game.awaited[0])
            self.send([table.group], replace(edit, is_dispensable=not edit.asks, perishable=True))

    def _remind(self, player: str) -> None:
        table, left = self.table, seconds_allowed(self.game) * (1 - REMIND_AFTER)
        late = list(filter(table.plays_in_group, self.game.awaited))
        if player not in late:
            self.to(player, screens.reminder(table.view(player), left))
        elif player == late[0]:
            names = [self.mention(self.game.name(each)) for each in late]
            self.send([table.group], board.reminder(table.view(), names, left))

    def _revealed(self, reveal: Reveal) -> None:
        table = self.table
        public = screens.reveal(table.view(), reveal)
        self.carrier = replace(public)
        if self.game.phase is Phase.LAST_CALL:
            self.carrier.buttons = [*public.buttons, [Button(Text("button-let-stand"), "ok")]]
            self.carrier.stamp = Stamp(table.code, self.game.step)
        self.send([table.group], self.carrier)
        for address in self.outsiders():  # only some of them may accept a guess
            own = screens.reveal(table.view(address.id), reveal) if self.game.may_accept else public
            self.send([address], own)
        guesser = next(each.guesser for each in self.game.played if each.step == reveal.step)
        if table.sees_group(guesser) and guesser not in self.game.awaited:
            self.to(guesser, Message([screens.outcome(reveal)], is_dispensable=True))

    def _with_the_news(self, player: str, prompt: Message) -> Message:
        """Someone who plays in private, at a group's table, need not go there for the reveal."""
        table, current = self.table, self.game.round
        if not table.sees_group(player) or table.plays_in_group(player):
            return prompt
        is_first = current and (
            self.game.step == current.first_step
            or (self.game.phase is Phase.CLUING and self.game.step == current.first_step + 1)
        )
        if (is_first or self.game.phase is Phase.LAST_CALL) and self.game.played:
            seat = table.view(player)
            prompt.lines = [*screens.reveal(seat, seat.revealed[-1]).lines, GAP, *prompt.lines]
        where = f"{BACK_TO}{table.record.home} {table.record.topic or ''}"
        prompt.buttons = [*prompt.buttons, [Button(Text("button-to-group"), "back", invite=where)]]
        return prompt

    def _word_refused(self, name: str, fresh_card: bool) -> None:
        """It takes back a private prompt, and so has to arrive in the same chat."""
        card = "dealt" if self.happened(ev.Dealt) else "fresh" if fresh_card else "same"
        text = Text("word-refused", name=name, card=card)
        players = [self.table.address(seat.player) for seat in self.game.active]
        self.send(players, Message([text], subject="word-refused"))
        self.send([self.table.group], self.for_now(text, is_courtesy=True, subject="word-refused"))

    def _show_review(self) -> None:
        """A change clears every OK, so every reviewer is shown it. A chat's is made in place."""
        for player in self.game.reviewers:
            if message := screens.prompt(self.table.view(player)):
                message.aloud, message.subject = False, "review"
                self.to(player, message)

    def _show_board(self) -> None:
        table, phase = self.table, self.game.phase
        onlooker = table.view()
        view = onlooker.public
        if phase is Phase.GUESSING:
            is_here = any(map(table.sees_group, self.game.awaited))
            message = board.clues(onlooker, self.mention, guesser_is_here=is_here)
        else:
            message = board.board(onlooker, self.call)
        # A pause or a refused word takes the round back, as often as anyone likes.
        is_again = phase is Phase.CLUING and view.step > view.round_step + 1
        is_repeat = view.step > view.round_step and self.happened(ev.Resumed, ev.WordRefused)
        message.is_courtesy = is_again or is_repeat
        message.asks = any(map(table.plays_in_group, self.game.awaited))
        if view.step == view.round_step:
            # The word's board is a new message, since an edit would notify nobody.
            message.slot = None
            if carrier := self.carrier:
                carrier.lines = [*carrier.lines, GAP, *message.lines]
                carrier.buttons = [*carrier.buttons, *message.buttons]
                carrier.stamp, carrier.asks = message.stamp, message.asks
                return
        self.send([table.group], replace(message, perishable=True))
        is_an_edit = message.is_courtesy or phase is Phase.REVIEW
        if is_an_edit and message.asks:  # which would notify nobody
            names = [
                self.mention(self.game.name(each))
                for each in self.game.awaited
                if table.plays_in_group(each)
            ]
            call = board.reminder(onlooker, names, view.seconds)
            self.send([table.group], replace(call, is_courtesy=True, subject="your-turn"))

    def _show_step(self) -> None:
        table, game = self.table, self.game
        view, awaited = table.view().public, game.awaited
        if table.group and game.phase in (
            Phase.PICKING,
            Phase.CLUING,
            Phase.REVIEW,
            Phase.GUESSING,
        ):
            self._show_board()
        onlookers = [address for address in self.outsiders() if address.id not in awaited]
        if game.phase is Phase.PICKING and not self.happened(ev.WordRefused):
            self.send(onlookers, self.for_now(Text("guesses-next", name=view.guesser)))
        elif game.phase is Phase.GUESSING:
            self.send(
                onlookers,
                self.for_now(*screens.doings(view), channels=self.channels.free, aloud=True),
            )
        for player in awaited:
            is_for_the_board = table.plays_in_group(player) and game.phase is not Phase.REVIEW
            if is_for_the_board or player not in table.record.members:
                continue
            if prompt := screens.prompt(table.view(player)):
                self.to(player, prompt if prompt.slot else self._with_the_news(player, prompt))
