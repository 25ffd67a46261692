"""The goals, the deck and the actions left."""

from collections.abc import Mapping

from pygame import FRect

from game.content.text import say
from game.rules.classic.goals import Progress
from game.rules.core.alignments import Alignment
from game.ui import faces, theme, tokens
from game.ui.canvas import box_at
from game.ui.spots import Action, Spot
from game.ui.widgets import Button, Widgets
from scenes.table.classic.layout import ClassicLayout as Layout
from scenes.table.classic.tableau import ClassicTableau, L

_UNLIT = (theme.INK, "#45474F", "#6A6C74")
_LEAST_FOR_A_GOAL = 90


def goal_reading(progress: Progress) -> tuple[str, int, int]:
    """A label, with what is had and needed. The Groups besides are told once the rest is met."""
    goal, have, need, short, _ = progress
    if progress.met or have < need:
        return say(f"table.goal.{goal.kind}", alignment=goal.alignment), have, need
    if short:
        return say("table.goal.short"), goal.groups - short, goal.groups
    return say("table.goal.too_soon"), have, need


def draw_goal(ui: Widgets, rect: FRect, progress: Progress, held: Mapping[Alignment, bool]) -> None:
    canvas, goal = ui.canvas, progress.goal
    colour, y = theme.GREEN if progress.met else theme.IVORY, rect.top + 12
    label, have, need = goal_reading(progress)
    badges = 120 if goal.kind == "every_alignment" else 0
    room = FRect(rect.left, rect.top, max(rect.width - 88 - badges, _LEAST_FOR_A_GOAL), 26)
    words = canvas.label(label, theme.NUMBER.tinted(colour), room)
    count = f"{have} / {need}"
    tally = canvas.text(count, theme.NUMBER.sized(24).tinted(colour), (rect.right, y), "midright")
    paint = (theme.GREEN,) if progress.met else theme.GILT
    ui.meter(FRect(rect.left, y + 16, rect.width, 6), progress.share, paint)
    pitch = min(17, (tally.left - words.right - 13) / max(len(held), 1))
    for index, alignment in enumerate(held if goal.kind == "every_alignment" else ()):
        colours = (alignment.colour, theme.IVORY, "#FFFFFF") if held[alignment] else _UNLIT
        badge = tokens.badge(canvas.px(16), f"glyphs/{alignment.glyph}", *colours)
        canvas.blit(badge, (words.right + 13 + index * pitch, y))


def draw_deck(ui: Widgets, layout: Layout, tableau: ClassicTableau[L], show_dead: Action) -> None:
    canvas, rect = ui.canvas, layout.deck
    for depth in range(min(tableau.deck, 3), 0, -1):
        canvas.blit(faces.back(canvas.px(rect.width)), rect.move(0, 2.5 * depth - 2.5).center)
    left = say("table.zone.deck", amount=tableau.deck)
    canvas.text(left, theme.CAPTION, (rect.centerx, rect.bottom + 16), "center")
    gone = len(tableau.cards_in("dead")) + len(tableau.cards_in("discards"))
    label = say("table.zone.gone", amount=gone)
    ui.button(layout.dead, Button("gone", label, show_dead, say("table.zone.gone_tip")))


def draw_allowance(ui: Widgets, bar: FRect, tableau: ClassicTableau[L]) -> None:
    canvas = ui.canvas
    allowances = (
        ("actions", tableau.actions, tableau.allowed[0]),
        ("transfers", tableau.transfers, tableau.allowed[1]),
    )
    for column, (name, left, usual) in enumerate(allowances):
        rect = FRect(bar.left + 8 + 74 * column, bar.top + 4, 74, bar.height - 8)
        ui.spots.add(Spot(name, rect, tip=say(f"table.{name}.tip", amount=usual), readout=True))
        canvas.text(
            say(f"table.{name}.label"), theme.CAPTION, (rect.centerx, rect.top + 9), "center"
        )
        count = max(left, usual)
        pitch = min(20, (rect.width - 6) / max(count, 1))
        for index in range(count):
            pip = box_at(
                (rect.centerx + pitch * (index - (count - 1) / 2), rect.top + 29), (16, 16)
            )
            canvas.plate(pip, theme.GILT if index < left else (theme.INK,), (theme.DARK_GOLD,), 16)
