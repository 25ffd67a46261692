"""The ways into the deal dialog, and the answer to an offer."""

from collections.abc import Sequence

from game.content.text import say
from game.gate.views import Deal, Share
from game.rules.classic.rivals import deals
from game.ui.canvas import Column
from game.ui.widgets import Button, Widgets
from scenes.table.classic.prompts.base import PromptContext
from scenes.table.classic.rivals.haggling import OfferScene, blank_deal
from scenes.table.classic.rivals.prompts.base import SeatedPrompt
from scenes.table.talk.offer_panel import OfferPanel, answer_button


def deal_button(context: PromptContext) -> Button:
    people = context.hot_seat.people
    proposers = [each for each in people if context.of(each).decision.offers("propose")]

    def begin() -> None:
        proposer = context.seat if context.seat in proposers else proposers[0]
        deal = blank_deal(context, proposer, context.view.in_order(proposer)[1])
        context.stage.push(OfferScene(context, deal, proposers))

    tip = say("classic.button.deal_tip" if proposers else "classic.button.no_deal")
    return Button("deal", say("classic.button.deal"), begin if proposers else None, tip, "g")


class ReplyPrompt(SeatedPrompt):
    def __init__(self, context: PromptContext) -> None:
        super().__init__(context, "reply")
        self._offer, deal = OfferPanel(context), context.view.deal
        assert deal is not None
        refusal = context.why(deals.acceptance_refusal(context.hot_seat.view(), deal))
        self._why_not = {
            deals.REFUSE: "",
            deals.COUNTER: say("classic.deal.cannot_counter"),
            deals.ACCEPT: refusal or say("classic.deal.cannot_accept"),
        }

    def buttons(self) -> Sequence[Sequence[Button]]:
        context = self.context
        refuse, counter, accept = (
            answer_button(
                each.verb, context.to_choose(each) if context.decision.allows(each) else None, why
            )
            for each, why in self._why_not.items()
        )
        return [[accept], [refuse, counter]]

    def draw(self, ui: Widgets, column: Column) -> None:
        self.draw_buttons(ui, column)
        self._offer.draw(ui, column)


class CounterPrompt(SeatedPrompt):
    """A counter-offer waits for its terms."""

    def __init__(self, context: PromptContext) -> None:
        super().__init__(context, "haggle")

    def opened(self) -> None:
        deal = self.context.view.deal
        assert deal is not None
        self.context.stage.push(OfferScene(self.context, self._mirrored(deal)))

    def _mirrored(self, deal: Deal) -> Deal:
        """A counter-offer starts from the offer that it answers."""
        events = reversed(self.context.hot_seat.history())
        last = next((event for event in events if event["event"] == "deal"), None)
        if not (last and deal.counters) or deal.gives != Share() or deal.takes != Share():
            return deal
        return deal._replace(
            gives=Share.of_event(last["takes"]), takes=Share.of_event(last["gives"])
        )

    def buttons(self) -> Sequence[Sequence[Button]]:
        return [[self.main_button("see_deal", self.opened)]]
