"""The side panel while events play out: the story so far, or the attack, and the dice."""

from game.content.text import say
from game.ui import theme
from game.ui.canvas import Column
from game.ui.widgets import Widgets
from scenes.table import attack_sheet
from scenes.table.board import Board
from scenes.table.director import Director
from scenes.table.feed import draw_feed


def narrate(ui: Widgets, column: Column, director: Director, board: Board) -> None:
    director.tray.draw(ui.canvas, column)
    if director.sheet:
        attack_sheet.draw_title(ui, column, director.sheet)
        attack_sheet.draw(ui, column, director.sheet, board.pack)
        return
    tableau, log = board.tableau, director.log
    start = max((index for index, line in enumerate(log) if line.heading), default=-1)
    paint = theme.EMBER if tableau.servants_turn else theme.GILT
    actor = board.pack.cards[tableau.servants if tableau.servants_turn else tableau.illuminati]
    title = log[start].text if start >= 0 else say("table.dealing")
    ui.heading(column, title, theme.HEADING.tinted(paint))
    ui.canvas.icon(f"emblems/{actor.emblem}", 120, column.top(128).center, paint)
    draw_feed(ui, column, log[start + 1 :], size=15)
