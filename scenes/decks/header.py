"""The deck's name and its starting Illuminati."""

from collections.abc import Mapping

from game.content.inwo.deck_draft import MAX_NAME
from game.content.text import say
from game.session.edited_deck import EditedDeck
from game.ui.canvas import Column
from game.ui.spots import Spot
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.card_search import Entry
from scenes.entry import EntryScene, Form
from scenes.gallery import GalleryScene


class Header:
    def __init__(self, stage: Stage, edited: EditedDeck, cards: Mapping[str, Entry]) -> None:
        self._stage, self._edited = stage, edited
        self._illuminati = {
            name: entry.portrait for name, entry in cards.items() if entry.kind == "illuminati"
        }

    def _ask_for_name(self) -> None:
        edited, form = self._edited, Form(MAX_NAME, may_be_empty=True)
        key = "controls.entry.deck"
        self._stage.push(EntryScene(self._stage, key, edited.draft.name, edited.rename, form))

    def _choose_illuminati(self) -> None:
        heading = (say("decks.illuminati.choose"), say("decks.illuminati.note"))
        pick = self._edited.choose_illuminati
        self._stage.push(GalleryScene(self._stage, heading, self._illuminati, pick))

    def draw(self, ui: Widgets, column: Column) -> None:
        draft, row = self._edited.draft, column.top(32)
        ui.field(row, Spot("name", row, self._ask_for_name), draft.name, say("decks.name"))
        label = draft.illuminati or say("decks.illuminati.choose")
        tip = say("decks.illuminati.change") if draft.illuminati else ""
        chosen = bool(draft.illuminati)
        button = Button("illuminati", label, self._choose_illuminati, tip, chosen=chosen)
        ui.button(column.top(30), button)
