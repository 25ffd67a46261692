"""The Illuminati laid out to choose from, after a card that leaves it to chance."""

from collections.abc import Callable, Mapping
from functools import partial

from game.content.text import say
from game.presentation.portraits.portrait import Portrait
from game.ui import faces, theme, tokens
from game.ui.canvas import Column
from game.ui.spots import Spot
from game.ui.stage import Stage
from game.ui.widgets import Widgets
from scenes.gallery import grid
from scenes.zoom import ZoomScene


def draw_choice(
    ui: Widgets,
    stage: Stage,
    column: Column,
    cards: Mapping[str, Portrait],
    chosen: str,
    choose: Callable[[str], object],
) -> str:
    """Returns the one to describe: that under the pointer, or else the chosen. Chance is empty."""
    canvas, shown, keys = ui.canvas, chosen, ["", *cards]
    canvas.label(say("menus.setup.choose"), theme.SECTION.sized(16), column.top(27, 3), "center")
    for key, rect in zip(keys, grid(column.free, len(keys), 200), strict=True):
        card = cards.get(key)
        zoom = partial(_zoom, stage, card) if card else None
        hot = ui.spots.add(Spot(f"card:{key}", rect, partial(choose, key), inspect=zoom))
        shown = key if hot else shown
        rect = rect.move(0, -4 if hot else 0)
        if key == chosen:
            canvas.glow(rect, theme.GREEN, 14)
        width = canvas.px(rect.width)
        canvas.blit(faces.front(card.face, width) if card else faces.back(width), rect.center)
        if not card:
            ui.tag((rect.centerx, rect.bottom - 14), say("menus.setup.random"), theme.GOLD)
        if key == chosen:
            tick = tokens.badge(canvas.px(30), "icons/check", "#1F7A4D", theme.IVORY)
            canvas.blit(tick, (rect.right - 6, rect.top + 6))
    return shown


def _zoom(stage: Stage, card: Portrait) -> None:
    stage.push(ZoomScene(stage, card))
