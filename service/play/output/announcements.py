"""Who is told what, once a table has changed.

News follows from the events. Boards and prompts follow from the state that the table ends up in,
so a step that is passed through within one commit is never announced.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from service.game import events as ev
from service.game.state import MIN_PLAYERS, Phase
from service.game.timing import REMIND_AFTER
from service.game.views import Reveal, seconds_allowed
from service.play.core.decks import picks_itself
from service.play.core.work import OpenTable, Services
from service.play.messages import BACK_TO, GAP, Address, Button, Mail, Mention, Message, Stamp, Text
from service.play.output import board, screens
from service.play.output.recap import ending
from service.play.view import plays_from

# They cannot be told of these, or have asked not to be.
_SILENT_EXITS = ("moved", "opted-out", "forgotten")


def tell(table: OpenTable, services: Services) -> Mail:
    telling = _Telling(table, services)
    telling.tidy_up()
    for event in table.events:
        telling.news(event)
    telling.state()
    return telling.mail


class _Telling:
    def __init__(self, table: OpenTable, services: Services) -> None:
        self.table = table
        self.game = table.game
        self.services = services
        self.channels = services.channels
        self.mail: Mail = []
        self.carrier: Message | None = None
        """The group's reveal, which has room for the next round's numbers."""

    def has_buttons(self, address: Address) -> bool:
        return self.channels.traits(address.channel).has_buttons

    def happened(self, *kinds: type[ev.Event]) -> bool:
        return any(isinstance(event, kinds) for event in self.table.events)

    def outsiders(self) -> list[Address]:
        """The seated people who do not see the group, and so hear its news one by one."""
        members = self.table.record.members
        return [
            address
            for seat in self.game.seats
            if (address := self.table.address(seat.player))
            and not self.table.sees_group(seat.player)
            and not (seat.away and members[seat.player].trouble)
        ]

    def send(self, addresses: Iterable[Address | None], message: Message | None) -> None:
        if message:
            self.mail += [(address, message) for address in addresses if address]

    def to(self, player: str, message: Message | None) -> None:
        self.send([self.table.address(player)], message)

    def mention(self, name: str) -> str:
        player = next((seat.player for seat in self.game.seats if seat.name == name), "")
        return Mention(name, player) if self.table.sees_group(player) else name

    def call(self, name: str) -> str:
        """Someone with a private prompt has been notified already."""
        mention = self.mention(name)
        is_needed = isinstance(mention, Mention) and self.table.plays_in_group(mention.player)
        return mention if is_needed else name

    def announce(self, message: Message, *, but: str = "") -> None:
        self.send([self.table.group, *(a for a in self.outsiders() if a.id != but)], message)

    def notify(self, message: Message, subject: str, *, but: str = "") -> None:
        """For what a player can make happen over and over, which must not crowd the group."""
        message.subject = subject
        self.send([self.table.group], replace(message, is_courtesy=True))
        self.send([address for address in self.outsiders() if address.id != but], message)

    def for_now(self, *lines: Text, **details: Any) -> Message:
        stamp = Stamp(self.table.code, self.game.step)
        return Message(lines, stamp=stamp, perishable=True, **details)

    def news(self, event: ev.Event) -> None:
        match event:
            case ev.Joined():
                self._joined(event)
            case ev.Left():
                self._left(event)
            case ev.Renamed(player, was, name) if self.game.phase is not Phase.LOBBY:
                renamed = Text("renamed", names=[was], name=name)
                self.notify(
                    Message([renamed], channels=self.channels.free), f"name {player}", but=player
                )
            case ev.HostChanged(name) if not self.game.is_over:
                self.notify(Message([Text("new-host", name=name)]), "host")
            case ev.WentAway():
                self._went_away(event)
            case ev.CameBack(player):
                when = plays_from(self.game, player)
                self.to(player, Message([Text("welcome-back", when=when)], subject="away"))
            case ev.Began():
                names = [seat.name for seat in self.game.active]
                self.send(self.outsiders(), Message([Text("began", names=names)]))
            case ev.Reopened(name):
                by_phone = [each for each in self.outsiders() if not self.has_buttons(each)]
                self.send(by_phone, Message([Text("reopened", name=name)]))
            case ev.Paused(reason, name) if reason == self.game.paused:
                self._paused(reason, name)
            case ev.Resumed() if not self.game.paused:
                self.notify(Message([Text("resumed")]), "pause")
            case ev.Closed():
                self._closed(event)
            case _:
                self._round_news(event)

    def _round_news(self, event: ev.Event) -> None:
        match event:
            case ev.Picked(player, number, timed_out):
                text = Text("picked", number=number, by="clock" if timed_out else "player")
                self.to(
                    player, self.for_now(text, channels=self.channels.free, is_dispensable=True)
                )
            case ev.Dealt(guesser) if self.game.phase is Phase.CLUING and not self.happened(
                ev.WordRefused
            ):
                self.to(guesser, self.with_the_news(guesser, self.for_now(Text("you-guess"))))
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
        if table.sees_group(guesser) and guesser not in self.game.awaited and not self.game.is_over:
            self.to(guesser, Message([screens.outcome(reveal)], is_dispensable=True))

    def with_the_news(self, player: str, prompt: Message) -> Message:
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

    def _joined(self, event: ev.Joined) -> None:
        game, address = self.game, self.table.address(event.player)
        sees_lobby = address and address.channel in self.channels.editing
        if self.happened(ev.Began):
            return
        # The lobby is all the welcome that a host needs.
        if not (event.player == game.host and sees_lobby):
            seat = self.table.view(event.player)
            welcome = screens.seated(seat)
            if seat.is_host:
                welcome.lines = [*welcome.lines, *screens.by_link(seat, self.services.settings)]
            self.to(event.player, welcome)
        was_in_line = self.happened(ev.Left) and self.table.plays_in_group(event.player)
        if game.round or was_in_line:
            text = Text(
                "joined-late", name=self.call(event.name), when=plays_from(game, event.player)
            )
            self.notify(Message([text]), f"seat {event.player}", but=event.player)
        elif game.is_over:
            return
        elif (host := self.table.address(game.host)) and host.channel not in self.channels.editing:
            missing = max(0, MIN_PLAYERS - len(game.active))
            if event.player != game.host:
                lines = [Text("joined", name=event.name, missing=missing)]
                is_just_enough = len(game.seats) == MIN_PLAYERS
                self.send([host], Message(lines + self._saving_texts() * is_just_enough))

    def _saving_texts(self) -> list[Text]:
        record = self.table.record
        costs = any(member.channel not in self.channels.free for member in record.members.values())
        return (
            [Text("save-texts")]
            if costs and not (record.options.pick or picks_itself(record))
            else []
        )

    def _left(self, event: ev.Left) -> None:
        if event.why not in _SILENT_EXITS:
            self.to(
                event.player,
                Message(
                    [
                        Text(
                            "you-left",
                            why="over"
                            if self.game.is_over and event.why != "kicked"
                            else event.why,
                            code=self.table.code,
                        )
                    ]
                ),
            )
        if not self.game.is_over:
            left = Text("left", name=event.name, why=event.why)
            self.notify(Message([left]), f"seat {event.player}")

    def _went_away(self, event: ev.WentAway) -> None:
        message = Message([Text("went-away", name=event.name, why=event.why)])
        if event.why == "blocked":
            invite = screens.invitation(self.table.code)
            message.buttons = [[Button(Text("button-open-chat"), invite=invite)]]
        self.announce(message, but=event.player)
        if event.why == "missed":
            self.to(event.player, Message([Text("you-are-away")]))

    def _paused(self, reason: str, name: str) -> None:
        game, buttons = self.game, [Button(Text("button-resume"), "resume")]
        away = [seat.name for seat in game.seats if seat.away]
        why = "admin" if reason == "asked" and not name else reason
        text = Text("paused", why=why, name=name, code=self.table.code)
        if reason == "too-few":
            buttons = [screens.JOIN] if self.table.record.in_group else []
            buttons.append(Button(Text("button-add-computer"), "addbot"))
            if away and len(game.seats) >= MIN_PLAYERS:
                text = Text("paused-for-away", names=away)
                buttons.insert(0, Button(Text("button-back"), "chatter"))
        self.notify(Message([text], [buttons], Stamp(self.table.code)), "pause")

    def _closed(self, event: ev.Closed) -> None:
        lines = [Text("closed", why=event.why)]
        has_recap = event.was_playing and event.why == "stopped" and bool(self.game.played)
        if event.was_playing and not has_recap:
            lines.append(Text("score-alone", score=self.game.won))
        if event.why == "replaced":
            self.send(self.outsiders(), Message([Text("replaced")]))
        elif event.why in ("stopped", "operator", "broken") or not event.was_finished:
            self.announce(Message(lines))
        if has_recap:
            self.announce(ending(self.table.view(), self.channels.plain))

    def _show_review(self) -> None:
        """A change clears every OK, so every reviewer is shown it. A chat's is made in place."""
        for player in self.game.reviewers:
            if message := screens.prompt(self.table.view(player)):
                message.aloud, message.subject = False, "review"
                self.to(player, message)

    def state(self) -> None:
        table, game, before = self.table, self.game, self.table.before
        if game.phase is Phase.LOBBY:
            if table.events or table.lobby_changed:
                lobby = screens.lobby(table.view(), self.services.settings)
                lobby.lines = [*lobby.lines, *self._saving_texts()]
                lobby.channels = self.channels.editing
                is_edit = before.phase is Phase.LOBBY and bool(before.seats)
                self.send([table.group], replace(lobby, is_courtesy=is_edit))
                self.send(self.outsiders(), replace(lobby, aloud=True))
        elif game.is_over or game.paused:
            pass
        elif game.step != before.step:
            self._show_step()
        elif (
            table.group
            and game.phase is Phase.CLUING
            and len(game.awaited) == 1 < len(before.awaited)
        ):
            # The one edit that a group's 20 messages a minute can spare, at any table size.
            edit = board.board(table.view(), self.call)
            edit.asks = table.plays_in_group(game.awaited[0])
            self.send([table.group], replace(edit, is_dispensable=not edit.asks, perishable=True))

    def tidy_up(self) -> None:
        """No message goes on asking for what is no longer wanted."""
        table, game, before = self.table, self.game, self.table.before
        if before.phase is Phase.LOBBY and before.seats and game.phase is not Phase.LOBBY:
            closed = screens.lobby_closed(table.view(), self.services.settings)
            closed.channels, closed.is_courtesy = self.channels.editing, True
            self.send([table.group, *self.outsiders()], closed)
        if (was := before.round) and before.phase in (Phase.CLUING, Phase.RULING_CLUES):
            goes_on = bool(game.round and game.round.first_step == was.first_step)
            if game.phase is Phase.GUESSING or not goes_on:
                edit = board.closed(
                    table.code, was.number, was.first_step, before.name(was.guesser)
                )
                self.send([table.group], replace(edit, is_courtesy=goes_on, is_dispensable=True))

    def _show_board(self) -> None:
        table, phase = self.table, self.game.phase
        onlooker = table.view()
        view = onlooker.public
        if phase is Phase.GUESSING:
            message = board.clues(onlooker, self.mention)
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
        if message.is_courtesy and message.asks:  # the edit alone would notify nobody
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
                self.to(player, prompt if prompt.slot else self.with_the_news(player, prompt))
