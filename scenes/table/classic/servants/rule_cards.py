"""The rank, twists and perks in force, as small cards down the left side."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.ui import art, theme
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.table.board_painter import CARD_SPOT
from scenes.table.classic.servants.tableau import RANK_CARD, ServantsTableau


def draw_rule_cards(
    ui: Widgets, places: Sequence[FRect], tableau: ServantsTableau, inspect: Callable[[str], object]
) -> None:
    canvas = ui.canvas
    for card, rect in zip(tableau.rule_cards, places, strict=True):
        face, zoom = tableau.portrait(card).face, partial(inspect, card)
        hot = ui.spots.add(Spot(CARD_SPOT + card, rect, zoom, inspect=zoom))
        dusk = (art.shade(face.colour, theme.INK, 0.2), art.shade(face.colour, theme.INK, 0.65))
        canvas.plate(rect, dusk, (theme.IVORY,) if hot else theme.GILT, 5, 1.25)
        side = rect.height - 8
        if card == RANK_CARD:
            number = theme.NUMBER.sized(side * 0.8).tinted(theme.GILT)
            canvas.icon(f"emblems/{face.emblem}", side * 0.7, (rect.left + 15, rect.centery))
            canvas.text(
                str(tableau.options.rank), number, (rect.right - 17, rect.centery), "center"
            )
        else:
            canvas.icon(f"emblems/{face.emblem}", side, rect.center)
