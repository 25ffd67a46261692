"""Every card of both games, to search and to filter."""

from functools import cache, partial
from typing import NamedTuple

from pygame import FRect

from game.content import packs
from game.content.names import fold
from game.content.text import say
from game.rules.core.alignments import Alignment
from game.rules.inwo.cards import Pack as InwoPack
from game.ui import theme, tokens
from game.ui.canvas import Column, box_at, split
from game.ui.intents import Intent
from game.ui.scene import Scene
from game.ui.spots import Spot
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes import card_faces
from scenes.portraits.either import portrait
from scenes.portraits.portrait import Portrait
from scenes.zoom import ZoomScene

_PACKS = ("inwo", "second", "deluxe")
_KINDS = ("illuminati", "group", "resource", "plot", "special")
_COLUMNS, _ROWS = 5, 4
_PAGE = _COLUMNS * _ROWS
_LONGEST_QUERY = 40


class Entry(NamedTuple):
    kind: str
    portrait: Portrait
    # Its names, printed one included, and then all of its words.
    names: str
    words: str


@cache
def catalogue(pack_name: str) -> list[Entry]:
    pack, entries = packs.load(pack_name), []
    for key, card in pack.cards.items():
        if key == card.name:
            shown = portrait(pack, key)
            names = f"{fold(card.name)} {fold(card.printed_name)}"
            words = fold(
                " ".join((card.name, names, shown.face.footer, *shown.traits, *shown.lines))
            )
            entries.append(Entry(card.kind, shown, names, f"the {words}"))
    return sorted(entries, key=lambda entry: (_KINDS.index(entry.kind), entry.names))


class LibraryScene(Scene):
    def __init__(self, stage: Stage, pack_name: str) -> None:
        super().__init__()
        self._stage = stage
        self._query = ""
        self._typing = False
        self._open(pack_name)

    def _open(self, pack_name: str) -> None:
        self._pack_name, self._kind, self._traits = pack_name, "", set[str]()
        self._refilter()

    def _refilter(self) -> None:
        """Cards whose name fits come before those whose text does."""
        words = fold(self._query).split()
        found = [
            entry
            for entry in catalogue(self._pack_name)
            if self._kind in ("", entry.kind)
            and self._traits.issubset(entry.portrait.traits)
            and all(word in entry.words for word in words)
        ]
        self.found = sorted(found, key=lambda entry: not all(w in entry.names for w in words))
        self._page = 0
        self._shown = self.found[0] if self.found else None

    def _search(self, query: str) -> None:
        self._query, self._typing = query[:_LONGEST_QUERY], True
        self._refilter()

    def _only(self, kind: str) -> None:
        self._kind = kind
        self._refilter()

    def _toggle(self, trait: str) -> None:
        self._traits ^= {trait}
        self._refilter()

    def _clear(self) -> None:
        self._query = ""
        self._open(self._pack_name)

    @property
    def _pages(self) -> int:
        return max(-(-len(self.found) // _PAGE), 1)

    def _turn(self, step: int) -> None:
        self._page = min(max(self._page + step, 0), self._pages - 1)

    def back(self) -> None:
        self._stage.pop()

    def handle(self, intent: Intent) -> None:
        """Any letter goes to the search. A space does so only in the middle of typing."""
        if intent.key == "erase":
            self._search(self._query[:-1])
        elif intent.key.isprintable() and (intent.key.strip() or (intent.key and self._typing)):
            self._search(self._query + intent.key)
        elif intent.kind == "zoom":
            self._turn(-1 if intent.by[1] > 0 else 1)
        else:
            self._typing &= intent.kind == "point"
            super().handle(intent)

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        canvas.surface.blit(tokens.felt(canvas.surface.size, (0.3, 0.42)))
        left, right = split(box_at(canvas.rect.center, (1252, 696)), 3.05, 1, gap=14)
        column = Column(left)
        self._draw_filters(ui, column)
        self._draw_pager(ui, column.bottom(32, 4))
        self._draw_cards(ui, column.free)
        canvas.panel(right)
        panel = Column(right.inflate(-26, -24))
        ui.heading(panel, say("menus.library.title"))
        ui.button(panel.bottom(40), Button("close", say("menus.back"), self.back, primary=True))
        if self._shown:
            card_faces.draw_details(ui, panel, self._shown.portrait)

    def _draw_filters(self, ui: Widgets, column: Column) -> None:
        tabs, search = split(column.top(34), 1.3, 1, gap=12)
        buttons = [
            Button(
                f"pack.{name}",
                say(f"menus.library.pack.{name}"),
                partial(self._open, name),
                chosen=name == self._pack_name,
            )
            for name in _PACKS
        ]
        ui.row(tabs, buttons)
        spot = Spot("search", search, lambda: self._search(self._query))
        ui.field(search, spot, self._query, say("menus.library.search"), typing=self._typing)
        ui.canvas.icon("icons/search", 18, (search.left + 18, search.centery), theme.MUTED)

        present = dict.fromkeys(("", *(entry.kind for entry in catalogue(self._pack_name))))
        buttons = [
            Button(
                f"kind.{kind}",
                say(f"menus.library.kind.{kind or 'all'}"),
                partial(self._only, kind),
                chosen=kind == self._kind,
            )
            for kind in present
        ]
        ui.row(column.top(28), buttons)
        pack, row = packs.load(self._pack_name), column.top(34, 4)
        attributes = pack.attributes.values() if isinstance(pack, InwoPack) else ()
        for index, trait in enumerate((*pack.alignments.values(), *attributes)):
            alignment = trait.name in pack.alignments
            at = (row.left + 18 + 39.5 * index + 24 * (not alignment), row.centery)
            self._draw_trait(ui, box_at(at, (34, 34)), trait, alignment=alignment)

    def _draw_trait(self, ui: Widgets, rect: FRect, trait: Alignment, *, alignment: bool) -> None:
        chosen, action = trait.name in self._traits, partial(self._toggle, trait.name)
        hot = ui.spots.add(Spot(f"trait.{trait.name}", rect, action, trait.name))
        if chosen:
            ui.canvas.dot(rect.center, 19, theme.LIGHT_GOLD)
        fill, paint = (trait.colour, "#FFFFFF") if alignment else ("#1B1D24", trait.colour)
        edge = theme.IVORY if hot or chosen else theme.RULE
        badge = tokens.badge(ui.canvas.px(31), f"glyphs/{trait.glyph}", fill, edge, paint)
        ui.canvas.blit(badge, rect.center)

    def _draw_pager(self, ui: Widgets, row: FRect) -> None:
        clear, _, earlier, count, later, _ = split(row, 1.6, 0.8, 0.5, 2.6, 0.5, 2.4)
        for rect, step, icon in ((earlier, -1, "left"), (later, 1, "right")):
            turn = partial(self._turn, step) if 0 <= self._page + step < self._pages else None
            ui.button(rect, Button(f"page.{icon}", "", turn, icon=icon))
        text = say(
            "menus.library.count", amount=len(self.found), page=self._page + 1, pages=self._pages
        )
        ui.canvas.text(text, theme.BODY.sized(16), count.center, "center")
        if self._query or self._kind or self._traits:
            ui.button(clear, Button("clear", say("menus.library.clear"), self._clear))

    def _draw_cards(self, ui: Widgets, area: FRect) -> None:
        if not self.found:
            ui.canvas.text(
                say("menus.library.nothing"), theme.QUIP.sized(22), area.center, "center"
            )
        step = (area.width / _COLUMNS, area.height / _ROWS)
        for index, entry in enumerate(self.found[self._page * _PAGE :][:_PAGE]):
            row, place = divmod(index, _COLUMNS)
            centre = (area.left + (place + 0.5) * step[0], area.top + (row + 0.5) * step[1])
            rect, face = card_faces.card_box(centre, step[0] - 12), entry.portrait.face
            zoom = partial(self._zoom, entry)
            if ui.spots.add(Spot(f"card:{face.name}", rect, zoom, inspect=zoom)):
                self._shown = entry
                ui.canvas.glow(rect, theme.GOLD)
            card_faces.draw_face(ui.canvas, face, rect)

    def _zoom(self, entry: Entry) -> None:
        self._stage.push(ZoomScene(self._stage, entry.portrait))
