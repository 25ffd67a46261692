"""An attack, itemised: who against whom, every modifier, the number needed and the chance."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.content.text import say
from game.rules.core import sums
from game.rules.core.events import Event
from game.rules.core.sums import Term
from game.ui import theme, tokens
from game.ui.canvas import Canvas, Column, split
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.table.wording import Wording, is_hostile, percent, signed

_ROW = 20
_TIGHTEST_ROW = 14
_BARS_HEIGHT = 44


class Sheet(NamedTuple):
    kind: str
    attacker: str
    target: str
    terms: Sequence[Term]
    # Whether it is made on the player, and not by them.
    hostile: bool
    roll: int = 0
    # For a Disaster: how far below the total a roll must be to destroy.
    margin: int = 0
    # The names of an attack's steps, and which of them it is in.
    steps: Sequence[str] = ()
    step: str = ""

    @classmethod
    def of_event(cls, event: Event) -> "Sheet":
        terms = [Term(**term | {"names": tuple(term["names"])}) for term in event["terms"]]
        parties = (event["attacker"], event["target"])
        return cls(event["kind"], *parties, terms, is_hostile(event), margin=event.get("margin", 0))

    def destroys(self, roll: int) -> bool:
        needed = sums.needed(self.terms)
        return bool(self.margin) and sums.succeeds(roll, needed) and needed - roll >= self.margin


def draw_title(ui: Widgets, column: Column, sheet: Sheet, words: Wording) -> None:
    title = words.say(f"table.sheet.{'hostile.' if sheet.hostile else ''}{sheet.kind}")
    ui.heading(column, title, theme.HEADING.tinted(theme.EMBER if sheet.hostile else theme.GILT))


def draw(ui: Widgets, column: Column, sheet: Sheet, words: Wording) -> None:
    """Fills what is left of the column; the bars give way first when the terms need room."""
    canvas = ui.canvas
    if sheet.steps:
        _draw_steps(ui, column.top(20, 6), sheet, words)
    _draw_parties(canvas, column.top(40, 4), sheet, words)
    needed = sums.needed(sheet.terms)
    if column.free.height - 46 - _BARS_HEIGHT >= len(sheet.terms) * (_ROW - 3):
        _draw_bars(canvas, column.bottom(_BARS_HEIGHT - 4, 4), needed, sheet)
    if fatal := [roll for roll in sums.ROLLS if sheet.destroys(roll)]:
        note = say("table.sheet.destroys", amount=fatal[-1])
        canvas.text(note, theme.LABEL.tinted(theme.ALARM), column.bottom(16, 2).midleft)
    total = column.bottom(42, 4)
    ui.spots.add(Spot("sheet.total", total, tip=say("glossary.total"), readout=True))
    _draw_total(canvas, total, needed, sheet, words)

    rows = [(words.term(term), term.amount, term.reason) for term in sheet.terms]
    areas = [column.free]
    if len(rows) * _TIGHTEST_ROW > column.free.height:
        areas = split(column.free, 1, 1, gap=10)
    per_area = -(-len(rows) // len(areas))
    height = min(column.free.height / per_area, _ROW)
    for index, (label, amount, reason) in enumerate(rows):
        area, y = areas[index // per_area], column.free.top + (index % per_area + 0.5) * height
        row = FRect(area.left, y - height / 2, area.width, height)
        ui.spots.add(Spot(f"sheet.{index}", row, tip=say(f"glossary.row.{reason}"), readout=True))
        size = min(height - 2, 15)
        style = theme.BODY.sized(size - 1) if len(areas) == 1 else theme.LABEL.sized(size)
        canvas.text(label, style, (area.left, y), width=area.width - 26)
        colour = (
            theme.MUTED
            if not amount
            else theme.GREEN
            if (amount > 0) != sheet.hostile
            else theme.RED
        )
        canvas.text(
            signed(amount), theme.LABEL.sized(size + 2).tinted(colour), (area.right, y), "midright"
        )


def _draw_steps(ui: Widgets, row: FRect, sheet: Sheet, words: Wording) -> None:
    labels = [words.say(f"table.step.{name}.label") for name in sheet.steps]
    widths = [ui.canvas.width_of(label, theme.CAPTION) + 10 for label in labels]
    for name, label, part in zip(sheet.steps, labels, split(row, *widths, gap=3), strict=True):
        now, tip = name == sheet.step, words.say(f"table.step.{name}.tip")
        ui.spots.add(Spot(f"attack_step.{name}", part, tip=tip, readout=True))
        ui.canvas.plate(part, theme.GILT if now else ("#24262E",), radius=4)
        style = theme.CAPTION.tinted(theme.INK if now else theme.MUTED)
        ui.canvas.text(label, style, part.center, "center", part.width - 2)


def _draw_parties(canvas: Canvas, row: FRect, sheet: Sheet, words: Wording) -> None:
    style = theme.LABEL.sized(13)
    rings = (theme.RED, theme.GOLD) if sheet.hostile else (theme.GOLD, theme.RED)
    for part, key, ring in zip(
        split(row, 1, 1, gap=16), (sheet.attacker, sheet.target), rings, strict=True
    ):
        card = words.pack.cards[key]
        badge = tokens.badge(canvas.px(38), f"emblems/{card.emblem}", "#1B2438", ring, theme.GILT)
        canvas.blit(badge, part.midleft, "midleft")
        width = part.width - 43
        is_copy = key == sheet.attacker and card.name == words.name(sheet.target)
        name = say("table.sheet.copy") if is_copy else card.name
        height = canvas.height_of(name, style, width)
        canvas.paragraph(name, style, FRect(part.left + 43, part.centery - height / 2, width, 0))
    canvas.icon("icons/right", 14, (row.centerx - 2, row.centery))


def _draw_total(canvas: Canvas, row: FRect, needed: int, sheet: Sheet, words: Wording) -> None:
    canvas.rule(row.left, row.right, row.top)
    who = "hostile" if sheet.hostile else "player"
    caption = words.say(f"table.sheet.needs.{who}", total=signed(needed).lstrip("+"))
    canvas.text(caption, theme.CAPTION, (row.left, row.top + 11))
    highest = min(needed, sums.HIGHEST_SUCCESS)
    verdict = (
        say("table.sheet.or_less", amount=highest)
        if sums.chance(needed)
        else say("table.sheet.hopeless")
    )
    canvas.text(verdict, theme.HEADING.sized(20).tinted(theme.IVORY), (row.left, row.top + 30))
    paint = theme.EMBER if sheet.hostile else theme.GILT
    canvas.text(
        percent(needed), theme.NUMBER.sized(40).tinted(paint), (row.right, row.centery), "midright"
    )


def _draw_bars(canvas: Canvas, row: FRect, needed: int, sheet: Sheet) -> None:
    for roll, part in zip(sums.ROLLS, split(row, *[1] * len(sums.ROLLS), gap=3), strict=True):
        height = sums.ways_to_roll(roll) * 4.2
        lit = theme.EMBER if sheet.hostile else theme.GILT
        paint = lit if sums.succeeds(roll, needed) else ("#3B3E47",)
        paint = (theme.ALARM, theme.BLOOD) if sheet.destroys(roll) else paint
        canvas.plate(
            FRect(part.left, part.bottom - 15 - height, part.width, height), paint, radius=1
        )
        label = FRect(part.left, part.bottom - 14, part.width, 15)
        if roll == sheet.roll:
            canvas.plate(label, (theme.IVORY,), radius=3)
        style = theme.CAPTION.tinted(theme.INK if roll == sheet.roll else theme.MUTED)
        canvas.text(str(roll), style, label.center, "center")
