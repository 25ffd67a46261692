"""What both tables for several do about the room that is looking on."""

from abc import abstractmethod

from pygame import FRect

from game.content.text import say
from game.rules.core.engine import S
from game.rules.core.events import Event
from game.session.room import is_for_everybody
from game.ui.widgets import Button, Widgets
from scenes.log import LogScene
from scenes.table.hotseat import notice
from scenes.table.hotseat.hand_over import HandOverScene
from scenes.table.hotseat.host import SeatHost
from scenes.table.mode import TableMode
from scenes.table.tableau import L


class SeatedTable(TableMode[S, L]):
    host: SeatHost[S]

    @abstractmethod
    def _take_stock(self, viewer: int | None, /) -> None:
        """Work out from the view how each seat stands."""

    def catch_up(self, view: S) -> None:
        super().catch_up(view)
        self._take_stock(self.company.viewer)
        self.host.post_notice()

    def conceal(self) -> None:
        """Forget the last viewer's secrets, without running ahead of the events."""
        self.view = self.view.view(None)
        self._take_stock(None)
        self.host.post_notice()

    def foresee(self, events: list[Event], /) -> None:
        if any(map(is_for_everybody, events)):
            self.host.put_secrets_away()

    @property
    def ticking(self) -> bool:
        return self.company.room.reader is not None

    def follow(self) -> None:
        """The table is on top again, so whoever was reading has finished."""
        self.company.room.reader = None

    def draw_on_top(self, ui: Widgets, /) -> None:
        seat, top = self.company.private_seat, self.stage.scene
        if seat is not None and not isinstance(top, HandOverScene):
            notice.draw_border(ui, self.host.occupants[seat], labelled=top.overlay)

    def draw_notice(self, ui: Widgets, strip: FRect) -> None:
        host, room, log = self.host, self.company.room, self.animator.log
        if not strip:
            return
        if (seat := self.company.private_seat) is not None:
            notice.draw_private(ui, strip, host.occupants[seat], host.give_screen_back)
            return
        # Enter must not answer for somebody who cannot see the question.
        awaited = host.context is not None and not room.away.keys().isdisjoint(
            host.context.decision.seats
        )
        label, tip = say("hotseat.recall.agree"), say("hotseat.recall.tip")
        agree = Button("all_looking", label, host.welcome_all_back, tip, primary=awaited)
        notice.draw_recall(ui, strip, log[room.first_missed :], agree, self._show_log)

    def _show_log(self) -> None:
        self.stage.push(LogScene(self.stage, self.animator.log))
