"""The day's best results."""

from game.content.text import say
from game.storage.scores import Score
from game.ui import theme
from game.ui.canvas import Column, box_at, split
from game.ui.intents import Intent
from game.ui.scene import Scene
from game.ui.widgets import Widgets
from scenes.booth.invitation import answer_invitation, draw_invitation
from scenes.booth.navigator import BoothNavigator

SECONDS_SHOWN = 12


class BoardScene(Scene):
    def __init__(self, app: BoothNavigator, newest: Score | None = None) -> None:
        super().__init__()
        self._app, self._newest, self._age = app, newest, 0.0
        self.scores = app.board.best()

    @property
    def moving(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age > SECONDS_SHOWN:
            self._app.show_title()

    def back(self) -> None:
        self._app.ask_how_many()

    def handle(self, intent: Intent) -> None:
        """The touch that entered a result may bounce, and must not hide it."""
        if self._newest is None or self._age > 1:
            answer_invitation(self, intent, self._app)

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        ui.felt()
        left, right = split(box_at(canvas.rect.center, (1200, 660)), 1, 1.7, gap=40)
        side = Column(left)
        canvas.text(
            say("menus.name"), theme.BANNER.sized(58), side.top(90).center, "center", left.w
        )
        draw_invitation(ui, side.bottom(150).inflate(-60, 0), self._app)
        canvas.icon("emblems/hidden-hand", 360, side.free.center)
        canvas.panel(right)
        column = Column(right.inflate(-60, -40))
        ui.heading(column, say("booth.board.title"), theme.HEADING.sized(40))
        if not self.scores:
            ui.paragraph(column, say("booth.board.empty"), theme.QUIP.sized(36), centred=True)
        for place, score in enumerate(self.scores, 1):
            self._draw_row(ui, Column(column.top(64, 4)), place, score)

    def _draw_row(self, ui: Widgets, row: Column, place: int, score: Score) -> None:
        style = theme.LABEL.sized(44).tinted(theme.GREEN if score == self._newest else theme.IVORY)
        number, initials, game, points = split(row.free, 0.5, 1.2, 2.2, 1.2)
        ui.canvas.text(str(place), style.tinted(theme.GOLD), number.midleft)
        ui.canvas.text(score.initials, style, initials.midleft, width=initials.width)
        is_showdown = score.mode == "showdown"
        mode = say("booth.game.showdown.name" if is_showdown else f"menus.short_mode.{score.mode}")
        fate = say(f"booth.board.{'won' if score.won else 'lost'}", mode=mode)
        ui.canvas.text(fate, style.sized(30), game.midleft, width=game.width)
        ui.canvas.text(f"{score.points:,}", style, points.midright, "midright", points.width)
