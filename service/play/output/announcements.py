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
from service.play.messages import Address, Button, Mail, Message, Stamp, Text
from service.play.output import screens
from service.play.output.recap import ending
from service.play.view import plays_from

# They cannot be told of these, or have asked not to be.
_SILENT_EXITS = ("moved", "opted-out", "forgotten")


def tell(table: OpenTable, services: Services) -> Mail:
    telling = _Telling(table, services)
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
                self.to(player, self.for_now(text, channels=self.channels.free))
            case ev.Dealt(guesser) if self.game.phase is Phase.CLUING and not self.happened(
                ev.WordRefused
            ):
                self.to(guesser, self.for_now(Text("you-guess")))
            case ev.WordRefused(name, fresh_card):
                self._word_refused(name, fresh_card)
            case ev.ClueWarned(player, clue, reason):
                why = screens.reason("invalid", reason)
                self.to(
                    player, self.for_now(Text("clue-warning", clue=clue, why=why), viewer=player)
                )
            case ev.Reminded(player):
                left = seconds_allowed(self.game) * (1 - REMIND_AFTER)
                self.to(player, screens.reminder(self.table.view(player), left))
            case ev.Overruled(player):
                self._show_review(player)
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

    def _revealed(self, reveal: Reveal) -> None:
        table = self.table
        public = screens.reveal(table.view(), reveal)
        self.send([table.group], public)
        for address in self.outsiders():  # only some of them may accept a guess
            own = screens.reveal(table.view(address.id), reveal) if self.game.may_accept else public
            self.send([address], own)
        guesser = next(each.guesser for each in self.game.played if each.step == reveal.step)
        if table.sees_group(guesser):
            self.to(guesser, Message([screens.outcome(reveal)]))

    def _word_refused(self, name: str, fresh_card: bool) -> None:
        """It takes back a private prompt, and so has to arrive in the same chat."""
        card = "dealt" if self.happened(ev.Dealt) else "fresh" if fresh_card else "same"
        text = Text("word-refused", name=name, card=card)
        players = [self.table.address(seat.player) for seat in self.game.active]
        self.send(players, Message([text], subject="word-refused"))
        self.send([self.table.group], self.for_now(text, is_courtesy=True))

    def _joined(self, event: ev.Joined) -> None:
        game, address = self.game, self.table.address(event.player)
        sees_lobby = address and address.channel in self.channels.editing
        if self.happened(ev.Began):
            return
        # The lobby is all the welcome that a host needs.
        if not (event.player == game.host and sees_lobby):
            self.to(event.player, screens.seated(self.table.view(event.player)))
        if game.round:
            text = Text("joined-late", name=event.name, when=plays_from(game, event.player))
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
        text = Text("paused", why=reason, name=name, code=self.table.code)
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

    def _show_review(self, overruler: str) -> None:
        """A chat shows every change in place. Texts cost, so only the one who made it is told."""
        for player in self.game.reviewers:
            if message := screens.prompt(self.table.view(player)):
                message.aloud = False
                message.channels = None if player == overruler else self.channels.editing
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
                self.send(self.outsiders(), lobby)
        elif game.is_over or game.paused:
            return
        elif game.step != before.step:
            self._show_step()
        elif game.phase is Phase.CLUING and len(game.awaited) == 1 < len(before.awaited):
            # The one edit that a group's 20 messages a minute can spare, at any table size.
            self._show_board()

    def _show_board(self) -> None:
        if self.table.group is None:
            return
        onlooker = self.table.view()
        view, board = onlooker.public, screens.board(onlooker)
        # A pause or a refused word takes the round back, as often as anyone likes.
        is_again = view.phase is Phase.CLUING and view.step > view.round_step + 1
        is_edit = view.step > view.round_step
        board.is_courtesy = is_edit and (is_again or self.happened(ev.Resumed, ev.WordRefused))
        self.send([self.table.group], board)

    def _show_step(self) -> None:
        table, game = self.table, self.game
        view, awaited = table.view().public, game.awaited
        if game.phase in (Phase.PICKING, Phase.CLUING, Phase.GUESSING):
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
            if player in table.record.members:
                self.to(player, screens.prompt(table.view(player)))
