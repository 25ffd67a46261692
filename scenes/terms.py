"""Text whose terms are underlined, each with its meaning from the glossary as a tip."""

from functools import lru_cache

from pygame import FRect

from game.content import glossary
from game.content.glossary import GlossaryEntry
from game.content.text import say
from game.ui import theme
from game.ui.canvas import Column
from game.ui.spots import Spot
from game.ui.theme import Style
from game.ui.widgets import Widgets

TERM_SPOT = "term:"


def paragraph(
    ui: Widgets,
    column: Column,
    text: str,
    style: Style = theme.BODY,
    *,
    centred: bool = False,
) -> None:
    canvas, box, style = ui.canvas, column.free.copy(), ui.canvas.grown(style)
    ui.paragraph(column, text, style, centred=centred)
    lines = canvas.wrap(text, style, box.width)
    step = canvas.height_of(text, style, box.width) / len(lines)
    for entry, row, start, end in _mentions(lines):
        line = lines[row]
        left = box.centerx - canvas.width_of(line, style) / 2 if centred else box.left
        before, after = (canvas.width_of(line[:cut], style) for cut in (start, end))
        rect = FRect(left + before, box.top + row * step, after - before, step)
        if canvas.porthole and not canvas.porthole.contains(rect):
            continue
        key = f"{TERM_SPOT}{entry.name}:{box.left:.0f},{box.top:.0f}:{row}"
        tip = say("glossary.tip", name=entry.name, meaning=entry.meaning)
        hot = ui.spots.add(Spot(key, rect, tip=tip, readout=True))
        colour = theme.LIGHT_GOLD if hot else theme.DARK_GOLD
        canvas.rule(rect.left, rect.right, rect.bottom - 1, colour)


@lru_cache(maxsize=256)
def _mentions(lines: tuple[str, ...]) -> list[tuple[GlossaryEntry, int, int, int]]:
    """Each with its line and its place there. A term that is broken has a part on each line."""
    found, offset, terms = [], 0, list(glossary.find(" ".join(lines)))
    for row, line in enumerate(lines):
        for entry, start, end in terms:
            if start < offset + len(line) and end > offset:
                found.append((entry, row, max(start - offset, 0), end - offset))
        offset += len(line) + 1
    return found
