"""What the lobbies of a new and of a saved game share: the invitation beside the seats."""

from abc import abstractmethod
from functools import partial

from pygame import FRect

from game.content.text import say
from game.phones.hosting import Hosting
from game.storage.occupant import Occupant
from game.ui import sound, theme
from game.ui.canvas import Column, box_at, split
from game.ui.scene import Scene
from game.ui.widgets import Button, Widgets
from scenes.navigator import Navigator
from scenes.phones.invitation import draw_invitation
from scenes.phones.trouble import TroubleScene
from scenes.table.hotseat.badge import draw_badge

# For so many seconds an empty room is no cause for advice.
PATIENCE = 30
_TALLEST_SEAT = 72
_GAP = 6
_NAME = theme.NUMBER.sized(30)


class LobbyScene(Scene):
    def __init__(self, app: Navigator, hosting: Hosting) -> None:
        super().__init__()
        self.app, self.hosting, self.room = app, hosting, hosting.room
        self._present: set[int] = set()
        self._anybody_came = False
        self._waited = 0.0
        hosting.on_change = self.note_change

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def note(self) -> str:
        """What is said under the seats while all is well."""

    @abstractmethod
    def draw_seats(self, ui: Widgets, column: Column) -> None: ...

    @abstractmethod
    def onward_buttons(self) -> list[Button]: ...

    def note_change(self) -> None:
        present = self.room.present
        if len(present) > len(self._present):
            self._anybody_came = True
            sound.play("effects", "chime")
        self._present = present

    @property
    def moving(self) -> bool:
        return not self._anybody_came and self._waited < PATIENCE

    def update(self, seconds: float) -> None:
        self._waited += seconds

    @property
    def is_overdue(self) -> bool:
        return not (self._anybody_came or self.moving)

    def busy_port_note(self) -> str:
        return say("lobby.busy_port", busy=self.hosting.busy_port, port=self.hosting.port)

    def draw(self, ui: Widgets) -> None:
        ui.felt()
        left, right = split(box_at(ui.canvas.rect.center, (1230, 684)), 1, 1.7, gap=18)
        draw_invitation(ui, left, self.hosting)
        column = Column(right)
        ui.spots.tip_area = right  # a tip must not lie on the code
        ui.heading(column, self.title(), theme.HEADING.sized(26))
        stage = self.app.stage
        trouble = Button(
            "trouble",
            say("lobby.trouble.button"),
            lambda: stage.push(TroubleScene(stage, self.hosting)),
            hotkey="h",
            chosen=self.is_overdue,
        )
        back = Button("back", say("menus.back"), self.back)
        ui.row(column.bottom(46, 8), [back, trouble, *self.onward_buttons()])
        self._draw_note(ui, column.bottom(76, 8))
        self.draw_seats(ui, column)

    def _draw_note(self, ui: Widgets, rect: FRect) -> None:
        warning = ""
        if self.is_overdue and self.hosting.address:
            others = len(self.hosting.addresses) > 1
            warning = say(f"lobby.overdue.{'others' if others else 'only'}")
        if self.hosting.busy_port and not (warning or self._anybody_came):
            warning = self.busy_port_note()
        ui.canvas.plate(rect, theme.PANEL, (theme.GOLD if warning else theme.RULE,), 8)
        style = theme.BODY.sized(18).tinted(theme.LIGHT_GOLD if warning else theme.IVORY)
        ui.canvas.block(warning or self.note(), style, rect.inflate(-24, -6), centred=True)

    def rows(self, column: Column, count: int) -> list[FRect]:
        take = partial(column.top, min(column.free.height / count - _GAP, _TALLEST_SEAT), _GAP)
        return [take() for _ in range(count)]

    def draw_sitter(self, ui: Widgets, row: FRect, seat: int, occupant: Occupant | None) -> FRect:
        """A seat's plate, badge and name, lit while its phone is here. Gives the rest of it."""
        canvas, here = ui.canvas, seat in self.room.present
        edge = (occupant.colour,) if occupant and here else (theme.RULE,)
        canvas.plate(row, theme.BUTTON if here else theme.PANEL, edge, 8, 2 if here else 1)
        side = min(row.height - 10, 52)
        badge, name, rest = split(row.inflate(-16, 0), 52, 205, 470, gap=8)
        if occupant:
            draw_badge(canvas, occupant, side, box_at(badge.center, (side, side)))
            style = _NAME.tinted(occupant.colour)
            if canvas.width_of(occupant.name, style) <= name.width:
                canvas.label(occupant.name, style, name)
            else:
                canvas.block(occupant.name, style.sized(20), name)
        else:
            canvas.icon("icons/hourglass", side * 0.6, badge.center, theme.FAINT)
            canvas.label(say("lobby.open_seat"), theme.NUMBER.tinted(theme.FAINT), name)
        return box_at(rest.center, (rest.width, 34))
