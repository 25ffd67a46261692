"""An offer in the side panel, so that the table and the attack stay in sight."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.content.text import say
from game.gate.dealing import bargains, terms
from game.gate.dealing.words import DealWords
from game.ui import access, theme
from game.ui.canvas import Column
from game.ui.spots import Action, Spot
from game.ui.widgets import Button, Widgets
from scenes.table.hotseat.badge import draw_badge
from scenes.table.prompts.prompt import PromptContext
from scenes.table.talk.goods import Ware, draw_goods
from scenes.zoom import ZoomScene

_PORTRAIT = 56
_LEAST_ROOM_FOR_CARDS = 56
_SENTENCE = theme.Style("strong", 18, theme.INK)
_ODDS = theme.LABEL.sized(19)


def answer_button(name: str, action: Action | None, why_not: str = "") -> Button:
    """None is the default, so that a late skip agrees to nothing."""
    return Button(name, say(f"talk.reply.{name}"), action, "" if action else why_not, name[0])


class OfferPanel:
    def __init__(self, context: PromptContext[Any]) -> None:
        self._context, hot_seat = context, context.hot_seat
        self._terms = terms.offered_to(context.view, context.seat)
        words, ledger = DealWords(hot_seat.mode, context.animator.words), hot_seat.ledger
        self._sentence = words.offer(self._terms)
        public, contest = hot_seat.public_view(), ledger.contest
        planned = hot_seat.drafted_bids.planned(context.seat, public, contest)
        odds = bargains.as_received(public, contest, self._terms, planned)
        self._odds = "\n".join(words.odds(odds)) if odds else ""
        self._boon = words.boon(self._terms, hot_seat.stakes())
        kept, broken = (len(ledger.record(self._terms.by, each)) for each in ("kept", "broken"))
        self._record = say("talk.reply.record", kept=kept, broken=broken) if kept + broken else ""

    def draw(self, ui: Widgets, column: Column) -> None:
        canvas, width = ui.canvas, column.free.width
        self._draw_maker(ui, column.top(_PORTRAIT))
        if self._boon:
            rows = min(canvas.height_of(self._boon, _ODDS, width - 16), column.free.height * 0.25)
            band = column.bottom(rows + 8)
            canvas.plate(band, (theme.BLOOD,), (theme.ALARM,), 8)
            canvas.block(self._boon, _ODDS, band.inflate(-16, -6), centred=True)
        if self._odds:
            rows = min(canvas.height_of(self._odds, _ODDS, width), column.free.height * 0.4)
            place = column.bottom(rows)
            ui.spots.add(Spot("offer.odds", place, tip=say("talk.odds.tip"), readout=True))
            canvas.block(self._odds, _ODDS.tinted(theme.LIGHT_GOLD), place, centred=True)
        height = canvas.height_of(self._sentence, _SENTENCE, width - 20) + 16
        paper = column.top(min(height, column.free.height - 4))
        colour = self._context.hot_seat.occupants[self._terms.by].colour
        canvas.plate(paper, ("#FFFBEF", theme.IVORY), (colour,), 14, 3)
        canvas.block(self._sentence, _SENTENCE, paper.inflate(-20, -14))
        if column.free.height >= _LEAST_ROOM_FOR_CARDS:
            self._draw_cards(ui, column.free, (*self._terms.gives.cards, *self._terms.takes.cards))

    def _draw_maker(self, ui: Widgets, row: FRect) -> None:
        occupants = self._context.hot_seat.occupants
        maker, to = occupants[self._terms.by], occupants[self._terms.to]
        draw_badge(ui.canvas, maker, _PORTRAIT, row)
        words = Column(row.move_to(width=row.width - _PORTRAIT - 8, right=row.right))
        if self._record:
            ui.canvas.label(self._record, theme.LABEL, words.bottom(access.room(20, 0.5), 0))
        title = say("talk.to", who=maker.name, other=to.name)
        ui.canvas.label(title, theme.NUMBER.tinted(maker.colour), words.free)

    def _draw_cards(self, ui: Widgets, area: FRect, cards: Sequence[str]) -> None:
        wares = []
        for card in cards:
            look = partial(self._inspect, card)
            spot = Spot(f"goods.{card}", area, look, inspect=look, readout=True)
            wares.append(Ware(self._context.portrait(card).face, spot))
        draw_goods(ui, area, wares)

    def _inspect(self, card: str) -> None:
        stage = self._context.stage
        stage.push(ZoomScene(stage, self._context.portrait(card)))
