"""A bribe, a threat or a pact inside an attack: a rival, a price, and one press."""

from functools import partial
from typing import Any

from game.content.text import say
from game.gate.dealing import bargains, terms
from game.gate.dealing.terms import Lot, Terms
from game.gate.dealing.words import DealWords
from game.presentation.attack_sheet import Sheet
from game.ui import theme
from game.ui.canvas import Column, box_at, split
from game.ui.widgets import Button, Widgets
from scenes.table.hotseat.badge import draw_badge
from scenes.table.marks import Marks
from scenes.table.prompts.prompt import Prompt, PromptContext
from scenes.table.talk.pledging import draw_amount

_TAB_HEIGHT, _OFFER_HEIGHT, _ODDS_HEIGHT = 42, 35, 18


def bargain_buttons(parent: Prompt[Any]) -> list[Button]:
    """None unless there is a rival to bargain with."""
    context = parent.context
    if not _partners(context):
        return []

    def begin() -> None:
        context.hot_seat.wait_for_the_answer()
        context.show(BargainPrompt(parent))

    label, tip = say("talk.bargain.open.label"), say("talk.bargain.open.tip")
    return [Button("bargain", label, begin, tip, "n")]


def _partners(context: PromptContext[Any]) -> list[int]:
    contest = context.hot_seat.ledger.contest
    if contest is None:
        return []
    view = context.hot_seat.view()
    return bargains.partners(view, contest, context.seat, context.decision)


class BargainPrompt(Prompt[Any]):
    def __init__(self, parent: Prompt[Any]) -> None:
        context = parent.context
        super().__init__(context, "bargain", parent)
        self._mode = context.hot_seat.mode
        self._words = DealWords(self._mode, context.animator.words)
        self._view = context.hot_seat.view()
        attack = context.animator.sheet
        self.marks = Marks.of_attack(attack.attacker, attack.target) if attack else Marks()
        self._partners = _partners(context)
        self._stake, self._price = bargains.USUAL_STAKE, bargains.USUAL_PRICE
        self._turn_to(self._partners[0])
        if self.sheet:
            bids, public = context.hot_seat.drafted_bids, context.hot_seat.public_view()
            bids.note(context.seat, public, self._contest, self.sheet.needed)

    @property
    def sheet(self) -> Sheet | None:
        """A party to the attack bargains with its drafted bid in mind."""
        is_a_party = self._contest.side_of(self.context.seat) is not None
        return self.parent.sheet if self.parent and is_a_party else None

    def _turn_to(self, partner: int) -> None:
        context, contest = self.context, self.context.hot_seat.ledger.contest
        assert contest is not None
        self._contest, self._partner = contest, partner
        self._prices = bargains.prices(self._view, contest, context.seat, partner)
        self._make_offers()

    def _set_price(self, price: int) -> None:
        self._price = price
        self._make_offers()

    def _set_stake(self, stake: int) -> None:
        self._stake = stake
        self._make_offers()

    @property
    def _lot(self) -> Lot:
        """Money, where there are no other prices to choose from."""
        if not self._prices:
            return Lot(money=self._price)
        return self._prices[(self._price - bargains.USUAL_PRICE) % len(self._prices)]

    def _make_offers(self) -> None:
        parties = (self.context.seat, self._partner)
        usual = bargains.usual(self._view, self._contest, *parties, self._lot, self._stake)
        self._offers = [self._offer_button(name, each) for name, each in usual.items()]
        self._odds = list(map(self._odds_of, usual.values()))

    def _either_way(self, offer: Terms) -> bargains.EitherWay | None:
        planned = self.sheet.needed if self.sheet else None
        return bargains.either_way(self._view, self._contest, offer, planned)

    def _odds_of(self, offer: Terms) -> str:
        odds = self._either_way(offer)
        return self._words.odds_in_brief(odds, offer.by) if odds else ""

    def _offer_button(self, name: str, offer: Terms) -> Button:
        context, words = self.context, self._words
        plan = [
            terms.opening(self._view, offer.by, offer.to),
            *terms.choices_for(self._view, offer),
        ]
        label, tip = words.bargain(name, self._lot, offer), words.offer(offer)
        if odds := self._either_way(offer):
            tip = "\n".join([tip, *words.odds(odds)])
        # A grey button would tell the room what a hidden treasury holds.
        is_blind = offer.gives.money and bargains.hides_money(self._view) and not context.shows_hand
        if is_blind or context.can_choose(*plan):
            return Button(f"bargain.{name}", label, context.to_choose(*plan), tip)
        return Button(f"bargain.{name}", label, None, say("talk.bargain.out_of_reach"))

    def draw(self, ui: Widgets, column: Column) -> None:
        partner = self.context.hot_seat.occupants[self._partner]
        title = say("talk.bargain.with", who=partner.name)
        ui.heading(column, title, theme.HEADING.tinted(partner.colour))
        self._draw_partners(ui, column)
        if self._prices:
            label = say("talk.bargain.for", price=self._words.price(self._lot))
            ui.cycler(
                column.top(28, 4), "price", label, lambda by: self._set_price(self._price + by)
            )
        else:
            draw_amount(
                ui, column, "price", say("talk.bargain.price"), self._price, self._set_price
            )
        if not all(map(self._contest.side_of, (self.context.seat, self._partner))):
            label = say(f"talk.bargain.stake.{self._mode}")
            draw_amount(ui, column, "stake", label, self._stake, self._set_stake)
        column.top(0, 6)
        ui.button(column.bottom(32), self.back_button())
        each = min(column.free.height / max(len(self._offers), 1) - 3, _OFFER_HEIGHT + _ODDS_HEIGHT)
        for offer, odds in zip(self._offers, self._odds, strict=True):
            place = Column(column.top(each, 3))
            style = theme.LABEL.tinted(theme.LIGHT_GOLD)
            ui.canvas.label(odds, style, place.bottom(_ODDS_HEIGHT, 0), "center")
            ui.button(place.free, offer)

    def _draw_partners(self, ui: Widgets, column: Column) -> None:
        places = split(column.top(_TAB_HEIGHT), *[1] * len(self._partners), gap=3)
        for seat, place in zip(self._partners, places, strict=True):
            occupant, pick = self.context.hot_seat.occupants[seat], partial(self._turn_to, seat)
            tab = Button(f"partner.{seat}", "", pick, occupant.name, chosen=seat == self._partner)
            ui.button(place, tab)
            side = min(place.width, place.height) - 6
            draw_badge(ui.canvas, occupant, side, box_at(place.center, (side, side)))
