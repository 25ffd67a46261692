"""The list of the lessons, or of the puzzles."""

from functools import partial

from pygame import FRect

from game.content import lessons, puzzles
from game.content.text import say
from game.ui import access, scroll, theme
from game.ui.canvas import Column, split
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.dialog import Dialog
from scenes.lessons.course import begin_lesson, to_do
from scenes.lessons.puzzle import begin_puzzle
from scenes.navigator import Navigator

_GAP = 12
_LEAST_TILE = {"lesson": 104, "puzzle": 84}


class CatalogueScene(Dialog):
    def __init__(self, app: Navigator, section: str) -> None:
        super().__init__(app.stage)
        self.section = section
        if section == "lessons":
            self._kind, self._names, self._across = "lesson", list(lessons.NAMES), 2
        else:
            self._kind, self._names, self._across = "puzzle", list(puzzles.paths()), 3
        self._begin = partial(begin_lesson if section == "lessons" else begin_puzzle, app)
        self._to_do = to_do(app, self._kind, self._names)

    def draw(self, ui: Widgets) -> None:
        names, across = self._names, self._across if ui.canvas.text_scale == 1 else 2
        column = self.frame(ui, say(f"lessons.{self.section}.title"), (1120, 660))
        self.close_button(ui, column, primary=not self._to_do)
        done = len(names) - len(self._to_do)
        note = say(f"lessons.{self.section}.note", done=done, all=len(names))
        ui.paragraph(column, note, theme.BODY.sized(17), centred=True)
        column.top(0, 6)
        rows = [names[start : start + across] for start in range(0, len(names), across)]
        height = (column.free.height - 16 + _GAP) / len(rows) - _GAP
        height = max(height, access.room(_LEAST_TILE[self._kind]))
        scroll.draw(ui, "tiles", column, partial(self._draw_tiles, rows=rows, height=height))

    def _draw_tiles(
        self, ui: Widgets, column: Column, rows: list[list[str]], height: float
    ) -> None:
        across = len(rows[0])
        column.top(0, 8)  # for the tags on the tiles' edges
        for row in rows:
            rects = split(column.top(height, _GAP), *[1] * across, gap=_GAP)
            for rect, name in zip(rects, row, strict=False):
                self._draw_tile(ui, rect, name)

    def _draw_tile(self, ui: Widgets, rect: FRect, name: str) -> None:
        canvas, words = ui.canvas, f"lessons.{self._kind}.{name}"
        is_next = self._to_do[:1] == [name]
        spot = Spot(f"{self._kind}.{name}", rect, partial(self._begin, name), default=is_next)
        fill = theme.BUTTON_HOT if ui.spots.add(spot) else theme.BUTTON
        canvas.plate(rect, fill, theme.GILT if is_next else (theme.RULE,), 8, 2 if is_next else 1)
        side = min(rect.height - 36, 104)
        at = (rect.left + 14 + side / 2, rect.centery)
        canvas.icon(f"emblems/{say(f'{words}.emblem')}", side, at)
        inside = FRect(rect.left + side + 30, rect.top + 10, rect.width - side - 42, rect.h - 20)
        title = say(
            "lessons.numbered", number=self._names.index(name) + 1, title=say(f"{words}.title")
        )
        roomy = self._kind == "lesson"
        head, body = theme.LABEL.sized(22 if roomy else 20), theme.BODY.sized(16 if roomy else 15)
        blocks = ((title, head.tinted(theme.LIGHT_GOLD)), (say(f"{words}.about"), body))
        column = Column(inside)
        needed = sum(canvas.height_of(text, style, inside.width) + 6 for text, style in blocks)
        column.top(max(inside.height - needed, 0) / 2, 3)
        for text, style in blocks:
            ui.paragraph(column, text, style)
        corner = (rect.right - 10, rect.top + 2)
        if name not in self._to_do:
            ui.tag(corner, say(f"lessons.{self.section}.done"), theme.GREEN, "midright")
        elif is_next:
            ui.tag(corner, say("lessons.up_next"), theme.LIGHT_GOLD, "midright")
