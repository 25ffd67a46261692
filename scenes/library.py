"""Every card of both games, to search and to filter."""

from game.content.text import say
from game.ui.canvas import Column, box_at, split
from game.ui.intents import Intent
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets, tabs
from scenes import card_faces
from scenes.card_browser import CardBrowser
from scenes.card_search import Search, shipped

_PACKS = ("inwo", "inwo2", "second", "deluxe")


class LibraryScene(Scene):
    def __init__(self, stage: Stage, mode: str) -> None:
        super().__init__()
        self._stage = stage
        self._pack_name = "inwo" if mode in ("solitaire", "inwo") else "second"
        self.browser = CardBrowser(stage, shipped(self._pack_name))

    def back(self) -> None:
        self._stage.pop()

    def handle(self, intent: Intent) -> None:
        if not self.browser.takes(intent):
            super().handle(intent)

    def draw(self, ui: Widgets) -> None:
        canvas, browser = ui.canvas, self.browser
        ui.felt()
        left, right = split(box_at(canvas.rect.center, (1252, 696)), 3.05, 1, gap=14)
        column = Column(left)
        choice, search = split(column.top(34), 1.6, 1, gap=12)
        labels = {name: say(f"menus.library.pack.{name}") for name in _PACKS}
        ui.row(choice, tabs(labels, self._pack_name, self._open, "pack.{}"))
        browser.draw_search(ui, search)
        browser.draw_kinds(ui, column.top(28))
        browser.draw_traits(ui, column.top(34, 4))
        foot = column.bottom(32, 4)
        browser.draw_cards(ui, column.free)
        browser.draw_pager(ui, foot)
        canvas.panel(right)
        panel = Column(right.inflate(-26, -24))
        ui.heading(panel, say("menus.library.title"))
        back = Button("close", say("menus.back"), self.back, primary=True)
        ui.button(panel.bottom(40), back)
        if browser.shown:
            card_faces.draw_details(ui, panel, browser.shown.portrait)

    def _open(self, pack_name: str) -> None:
        self._pack_name = pack_name
        self.browser.look_for(Search(shipped(pack_name), self.browser.search.query))
