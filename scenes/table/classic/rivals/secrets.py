"""Behind the hand-over screen: one seat's Specials, goal and findings."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.text import say
from game.presentation.portraits.portrait import Portrait
from game.ui import access, scroll, theme
from game.ui.canvas import Column, box_at, split
from game.ui.spots import Spot
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes import card_faces
from scenes.dialog import Dialog

_CARDS_PER_PAGE = 4
_LEAST_HOLDING = 330


class Holding(NamedTuple):
    portrait: Portrait
    uses: Sequence[Button]
    # Why it cannot be played just now.
    remark: str = ""


class DossierScene(Dialog):
    def __init__(
        self, stage: Stage, who: str, facts: Sequence[str], hand: Mapping[str, Holding]
    ) -> None:
        super().__init__(stage)
        self._who, self._facts = who, facts
        self._hand = sorted(hand.items(), key=lambda item: not item[1].uses)
        self._page = 0

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % -(-len(self._hand) // _CARDS_PER_PAGE)

    def _use(self, action: Callable[[], object]) -> None:
        self.back()
        action()

    def _height(self) -> int:
        return (500 if self._hand else 280) + 38 * len(self._facts)

    def draw(self, ui: Widgets) -> None:
        title = say("classic.dossier.title", who=self._who)
        column = self.frame(
            ui, title, (max(274 * min(len(self._hand), _CARDS_PER_PAGE) + 48, 760), self._height())
        )
        foot = column.bottom(40, 10)
        hide = Button("close", say("hotseat.dossier.hide"), self.back, primary=True)
        ui.button(box_at(foot.center, (260, 40)), hide)
        if len(self._hand) > _CARDS_PER_PAGE:
            pages = FRect(foot.left, foot.top + 4, 240, 32)
            ui.cycler(pages, "page", say("classic.dossier.more"), self._turn)
        style = theme.BODY.sized(16).tinted(theme.LIGHT_GOLD)
        facts = Column(column.free.copy())
        facts.bottom(_LEAST_HOLDING if self._hand else 40)
        scroll.paragraphs(ui, "facts", facts, [(each, style) for each in self._facts], centred=True)
        column.top(facts.free.top - column.free.top, 0)
        shown = self._hand[self._page * _CARDS_PER_PAGE :][:_CARDS_PER_PAGE]
        if not shown:
            ui.canvas.text(
                say("classic.dossier.empty"), theme.QUIP.sized(22), column.free.center, "center"
            )
            return
        width = min(access.room(274) * len(shown), column.free.width)
        area = box_at(column.free.center, (width, column.free.height))
        for rect, (card, holding) in zip(
            split(area, *[1] * len(shown), gap=10), shown, strict=True
        ):
            self._draw_holding(ui, rect, card, holding)

    def _draw_holding(self, ui: Widgets, rect: FRect, card: str, holding: Holding) -> None:
        ui.canvas.plate(rect, ("#16302D",), (theme.RULE,), 8)
        ui.spots.add(Spot(f"card:{card}", rect, readout=True))
        column = Column(rect.inflate(-20, -20))
        for use in reversed(holding.uses):
            action = use.action and partial(self._use, use.action)
            ui.button(column.bottom(32), use._replace(key=f"{use.key}.{card}", action=action))
        if holding.remark:
            row = column.bottom(ui.canvas.height_of(holding.remark, theme.NOTE, column.free.width))
            ui.canvas.paragraph(holding.remark, theme.NOTE, row, centred=True)
        card_faces.draw_details(ui, column, holding.portrait)
