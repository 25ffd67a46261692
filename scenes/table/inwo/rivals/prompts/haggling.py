"""Putting a deal together: click cards to add them, then offer, accept or walk away."""

from collections.abc import Sequence

from game.content.text import say
from game.rules.core.decisions import CANCEL, Choice, Reason
from game.rules.inwo.rivals.deals import ACCEPT, OFFER
from game.ui import theme
from game.ui.canvas import Column
from game.ui.spots import Spot
from game.ui.widgets import Button, Widgets
from scenes.card_faces import draw_face
from scenes.gallery import grid
from scenes.table.inwo.prompts.base import PromptContext, by_card
from scenes.table.inwo.prompts.seated import SeatedPrompt
from scenes.table.marks import Mark


class HagglePrompt(SeatedPrompt):
    def __init__(self, context: PromptContext) -> None:
        deal = context.view.deal
        assert deal is not None
        self._other = context.who(next(seat for seat in deal.seats if seat != context.seat))
        super().__init__(context, "haggle_reply" if deal.offers else "haggle", other=self._other)
        self._toggles = by_card(context.decision.offers("toggle"))
        own = (*context.player.plots, *context.player.waiting, *context.player.in_play)
        self._sides = {
            "gives": [card for card in deal.cards if card in own],
            "gets": [card for card in deal.cards if card not in own],
        }
        for card, offer in self._toggles.items():
            halo = theme.GOLD if card in deal.cards else ""
            self.marks.cards[card] = Mark(context.to_choose(offer), halo, self._tag(card))

    def _tag(self, card: str) -> str:
        return next(
            (say(f"inwo.tag.{side}") for side, cards in self._sides.items() if card in cards), ""
        )

    def _browse(self) -> None:
        context = self.context
        heading = (self.title, say("inwo.goods_note"))
        context.browse(
            heading,
            list(self._toggles),
            lambda card: context.choose(self._toggles[card]),
            None,
            self._tag,
        )

    def buttons(self) -> Sequence[Sequence[Button]]:
        context, allows = self.context, self.context.decision.allows
        answered = bool(context.view.deal and context.view.deal.offers)
        leave = self.button("refuse" if answered else "never_mind", context.to_choose(CANCEL))
        if allows(ACCEPT):
            close = self.main_button("agree", context.to_choose(ACCEPT))
        else:
            empty = None if allows(OFFER) else Reason("empty_deal")
            close = self.button("offer", context.to_choose(OFFER), empty)._replace(primary=True)
        browse = self.button("goods", self._browse, None if self._toggles else Reason("last_offer"))
        return [[browse], [leave, close]]

    def draw(self, ui: Widgets, column: Column) -> None:
        ui.heading(column, self.title)
        self.draw_buttons(ui, column)
        height = column.free.height / 2 - 30
        for side, cards in self._sides.items():
            title = say(f"inwo.deal.{side}", other=self._other)
            ui.canvas.label(title, theme.SECTION, column.top(22, 0))
            area = column.top(height)
            if not cards:
                ui.canvas.text(say("hotseat.share.nothing"), theme.QUIP, area.center, "center")
            for card, rect in zip(cards, grid(area, len(cards), 130), strict=True):
                shown, toggle = self.context.portrait(card), Choice("toggle", card)
                action = self.context.to_choose(toggle) if card in self._toggles else None
                ui.spots.add(
                    Spot(f"goods.{card}", rect, action, " ".join(shown.lines) or shown.face.name)
                )
                draw_face(ui.canvas, shown.face, rect)
