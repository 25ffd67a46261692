"""The deck's name and its starting Illuminati."""

from collections.abc import Mapping

from game.content.text import say
from game.session.workbench import Workbench
from game.ui.canvas import Column
from game.ui.intents import Intent
from game.ui.spots import Spot
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.card_search import Entry
from scenes.gallery import GalleryScene


class Header:
    def __init__(self, stage: Stage, bench: Workbench, cards: Mapping[str, Entry]) -> None:
        self._stage, self._bench = stage, bench
        self._illuminati = {
            name: entry.portrait for name, entry in cards.items() if entry.kind == "illuminati"
        }
        # While a name is being typed, the one that Escape goes back to.
        self._old_name: str | None = None

    def _begin_naming(self) -> None:
        self._old_name = self._bench.draft.name

    def type_text(self, text: str) -> None:
        if self._old_name is not None and text.isprintable():
            self._bench.rename((self._bench.draft.name + text).lstrip())

    def takes(self, intent: Intent) -> bool:
        """While naming, keys are for the name; anything else ends it."""
        if self._old_name is None or intent.kind == "point":
            return False
        name = self._bench.draft.name
        if intent.key:
            self._bench.rename(name[:-1] if intent.key == "erase" else name)
            return True
        self._bench.rename(self._old_name if intent.kind == "back" else name.strip())
        self._old_name = None
        return intent.kind in ("confirm", "back")

    def _choose_illuminati(self) -> None:
        heading = (say("decks.illuminati.choose"), say("decks.illuminati.note"))
        pick = self._bench.choose_illuminati
        self._stage.push(GalleryScene(self._stage, heading, self._illuminati, pick))

    def draw(self, ui: Widgets, column: Column) -> None:
        draft, row = self._bench.draft, column.top(32)
        spot, typing = Spot("name", row, self._begin_naming), self._old_name is not None
        ui.field(row, spot, draft.name, say("decks.name"), typing=typing)
        label = draft.illuminati or say("decks.illuminati.choose")
        tip = say("decks.illuminati.change") if draft.illuminati else ""
        chosen = bool(draft.illuminati)
        button = Button("illuminati", label, self._choose_illuminati, tip, chosen=chosen)
        ui.button(column.top(30), button)
