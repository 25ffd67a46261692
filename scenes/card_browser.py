"""The search box, filters and pages of cards that the library and the deck builder share."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.text import say
from game.rules.core.alignments import Alignment
from game.rules.inwo.cards import Pack as InwoPack
from game.ui import faces, theme, tokens
from game.ui.canvas import Column, box_at, split
from game.ui.intents import Intent
from game.ui.screen_keyboard import ScreenKeyboard
from game.ui.spots import Spot
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets, tabs
from scenes import card_faces
from scenes.card_search import Catalogue, Entry, Search, set_label
from scenes.pager import Pager
from scenes.zoom import ZoomScene

_COLUMNS, _ROWS = 5, 4
# The on-screen keyboard takes the place of the lower rows, so that results show as it is used.
_ROWS_ABOVE_KEYS = 2
_LONGEST_QUERY = 40
_WIDEST_TRAIT = 39.5
# Between the alignments and the attributes.
_TRAIT_GAP = 20


class CardBrowser:
    def __init__(
        self, stage: Stage, cards: Catalogue, pick: Callable[[Entry], object] | None = None
    ) -> None:
        self._stage, self._pick = stage, pick or self.zoom
        self._pager = Pager("page", _COLUMNS * _ROWS)
        self._keyboard: ScreenKeyboard | None = None
        self.typing = False
        self.look_for(Search(cards))

    def look_for(self, search: Search) -> None:
        self.search, self.found = search, search.results()
        self._pager.page = 0
        # The card to describe: the last one pointed at.
        self.shown = self.found[0] if self.found else None

    def _keep_to_kind(self, kind: str) -> None:
        self.look_for(self.search._replace(kind=kind))

    def _step_set(self, step: int) -> None:
        sets = ("", *self.search.catalogue.sets)
        chosen = sets[(sets.index(self.search.card_set) + step) % len(sets)]
        self.look_for(self.search._replace(card_set=chosen))

    def zoom(self, entry: Entry) -> None:
        self._stage.push(ZoomScene(self._stage, entry.portrait))

    def _type(self, query: str) -> None:
        self.typing = True
        self.look_for(self.search._replace(query=query[:_LONGEST_QUERY]))

    def _write(self, text: str) -> None:
        self._type(self.search.query + text)

    def _erase(self) -> None:
        self._type(self.search.query[:-1])

    def _show_keys(self) -> None:
        self._keyboard, self.typing = ScreenKeyboard(self._write, self._erase), True
        self._pager = Pager("page", _COLUMNS * _ROWS_ABOVE_KEYS)

    def _hide_keys(self) -> None:
        self._keyboard, self.typing = None, False
        self._pager = Pager("page", _COLUMNS * _ROWS)

    def takes(self, intent: Intent) -> bool:
        """Any letter goes to the search, and after doing something else it starts a new one."""
        key = intent.key
        if key == "erase":
            self._erase()
        elif key.isprintable() and (key.strip() or (key and self.typing)):
            self._type(self.search.query + key if self.typing else key)
        elif intent.kind == "zoom":
            self._pager.scroll(intent.by[1])
        elif self._keyboard and (intent.kind == "back" or intent.command == "main"):
            self._hide_keys()
        elif self._keyboard:
            return self._keyboard.takes(intent)
        else:
            self.typing &= intent.kind in ("point", "shortcut")
            return False
        return True

    def draw_search(self, ui: Widgets, rect: FRect) -> None:
        ui.spots.offers.append("search")
        on_keys = ui.legend.device == "keyboard"
        spot = Spot("search", rect, partial(self._write, "") if on_keys else self._show_keys)
        ui.field(
            rect,
            spot,
            self.search.query,
            say("menus.library.search"),
            typing=self.typing,
            icon="search",
        )

    def draw_kinds(self, ui: Widgets, row: FRect) -> None:
        kinds = (entry.kind for entry in self.search.catalogue.entries.values())
        labels = {kind: say(f"menus.library.kind.{kind or 'all'}") for kind in ("", *kinds)}
        ui.row(row, tabs(labels, self.search.kind, self._keep_to_kind, "kind.{}"))

    def draw_traits(self, ui: Widgets, row: FRect) -> None:
        pack = self.search.catalogue.pack
        attributes = pack.attributes.values() if isinstance(pack, InwoPack) else ()
        traits = (*pack.alignments.values(), *attributes)
        step = min((row.width - _TRAIT_GAP) / len(traits), _WIDEST_TRAIT)
        for index, trait in enumerate(traits):
            alignment = trait.name in pack.alignments
            gap = 0 if alignment else _TRAIT_GAP
            at = (row.left + step * (index + 0.5) + gap, row.centery)
            self._draw_trait(ui, box_at(at, (step - 4, step - 4)), trait, alignment=alignment)

    def _draw_trait(self, ui: Widgets, rect: FRect, trait: Alignment, *, alignment: bool) -> None:
        chosen = trait.name in self.search.traits
        toggled = self.search._replace(traits=self.search.traits ^ {trait.name})
        spot = Spot(f"trait.{trait.name}", rect, partial(self.look_for, toggled), trait.name)
        hot = ui.spots.add(spot)
        if chosen:
            ui.canvas.dot(rect.center, rect.width / 2 + 1.5, theme.LIGHT_GOLD)
        fill, paint = (trait.colour, "#FFFFFF") if alignment else ("#1B1D24", trait.colour)
        edge = theme.IVORY if hot or chosen else theme.RULE
        side = ui.canvas.px(rect.width - 3)
        ui.canvas.blit(tokens.badge(side, f"glyphs/{trait.glyph}", fill, edge, paint), rect.center)

    def draw_cards(self, ui: Widgets, area: FRect) -> dict[str, FRect]:
        """Returns where each card on the page lies."""
        step, places = (area.width / _COLUMNS, area.height / _ROWS), {}
        if self._keyboard:
            column = Column(area)
            area = column.top(step[1] * _ROWS_ABOVE_KEYS)
            done = Button("key.done", say("controls.keys.done"), self._hide_keys)
            self._keyboard.draw(ui, column.free.inflate(-12, -8), done)
        if not self.found:
            nothing = say("menus.library.nothing")
            ui.canvas.text(nothing, theme.QUIP.sized(22), area.center, "center")
        width = min(step[0] - 12, (step[1] - 4) * faces.ASPECT)
        for index, entry in enumerate(self._pager.shown(self.found)):
            row, place = divmod(index, _COLUMNS)
            centre = (area.left + (place + 0.5) * step[0], area.top + (row + 0.5) * step[1])
            rect = places[entry.name] = card_faces.card_box(centre, width)
            spot = Spot(
                f"card:{entry.name}",
                rect,
                partial(self._pick, entry),
                default=bool(self.search.query) and index == 0,
                inspect=partial(self.zoom, entry),
            )
            if ui.spots.add(spot):
                self.shown = entry
                ui.canvas.glow(rect, theme.GOLD)
            card_faces.draw_face(ui.canvas, entry.portrait.face, rect)
        return places

    def draw_pager(self, ui: Widgets, row: FRect) -> None:
        clear, _, middle, _, sets = split(row, 1.6, 0.8, 3.7, 0.1, 2.3)
        page, pages = self._pager.page + 1, self._pager.pages
        count = say("menus.library.count", amount=len(self.found), page=page, pages=pages)
        self._pager.draw(ui, middle, count)
        if len(self.search.catalogue.sets) > 1:
            chosen = self.search.card_set
            label = set_label(chosen) if chosen else say("menus.library.all_sets")
            ui.cycler(sets, "set", label, self._step_set)
        if self.search != (everything := Search(self.search.catalogue)):
            action = partial(self.look_for, everything)
            ui.button(clear, Button("clear", say("menus.library.clear"), action))
