"""Every seat at once: its distance from winning, and its chain of command."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple

from pygame import FRect

from game.content.text import say
from game.gate.views import V
from game.rules.core.alignments import Alignment
from game.rules.core.structure import Structure
from game.ui import access, theme, tokens
from game.ui.canvas import Column, split
from game.ui.intents import Intent
from game.ui.spots import Spot
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog
from scenes.table.hotseat.hand_over import HandOver
from scenes.table.hotseat.seat_list import draw_badge
from scenes.table.marks import Mark, Marks

_COLUMNS = 4
_TALLEST_LINE = 32
_DEEPEST_INDENT = 6
_FIGURE_COLUMNS = ((theme.POWER, 58), (theme.BLUE, 36), (theme.LIGHT_GOLD, 0))


class Entry(NamedTuple):
    """What a card's line says: its Power, its Resistance, and what lies on it."""

    name: str
    emblem: str
    figures: tuple[object, object, object]
    alignments: Sequence[Alignment]


def outline(structure: Structure) -> list[tuple[str, int]]:
    """Each card with its depth, every puppet under its master."""
    nodes = structure.nodes

    def branch(card: str, depth: int) -> list[tuple[str, int]]:
        puppets = (each for each, node in nodes.items() if node.master == card)
        return [(card, depth), *(line for each in puppets for line in branch(each, depth + 1))]

    return branch(structure.root, 0) if structure.root else []


def draw_count(ui: Widgets, rect: FRect, label: str, count: tuple[int, int], share: float) -> None:
    """How much of what a goal needs a seat has."""
    (have, need), canvas, y = count, ui.canvas, rect.top + 9
    number = canvas.text(f"{have}/{need}", theme.LABEL.sized(14), (rect.right, y), "midright")
    canvas.text(label, theme.CAPTION, (rect.left, y), width=number.left - rect.left - 3)
    ui.meter(FRect(rect.left, y + 10, rect.w, 4), share, theme.GILT)


class Overview(Dialog, ABC, Generic[V]):
    def __init__(self, hand_over: HandOver, marks: Marks, inspect: Callable[[str], object]) -> None:
        super().__init__(hand_over.stage)
        self._hand_over, self._hot_seat = hand_over, hand_over.hot_seat
        self._marks, self._inspect = marks, inspect
        self._read()

    def _read(self) -> None:
        self._view: V = self._hot_seat.view()

    @abstractmethod
    def _held(self, seat: int) -> str:
        """What a seat has in hand, in a word or two."""

    @abstractmethod
    def _draw_goals(self, ui: Widgets, row: FRect, seat: int) -> None: ...

    @abstractmethod
    def _entry(self, card: str) -> Entry: ...

    def _lines(self, seat: int) -> list[tuple[str, int]]:
        return outline(self._view.players[seat].structure)

    def handle(self, intent: Intent) -> None:
        if intent.command == "overview":
            self.back()
        else:
            super().handle(intent)

    def _go(self, seat: int, mark: Mark | None = None) -> None:
        self.back()
        self._hand_over.animator.look_at(seat)
        if mark and mark.action:
            mark.action()

    def _swap(self, seat: int) -> None:
        self._hand_over.ask_to_reseat(seat, self._reseated)

    def _reseated(self) -> None:
        self._marks = Marks()
        self._read()

    def draw(self, ui: Widgets) -> None:
        page = Column(ui.canvas.rect.inflate(-16, -12))
        foot = page.bottom(access.room(30, 2), 2)
        note = self._hand_over.animator.words.say("table.overview_note")
        ui.canvas.block(note, theme.BODY, FRect(foot.left + 8, foot.top, foot.w - 180, foot.h))
        close = Button("close", say("menus.close"), self.back, primary=True)
        ui.button(FRect(foot.right - 160, foot.centery - 15, 160, 30), close)
        count = len(self._view.players)
        rows = math.ceil(count / _COLUMNS)
        height, columns = page.free.height / rows - 6, math.ceil(count / rows)
        places = [rect for _ in range(rows) for rect in split(page.top(height), *[1] * columns)]
        for seat, rect in enumerate(places[:count]):
            self._draw_seat(ui, rect, seat)

    def _draw_seat(self, ui: Widgets, rect: FRect, seat: int) -> None:
        canvas, occupant = ui.canvas, self._hot_seat.occupants[seat]
        canvas.plate(rect, theme.PANEL, (occupant.colour, theme.RULE), 8)
        column = Column(rect.inflate(-16, -12))
        head, swap = split(column.top(26, 3), column.free.width - 70, 64)
        hot = ui.spots.add(Spot(f"seat.{seat}", head, partial(self._go, seat), "", str(seat + 1)))
        draw_badge(canvas, occupant, 26, head)
        style = theme.LABEL.sized(20).tinted(theme.IVORY if hot else occupant.colour)
        held = self._held(seat)
        room = canvas.text(held, theme.CAPTION, head.midright, "midright").left - head.left - 36
        canvas.text(f"{seat + 1}  {occupant.name}", style, head.move(32, 0).midleft, width=room)
        sort = "bot" if occupant.bot else "person"
        tip = say(f"hotseat.overview.{sort}_tip")
        ui.button(
            swap, Button(f"swap.{seat}", say(f"hotseat.{sort}"), partial(self._swap, seat), tip)
        )
        self._draw_goals(ui, column.top(26, 3), seat)
        lines = self._lines(seat)
        height = min(column.free.height / max(len(lines), 1), _TALLEST_LINE)
        for card, depth in lines:
            self._draw_line(ui, column.top(height, 0), seat, card, min(depth, _DEEPEST_INDENT))

    def _draw_line(self, ui: Widgets, row: FRect, seat: int, key: str, depth: int) -> None:
        canvas, mark = ui.canvas, self._marks.cards.get(key, Mark())
        card, y, size = self._entry(key), row.centery, min(row.height - 2, 15)
        go, inspect = partial(self._go, seat, mark), partial(self._inspect, key)
        if ui.spots.add(Spot(f"card:{key}", row, go, mark.tip or card.name, inspect=inspect)):
            canvas.plate(row, theme.BUTTON_HOT, radius=3)
        for level in range(depth):
            canvas.fill(FRect(row.left + 4 + 8 * level, row.top, 1, row.height), theme.DARK_GOLD)
        left = row.left + 8 * depth
        canvas.icon(f"emblems/{card.emblem}", row.height - 1, (left + row.height / 2, y))
        style, right = theme.LABEL.sized(size), row.right - 86
        for figure, (colour, inset) in zip(card.figures, _FIGURE_COLUMNS, strict=True):
            canvas.text(str(figure), style.tinted(colour), (row.right - inset, y), "midright")
        if mark.tag:
            tag = style.tinted(mark.halo or theme.MUTED)
            right = canvas.text(mark.tag, tag, (right - 8, y), "midright").left - 3
        for alignment in reversed(card.alignments):
            glyph = f"glyphs/{alignment.glyph}"
            badge = tokens.badge(canvas.px(size), glyph, alignment.colour, alignment.colour)
            right = canvas.blit(badge, (right, y), "midright").left - 1
        left += row.height + 3
        ink = style.tinted(theme.FAINT if mark.dimmed else theme.IVORY)
        canvas.label(card.name, ink, FRect(left, row.top, max(right - left - 2, 20), row.height))
