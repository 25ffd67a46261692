"""The dialog in which a deal is built."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content.text import say
from game.gate.dealing import bargains
from game.gate.dealing.terms import Lot, Terms
from game.gate.views import Deal, Share
from game.rules.classic.rivals import deals
from game.rules.core.decisions import CANCEL, Choice
from game.rules.core.pledges import Pledge
from game.rules.core.verbs import Verb
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.spots import Spot
from game.ui.widgets import Button, Widgets
from scenes import card_faces
from scenes.dialog import Dialog
from scenes.gallery import grid
from scenes.table.classic.prompts.base import PromptContext
from scenes.table.hotseat.badge import draw_badge
from scenes.table.talk.pledging import draw_pledge

_SIDES = {deals.GIVE: "gives", deals.ASK: "takes"}


def _draw_note(ui: Widgets, column: Column, note: str) -> None:
    row = column.bottom(ui.canvas.height_of(note, theme.BODY, column.free.width) + 4)
    ui.canvas.block(note, theme.BODY, row, centred=True)


def blank_deal(context: PromptContext, proposer: int, partner: int) -> Deal:
    between_actions = context.decision.kind == "turn"
    return deals.blank(context.view, proposer, partner, between_actions=between_actions)


class OfferScene(Dialog):
    def __init__(self, context: PromptContext, deal: Deal, proposers: Sequence[int] = ()) -> None:
        """With no proposers to pick from, it is a counter-offer that the rules are waiting for."""
        super().__init__(context.stage)
        self.context, self.deal, self._proposers = context, deal, proposers
        self.view = context.hot_seat.view()
        self._check()

    def answer(self, seat: int, *choices: Choice) -> None:
        self.back()
        self.context.answer(seat, *choices)

    def sides(self, ui: Widgets, area: FRect) -> list[tuple[Verb, int, Share, Column]]:
        """A headed panel for each party."""
        deal, found = self.deal, []
        parties = ((deals.GIVE, deal.proposer, deal.gives), (deals.ASK, deal.partner, deal.takes))
        for rect, (side, seat, share) in zip(split(area, 1, 1, gap=44), parties, strict=True):
            occupant = self.context.hot_seat.occupants[seat]
            ui.canvas.plate(rect, ("#16302D",), (occupant.colour, theme.RULE), 8)
            column = Column(rect.inflate(-28, -20))
            head = column.top(34, 8)
            draw_badge(ui.canvas, occupant, 34, head)
            style = theme.LABEL.sized(22).tinted(occupant.colour)
            title = say("classic.deal.gives", who=occupant.name)
            ui.canvas.text(title, style, head.move(42, 0).midleft, width=head.width - 44)
            found.append((side, seat, share, column))
        ui.canvas.icon("icons/trade", 30, area.center)
        return found

    def _check(self) -> None:
        self._refusal = deals.refusal(self.view, self.deal)

    def _between(self, proposer: int, partner: int) -> None:
        if partner == proposer:
            partner = self.view.in_order(proposer)[1]
        self.deal = blank_deal(self.context, proposer, partner)
        self._check()

    def _set(self, side: Verb, field: str, value: object) -> None:
        share = getattr(self.deal, _SIDES[side])._replace(**{field: value})
        self.deal = self.deal._replace(**{_SIDES[side]: share})
        self._check()

    def _usual_deals(self) -> list[Button]:
        """Each fills in the deal, whose sums can then be changed."""
        deal, price = self.deal, Lot(money=bargains.USUAL_PRICE)
        amount, buttons = say("classic.share.money", amount=price.money), []
        for name, terms in bargains.for_peace(deal.proposer, deal.partner, price).items():
            label = say(f"talk.bargain.{name}", price=amount)
            buttons.append(Button(f"usual.{name}", label, partial(self._fill_in, terms)))
        return buttons

    def _fill_in(self, terms: Terms) -> None:
        self.deal = self.deal._replace(gives=terms.gives.as_share(), takes=terms.takes.as_share())
        self._check()

    def _offer(self) -> None:
        if self._refusal:
            return
        deal, partner = self.deal, self.view.players[self.deal.partner].illuminati
        opening = [Choice("propose", target=partner, seat=deal.proposer)] if self._proposers else []
        self.answer(deal.proposer, *opening, *deals.choices_for(deal), deals.OFFER)

    def draw(self, ui: Widgets) -> None:
        column, deal = self.frame(ui, say("classic.deal.title"), (1180, 690)), self.deal
        if len(self._proposers) > 1:
            pick = partial(self._between, partner=deal.partner)
            self._draw_tabs(ui, column, "from", self._proposers, deal.proposer, pick)
        if self._proposers:
            others, pick = (
                self.view.in_order(deal.proposer)[1:],
                partial(self._between, deal.proposer),
            )
            self._draw_tabs(ui, column, "to", sorted(others), deal.partner, pick)
        ui.row(column.top(30).inflate(-500, 0), self._usual_deals())
        why = self.context.animator.words.why(self._refusal)
        leave = self.back if self._proposers else partial(self.answer, deal.proposer, CANCEL)
        offer = Button(
            "offer", say("classic.deal.offer"), None if why else self._offer, why, "", True
        )
        ui.row(
            column.bottom(42).inflate(-600, 0),
            [Button("close", say("classic.deal.drop"), leave), offer],
        )
        _draw_note(ui, column, why or say("classic.deal.note"))
        for side, seat, share, panel in self.sides(ui, column.free):
            self._draw_amounts(ui, panel, side, seat, share)
            self._draw_promise(ui, panel, side, seat, share)
            self._draw_groups(ui, panel, side, seat, share)

    def _draw_tabs(
        self,
        ui: Widgets,
        column: Column,
        key: str,
        seats: Sequence[int],
        chosen: int,
        pick: Callable[[int], object],
    ) -> None:
        label, row = split(column.top(30), 1, 16)
        ui.canvas.text(say(f"classic.deal.{key}"), theme.SECTION.sized(15), label.midleft)
        row.width = min(row.width, 200 * len(seats))
        who = self.context.who
        ui.row(
            row, [Button(f"{key}.{n}", who(n), partial(pick, n), chosen=n == chosen) for n in seats]
        )

    def _draw_amounts(
        self, ui: Widgets, column: Column, side: Verb, seat: int, share: Share
    ) -> None:
        limits = (say("classic.deal.least"), say("classic.deal.most"))
        money = deals.most_money(self.view, self.deal, side)
        if self.view.options.hidden_money and seat != self.context.hot_seat.viewer:
            money = deals.MOST_UNSEEN
        for field, most in (("money", money), ("specials", len(self.view.players[seat].hand))):
            label, stepper, more = split(column.top(30), 1.7, 1.2, 0.6)
            unseen = field == "money" and self.view.options.hidden_money
            text = say(f"classic.deal.{field}", held="?" if unseen else most)
            ui.canvas.label(text, theme.BODY.sized(16), label)
            amount, change = getattr(share, field), partial(self._set, side, field)
            ui.stepper(stepper, f"{side}.{field}", amount, most, change, limits)
            if field == "money":
                add = partial(change, min(amount + 5, most)) if amount < most else None
                ui.button(more, Button(f"{side}.five", "+5", add, "" if add else limits[1]))

    def _draw_promise(
        self, ui: Widgets, column: Column, side: Verb, seat: int, share: Share
    ) -> None:
        def change(pledge: Pledge) -> None:
            self._set(side, "promise", pledge.kind)
            self._set(side, "promised", pledge.amount)

        kinds = dict.fromkeys(("peace", *deals.pledge_kinds(self.view, seat), "favour"))
        pledge = Pledge(share.promise, share.promised)
        ui.canvas.label(say("talk.pledge.promises"), theme.BODY.sized(16), column.top(20, 2))
        draw_pledge(ui, column, side, "classic", list(kinds), pledge, change)
        column.top(0)

    def _draw_groups(
        self, ui: Widgets, column: Column, side: Verb, seat: int, share: Share
    ) -> None:
        groups = self.view.players[seat].structure.groups if self.deal.with_groups else ()
        why_none = "no_groups" if self.deal.with_groups else "groups_barred"
        note = "groups" if groups else why_none
        ui.paragraph(column, say(f"classic.deal.{note}"), theme.NOTE, centred=True)
        for card, rect in zip(groups, grid(column.free, len(groups), 150), strict=True):
            chosen = card in share.groups
            refusal = None if chosen else deals.group_refusal(self.view, self.deal, card)
            rest = tuple(each for each in share.groups if each != card)
            toggle = partial(self._set, side, "groups", rest if chosen else (*rest, card))
            spot = Spot(
                f"card:{card}",
                rect,
                None if refusal else toggle,
                self.context.animator.words.why(refusal),
            )
            if ui.spots.add(spot) or chosen:
                ui.canvas.glow(rect, theme.GREEN if chosen else theme.GOLD)
            card_faces.draw_face(ui.canvas, self.context.animator.board.face(card), rect)
            if chosen:
                ui.tag(rect.midtop, say("classic.deal.included"), theme.GREEN)
