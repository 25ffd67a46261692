"""The cards of a deal: their faces, or their names where the faces would be too small to read."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.face_parts import Face
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.card_faces import draw_face
from scenes.gallery import grid

_NARROWEST, _WIDEST = 125, 190
_NAME_HEIGHT, _GAP = 32, 3


class Ware(NamedTuple):
    face: Face
    # It is given its place when it is drawn.
    spot: Spot


def draw_goods(ui: Widgets, area: FRect, wares: Sequence[Ware]) -> None:
    places = grid(area, len(wares), _WIDEST)
    as_names = any(place.width < _NARROWEST for place in places)
    if as_names:
        places = _name_plates(area, len(wares))
    for (face, spot), place in zip(wares, places, strict=False):
        is_hot = ui.spots.add(spot._replace(rect=place))
        if as_names:
            ui.canvas.plate(place, (theme.IVORY,), (theme.GOLD if is_hot else theme.INK,), 4, 2)
            ui.canvas.label(
                face.name, theme.LABEL.sized(19).tinted(theme.INK), place.inflate(-8, 0), "center"
            )
        else:
            draw_face(ui.canvas, face, place)


def _name_plates(area: FRect, count: int) -> list[FRect]:
    abreast = 1 if count * (_NAME_HEIGHT + _GAP) <= area.height else 2
    column, rows = Column(area.copy()), ceil(count / abreast)
    height = min(area.height / rows - _GAP, _NAME_HEIGHT)
    lines = [column.top(height, _GAP) for _ in range(rows)]
    return [place for line in lines for place in split(line, *[1] * abreast, gap=_GAP)]
