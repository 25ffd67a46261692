"""Dice on the table: an attack's, and those that are thrown for anything else."""

from typing import Any

from pygame import FRect

from game.content.text import say
from game.ui import theme
from game.ui.canvas import Canvas, Column, box_at
from game.ui.dice.tray import Tray
from scenes.table.animator import Animator

SMALLEST_DIE, _LARGEST_DIE = 44, 62
_MAT = (520, 210)
_THROWERS = {"target_rolled": "servants", "move_rolled": "cultist"}


def draw_roll(canvas: Canvas, room: FRect, tray: Tray, roll: int) -> None:
    """A roll that a card has changed, or that was made before a save, is only a number."""
    if tray.thrown:
        side = min(room.height * 0.75, room.width / 3, _LARGEST_DIE)
        tray.draw(canvas, room.center, max(side, SMALLEST_DIE))
    elif roll:
        style = theme.HEADING.sized(28).tinted(theme.IVORY)
        canvas.text(say("duel.rolled", roll=roll), style, room.center, "center", room.width)


def draw_lone_throw(canvas: Canvas, area: FRect, animator: Animator[Any]) -> None:
    """On a mat of its own, with what it means once it lies still."""
    event = animator.throwing
    if event is None:
        return
    mat, whose = box_at(area.center, _MAT), _THROWERS.get(event["event"], "card")
    canvas.halo(mat, "#000000C0", 20)
    canvas.plate(mat, ("#3A0B12", "#5E121D", "#2A080D"), (theme.GOLD, theme.DARK_GOLD), 12, 2)
    column = Column(mat.inflate(-28, -16))
    title = column.top(34)
    cultist = animator.words.name(event["cultist"]) if event["event"] == "move_rolled" else ""
    heading = say(f"duel.die.{whose}", cultist=cultist)
    canvas.text(heading, theme.HEADING.sized(24), title.center, "center", title.w)
    if cultist:
        canvas.block(say("duel.unchangeable"), theme.QUIP, column.bottom(24), centred=True)
    caption = column.bottom(58)
    if not animator.tray.moving and (line := animator.words.line(event)):
        canvas.block(line.text, theme.NUMBER, caption, centred=True)
    draw_roll(canvas, column.free, animator.tray, 0)
