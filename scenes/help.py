"""How to play, with our rulings marked, and the glossary."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.content import glossary, packs
from game.content.text import has, say
from game.presentation.portraits.by_game import portrait
from game.ui import access, theme, tokens
from game.ui.canvas import Canvas, Column, split
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets, tabs
from scenes import card_faces, terms
from scenes.pager import PagedDialog, Pager

_TERMS = "terms"
# For each mode: the pack that its examples come from, and its pages.
GUIDES = {
    "servants": (
        "second",
        ("aim", "turn", "attacks", "servants", "rulings", "more_rulings", "controls"),
    ),
    "solitaire": (
        "inwo",
        (
            "solo_aim",
            "solo_turn",
            "solo_attacks",
            "solo_dangers",
            "solo_rulings",
            "solo_card_rulings",
            "solo_controls",
        ),
    ),
    "classic": (
        "second",
        (
            "classic_aim",
            "classic_cards",
            "classic_attacks",
            "classic_deals",
            "classic_rulings",
            "more_rulings",
            "classic_controls",
        ),
    ),
    "inwo": (
        "inwo",
        (
            "inwo_aim",
            "inwo_turn",
            "inwo_attacks",
            "inwo_plots",
            "inwo_sets",
            "inwo_variants",
            "inwo_rulings",
            "inwo_controls",
        ),
    ),
    "general": ("", ("help_at_hand", "opponents", "keeping")),
    "glossary": ("", (_TERMS,)),
}
_BADGE = 50
_HEADING = theme.HEADING.sized(17)
_TEXT = theme.BODY.sized(17)
_GAP = 12


class _Entry(NamedTuple):
    picture: str
    heading: str
    text: str

    @property
    def indent(self) -> float:
        return _BADGE + _GAP if self.picture else 0

    def height(self, canvas: Canvas, width: float) -> float:
        blocks = ((self.heading, _HEADING), (self.text, _TEXT))
        words = sum(canvas.height_of(text, style, width - self.indent) for text, style in blocks)
        return max(words + 2, _BADGE if self.picture else 0)


def _entries(page: str, keys: dict[str, str]) -> list[_Entry]:
    if page == _TERMS:
        return [_Entry("", entry.name, entry.meaning) for entry in glossary.entries()]
    lines = say(f"help.{page}.entries", **keys).splitlines()
    return [_Entry(*line.split(" | ", 2)) for line in lines]


def _columns(canvas: Canvas, entries: Sequence[_Entry], size: FRect) -> Iterator[list[_Entry]]:
    """As many as the entries need. A page that fits in two is shared evenly between them."""
    heights = [entry.height(canvas, size.width) + _GAP for entry in entries]
    room, half = size.height + _GAP, (len(entries) + 1) // 2
    if max(sum(heights[:half]), sum(heights[half:])) <= room:
        yield from (list(entries[:half]), list(entries[half:]))
        return
    column, used = list[_Entry](), 0.0
    for entry, height in zip(entries, heights, strict=True):
        if column and used + height > room:
            yield column
            column, used = [], 0
        column.append(entry)
        used += height
    yield column


class HelpScene(PagedDialog):
    def __init__(self, stage: Stage, mode: str) -> None:
        super().__init__(stage)
        self._open(mode)

    def _open(self, guide: str) -> None:
        self._guide, (self._pack, self._pages) = guide, GUIDES[guide]
        self._turn_to(self._pages[0])

    def _turn_to(self, page: str) -> None:
        self._page, self._pager = page, Pager("sheet", 2)

    def draw(self, ui: Widgets) -> None:
        column = self.frame(ui, say("menus.help"), (1200, 700))
        guides = {
            guide: say(f"menus.short_mode.{guide}" if pack else f"help.guide.{guide}")
            for guide, (pack, _) in GUIDES.items()
        }
        pages = {page: say(f"help.{page}.title") for page in self._pages}
        ui.row(column.top(34, 14), tabs(pages, self._page, self._turn_to))
        choice, turner, close = split(column.bottom(36, 10), 6.4, 2, 1.7, gap=24)
        ui.row(choice.inflate(0, -4), tabs(guides, self._guide, self._open, "{}.guide"))
        if self._page.endswith("rulings"):
            note = _TEXT.tinted(theme.BLUE)
            ui.paragraph(column, say("help.rulings_note"), note, centred=True)
        if has(f"help.{self._page}.example"):
            self._draw_example(ui, column.bottom(access.room(120, 0.5)))
        self._draw_entries(ui, column.free)
        if self._pager.pages > 1:
            self._pager.draw(ui, turner.inflate(0, -4))
        ui.button(close, Button("close", say("menus.close"), self.back, primary=True))

    def _draw_entries(self, ui: Widgets, area: FRect) -> None:
        canvas, halves = ui.canvas, split(area, 1, 1, gap=30)
        page = _entries(self._page, self.stage.legend.names())
        columns = list(_columns(canvas, page, halves[0]))
        for half, entries in zip(halves, self._pager.shown(columns), strict=False):
            column = Column(half)
            for entry in entries:
                row = column.top(entry.height(canvas, half.width), _GAP)
                if entry.picture:
                    side = canvas.px(_BADGE)
                    badge = tokens.badge(side, entry.picture, "#1C2B33", theme.GOLD, theme.GILT)
                    canvas.blit(badge, row.topleft, "topleft")
                words = Column(FRect(row.x + entry.indent, row.y, row.w - entry.indent, row.h))
                heading = words.top(canvas.height_of(entry.heading, _HEADING, words.free.width), 2)
                canvas.paragraph(entry.heading, _HEADING, heading)
                terms.paragraph(ui, words, entry.text, _TEXT)

    def _draw_example(self, ui: Widgets, row: FRect) -> None:
        canvas, pack = ui.canvas, packs.load(self._pack, sets=())
        *cards, text = say(f"help.{self._page}.example").split(" | ")
        canvas.plate(row, ("#16302D",), (theme.RULE,), 8)
        left = row.left + 14
        for card in cards:
            rect = card_faces.card_box((left + 78, row.centery), 156)
            card_faces.draw_face(canvas, portrait(pack, card).face, rect)
            left = rect.right + 12
        style, width = theme.BODY.sized(16.5).tinted(theme.LIGHT_GOLD), row.right - left - 22
        for size in canvas.sizes(style):
            if (height := canvas.height_of(text, size, width)) <= row.height - 4:
                break
        box = FRect(left + 8, row.centery - height / 2, width, height)
        terms.paragraph(ui, Column(box), text, size)


def show_help(stage: Stage, mode: str) -> None:
    stage.push(HelpScene(stage, mode))
