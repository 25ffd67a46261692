"""A deal: an offer to answer, or one to put together from cards and promises."""

from collections.abc import Sequence
from functools import partial

from game.content.text import say
from game.rules.core.decisions import CANCEL, Choice, Reason
from game.rules.core.pledges import PARTIES, Pledge
from game.rules.core.verbs import Verb
from game.rules.inwo.rivals.deals import ACCEPT, OFFER, pledge_kinds
from game.ui import theme
from game.ui.canvas import Column
from game.ui.spots import Spot
from game.ui.widgets import Button, Widgets
from scenes.table.inwo.prompts.base import PromptContext, by_card
from scenes.table.inwo.prompts.seated import SeatedPrompt
from scenes.table.marks import Mark
from scenes.table.talk.goods import Ware, draw_goods
from scenes.table.talk.offer_panel import OfferPanel, answer_button
from scenes.table.talk.pledging import draw_pledge
from scenes.zoom import ZoomScene

_LEAST_ROOM_FOR_CARDS, _ROOM_FOR_A_PROMISE = 24, 72


class HagglePrompt(SeatedPrompt):
    def __init__(self, context: PromptContext) -> None:
        deal = context.view.deal
        assert deal is not None
        (other,) = (seat for seat in deal.seats if seat != context.seat)
        super().__init__(
            context, "haggle_reply" if deal.offers else "haggle", other=context.who(other)
        )
        self._offer = OfferPanel(context) if context.decision.allows(ACCEPT) else None
        self._makers = dict(zip(PARTIES, (context.seat, other), strict=True))
        self._agreed = {party: deal.pledge_of(seat) for party, seat in self._makers.items()}
        # They are pencilled in, and sent with the next card or with the offer.
        self._pledges = dict(self._agreed)
        self._can_offer = context.decision.allows(OFFER)
        self._toggles = by_card(context.decision.offers("toggle"))
        own = (*context.player.plots, *context.player.waiting, *context.player.in_play)
        self._sides = {
            "gives": [card for card in deal.cards if card in own],
            "gets": [card for card in deal.cards if card not in own],
        }
        for card in self._toggles:
            halo = theme.GOLD if card in deal.cards else theme.GREEN
            self.marks.cards[card] = Mark(partial(self._toggle, card), halo, self._tag(card))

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
            self._toggle,
            None,
            self._tag,
        )

    @property
    def _changes(self) -> list[Choice]:
        pledges = self._pledges.items()
        return [each.choice(party) for party, each in pledges if each != self._agreed[party]]

    def _toggle(self, card: str) -> None:
        self.context.choose(*self._changes, self._toggles[card])

    def _pledge(self, party: Verb, pledge: Pledge) -> None:
        self._pledges[party] = pledge
        self._can_offer = self.context.can_choose(*self._changes, OFFER)

    def _inspect(self, card: str) -> None:
        stage = self.context.stage
        stage.push(ZoomScene(stage, self.context.portrait(card)))

    def _counter(self) -> None:
        self._offer = None

    def buttons(self) -> Sequence[Sequence[Button]]:
        context = self.context
        accept = answer_button("accept", context.to_choose(ACCEPT))
        refuse = answer_button("refuse", context.to_choose(CANCEL))
        is_open = self._toggles or context.decision.offers("pledge")
        last_offer = None if is_open else Reason("last_offer")
        if self._offer:
            counter = None if last_offer else self._counter
            return [[accept], [refuse, answer_button("counter", counter, context.why(last_offer))]]
        if not (context.view.deal and context.view.deal.offers):
            refuse = self.button("never_mind", context.to_choose(CANCEL))
        if self._changes or not context.decision.allows(ACCEPT):
            empty = None if self._can_offer else Reason("empty_deal")
            offer = self.button("offer", context.to_choose(*self._changes, OFFER), empty)
            accept = offer._replace(primary=True)
        browse = self.button("goods", self._browse, None if self._toggles else Reason("last_offer"))
        return [[browse], [refuse, accept]]

    def draw(self, ui: Widgets, column: Column) -> None:
        self.draw_buttons(ui, column)
        if self._offer:
            self._offer.draw(ui, column)
            return
        ui.heading(column, self.title)
        # Each side has room for its promise, and of the rest a share by its cards.
        spare = max(column.free.height - 2 * _ROOM_FOR_A_PROMISE, 0)
        least, count = (column.free.height - spare) / 2, sum(map(len, self._sides.values()))
        for party, side in zip(PARTIES, self._sides, strict=True):
            share = (len(self._sides[side]) + 1) / (count + 2)
            self._draw_side(ui, Column(column.top(least + share * spare - 4, 4)), party, side)

    def _draw_side(self, ui: Widgets, column: Column, party: Verb, side: str) -> None:
        context, cards = self.context, self._sides[side]
        ui.canvas.label(say(f"inwo.deal.{side}"), theme.SECTION, column.top(20, 0))
        if context.decision.offers("pledge"):
            kinds, change = (
                pledge_kinds(context.view, self._makers[party]),
                partial(self._pledge, party),
            )
            draw_pledge(ui, column, party, "inwo", kinds, self._pledges[party], change)
        if column.free.height < _LEAST_ROOM_FOR_CARDS:  # they are tagged on the table too
            return
        wares = []
        for card in cards:
            shown = context.portrait(card)
            action = partial(self._toggle, card) if card in self._toggles else None
            tip = " ".join(shown.lines) or shown.face.name
            look = partial(self._inspect, card)
            spot = Spot(f"goods.{card}", column.free, action, tip, inspect=look)
            wares.append(Ware(shown.face, spot))
        draw_goods(ui, column.free, wares)
