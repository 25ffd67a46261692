"""The goals, the pile, the deck and the actions left."""

from collections.abc import Mapping

from pygame import FRect

from game.content.classic.card_text import goal_text
from game.content.text import say
from game.rules.classic.goals import Progress
from game.rules.classic.servants.ending import PILE_LIMIT, TURNS
from game.rules.classic.state import ACTIONS_PER_TURN, FREE_TRANSFERS
from game.rules.core.alignments import Alignment
from game.ui import faces, theme, tokens
from game.ui.canvas import box_at
from game.ui.spots import Action, Spot
from game.ui.widgets import Button, Widgets
from scenes.table import bars
from scenes.table.servants.layout import ServantsLayout as Layout
from scenes.table.servants.status import Status
from scenes.table.servants.tableau import ServantsTableau as Tableau

_GOAL_WIDTH = 280
_UNLIT = (theme.INK, "#45474F", "#6A6C74")


def draw_goal(ui: Widgets, rect: FRect, progress: Progress, held: Mapping[Alignment, bool]) -> None:
    canvas, goal = ui.canvas, progress.goal
    colour, y = theme.GREEN if progress.met else theme.IVORY, rect.top + 12
    label = say(f"table.goal.{goal.kind}", alignment=goal.alignment)
    words = canvas.text(label, theme.LABEL.sized(17).tinted(colour), (rect.left, y))
    count = f"{progress.have} / {progress.need}"
    canvas.text(count, theme.NUMBER.sized(19).tinted(colour), (rect.right, y), "midright")
    paint = (theme.GREEN,) if progress.met else theme.GILT
    ui.meter(FRect(rect.left, y + 13, rect.width, 6), progress.have / max(progress.need, 1), paint)
    for index, alignment in enumerate(held if goal.kind == "every_alignment" else ()):
        colours = (alignment.colour, theme.IVORY, "#FFFFFF") if held[alignment] else _UNLIT
        badge = tokens.badge(canvas.px(16), f"glyphs/{alignment.glyph}", *colours)
        canvas.blit(badge, (words.right + 13 + index * min(17, 160 / len(held)), y))


def draw_top_bar(ui: Widgets, layout: Layout, tableau: Tableau, status: Status) -> None:
    canvas, bar = ui.canvas, layout.top_bar
    turn = say("table.turn", turn=tableau.turn, turns=TURNS)
    bars.draw_turn(canvas, layout, turn, last=tableau.turn == TURNS)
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


def draw_pile(ui: Widgets, layout: Layout, count: int, show: Action) -> None:
    canvas = ui.canvas
    rect = FRect(layout.status.left, 5, layout.status.width, 38)
    ui.spots.add(Spot("pile", rect, show, say("table.pile.tip", limit=PILE_LIMIT)))
    canvas.text(
        say("table.pile.label"), theme.CAPTION.tinted(theme.RED), (rect.left + 2, rect.top + 10)
    )
    tally = say("table.pile.count", amount=count, limit=PILE_LIMIT)
    canvas.text(tally, theme.LABEL.sized(18), (rect.left + 2, rect.top + 27))
    for index in range(PILE_LIMIT):
        at = layout.pile_place(index)
        if index < count:
            canvas.blit(tokens.badge(canvas.px(26), "icons/skull", theme.BLOOD, theme.RED), at)
        else:
            edge = theme.RED if index == PILE_LIMIT - 1 else "#65552F"
            canvas.blit(tokens.badge(canvas.px(26), "icons/skull", theme.INK, edge, "#33353D"), at)


def draw_deck(ui: Widgets, layout: Layout, tableau: Tableau, show_dead: Action) -> None:
    canvas, rect = ui.canvas, layout.deck
    for depth in range(min(tableau.deck, 3), 0, -1):
        canvas.blit(faces.back(canvas.px(rect.width)), rect.move(0, 2.5 * depth - 2.5).center)
    left = say("table.zone.deck", amount=tableau.deck)
    canvas.text(left, theme.CAPTION, (rect.centerx, rect.bottom + 16), "center")
    gone = len(tableau.cards_in("dead")) + len(tableau.cards_in("discards"))
    label = say("table.zone.gone", amount=gone)
    ui.button(layout.dead, Button("gone", label, show_dead, say("table.zone.gone_tip")))


def draw_allowance(ui: Widgets, bar: FRect, tableau: Tableau) -> None:
    canvas = ui.canvas
    allowances = (
        ("actions", tableau.actions, ACTIONS_PER_TURN),
        ("transfers", tableau.transfers, FREE_TRANSFERS),
    )
    for column, (name, left, usual) in enumerate(allowances):
        rect = FRect(bar.left + 8 + 74 * column, bar.top + 4, 74, bar.height - 8)
        ui.spots.add(Spot(name, rect, tip=say(f"table.{name}.tip"), readout=True))
        canvas.text(
            say(f"table.{name}.label"), theme.CAPTION, (rect.centerx, rect.top + 9), "center"
        )
        count = max(left, usual)
        for index in range(count):
            pip = box_at((rect.centerx + 20 * (index - (count - 1) / 2), rect.top + 29), (16, 16))
            canvas.plate(pip, theme.GILT if index < left else (theme.INK,), (theme.DARK_GOLD,), 16)
