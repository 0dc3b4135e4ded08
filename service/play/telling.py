"""Who is told what, once a table has changed.

News follows from the events. Boards and prompts follow from the state that the table ends up in,
so a step that is passed through within one commit is never announced.
"""

from collections.abc import Iterable

from service.game import events as ev
from service.game.state import MIN_PLAYERS, Phase
from service.game.timing import REMIND_AFTER
from service.game.views import public_view
from service.play import screens
from service.play.ending import ending
from service.play.messages import CHATS, UNMETERED, Address, Button, Mail, Message, Stamp, Text
from service.play.work import OpenTable, Services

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
        self.mail: Mail = []

    def happened(self, *kinds: type[ev.Event]) -> bool:
        return any(isinstance(event, kinds) for event in self.table.events)

    def outsiders(self) -> list[Address]:
        """The seated people who do not see the group, and so hear its news one by one."""
        members = self.table.record.members
        return [
            address
            for seat in self.game.seats
            if (address := self.table.address(seat.player))
            and not members[seat.player].in_group
            and not (seat.away and members[seat.player].trouble)
        ]

    def send(self, addresses: Iterable[Address | None], message: Message | None) -> None:
        if message:
            self.mail += [(address, message) for address in addresses if address]

    def to(self, player: str, message: Message | None) -> None:
        self.send([self.table.address(player)], message)

    def announce(self, message: Message, *, but: str = "") -> None:
        self.send([self.table.group, *(a for a in self.outsiders() if a.id != but)], message)

    def news(self, event: ev.Event) -> None:
        match event:
            case ev.Joined():
                self._joined(event)
            case ev.Left():
                self._left(event)
            case ev.HostChanged(name) if not self.game.is_over:
                self.announce(Message([Text("new-host", name=name)]))
            case ev.WentAway():
                self._went_away(event)
            case ev.CameBack(player):
                when = screens.plays_from(self.game, player)
                self.to(player, Message([Text("welcome-back", when=when)]))
            case ev.Began():
                names = [seat.name for seat in self.game.active]
                self.send(self.outsiders(), Message([Text("began", names=names)]))
            case ev.Reopened(name):
                by_phone = [each for each in self.outsiders() if each.channel != "telegram"]
                self.send(by_phone, Message([Text("reopened", name=name)]))
            case ev.Paused(reason, name) if reason == self.game.paused:
                self._paused(reason, name)
            case ev.Resumed() if not self.game.paused:
                self.announce(Message([Text("resumed")]))
            case ev.Closed():
                self._closed(event)
            case _:
                self._round_news(event)

    def _round_news(self, event: ev.Event) -> None:
        match event:
            case ev.Picked(player, number, timed_out):
                text = Text("picked", number=number, by="clock" if timed_out else "player")
                self.to(player, Message([text], channels=UNMETERED))
            case ev.WordRefused(name, fresh_card):
                self._tell_players(
                    Text("word-refused", name=name, card="fresh" if fresh_card else "same")
                )
            case ev.ClueWarned(player, clue, reason):
                why = screens.reason("invalid", reason)
                self.to(player, Message([Text("clue-warning", clue=clue, why=why)]))
            case ev.Reminded(player):
                left = self.game.rules.clue_seconds * (1 - REMIND_AFTER)
                self.to(player, screens.reminder(self.table, player, left))
            case ev.Overruled(player):
                self._show_review(player)
            case ev.Revealed(reveal):
                can_accept = bool(self.game.may_accept)
                self.announce(screens.reveal(self.table, reveal, can_accept=can_accept))
                guesser = next(p.guesser for p in self.game.played if p.step == reveal.step)
                if (member := self.table.record.members.get(guesser)) and member.in_group:
                    self.to(guesser, Message([screens.outcome(reveal)], aloud=True))
            case ev.Abandoned(word, clues):
                lines = [Text("reveal-clue", name=name, clue=clue) for name, clue in clues]
                self.announce(Message([Text("abandoned", word=word.upper()), *lines]))
            case ev.Accepted(name, guess, score, left):
                accepted = Text("accepted", name=name, guess=guess)
                self.announce(Message([accepted, Text("score", score=score, left=left)]))
            case ev.Finished():
                self.announce(ending(self.table, self.services.renderers.plain))

    def _tell_players(self, text: Text) -> None:
        """For news that takes back a private prompt, and so has to arrive in the same chat."""
        self.send([self.table.address(seat.player) for seat in self.game.active], Message([text]))
        self.send([self.table.group], Message([text]))

    def _joined(self, event: ev.Joined) -> None:
        game, address = self.game, self.table.address(event.player)
        opens_in_chat = event.player == game.host and address and address.channel == "telegram"
        if self.happened(ev.Began):
            return
        # On Telegram, the lobby is all the welcome that a host needs.
        if not opens_in_chat:
            self.to(event.player, screens.seated(self.table, event.player))
        if game.round:
            text = Text("joined-late", name=event.name, when=screens.plays_from(game, event.player))
            self.announce(Message([text]), but=event.player)
        elif game.is_over:
            return
        elif (host := self.table.address(game.host)) and host.channel != "telegram":
            missing = max(0, MIN_PLAYERS - len(game.active))
            if event.player != game.host:
                self.send([host], Message([Text("joined", name=event.name, missing=missing)]))

    def _left(self, event: ev.Left) -> None:
        if event.why not in _SILENT_EXITS:
            self.to(event.player, Message([Text("you-left", why=event.why)]))
        if not self.game.is_over:
            self.announce(Message([Text("left", name=event.name, why=event.why)]))

    def _went_away(self, event: ev.WentAway) -> None:
        message = Message([Text("went-away", name=event.name, why=event.why)])
        if event.why == "blocked":
            invite = screens.invitation(self.table)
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
        self.announce(Message([text], [buttons], Stamp(self.table.code)))

    def _closed(self, event: ev.Closed) -> None:
        lines = [Text("closed", why=event.why)]
        if event.was_playing:
            lines.append(Text("score-alone", score=self.game.won))
        if event.why == "replaced":
            self.send(self.outsiders(), Message([Text("replaced")]))
        elif event.why in ("stopped", "operator") or not event.was_finished:
            self.announce(Message(lines))

    def _show_review(self, overruler: str) -> None:
        """A chat shows every change in place. Texts cost, so only the one who made it is told."""
        for player in self.game.reviewers:
            if message := screens.prompt(self.table, player):
                message.aloud = False
                message.channels = message.channels if player == overruler else CHATS
                self.to(player, message)

    def state(self) -> None:
        table, game, before = self.table, self.game, self.table.before
        if game.phase is Phase.LOBBY:
            if table.events or table.lobby_changed:
                self.announce(screens.lobby(table, public_view(game), self.services.settings))
        elif game.round is None or game.paused:
            return
        elif game.step != before.step:
            self._show_step()
        elif game.phase is Phase.CLUING and len(game.awaited) == 1 < len(before.awaited):
            # The one edit that a group's 20 messages a minute can spare, at any table size.
            self.send([table.group], screens.board(table, public_view(game)))

    def _show_step(self) -> None:
        table, game = self.table, self.game
        view, awaited = public_view(game), game.awaited
        if game.phase in (Phase.PICKING, Phase.CLUING, Phase.GUESSING):
            self.send([table.group], screens.board(table, view))
        onlookers = [address for address in self.outsiders() if address.id not in awaited]
        if game.phase is Phase.PICKING and not self.happened(ev.WordRefused):
            self.send(onlookers, Message([Text("guesses-next", name=view.guesser)]))
        elif game.phase is Phase.GUESSING:
            self.send(onlookers, Message(screens.doings(view), channels=UNMETERED, aloud=True))
        for player in awaited:
            if player in table.record.members:
                self.to(player, screens.prompt(table, player))
