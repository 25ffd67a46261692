"""Hundreds of names to pick one from, on pages that are headed as a dictionary's are."""

from collections.abc import Mapping
from functools import partial

from game.content.text import say
from game.ui.canvas import split
from game.ui.spots import Action
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog

_COLUMNS, _ROWS = 4, 9
_GAP = 6


def _letters(name: str) -> str:
    """A name is filed without its spaces and punctuation."""
    return "".join(filter(str.isalnum, name)).capitalize()


class NameListScene(Dialog):
    def __init__(self, stage: Stage, heading: tuple[str, str], picks: Mapping[str, Action]) -> None:
        super().__init__(stage)
        self._heading, self._picks = heading, picks
        names, size = sorted(picks, key=_letters), _COLUMNS * _ROWS
        self._pages = [names[start : start + size] for start in range(0, len(names), size)]
        self._page = 0

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _tab(self, page: int) -> Button:
        names = self._pages[page]
        label = say("menus.span", first=_letters(names[0])[:2], last=_letters(names[-1])[:2])
        turn = partial(self._turn_to, page)
        return Button(f"page.{page}", label, turn, chosen=page == self._page)

    def draw(self, ui: Widgets) -> None:
        title, note = self._heading
        column = self.frame(ui, title, (1250, 700))
        ui.paragraph(column, note, centred=True)
        self.close_button(ui, column, primary=False)
        ui.row(column.top(40, 18), [self._tab(page) for page in range(len(self._pages))])
        height = column.free.height / _ROWS - _GAP
        rows = [split(column.top(height, _GAP), *[1] * _COLUMNS) for _ in range(_ROWS)]
        for index, name in enumerate(self._pages[self._page]):
            across, down = divmod(index, _ROWS)
            pick = self.closing(self._picks[name])
            ui.button(rows[down][across], Button(f"option.{name}", name, pick))
