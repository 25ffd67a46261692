"""Between the two cards: the number needed, the chance, and each roll's share of it."""

from pygame import FRect

from game.content.text import say
from game.presentation.attack_sheet import Sheet
from game.presentation.wording import Wording
from game.rules.core import sums
from game.ui import theme
from game.ui.canvas import Canvas, Column, split
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.table.duel.dice import SMALLEST_DIE
from scenes.table.duel.headline import draw_headline
from scenes.table.tags import colour_of_odds

_ROOMY = (140, 270)
_DICE_HEIGHT = 84
_BARS_HEIGHT = 40


def paint_of_chance(chance: float, paint: theme.Paint) -> theme.Paint:
    """The table's scale, unless the duel's `paint` is that of a threat to the viewer."""
    return paint if paint == theme.EMBER else (colour_of_odds(round(100 * chance)),)


def draw_odds(
    ui: Widgets, rect: FRect, sheet: Sheet, needed: int, paint: theme.Paint, words: Wording
) -> FRect:
    """`needed` is as far as it has been counted. Returns the room that is left for the dice."""
    canvas, column = ui.canvas, Column(rect)
    large = rect.height >= _ROOMY[1] and rect.width >= _ROOMY[0]
    caption, number = column.top(22, 0), column.top(62 if large else 48, 0)
    chance = column.top(66 if large else 52, 2)
    figures = caption.union(chance)
    ui.spots.add(Spot("sheet.total", figures, tip=say("glossary.total"), readout=True))
    canvas.lettered.append(figures)  # so that no tag is put there
    counted = sums.totalling(sheet.terms, needed)
    winning = sums.winning_rolls(counted)
    key = "duel.total_capped" if needed > winning.stop - 1 == sums.HIGHEST_SUCCESS else "duel.total"
    figure = str(needed).replace("-", "\N{MINUS SIGN}")
    # While the terms are still being counted, it is too early to call an attack hopeless.
    names_a_roll = sums.chance(needed) or not sums.chance(sheet.needed)
    total = say(key if large and sums.chance(needed) else "duel.total_only", total=figure)
    canvas.label(total, theme.CAPTION.sized(16), caption, "center")
    if names_a_roll:
        _draw_number(canvas, number, winning.stop - 1)
    style = theme.NUMBER.sized(chance.height).tinted(
        paint_of_chance(words.chance_of(counted), paint)
    )
    draw_headline(canvas, words.percent_of(counted), style, chance)
    if fatal := [roll for roll in sums.ROLLS if sheet.destroys(roll)]:
        note = say("duel.destroys", amount=fatal[-1])
        for line in canvas.wrap(note, theme.NUMBER, rect.width):
            draw_headline(canvas, line, theme.NUMBER.tinted(theme.ALARM), column.top(23, 0))
    if column.free.height >= _BARS_HEIGHT + _DICE_HEIGHT and rect.width >= _ROOMY[0]:
        _draw_bars(canvas, column.top(_BARS_HEIGHT), winning, sheet, paint)
    return column.top(max(min(_DICE_HEIGHT, column.free.height), SMALLEST_DIE))


def _draw_number(canvas: Canvas, row: FRect, needed: int) -> None:
    if not sums.chance(needed):
        style = theme.HEADING.sized(30).tinted(theme.IVORY)
        draw_headline(canvas, say("duel.hopeless"), style, row)
        return
    figure, words = str(needed), say("duel.or_less")
    large = theme.NUMBER.sized(row.height)
    small = theme.NUMBER.sized(max(row.height * 0.42, theme.SOFA))
    left = row.centerx - (canvas.width_of(figure, large) + 8 + canvas.width_of(words, small)) / 2
    drawn = canvas.text(figure, large, (left, row.centery))
    canvas.text(words, small, (drawn.right + 8, row.centery + row.height * 0.17))


def _draw_bars(canvas: Canvas, row: FRect, winning: range, sheet: Sheet, lit: theme.Paint) -> None:
    for roll, part in zip(sums.ROLLS, split(row, *[1] * len(sums.ROLLS), gap=2), strict=True):
        height = sums.ways_to_roll(roll) * 4
        paint = lit if roll in winning else ("#3B3E47",)
        paint = (theme.ALARM, theme.BLOOD) if sheet.destroys(roll) else paint
        bar = FRect(part.left, part.bottom - 16 - height, part.width, height)
        canvas.plate(bar, paint, radius=1)
        label = FRect(part.left, part.bottom - 15, part.width, 15)
        if roll == sheet.roll:
            canvas.plate(label, (theme.IVORY,), radius=3)
        style = theme.CAPTION.tinted(theme.INK if roll == sheet.roll else theme.MUTED)
        canvas.text(str(roll), style, label.center, "center")
