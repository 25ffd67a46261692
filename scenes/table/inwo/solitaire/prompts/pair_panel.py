"""The side panel for a pick between two cards: each is large, with its facts, and neither leads."""

from collections.abc import Mapping

from game.ui import access, faces, theme
from game.ui.canvas import Column
from game.ui.spots import Spot
from game.ui.widgets import Widgets
from scenes import card_faces
from scenes.table.inwo.prompts.base import Prompt

_FACTS = theme.BODY.sized(15)
_FACTS_HEIGHT = 60
_WIDEST_CARD = 240
# Any smaller, and the card on the table is the better one to read.
_NARROWEST_CARD = 110


def draw_pair(ui: Widgets, column: Column, prompt: Prompt, facts: Mapping[str, str]) -> None:
    ui.heading(column, prompt.title)
    prompt.draw_buttons(ui, column)
    pickable = (card for card in facts if prompt.marks.cards[card].action)
    ui.spots.first_stop = next((f"card:{card}" for card in pickable), "end_turn")
    share = column.free.height / len(facts)
    for card, words in facts.items():
        part = Column(column.top(share, 0))
        width = min((share - access.room(_FACTS_HEIGHT) - 8) * faces.ASPECT, _WIDEST_CARD)
        if width >= _NARROWEST_CARD:
            rect = card_faces.card_box(part.top(width / faces.ASPECT, 2).center, width)
            card_faces.draw_face(ui.canvas, prompt.context.portrait(card).face, rect)
            if pick := prompt.marks.cards[card].action:
                ui.spots.add(Spot(f"pair.{card}", rect, pick, readout=True))
        ui.canvas.block(words, _FACTS, part.free, centred=True)
