"""The turn and the goals in the top bar, and the Servants' pile."""

from pygame import FRect

from game.content.classic.card_text import goal_text
from game.content.text import say
from game.ui import theme, tokens
from game.ui.spots import Action, Spot
from game.ui.widgets import Widgets
from scenes.table import bars
from scenes.table.classic.hud import draw_goal
from scenes.table.classic.servants.layout import ServantsLayout as Layout
from scenes.table.classic.servants.status import Status
from scenes.table.classic.servants.tableau import ServantsTableau as Tableau

_GOAL_WIDTH = 280


def draw_top_bar(ui: Widgets, layout: Layout, tableau: Tableau, status: Status) -> None:
    canvas, bar = ui.canvas, layout.top_bar
    turn = say("table.turn", turn=tableau.turn, turns=tableau.last_turn)
    bars.draw_turn(canvas, layout, turn, last=tableau.turn == tableau.last_turn)
    for index, progress in enumerate(status.standing):
        rect = FRect(232 + index * (_GOAL_WIDTH + 36), bar.top + 5, _GOAL_WIDTH, 38)
        joint = say("table.goal.or" if index else "table.goal.win")
        canvas.text(joint, theme.QUIP, (rect.left - 10, bar.centery), "midright")
        tip = say("table.goal.tip", goal=goal_text(progress.goal))
        if progress.goal.kind == "every_alignment" and not progress.met:
            lacking = (each.name for each, held in status.alignments_held.items() if not held)
            tip += say("table.goal.missing", names=", ".join(lacking))
        ui.spots.add(Spot(f"goal.{index}", rect, tip=tip, readout=True))
        draw_goal(ui, rect, progress, status.alignments_held)


def draw_pile(ui: Widgets, layout: Layout, tableau: Tableau, show: Action) -> None:
    canvas, count, limit = ui.canvas, tableau.pile_count, tableau.options.pile_limit
    rect = layout.pile
    ui.spots.add(Spot("pile", rect, show, say("table.pile.tip", limit=limit)))
    canvas.text(
        say("table.pile.label"), theme.CAPTION.tinted(theme.RED), (rect.left + 2, rect.top + 6)
    )
    tally = say("table.pile.count", amount=count, limit=limit)
    canvas.text(tally, theme.NUMBER, (rect.left + 2, rect.top + 26))
    for index in range(limit):
        at = layout.pile_place(index, limit)
        if index < count:
            canvas.blit(tokens.badge(canvas.px(26), "icons/skull", theme.BLOOD, theme.RED), at)
        else:
            edge = theme.RED if index == limit - 1 else "#65552F"
            canvas.blit(tokens.badge(canvas.px(26), "icons/skull", theme.INK, edge, "#33353D"), at)
