"""Some cards laid out to look at, or to pick one from."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.presentation.portraits.portrait import Portrait
from game.ui import access, faces, theme
from game.ui.canvas import box_at
from game.ui.spots import Spot
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes import card_faces
from scenes.dialog import Dialog
from scenes.zoom import ZoomScene

_GAP = 14
_CAPTION = 42
# To compose every face at once would hold up the frame.
_DEALT_A_SECOND = 120
_SIZES = ((4, (1000, 380)), (20, (1000, 620)), (math.inf, (1250, 700)))


def grid(area: FRect, count: int, widest: float, caption: float = 0) -> list[FRect]:
    """Places for cards, as large as fit, in centred rows with room for a caption under each."""

    def width_in(columns: int) -> float:
        tallest = area.height / math.ceil(count / columns) - _GAP - caption
        return min(area.width / columns - _GAP, tallest * faces.ASPECT, widest)

    if not count:
        return []
    rows = math.ceil(count / max(range(count, 0, -1), key=width_in))
    columns = math.ceil(count / rows)
    width = width_in(columns)
    step = (width + _GAP, width / faces.ASPECT + _GAP + caption)
    places = []
    for index in range(count):
        row, place = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        x = area.centerx + (place - (in_row - 1) / 2) * step[0]
        y = area.centery + (row - (rows - 1) / 2) * step[1] - caption / 2
        places.append(card_faces.card_box((x, y), width))
    return places


class GalleryScene(Dialog):
    def __init__(
        self,
        stage: Stage,
        heading: tuple[str, str],
        cards: Mapping[str, Portrait],
        pick: Callable[[str], object] | None = None,
        caption: Callable[[str], str] | None = None,
        # Words to pin on each card, and their colour.
        tags: Mapping[str, tuple[str, str]] = {},
        # Takes the place of Close.
        button: Button | None = None,
    ) -> None:
        super().__init__(stage)
        self._heading, self._cards, self._button = heading, cards, button
        self._pick, self._caption, self._tags = pick, caption, tags
        self._dealt = 0

    @property
    def moving(self) -> bool:
        return self._dealt < len(self._cards)

    def update(self, seconds: float) -> None:
        self._dealt += round(seconds * _DEALT_A_SECOND) or 1

    def _choose(self, card: str) -> None:
        assert self._pick is not None
        self.back()
        self._pick(card)

    def _zoom(self, card: str) -> None:
        self.stage.push(ZoomScene(self.stage, self._cards[card]))

    def draw(self, ui: Widgets) -> None:
        canvas, (title, note) = ui.canvas, self._heading
        column = self.frame(
            ui, title, next(size for most, size in _SIZES if len(self._cards) <= most)
        )
        ui.paragraph(column, note, centred=True)
        ui.spots.tip_area = column.free.copy()
        if self._button:
            ui.button(box_at(column.bottom(40, 12).center, (access.room(240), 40)), self._button)
        else:
            self.close_button(ui, column, primary=not self._pick)
        caption = access.room(_CAPTION) if self._caption else 0
        places = grid(column.free, len(self._cards), access.room(210, 0.5), caption)
        for index, (card, rect) in enumerate(zip(self._cards, places, strict=True)):
            zoom = partial(self._zoom, card)
            action = partial(self._choose, card) if self._pick else zoom
            first = bool(self._pick) and ui.spots.keyboard and rect is places[0]
            tip = " ".join(self._cards[card].lines) if not self._caption else ""
            if ui.spots.add(Spot(f"card:{card}", rect, action, tip, default=first, inspect=zoom)):
                canvas.glow(rect, theme.GOLD)
            if index >= self._dealt:
                continue
            card_faces.draw_face(canvas, self._cards[card].face, rect)
            card_faces.draw_printed_arrows(canvas, self._cards[card].exits, rect, 12)
            if (tag := self._tags.get(card)) and tag[0]:
                ui.tag((rect.right, rect.top - 4), *tag, "midright")
            if self._caption:
                below = FRect(rect.left - 5, rect.bottom + 12, rect.width + 10, caption - 2)
                canvas.block(self._caption(card), theme.BODY, below, centred=True)
