"""An attack, itemised: who against whom, every modifier, the number needed and the chance."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.text import say
from game.rules.core import sums
from game.rules.core.events import AttackEvent, is_hostile
from game.rules.core.sums import Term
from game.ui import access, scroll, theme, tokens
from game.ui.canvas import Canvas, Column, split
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes.table.wording import Wording, signed

_AMOUNT_WIDTH = 26
_TOTAL_HEIGHT = 42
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
    # Who makes it, where the attacker is a Plot, which is in nobody's structure.
    seat: int | None = None

    @classmethod
    def of_event(cls, event: AttackEvent) -> "Sheet":
        terms = [Term.of_event(term) for term in event["terms"]]
        parties = (event["attacker"], event["target"])
        margin, seat = event.get("margin", 0), event.get("seat")
        return cls(event["kind"], *parties, terms, is_hostile(event), margin=margin, seat=seat)

    @property
    def parties(self) -> tuple[str, str, str]:
        return self.kind, self.attacker, self.target

    @property
    def needed(self) -> int:
        return sums.needed(self.terms)

    @property
    def highest(self) -> int:
        """The highest roll that succeeds."""
        return min(self.needed, sums.HIGHEST_SUCCESS)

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
    _draw_parties(canvas, column.top(access.room(40, 0.3), 4), sheet, words)
    needed = sums.needed(sheet.terms)
    terms = partial(_draw_terms, sheet=sheet, words=words)
    height = scroll.height_of(ui, terms, column.free.width)
    margin_note = 24 if sheet.margin else 0
    if column.free.height - _TOTAL_HEIGHT - _BARS_HEIGHT - margin_note >= height + 10:
        _draw_bars(canvas, column.bottom(_BARS_HEIGHT - 4, 4), needed, sheet)
    if fatal := [roll for roll in sums.ROLLS if sheet.destroys(roll)]:
        note = say("table.sheet.destroys", amount=fatal[-1])
        canvas.label(note, theme.LABEL.tinted(theme.ALARM), column.bottom(access.room(17), 2))
    total = column.bottom(_TOTAL_HEIGHT, 4)
    ui.spots.add(Spot("sheet.total", total, tip=say("glossary.total"), readout=True))
    _draw_total(canvas, total, needed, sheet, words)
    scroll.draw(ui, f"sheet.{sheet.target}", column, terms)


def _draw_terms(ui: Widgets, column: Column, sheet: Sheet, words: Wording) -> None:
    canvas = ui.canvas
    # Enlarged, only the narrow typeface keeps most terms to a line.
    style = theme.LABEL.sized(14.5) if canvas.text_scale > 1 else theme.BODY.sized(14)
    width = column.free.width - access.room(_AMOUNT_WIDTH)
    for index, term in enumerate(sheet.terms):
        label, tip = words.term(term), say(f"glossary.row.{term.reason}")
        row = column.top(canvas.height_of(label, style, width), 1)
        ui.spots.add(Spot(f"sheet.{index}", row, tip=tip, readout=True))
        canvas.paragraph(label, style, FRect(row.topleft, (width, row.height)))
        welcome = (term.amount > 0) != sheet.hostile
        colour = theme.GREEN if welcome else theme.RED
        if not term.amount:
            colour = theme.MUTED
        figure = canvas.grown(theme.LABEL.sized(16).tinted(colour))
        canvas.text(signed(term.amount), figure, row.midright, "midright")
    column.top(0, 5)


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
        canvas.block(name, style, FRect(part.left + 43, part.top - 4, width, part.height + 8))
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
        words.percent(needed),
        theme.NUMBER.sized(40).tinted(paint),
        (row.right, row.centery),
        "midright",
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
