"""News of the table itself: its lobby, comings and goings, pauses and its closing."""

from dataclasses import replace

from service.game import events as ev
from service.game.state import MIN_PLAYERS, Phase
from service.play.core.decks import picks_itself
from service.play.messages import Button, Message, Stamp, Text
from service.play.output import screens
from service.play.output.recap import ending
from service.play.output.telling import Telling
from service.play.view import plays_from

# They cannot be told of these, or have asked not to be.
_SILENT_EXITS = ("moved", "opted-out", "forgotten")


class TableNews(Telling):
    def tidy_up(self) -> None:
        """No message goes on asking for what is no longer wanted."""
        table, game, before = self.table, self.game, self.table.before
        if before.phase is Phase.LOBBY and before.seats and game.phase is not Phase.LOBBY:
            closed = screens.lobby_closed(table.view(), self.services.settings)
            closed.channels, closed.is_courtesy = self.channels.editing, True
            self.send([table.group, *self.outsiders()], closed)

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
                if self.table.plays_in_group(player) and when == "next":
                    back = Text("joined-late", name=self.call(self.game.name(player)), when=when)
                    self.send(
                        [self.table.group],
                        Message([back], is_courtesy=True, subject=f"seat {player}"),
                    )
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

    def show_state(self) -> None:
        table, game, before = self.table, self.game, self.table.before
        if game.phase is Phase.LOBBY and (table.events or table.lobby_changed):
            lobby = screens.lobby(table.view(), self.services.settings)
            lobby.lines = [*lobby.lines, *self._saving_texts()]
            lobby.channels = self.channels.editing
            is_edit = before.phase is Phase.LOBBY and bool(before.seats)
            self.send([table.group], replace(lobby, is_courtesy=is_edit))
            self.send(self.outsiders(), replace(lobby, aloud=True))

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
        message = Message([Text("went-away", name=self.call(event.name), why=event.why)])
        if event.why == "blocked":
            invite = screens.invitation(self.table.code)
            message.buttons = [[Button(Text("button-open-chat"), invite=invite)]]
        self.announce(message, but=event.player)
        if event.why == "missed":
            self.to(event.player, Message([Text("you-are-away")]))

    def _paused(self, reason: str, name: str) -> None:
        game, buttons = self.game, [screens.RESUME]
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
